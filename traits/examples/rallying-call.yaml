name: Rallying Call
text: There is always another within earshot.
effects:
  - effect: summon
    creature: self
    on: round
    chance: 1 in 6
