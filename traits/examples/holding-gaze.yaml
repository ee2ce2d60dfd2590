name: Holding Gaze
text: Its stare empties the mind of whoever faces it.
effects:
  - effect: helpless
    on: round
    save: agl 6
    rounds: 1
