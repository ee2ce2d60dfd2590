name: Drowning Grip
text: It holds a victim under until the struggling stops.
effects:
  - effect: take-out
    on: immobilize
    after: 2
    save: str 8
