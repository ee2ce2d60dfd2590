name: Lantern Toad
hd: 3
ac: none
str: +2
agl: +0
size: L
move: 6
morale: 7
special: [thick-slime]
habitat: [Salt Marsh]
appearing: 1
shape: blob
image: art/sluice-toad.svg
appearance: Two lamps hang over the water, side by side. One of them blinks.
description: |
  Travellers take its eyes for the lights of an inn, and leave the causeway.
habit: |
  It can't bear a brighter light than its own, and goes for whoever holds the torch.
