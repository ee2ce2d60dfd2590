name: Shear-Setting
origin: original
text: The harder it is pulled, the harder it sets. An opponent's Strength bonus counts as a minus in the check.
effects:
  - effect: reverse-strength
