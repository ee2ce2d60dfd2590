name: Yielding Body
text: It has no bones to break, and little to spill.
effects:
  - effect: reduce-damage
    by: half
