"""How phrases that a stored book may have reworded or translated lead to today's."""

# The English by which a book's `wording` may still name each of these keys.
FORMER_ENGLISH = {
    "effect.when": "{effect}, {condition}",
    "effect.set-roll.wound": "wound: {roll}",
    "effect.set-roll.automatic": "automatic: {roll}",
    "effect.set-roll.immobilize": "immobilize: {roll}",
    "effect.set-roll.break": "throw: {roll}",
    "effect.set-roll.melee": "melee: {roll}",
    "effect.add-to-check": "check: {bonus}",
    "effect.finish.smaller": "immobilizes running to take a smaller victim inside: {after}; "
    "it takes {roll} a round there",
    "effect.finish.any": "immobilizes running to take a victim of any size inside: {after}; "
    "it takes {roll} a round there",
    "effect.capacity": "holds {smaller} smaller at once, or {same_size} of its own size or larger",
    "effect.drag": "on an immobilize it may haul the victim half its move",
    "effect.wound-all": "one wound roll lands on all who stand against it",
    "effect.reverse-strength": "the opponent's Str bonus counts as a minus",
    "effect.win-ties": "wins ties",
    "effect.reduce-damage": "each blow that it takes deals {by} less",
    "effect.venom": "the envenomed take {roll} at the end of each round; its wound envenoms",
    "effect.heal": "regains {amount} hp at the end of each round",
    "effect.test-morale": "tests morale once, at a round's end",
    "table.odds-note": "These are exact from the start of this round, if both sides keep to their "
    "tactics. Tap one to choose it.",
    "table.kept": "The party is kept on this phone, and is sent nowhere.",
    "table.held": "The foe's immobilizes running: {run}.",
    "table.rulings": "<ruling>This page has each winner aim at the other side's lead, and all but "
    "captors deal their automatic damage.</ruling> To play it otherwise, tap a name between "
    "rounds and set the hit points.",
    "table.takes": "Or damage taken",
    "when.from": "from round {round}",
    "when.until": "up to round {round}",
    "when.hurt-any": "when hurt",
    "when.hurt-half": "when at half its hp or fewer",
}
# Each key here is one case of another. A book's own words for that one serve for it too.
CASES = {
    "effect.finish.smaller.at-once": "effect.finish.smaller",
    "effect.finish.any.at-once": "effect.finish.any",
    "effect.capacity.only-smaller": "effect.capacity",
    "bonus.wins-ties": "effect.win-ties",
    "roll.the-higher": "roll.higher",
    "roll.the-lower": "roll.lower",
}
