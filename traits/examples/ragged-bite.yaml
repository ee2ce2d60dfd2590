name: Ragged Bite
text: The wounds that it leaves do not close.
effects:
  - effect: bleed
    roll: "1"
    on: wound
    stacks: 2
