name: Numbing Venom
text: Its sting leaves the limbs awake and useless.
effects:
  - effect: helpless
    on: wound
    save: str 8
    rounds: 1d3
