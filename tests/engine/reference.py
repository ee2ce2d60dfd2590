"""Fights as plain dicts, with figures that were computed apart from this program."""

from fractions import Fraction


def effect(kind, **details):
    return {"effect": kind, **details}


def set_roll(moment, roll, **details):
    return effect("set-roll", moment=moment, roll=roll, **details)


def plus(fighter, *effects):
    return fighter | {"effects": [*fighter.get("effects", ()), *effects]}


def case(party, foes, **rulings):
    return {"party": party, "foes": foes, **rulings}


MAUL = [
    set_roll("automatic", "plain", weapon="natural"),
    set_roll("wound", "best", weapon="natural"),
]
CHUKO = [effect("reverse-strength"), set_roll("break", "worst")]
CONSTRICT = [set_roll("immobilize", "plain"), effect("capacity", same_size=1, smaller=3)]

NOVICE = {"hd": "1", "str": 0, "weapon": "close"}
VETERAN = {"hd": "2", "str": 1, "weapon": "close"}
CHAMPION = {"hd": "4", "str": 2, "weapon": "close"}
WOLF = VETERAN | {"weapon": "natural"}
BIG_CAT = {"hd": "4", "str": 2, "agl": 2, "size": "L", "morale": 7, "weapon": "natural"}
TIGER = plus(BIG_CAT, *MAUL, effect("wound-all"))
SNAKE = {"hd": "3", "str": 1, "size": "L", "morale": 6, "weapon": "natural"}
PYTHON = plus(SNAKE, *CONSTRICT, effect("finish", after=2))

CHAMPION_14, TIGER_14, PYTHON_10 = CHAMPION | {"hp": 14}, TIGER | {"hp": 14}, PYTHON | {"hp": 10}
VETERAN_7, WOLF_7 = VETERAN | {"hp": 7}, WOLF | {"hp": 7}


def duel(*tiger_effects, **rulings):
    return case([CHAMPION_14], [plus(TIGER_14, *tiger_effects)], **rulings)


def figures(party_wins, foe_wins, both_down, rounds, **others):
    """Percentages, but for the mean number of rounds. None is an ending that can't happen."""
    named = {"party_wins": party_wins, "foe_wins": foe_wins, "both_down": both_down}
    return {name: n for name, n in named.items() if n is not None} | {"rounds": rounds} | others


REFERENCE = {
    "rolled hit points": (case([CHAMPION], [TIGER]), figures(23.41, 75.31, 1.28, 3.64)),
    "14 hp each": (duel(), figures(16.09, 82.50, 1.41, 3.80)),
    "the stab lands": (duel(opening_hit=Fraction(1)), figures(29.10, 69.12, 1.78, 3.61)),
    "together": (duel(damage_order="together"), figures(9.33, 73.72, 16.95, 3.80)),
    "chuko": (case([plus(CHAMPION_14, *CHUKO)], [TIGER_14]), figures(46.10, 52.39, 1.52, 3.93)),
    "no maul": (
        case([CHAMPION_14], [plus(BIG_CAT | {"hp": 14}, effect("wound-all"))]),
        figures(39.41, 58.81, 1.77, 4.51),
    ),
    "champion wounds python": (
        case([CHAMPION], [PYTHON]),
        figures(48.21, 14.24, 0.78, 3.15, swallowed=36.76),
    ),
    "veteran escapes python": (
        case([VETERAN], [PYTHON], tactic="escape"),
        figures(2.96, 24.87, 1.03, 1.64, escaped=43.37, swallowed=27.77),
    ),
    "novices wound tiger": (case([NOVICE] * 2, [TIGER]), figures(5.95, 93.75, 0.30, 1.74)),
    # Captors deal no damage, so the foe's hit points can be fixed to save time.
    "capture": (
        case([VETERAN] * 2, [PYTHON_10], tactic="capture", swallow="ends"),
        figures(None, None, None, 2.60, driven_off=69.67, swallowed=26.19, captured=4.15),
    ),
    "tie-up": (
        case([CHAMPION, NOVICE], [TIGER_14], tactic="tie-up"),
        figures(None, 7.07, None, 2.00, driven_off=69.51, captured=23.42),
    ),
    "champion and wolves": (
        case([CHAMPION_14], [WOLF_7] * 2),
        figures(16.19, 82.91, 0.90, 3.42, no_losses=16.19),
    ),
    "veterans and wolves": (
        case([VETERAN_7] * 2, [WOLF_7] * 2),
        figures(49.29, 49.29, 1.41, 3.49, no_losses=8.50),
    ),
    "coils": (
        case([VETERAN_7] * 3, [PYTHON_10], foe_tactic="coil"),
        figures(99.93, 0.07, 0.01, 1.75, no_losses=83.25),
    ),
    "a swallow ends it": (
        case([VETERAN_7] * 2, [PYTHON_10], swallow="ends"),
        figures(81.05, 0.75, 0.16, 2.31, swallowed=18.04, no_losses=56.66),
    ),
    "rescue": (
        case([VETERAN_7] * 2, [PYTHON_10]),
        figures(92.86, 1.98, 0.32, 2.56, swallowed=4.85, no_losses=66.24),
    ),
    "starting hurt": (
        case([CHAMPION_14 | {"hp_left": 6}], [PYTHON_10 | {"hp_left": 4}], tactic="escape"),
        figures(31.16, 14.03, 7.13, 1.37, escaped=35.14, swallowed=12.53, no_losses=66.30),
    ),
    "healing wolf": (
        case([VETERAN], [plus(WOLF, effect("heal", amount=1))]),
        figures(39.03, 59.61, 1.36, 2.31, no_losses=39.03),
    ),
    "reduce-damage": (duel(effect("reduce-damage", by=1)), figures(3.22, 96.51, 0.28, 3.90)),
    "heal": (duel(effect("heal", amount=2)), figures(0.83, 99.11, 0.06, 3.92)),
    "venom": (duel(effect("venom", roll="1")), figures(7.18, 90.05, 2.77, 3.35)),
    "win-ties": (duel(effect("win-ties")), figures(14.35, 85.65, None, 3.73)),
    "opening": (duel(set_roll("opening", "third")), figures(10.76, 88.19, 1.05, 3.50)),
    "tiring": (
        duel(effect("add-to-check", bonus=-2, when={"from_round": 3})),
        figures(24.98, 73.45, 1.57, 3.84),
    ),
    "morale": (
        duel(effect("test-morale", when={"hurt": "half"})),
        figures(9.39, 62.23, 0.82, 3.39, foe_flees=27.56),
    ),
}
