name: Anchor Eel
hd: 2-1
ac: none
str: +1
agl: +0
size: M
move: 3
morale: 9
special: [drag]
speeds: {swim: 15}
habitat: [Long Ebb, Drowned Orchards]
appearing: 1d4
shape: serpent
image: art/anchor-eel.svg
image_credit: Model-drawn for this book
origin: original
appearance: A length of weedy chain lifts out of the channel, link by link, and turns a flat, double-fluked head your way.
description: |
  It hooks its head behind a leg, screws its tail into the mud and waits for the tide to
  do the killing. It has no other idea, and needs none. Boatmen keep one on a rope in
  place of ground tackle, which works well until they want to leave. Smoked, it comes
  apart into rings that can be worn until needed.
habit: |
  It hauls its catch to the nearest channel and then only holds on. Fresh water makes it
  sneeze, so empty a flask over its gills and it must test morale or unhook.
