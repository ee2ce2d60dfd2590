name: Everything
origin: original
text: It does it all.
ruling: Within reason.
effects:
  - {effect: set-roll, moment: immobilize, roll: higher of 2d4, weapon: natural}
  - {effect: add-to-check, bonus: -1}
  - {effect: reverse-strength}
  - {effect: wound-all}
  - {effect: finish, after: 3, victim: any}
  - {effect: drag}
  - {effect: capacity, same_size: 2, smaller: 4}
