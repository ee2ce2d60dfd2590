name: Helm Lodger
hd: 1
ac: heavy
str: +0
agl: -1
size: S
move: 6
morale: 6
habitat: [Long Ebb, Underworks]
appearing: 2d6
shape: crab
image: art/helm-lodger.svg
image_credit: Model-drawn for this book
origin: original
appearance: An ancient star pilot's helmet hurries across the sand on jointed legs, with stalked eyes peeping from the visor.
description: |
  So many helmets came down with the ships that these crabs have forgotten how to use
  shells. Some of the helmets still work, and at low tide the flats murmur with calm
  voices warning that the air is running out. There are no new ones, so every lodger is
  cramped and takes a keen interest in visitors' hats.
habit: |
  It goes for the head, meaning to evict the occupant. Set down a roomier pot or helmet
  and it lets go to move house, leaving its old one behind for the taking.
