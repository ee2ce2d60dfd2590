name: Thick Slime
text: Blades slide off it.
effects:
  - effect: reduce-damage
    by: 2
