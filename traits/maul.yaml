name: Maul
origin: source
text: Its natural weapon hits harder, in a wound and in automatic damage.
ruling: The wound is our reading of the source's advantage. It needs a natural weapon.
effects:
  - effect: set-roll
    moment: wound
    roll: best
    weapon: natural
  - effect: set-roll
    moment: automatic
    roll: plain
    weapon: natural
