name: Raking Claws
text: Once it has the upper hand, its hind feet come up.
effects:
  - effect: damage
    roll: 1d4
    on: win
    chance: 3 in 6
