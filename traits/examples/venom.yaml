name: Venom
text: Its bite goes on working until the fight is over.
effects:
  - effect: venom
    roll: "1"
