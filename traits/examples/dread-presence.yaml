name: Dread Presence
text: Close to, it is worse than anyone was told.
effects:
  - effect: rout
    on: round
    to: opponents
    save: morale
    times: 1
