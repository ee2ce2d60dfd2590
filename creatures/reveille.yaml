name: Reveille
hd: 4+1
ac: light
str: +1
agl: +1
size: M
move: 12
morale: 8
special: [stunning-cry]
speeds: {fly: 6}
habitat: [Mast Forest]
appearing: 1d2
shape: strider
image: art/reveille.svg
image_credit: Model-drawn for this book
origin: original
appearance: A cockerel as tall as a door, with a beak like the end of a trumpet, looks you up and down and begins to breathe in.
description: |
  The colony's poultry went up the masts to look for the dawn. In this fog they have never
  been sure of it, so they crow in case. The note strips moss from a spar and leaves the
  hearer standing quite still, trying to think of his name. Riggers who live near a roost
  talk with their hands, and are never late for anything.
habit: |
  It takes the stunned for late risers, and uses its spurs while it refills. Wish it a
  brisk good morning and it tests morale; on a failure it goes to wake someone else.
