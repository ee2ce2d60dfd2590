name: Skittish
text: It has no stomach for a fight that goes badly.
effects:
  - effect: test-morale
    when: {hurt: half}
