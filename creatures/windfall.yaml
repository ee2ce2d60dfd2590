name: Windfall
hd: 1/2
ac: none
str: -2
agl: +1
size: T
move: 6
morale: 4
speeds: {climb: 6}
habitat: [Drowned Orchards]
appearing: 3d6
shape: crawler
image: art/windfall.svg
image_credit: Model-drawn for this book
origin: original
appearance: A fine ripe pear lies in the grass, until it stands up on thin legs and splits across into a wet little grin.
description: |
  The orchards' native ticks needed only a few centuries to learn what people will pick
  up. They hang by the tail until they blush, drop beside a path and wait. The bite is
  trifling, but they travel in baskets and a whole market can be infested by noon. Locals
  knock on all fruit before eating it, even stewed.
habit: |
  It runs up a sleeve and bites where armour keeps your hands out. It cannot help
  floating, so wade in to the neck and it bobs up at your collar, furious.
