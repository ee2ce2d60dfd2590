name: Stunning Cry
text: It fills its lungs slowly, and empties them all at once.
effects:
  - effect: helpless
    on: round
    when: {every: 3}
    to: opponents
    save: str 8
    rounds: 1
