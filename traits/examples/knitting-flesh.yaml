name: Knitting Flesh
text: Its cuts draw shut, except near a flame.
effects:
  - effect: heal
    amount: 2
    unless: torch
