name: Blinding Ink
text: Cut, it fills the air or the water with black.
effects:
  - effect: add-to-check
    bonus: -2
    on: wounded
    to: opponents
    times: 1
    rounds: 2
