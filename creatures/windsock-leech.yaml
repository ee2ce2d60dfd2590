name: Windsock Leech
hd: 2
ac: none
str: +0
agl: +1
size: M
move: 3
morale: 9
special: [regeneration]
speeds: {climb: 6}
habitat: [Mast Forest]
appearing: 1d6
shape: serpent
image: art/windsock-leech.svg
image_credit: Model-drawn for this book
origin: original
appearance: A striped sleeve streams from a masthead, much darned, and it is pointing at you although the wind is the other way.
description: |
  It hangs by a bridle of feelers and lives on what blows through it, which is midges,
  starlings and now and then an arm. Every gale tears it to ribbons, and by morning it has
  stitched itself up. Riggers trust it for the weather, and cut their stockings from the
  tail end, one pair a week, while a friend holds the mouth.
habit: |
  It pulls itself over a limb and darns its wounds as it feeds. Spend a win on knotting
  its tail and it fills with wind, and must test morale each round or blow away.
