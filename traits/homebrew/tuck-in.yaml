name: Tuck In
origin: original
text: It wraps its patients too tightly to move.
effects:
  - effect: finish
    after: 3
    victim: any
