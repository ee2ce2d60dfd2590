name: Splitting Body
text: Cut deeply enough, it comes apart, and both parts fight.
effects:
  - effect: summon
    creature: self
    on: wounded
    when: {hurt: half}
