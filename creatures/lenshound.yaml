name: Lenshound
hd: 2
ac: none
str: +1
agl: +2
size: M
move: 18
morale: 6
special: [drag, dazzle]
habitat: [Glass Steppe]
appearing: 2d4
shape: cat
image: art/lenshound.svg
image_credit: Model-drawn for this book
origin: original
appearance: A rib-thin dog carries a clear disc between its horns, and a spot of white light trembles on the ground before it.
description: |
  The lens is a single tear, wept and hardened over years. Packs stand in a half ring at
  noon, bring their spots together on a thorn brake, and eat what runs out of the fire.
  Under cloud they are abject and will beg at camps. An unscratched lens buys a winter's
  lodging from any lighthouse keeper.
habit: |
  It hauls its catch out of the shade to where the pack can focus. Smear its lens with mud
  or throw a coat over its horns and it lets go to clean itself.
