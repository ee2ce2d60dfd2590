name: Lifebelt Jelly
hd: 2
ac: none
str: -1
agl: +0
size: M
move: 3
morale: 9
special: [numbing-venom, death-burst]
speeds: {swim: 6}
habitat: [Long Ebb]
appearing: 1d4
shape: tentacled
image: art/lifebelt-jelly.svg
image_credit: Model-drawn for this book
origin: original
appearance: A plump striped ring, looped about with cords, bobs up exactly where you need it, although nobody has thrown it.
description: |
  It rides in on the front of the flood and presents itself to swimmers. The sting stills
  the limbs and leaves the mind free to enjoy the view. Nobody has ever drowned in one,
  since it likes its food fresh. The ebb strands them in the sun, tight with gas, and a
  picker with no eyebrows is said to have tried the quick way.
habit: |
  It settles under the arms, and bursts over everyone near if it is killed. Spend a win on
  finding the valve in its rim and it must test morale or go down, with a rude noise.
