name: Spit
text: It spits in the face of whoever closes with it, before the first check and with no attack roll.
effects:
  - effect: set-roll
    moment: opening
    roll: third
