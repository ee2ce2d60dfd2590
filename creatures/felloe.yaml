name: Felloe
hd: 1+1
ac: medium
str: +0
agl: +1
size: S
move: 21
morale: 7
special: [constrict]
habitat: [Glass Steppe, Underworks]
appearing: 2d6
shape: crawler
image: art/felloe.svg
image_credit: Model-drawn for this book
origin: original
appearance: A plated hoop bowls past with its legs tucked in like spokes, wobbles, and comes round again for a closer look.
description: |
  A felloe bites its own tail and rolls, steering with a pair of feelers at the rim. It
  scavenges along the old roads and is drawn to carts, which it takes for a family in
  distress. Many a carter has woken to find the wheels gnawed off the axles, laid gently
  in the grass and surrounded by gifts of carrion.
habit: |
  It drops over a victim's shoulders and tightens like a barrel hoop. Set anything round
  rolling downhill and it tests morale; on a failure it lets go and follows.
