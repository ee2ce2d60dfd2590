name: Whole Beast
hd: 2+1
ac: medium
str: +1
agl: -1
size: L
move: 9
morale: 8
special: [maul, everything]
proficiencies: [knack]
weapon: natural
hp: 9
rideable: true
speeds: {swim: 1, fly: 2, climb: 3, burrow: 4}
habitat: [Bog, Crag]
appearing: 1d4
shape: crab
image: art/dot.svg
image_credit: A compass
origin: original
credit: A contributor
appearance: Round.
description: Quite *round*.
habit: It rolls.
