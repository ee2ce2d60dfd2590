name: Stone Gaze
text: Whoever meets its eyes too long is turned to stone.
effects:
  - effect: take-out
    on: round
    chance: 2 in 6
    save: agl 6
