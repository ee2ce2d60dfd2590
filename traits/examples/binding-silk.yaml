name: Binding Silk
text: It winds whatever it holds in wet thread.
effects:
  - effect: helpless
    on: immobilize
    save: str 8
    rounds: 2
