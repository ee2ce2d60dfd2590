name: Kiln Ox
hd: 6+2
ac: heavy
str: +3
agl: -2
size: H
move: 9
morale: 9
special: [ferocious]
rideable: true
habitat: [Glass Steppe]
appearing: 1d6
shape: beast
image: art/kiln-ox.svg
image_credit: Model-drawn for this book
origin: original
appearance: A hill of cracked brick plods by on short legs, chewing sand, while smoke leans from the chimneys along its spine.
description: |
  It eats sand for the metals, smelts them in its second stomach and leaves the rest
  behind in cooling ropes. Given enough oxen and enough centuries, you get the steppe.
  Caravans ride them on thick felt, bake bread in the folds of the neck, and never,
  whatever the weather, take one through a ford.
habit: |
  It draws a long breath before it rolls on its grapplers, and its chimneys whistle. Stop
  one with a wet blanket and it spends its next win breaking free to cough.
