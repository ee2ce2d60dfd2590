name: Choking Stench
text: The first breath beside it turns the stomach.
effects:
  - effect: add-to-check
    bonus: -1
    on: round
    to: opponents
    save: str 8
    times: 1
