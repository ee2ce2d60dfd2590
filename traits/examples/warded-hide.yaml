name: Warded Hide
text: Only silver cuts it.
effects:
  - effect: reduce-damage
    by: all
    unless: silver-weapon
