name: Weir Wrestler
hd: 3
ac: none
str: +2
agl: +0
size: M
move: 9
morale: 9
proficiencies: [braz-juju]
weapon: none
speeds: {swim: 15}
habitat: [Drowned Orchards]
appearing: 1d6
shape: brute
image: art/weir-wrestler.svg
image_credit: Model-drawn for this book
origin: original
appearance: A barrel-bellied newt in a rope belt squats in the shallows, gills flaring red, and beckons with both broad hands.
description: |
  The weir people were here before the orchards and are politely waiting for them to
  finish sinking. They regrow lost limbs, so they regard weapons as a slow way of being
  rude and settle all law by wrestling. A stranger may fish, marry or appeal a verdict on
  the same terms. The court is knee-deep and sits at dawn.
habit: |
  It wrenches one joint at a time and asks after each whether you are persuaded. Slap the
  water twice and it stops at once, but you have conceded the whole case.
