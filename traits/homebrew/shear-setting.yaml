name: Shear-Setting
origin: original
text: The harder it is pulled, the harder it sets.
effects:
  - effect: reverse-strength
