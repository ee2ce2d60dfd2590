name: Regeneration
text: Its wounds close as you watch.
effects:
  - effect: heal
    amount: 1
