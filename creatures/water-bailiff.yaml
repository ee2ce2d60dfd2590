name: Water Bailiff
hd: 5
ac: medium
str: +2
agl: +0
size: L
move: 9
morale: 11
special: [latching-bite, blood-drinker]
hp: 20
habitat: [Underworks]
appearing: 1
frequency: uncommon
shape: beast
image: art/water-bailiff.svg
image_credit: Model-drawn for this book
origin: original
appearance: A riveted tank walks round the corner on four legs, lowers a hose with teeth in the end, and estimates your contents.
description: |
  Water aboard the ships was only ever lent, and this is what came round to get it back.
  It has traced most of the missing stock to the colonists' descendants. The jaws lock on
  like a coupling, and whatever it draws goes to top up its own leaks. It always leaves a
  receipt, which is how delvers are usually identified.
habit: |
  Once coupled it pumps until it is wrestled off, but it must accept any offer to pay by
  instalments. Weep, and it spends its next win breaking free to collect the drops.
