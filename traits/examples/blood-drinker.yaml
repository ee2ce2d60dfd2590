name: Blood Drinker
text: It feeds as it fights.
effects:
  - effect: mend
    roll: 1d3
    on: wound
