name: Espalier
hd: 4+1
ac: medium
str: +2
agl: -2
size: L
move: 3
morale: 10
special: [constrict]
speeds: {climb: 3}
habitat: [Drowned Orchards, Mast Forest]
appearing: 1d2
shape: tentacled
image: art/espalier.svg
image_credit: Model-drawn for this book
origin: original
appearance: A fruit tree grows flat against the wall in neat, level tiers, and every branch ends in something like a hand.
description: |
  It is a kind of starfish, and the wall is only what it leans on. Having spread among
  trained pear trees, it holds their pose perfectly, down to a crop of sweet red blisters.
  It pins pickers to the brickwork with their arms out level and feeds for a week. The
  bones are kept, and arranged symmetrically.
habit: |
  It cannot bear to be lopsided. If someone grabs or lops an arm on the side opposite its
  victim, it spends its next win breaking free to rearrange itself.
