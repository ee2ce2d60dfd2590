name: Scalding Breath
text: It holds one breath of steam, and spends it on the first rush.
effects:
  - effect: damage
    roll: 1d6
    on: round
    to: opponents
    save: agl 8
    save_halves: true
    times: 1
