name: Venom
text: Whoever loses hit points to its wound is envenomed, and suffers for it until the fight is over.
effects:
  - effect: venom
    roll: "1"
