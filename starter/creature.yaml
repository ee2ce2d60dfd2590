# yaml-language-server: $schema=../schema/creature.schema.json
# Change what follows each colon. A line that starts with # is a comment: take the # off to use it.
name: NAME
hd: 2          # hit dice: a number, or 4+1, 1-1, 1/2
ac: none       # none, light, medium or heavy
str: +0        # a person has at most +2
agl: +0
size: M        # T, S, M (a person), L, H or G
move: 12
morale: 7      # 2 to 12

# All the rest is optional.
# special: [maul, drag, ferocious, constrict, swallow]
#   Also: armoured-hide, pounce, regeneration, skittish, spit, tiring, venom, wins-ties
# proficiencies: [mantis-boxing, chuko, braz-juju]
# weapon: natural    # or close, none
# hp: 7              # without this, hit points are rolled
# rideable: true
# habitat: [Salt Marsh]
# appearing: 1d4
# shape: beast       # or person, brute, cat, grazer, strider, flyer, serpent, crawler, crab,
#                    # blob, tentacled, swimmer
# image: art/picture.png
# image_placement: wide    # or left, right, half-page, full-page
# image_credit: Who drew it
# credit: Your name
# facts: {XP: 35, Treasure: a pearl}
# secret: true       # keeps it off the players' handouts

# After a | sign, indent each line by two spaces. Any punctuation is safe there.
# appearance: |
#   What the players see. This goes on their show-card.
# description: |
#   What the GM knows. *Stars* make italics.
# habit: |
#   Something that it does, which a GM can play.
