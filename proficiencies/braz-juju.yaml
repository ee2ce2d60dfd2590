name: Braz Juju
origin: source
text: Locks and chokes make an unarmed wound as bad as a weapon's. No effect in melee.
ruling: The source gives this roll both with and without disadvantage; we take the later rule, without. It grants no automatic damage.
effects:
  - effect: set-roll
    moment: wound
    roll: plain
    weapon: none
