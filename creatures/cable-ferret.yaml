name: Cable Ferret
hd: 1+1
ac: light
str: +0
agl: +2
size: S
move: 15
morale: 7
special: [pounce, skittish]
speeds: {climb: 12}
habitat: [Underworks, Mast Forest]
appearing: 2d4
facts: {Pelt: worth a week’s keep if full grown, Tail: good copper all through}
shape: cat
image: art/cable-ferret.svg
image_credit: Model-drawn for this book
origin: original
appearance: A masked face pops out of a pipe, and a great deal of neck follows it, and last a long flex of tail with two bright prongs.
description: |
  Its ancestors pulled the wiring through the ships, and it still cannot see an opening
  without wanting to come out at the other end. A pack hunts from several pipes at once,
  and makes no distinction between a conduit and a trouser leg. They sleep plugged into
  the wall, in a knot that nobody has ever been seen to tie.
habit: |
  It goes in at the cuff and makes for the collar. Hold out any pipe that it could fit and
  it spends its next win breaking free to run through that instead. Have a sack ready.
