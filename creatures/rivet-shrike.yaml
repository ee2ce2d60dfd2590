name: Rivet Shrike
hd: 1-1
ac: light
str: -1
agl: +3
size: S
move: 6
morale: 5
special: [unfasten]
speeds: {fly: 24}
habitat: [Mast Forest]
appearing: 2d4
shape: flyer
image: art/rivet-shrike.svg
image_credit: Model-drawn for this book
origin: original
appearance: A fork-tailed bird with a beak like a pair of pincers hangs in the wind, studying your belt buckle with one eye.
description: |
  The cock bird courts with a display of fastenings, sorted by size, and has been taking
  the old aerial masts apart for centuries to get them. It prefers a piece that is holding
  something up. Riggers listen for the song of a newly successful shrike and move their
  families off that mast the same afternoon.
habit: |
  It lands on your back and works at a strap while you flail. Toss a bright screw or a key
  over the edge and it dives after that, dropping whatever it had.
