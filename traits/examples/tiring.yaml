name: Tiring
text: It spends its strength early, and is soon blown.
effects:
  - effect: add-to-check
    bonus: -2
    when: {from_round: 3}
