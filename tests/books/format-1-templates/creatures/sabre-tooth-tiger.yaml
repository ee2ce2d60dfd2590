name: Sabre Tooth Tiger
hd: 4
ac: light
str: +2
agl: +2
size: L
move: 18
morale: 7
special: [maul, ferocious]
habitat: [Glass Steppe]
appearing: 1d2
shape: cat
image: art/sabre-tooth-tiger.svg
image_credit: Model-drawn for this book
origin: source
appearance: A stub-tailed cat with the shoulders of a bull, its jaw dropped wide to clear two teeth like pruning knives.
description: |
  The colonists thawed it for a park, and it has outlasted both the park and the language
  on the signs. It lies up in the blue shade under glass ridges and takes the last animal
  in a line. Drovers hang a straw rider on their hindmost beast, and count it a good
  crossing if they need only three.
habit: |
  It will not risk its teeth on metal. Let it bite a pan or a helmet and it spends its
  next win breaking free, then circles to find someone softer.
