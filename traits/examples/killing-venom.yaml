name: Killing Venom
text: One clean bite can stop a heart.
effects:
  - effect: take-out
    on: wound
    save: str 6
