name: Mantis Boxing
origin: source
text: This, like any brawling art, makes unarmed blows count in melee. It has no effect in a grapple.
effects:
  - effect: set-roll
    moment: melee
    roll: worst
    weapon: none
