name: Giant Python
hd: 3
ac: light
str: +1
agl: +0
size: L
move: 9
morale: 6
special: [constrict, swallow]
habitat: [Drowned Orchards]
appearing: 1
shape: serpent
image: art/giant-python.svg
image_credit: Model-drawn for this book
origin: source
appearance: What you took for a mossy bough slides forward, and goes on sliding, and lowers a blunt head to taste the air.
description: |
  Brought to keep rats out of the seed barns, it has since moved on to the farmers. It
  drapes itself over the punt lanes and picks its meal by warmth, so orchard crews travel
  with a pot of coals on a pole astern. After feeding it sleeps for a month, and children
  dare each other to chalk their names on it.
habit: |
  It squeezes whatever is warmest. Push a lit lantern or a hot stone into its coils and it
  tests morale; on a failure it drops its victim and wraps that instead.
