name: Stored Shock
text: When it is getting the worst of it, it discharges.
effects:
  - effect: damage
    roll: 1d6
    on: lose
    times: 2
