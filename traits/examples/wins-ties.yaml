name: Wins Ties
text: It never gives an inch, so a stand-off goes its way.
effects:
  - effect: win-ties
