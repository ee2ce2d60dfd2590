name: Headlong Rush
text: Nothing stands before it until something first does.
effects:
  - effect: add-to-check
    bonus: +2
    until: lose
