name: Spinnaker
hd: 3
ac: none
str: +0
agl: +2
size: L
move: 24
morale: 5
rideable: true
habitat: [Glass Steppe]
appearing: 3d6
shape: grazer
image: art/spinnaker.svg
image_credit: Model-drawn for this book
origin: original
appearance: A lean, long-shanked runner raises a striped sail from its back, leans over, and skates away across the glass.
description: |
  Its hooves are ground to blades, and on a fair wind it can cross the steppe without
  taking a step. Herds graze the lichen in the cracks, tack upwind all night and run home
  at dawn. A broken spinnaker is the fastest mount in the world, and in a flat calm it is
  an embarrassed goat that must be led.
habit: |
  When seized it spreads its sail and tows everyone downwind. Anyone who spends a win on
  hauling the sail shut becalms it, and it tests morale or kneels.
