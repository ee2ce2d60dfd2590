name: Crushing Hug
text: It gathers a victim in, and then it tightens.
effects:
  - effect: set-roll
    moment: immobilize
    roll: plain
  - effect: damage
    roll: 1d6
    on: immobilize
    after: 2
