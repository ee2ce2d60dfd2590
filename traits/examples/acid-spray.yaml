name: Acid Spray
text: Now and then it brings up what it digests with.
effects:
  - effect: damage
    roll: 1d6
    on: round
    chance: 2 in 6
    save: agl 8
