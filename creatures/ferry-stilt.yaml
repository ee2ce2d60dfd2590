name: Ferry Stilt
hd: 4
ac: none
str: +0
agl: +1
size: H
move: 15
morale: 6
rideable: true
habitat: [Drowned Orchards, Long Ebb]
appearing: 1d4
shape: strider
image: art/ferry-stilt.svg
image_credit: Model-drawn for this book
origin: original
appearance: A feathered hull wades by high overhead on legs like punt poles, dipping a long neck to peer in at the treetops.
description: |
  The hollow in its back is a nest, and it will carry anything that sits there and cheeps.
  Ferrymen learn the call as children and steer by begging towards the place they want to
  go. The service is dry, quick and safe, except that at dusk every passenger is offered a
  half-digested eel and watched until it is gone.
habit: |
  It stabs at whatever clings to its legs, but never at anything in the nest. Spend two
  wins running on the climb and it forgets the fight and starts to preen you.
