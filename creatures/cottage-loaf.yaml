name: Cottage Loaf
hd: 3
ac: none
str: +1
agl: -1
size: M
move: 6
morale: 10
special: [splitting-body, knitting-flesh]
hp: 12
habitat: [Drowned Orchards]
appearing: 1d2
shape: blob
image: art/cottage-loaf.svg
image_credit: Model-drawn for this book
origin: original
appearance: A great floury dough squeezes out of an attic window, smelling like home, and rolls up what would be its sleeves.
description: |
  The ships' leaven was handed down from kitchen to kitchen until the kitchens flooded,
  and has fed itself ever since. Cuts close as it rises, unless there is a flame by to set
  the crust, and a deep one only makes two loaves. Growers still give half to every bride,
  and the other half generally comes looking for it.
habit: |
  It folds its victim over, gives a quarter turn and repeats. Throw a damp tea towel over
  it and it tests morale; on a failure it lets go and rests for an hour.
