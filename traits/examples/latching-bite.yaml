name: Latching Bite
text: Its jaws lock, and must be prised off.
effects:
  - effect: bleed
    roll: 1d3
    on: wound
    until: lose
