name: Searing Skin
text: It is too hot to hold.
effects:
  - effect: damage
    roll: "1"
    on: round
    to: opponents
