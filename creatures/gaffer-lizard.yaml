name: Gaffer Lizard
hd: 2+1
ac: light
str: +0
agl: +1
size: M
move: 12
morale: 6
special: [spit, skittish]
habitat: [Glass Steppe]
appearing: 1d3
shape: crawler
image: art/gaffer-lizard.svg
image_credit: Model-drawn for this book
origin: original
appearance: A crested lizard puffs out its cheeks, and a bead of orange glass swells and wobbles at the end of its pipe of a snout.
description: |
  It follows the kiln oxen, sips what they leave while it is still runny, and blows a
  bottle for each of its eggs. Most fall short of its standards and are left where they
  cool. Drovers sell these as far away as the coast, and take care never to admire one
  within the hearing of the artist, who would smash it.
habit: |
  It spits hot glass at anyone who interrupts, then thinks of its delicate fingers. Tap
  its latest bottle and frown, and it spends its next win breaking free to find the flaw.
