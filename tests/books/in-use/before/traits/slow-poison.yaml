name: Slow Poison
secret: true
text: It works later.
effects:
  - {effect: venom, roll: 1}
