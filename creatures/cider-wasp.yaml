name: Cider Wasp
hd: 2
ac: light
str: +1
agl: +1
size: S
move: 6
morale: 10
special: [venom, tiring]
speeds: {fly: 15}
habitat: [Drowned Orchards]
appearing: 1d4
shape: flyer
image: art/cider-wasp.svg
image_credit: Model-drawn for this book
origin: original
appearance: A hooped keg with wings comes sloshing down the lane, hits a tree, and turns to see whether you are laughing.
description: |
  It gathers rotten fruit for the nest and ferments it on the way home, a journey that can
  take all autumn. The sting delivers the whole of the next morning without any of the
  night before. Growers tap the sleeping ones, and a good cellar has a dozen snoring on
  the rack and a door that opens outwards.
habit: |
  It picks on the biggest person present and soon wishes it had not. Hum along with its
  drone and it tests morale; on a failure it lets go and becomes your oldest friend.
