extends: cable-ferret
name: Cable Ferret Kit
hd: 1/2
str: -2
size: T
morale: 5
special: [skittish]
appearing: 3d4
description: |
  No thicker than a bootlace, it practises on buttonholes. Put two in a pocket and it
  takes an evening to get them apart.
