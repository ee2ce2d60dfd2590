"""Seeded fights, as plain cases, with every effect, condition, tactic and ruling in play."""

from fractions import Fraction

from jorune import Refusal
from tests.engine.cast import question
from tests.engine.reference import CHUKO, CONSTRICT, MAUL, effect, set_roll

# No two have the same mean, since the rules do not say which of two such rolls applies.
ROLLS = ["plain", "best", "worst", "third", "1", "2", "1d4", "2d2"]
MOMENTS = ["wound", "automatic", "immobilize", "break"]
CONDITIONS = [
    {"hurt": "any"}, {"hurt": "half"}, {"hurt": "half"}, {"from_round": 1}, {"from_round": 2},
    {"from_round": 3}, {"to_round": 0}, {"to_round": 1}, {"to_round": 2},
    {"from_round": 2, "to_round": 2}, {"from_round": 2, "hurt": "any"},
    {"to_round": 2, "hurt": "half"},
]  # fmt: skip


def any_trait(rng):
    roll, weapon = rng.choice(ROLLS), rng.choice([None, None, "natural", "close", "none"])
    may_have_a_when = [
        effect("add-to-check", bonus=rng.choice([-2, -1, 1, 2])),
        set_roll(rng.choice(MOMENTS), roll, weapon=weapon),
        effect("reduce-damage", by=rng.randint(1, 3)),
        effect("win-ties"),
        effect("venom", roll=rng.choice(["1", "1", "2", "third"])),
        effect("heal", amount=rng.randint(1, 3)),
        effect("test-morale"),
    ]
    if rng.random() < 0.6:
        picked = rng.choice(may_have_a_when)
        return [picked | {"when": rng.choice(CONDITIONS)} if rng.random() < 0.55 else picked]
    if rng.random() < 0.25:
        moment, when = rng.choice(MOMENTS[:3]), rng.choice(CONDITIONS)
        return [set_roll(moment, "2d2"), set_roll(moment, "1") | {"when": when}]
    opening = set_roll("opening", rng.choice(["1", "2", "third", "worst"]), weapon=weapon)
    return rng.choice([MAUL, CHUKO, CONSTRICT, [effect("wound-all")], [opening], [opening]])


def any_hold(rng):
    finish = effect("finish", after=rng.randint(1, 3), victim=rng.choice(["smaller", "any", "any"]))
    room = effect("capacity", same_size=rng.randint(0, 2), smaller=rng.randint(0, 3))
    squeeze = set_roll("immobilize", rng.choice(["1", "third", "plain"]))
    return [part for part in (finish, room, squeeze) if rng.random() < 0.7]


def any_sheet(rng, most_hp, rolled):
    sheet = {
        "str": rng.randint(-1, 2),
        "agl": rng.randint(-1, 2),
        "size": rng.choice("SMMMLL"),
        "morale": rng.choice([2, 5, 7, 9, 12]),
        "weapon": rng.choice(["natural", "close", "close", "none"]),
        "effects": [part for _ in range(rng.randint(0, 3)) for part in any_trait(rng)],
    }
    if rng.random() < rolled:
        return sheet | {"hd": rng.choice(["1/2", "1/2", "1-2", "1"])}
    sheet["hp"] = rng.randint(1, most_hp)
    if sheet["hp"] > 1 and rng.random() < 0.25:
        sheet["hp_left"] = rng.randint(1, sheet["hp"] - 1)
    return sheet


def _any_case(rng, most, most_hp, rolled):
    members = rng.randint(1, most - 1)
    pack = rng.choice([1, rng.randint(1, most - members)])
    people, beasts = ([any_sheet(rng, most_hp, rolled) for _ in range(n)] for n in (members, pack))
    # A roll that lands on several at once is where merging like fighters can go wrong.
    for sheet in rng.choice([(), (), people, beasts]):
        sheet["effects"].append(effect("wound-all"))
    holding = rng.random() < 0.5
    for beast in beasts if holding else ():
        beast["effects"] += any_hold(rng)
        beast["str"] += members - 1
    if rng.random() < 0.25:  # so that some are too small to join
        for sheet in people:
            sheet["size"] = rng.choice("TTSM")
        for sheet in beasts:
            sheet["size"] = rng.choice("MLLHH")
    party = rng.choices(people, k=members)
    if rng.random() < 0.35:
        party[-1] = party[-1] | {"lead": True}
    case = {
        "party": party,
        "foes": rng.choices(beasts, k=pack),
        "tactic": rng.choice(["wound", "wound", "disarm", "escape", "capture", "tie-up"]),
        "foe_tactic": rng.choice([None, None, "wound", "hold", "coil", "coil"]),
        "ties": rng.choice(["reset", "keep"]),
        "damage_order": rng.choice(["winner-first", "together"]),
        "swallow": rng.choice(["ends", "rescue", "rescue"]),
        "advantage": rng.choice(["two-dice", "plus-one"]),
        rng.choice(["opening_hit", "foe_opening_hit"]): rng.choice([0, 0, Fraction(2, 3), 1]),
    }
    if rng.random() < 0.35:
        case |= {key: rng.randint(0, 2) for key in ("held", "bound")}
        case["from_round"] = rng.choice([1, 1, 2, 3, 7])
    return case


def any_case(rng, most=4, most_hp=5, rolled=(0, 0.2, 0.8)):
    """`most` is the fighters on both sides. `rolled` has shares who may roll their hit points."""
    while True:
        case = _any_case(rng, most, most_hp, rng.choice(rolled))
        try:
            question(case).matchup()
        except Refusal:
            continue
        return case
