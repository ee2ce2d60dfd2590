name: Death Burst
text: It is taut with gas, and a killing blow lets it out.
effects:
  - effect: damage
    roll: 2d6
    on: drop
    to: opponents
    save: agl 9
    save_halves: true
