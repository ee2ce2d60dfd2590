extends: cable-ferret
name: Cable Ferret Queen
hd: 3
str: +1
size: M
morale: 9
special: [pounce, constrict]
appearing: 1
description: |
  The mother of the pack has grown too stout for anything but the mains, and hums. She
  winds up intruders neatly, over and under, so that they will not kink.
