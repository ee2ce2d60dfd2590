name: Curling Up
text: Once hurt, it shows nothing but plates for a moment.
effects:
  - effect: reduce-damage
    by: 3
    on: wounded
    to: self
    rounds: 1
