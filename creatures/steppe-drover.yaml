name: Steppe Drover
hd: 2
ac: light
str: +1
agl: +1
size: M
move: 12
morale: 8
proficiencies: [chuko]
weapon: close
habitat: [Glass Steppe]
appearing: 2d4
shape: person
image: art/steppe-drover.svg
image_credit: Model-drawn for this book
origin: original
appearance: A figure in a wide hat and slit goggles glides up on bone skates, cloak cracking, a hooked knife held low.
description: |
  Drovers descend from the colony's vets, and still swear their oaths on a book of
  dosages. They spend their lives tipping animals far stronger than themselves onto very
  hard ground, and see no reason to treat people differently. They will share water with
  anyone, but shade is property and must be paid for.
habit: |
  A drover throws you once, then offers a hand up and names a price. Take the hand and the
  quarrel is over. Refuse it and the knife comes out, as do the cousins.
