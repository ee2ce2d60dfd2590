name: Bellhanger
hd: 2+1
ac: medium
str: +1
agl: +0
size: M
move: 3
morale: 7
special: [constrict, drag]
speeds: {climb: 3}
habitat: [Mast Forest, Underworks]
appearing: 1d4
shape: tentacled
image: art/bellhanger.svg
image_credit: Model-drawn for this book
origin: original
appearance: A green bronze bell hangs from a high spar, with a plaited pull that dangles invitingly to the height of your hand.
description: |
  The bell is a shell and the rope is a tongue. Travellers in the fog once rang real bells
  to call the riggers down, and this limpet has made a living from the custom. It reels
  its catch up inside and tolls while it feeds, which brings rescuers to stand beneath its
  neighbours. Honest posts now use a drum.
habit: |
  It winds a held victim upwards each round, so breaking free soon means a fall. Hit the
  shell with a thrown stone and it pays out all its rope in shock.
