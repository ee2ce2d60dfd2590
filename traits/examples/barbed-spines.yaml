name: Barbed Spines
text: There is no way to strike it without being pricked.
effects:
  - effect: damage
    roll: 1d3
    on: wounded
