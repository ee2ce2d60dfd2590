name: Tuck In
origin: original
text: Three immobilizes running wrap a victim of any size too tightly to move, which ends the fight.
effects:
  - effect: finish
    after: 3
    victim: any
