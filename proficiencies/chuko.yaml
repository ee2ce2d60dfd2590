name: Chuko
origin: source
text: The opponent's Strength bonus counts as a minus in the check. A winner may break by throwing the foe 10 feet. No effect in melee.
ruling: Only a positive Strength is reversed, and the throw needs a win on Strength.
effects:
  - effect: reverse-strength
  - effect: set-roll
    moment: break
    roll: worst
