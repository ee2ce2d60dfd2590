name: Pounce
text: It arrives with all its weight behind it.
effects:
  - effect: add-to-check
    bonus: +2
    when: {to_round: 1}
