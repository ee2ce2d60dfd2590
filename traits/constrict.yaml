name: Constrict
origin: source
text: It may damage foes it has immobilized. It holds one of its own size or three smaller, seized on successive turns.
ruling: It deals this on every immobilize that does not swallow, the first too, and that counts as its damage for the round.
effects:
  - effect: set-roll
    moment: immobilize
    roll: plain
  - effect: capacity
    same_size: 1
    smaller: 3
    held_in: coils
