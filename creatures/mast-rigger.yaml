name: Mast Rigger
hd: 1+1
ac: light
str: +0
agl: +2
size: M
move: 12
morale: 7
proficiencies: [mantis-boxing]
weapon: close
speeds: {climb: 15}
habitat: [Mast Forest]
appearing: 2d6
shape: person
image: art/mast-rigger.svg
image_credit: Model-drawn for this book
origin: original
appearance: A wiry person with a spare pair of arms hangs from a cable, splicing with some hands and pointing a spike with another.
description: |
  Their ancestors were altered for work in orbit and were promised a lift home. They keep
  the masts standing so that the call can come through, and think the ground unlucky,
  unclean and temporary. A rigger will guide you across the canopy for a coil of good
  wire, and asks every stranger whether there is any news.
habit: |
  While two hands wrestle, the others clip a line to your belt. Then the rigger breaks
  free and kicks a counterweight off the spar. You have a round to cut the line.
