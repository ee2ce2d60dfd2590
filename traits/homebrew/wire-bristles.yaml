name: Wire Bristles
origin: original
text: There is nowhere safe to hold it. Its automatic damage is as bad as a wound.
effects:
  - effect: set-roll
    moment: automatic
    roll: plain
