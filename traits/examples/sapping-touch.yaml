name: Sapping Touch
text: Each wound takes a little strength along with the blood.
effects:
  - effect: add-to-check
    bonus: -1
    on: wound
    stacks: 3
