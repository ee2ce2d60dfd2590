"""Seeded small fights, as plain cases, that mix section 10's abilities with all the older rules."""

import math
from fractions import Fraction

from tests.engine.reference import CHUKO, effect, set_roll
from tests.engine.twin import RUN_NEEDED, Fight
from tests.engine.twin_abilities import LASTING
from tests.engine.twin_creature import lead

EVENTS = ["round", "round", "win", "lose", "wound", "wounded", "immobilize", "drop", "drop"]
KINDS = [*LASTING, "helpless", "damage", "damage", "mend", "take-out", "rout", "disarm", "summon"]
TRAITS = ["silver", "silver", "torch"]
TINY_ROLLS = ["1", "1", "2", "1d2", "1d3"]
# No two have the same mean, since the rules do not say which of two such rolls applies.
RIVAL_ROLLS = ["1", "1", "2", "third", "2d2", "worst"]
REDUCTIONS = [1, 1, 2, -1, -1, "half", "half", "all"]
WHENS = [
    {"hurt": "none"}, {"hurt": "above-half"}, {"hurt": "any"}, {"hurt": "half"},
    {"every": 1}, {"every": 2}, {"every": 2}, {"every": 3}, {"allies": 1}, {"allies": 1},
    {"allies": 2}, {"from_round": 2}, {"to_round": 1}, {"to_round": 2},
    {"every": 2, "from_round": 3}, {"every": 2, "hurt": "any"}, {"allies": 1, "hurt": "above-half"},
]  # fmt: skip
MOST_STATES = 1_000_000


def maybe(rng, often, **choices):
    """Each key, that often, with one of its choices."""
    return {key: rng.choice(among) for key, among in choices.items() if rng.random() < often}


def any_conditions(rng, chance, never_hurt=()):
    whens = [when for when in WHENS if when.get("hurt") not in never_hurt]
    return maybe(rng, chance, when=whens) | maybe(rng, chance * 0.7, until=["lose"], unless=TRAITS)


def any_duration(rng, kind):
    found = maybe(rng, 0.65, rounds=[1, 1, 2, 2, 3, "1d2", "1d3"]) | maybe(rng, 0.1, until=["lose"])
    may_stack = kind != "helpless" and found.get("rounds") != 1
    return found | maybe(rng, 0.5 if may_stack else 0, stacks=[2, 2, 3])


def any_ability(rng, kinds=KINDS, events=EVENTS):
    """An effect with an `on`, and never one that the rules refuse."""
    kind, on = rng.choice(kinds), rng.choice(events)
    never_hurt = {"drop": ("none", "above-half"), "wounded": ("none",)}.get(on, ())
    made = effect(kind, on=on) | any_conditions(rng, 0.3, never_hurt)
    made |= maybe(rng, 0.25, chance=["1 in 6", "2 in 6", "3 in 6", "5 in 6"], times=[1, 1, 2])
    if on == "immobilize":
        made |= maybe(rng, 0.6, after=[1, 2, 2, 3, 3])
    if kind == "summon":
        made.pop("unless", None)
        return made | any_summons(rng)

    to = ["opponent", "opponents", "opponents", "allies", *([] if on == "drop" else ["self"])]
    if kind in ("mend", "reduce-damage"):
        to += ["allies"] if on == "drop" else ["self", "self", "allies"]
    made |= maybe(rng, 1 if (kind, on) == ("mend", "drop") else 0.65, to=to)
    saves = ["str 7", "str 9", "agl 7", "agl 9", "morale", "morale"]
    made |= maybe(rng, 0.7 if kind in ("take-out", "rout", "damage") else 0.35, save=saves)
    if kind in LASTING:
        made |= any_duration(rng, kind)
    if kind in ("damage", "mend", "bleed"):
        made["roll"] = rng.choice(TINY_ROLLS)
    if kind == "damage" and "save" in made and rng.random() < 0.6:
        made |= {"save_halves": True, "roll": rng.choice(["2", "3", "1d3", "1d4"])}
    if kind == "add-to-check":
        made["bonus"] = rng.choice([-2, -1, -1, 1, 2])
    if kind == "reduce-damage":
        made["by"] = rng.choice(REDUCTIONS)
    return made


def any_summons(rng):
    if rng.random() < 0.1:  # more than there may be room for
        return {"creature": {"hp": 1, "str": -2, "weapon": "none"}, "count": 7}
    creature = any_sheet(rng, most_hp=2, gentle=True)
    creature.pop("hp_left", None)
    for _ in range(rng.choice([0, 1, 1, 2])):
        creature["effects"].append(any_ability(rng, [k for k in KINDS if k != "summon"]))
    if rng.random() < 0.15:  # which must do nothing
        creature["effects"].append(effect("summon", on="drop", creature={"hp": 1}))
    if rng.random() < 0.15:
        creature["effects"] += any_hold(rng)
    return {"creature": creature} | maybe(rng, 0.3, count=[1, 2, 2])


def any_older_trait(rng):
    roll, weapon = rng.choice(RIVAL_ROLLS), maybe(rng, 0.25, weapon=["natural", "close", "none"])
    if rng.random() < 0.25:
        opening = set_roll("opening", rng.choice(["1", "2", "third"]), **weapon)
        return rng.choice([CHUKO, [effect("wound-all")], [opening], [opening]])
    picked = rng.choice(
        [
            effect("add-to-check", bonus=rng.choice([-2, -1, 1, 2])),
            set_roll(rng.choice(["wound", "automatic", "immobilize", "break"]), roll, **weapon),
            effect("reduce-damage", by=rng.choice(REDUCTIONS)),
            effect("reduce-damage", by=rng.choice(REDUCTIONS)),
            effect("win-ties"),
            effect("venom", roll=rng.choice(["1", "1", "2", "third"])),
            effect("heal", amount=rng.randint(1, 2)),
            effect("test-morale"),
        ]
    )
    made = [picked | any_conditions(rng, 0.45, ["none"] if picked["effect"] == "heal" else [])]
    if picked["effect"] == "reduce-damage" and rng.random() < 0.4:
        made.append(effect("reduce-damage", by=rng.choice([1, 2, -1, "half"])))
    return made


def any_hold(rng):
    finish = effect("finish", after=rng.randint(1, 3), victim=rng.choice(["smaller", "any", "any"]))
    room = effect("capacity", same_size=rng.randint(1, 2), smaller=rng.randint(1, 3))
    squeeze = set_roll("immobilize", rng.choice(["1", "1", "third"]))
    parts = (finish, room, squeeze, any_ability(rng, ["damage", *LASTING], ["immobilize"]))
    return [part for part in parts if rng.random() < 0.6]


def any_sheet(rng, most_hp, gentle):
    """Gentle blows let a fight between such frail fighters last a few rounds."""
    sheet = {
        "str": rng.randint(-1, 2),
        "agl": rng.randint(-1, 2),
        "size": rng.choice("SMMMML"),
        "morale": rng.choice([2, 5, 7, 7, 9, 12]),
        "effects": [part for _ in range(rng.choice([0, 1, 1, 2])) for part in any_older_trait(rng)],
    }
    sheet |= maybe(rng, 0.8, weapon=["natural", "close", "close", "none", "none"])
    sheet |= maybe(rng, 0.5, traits=[["silver"], ["silver"], ["torch"], ["silver", "torch"]])
    if gentle and sheet.get("weapon") != "none":
        sheet["effects"] += [set_roll("automatic", "1"), set_roll("wound", rng.choice("112"))]
    if rng.random() < 0.12:
        return sheet | {"hd": "1/2"}
    sheet["hp"] = max(rng.randint(1, most_hp), rng.randint(1, most_hp))
    if sheet["hp"] > 1 and rng.random() < 0.2:
        sheet["hp_left"] = rng.randint(1, sheet["hp"] - 1)
    return sheet


def any_side(rng, count, most_hp, gentle):
    """Some may be the very same sheet, as like fighters are."""
    sheets = [any_sheet(rng, most_hp, gentle) for _ in range(count)]
    return rng.choices(sheets, k=count) if rng.random() < 0.6 else sheets


def distinct(sheets):
    return list({id(sheet): sheet for sheet in sheets}.values())


def hand_out_abilities(rng, people, beasts, holding):
    # Now and then one goes to a bearer for whom it must do nothing.
    for _ in range(rng.choice([2, 3, 3, 4, 4, 5])):
        side, any_at_all = rng.choice([people, beasts, beasts]), rng.random() < 0.1
        kinds = [k for k in KINDS if k != "summon" or side is beasts or any_at_all]
        may_hold = any_at_all or (side is beasts and (holding or rng.random() < 0.3))
        events = [on for on in EVENTS if on != "immobilize" or may_hold]
        rng.choice(side)["effects"].append(any_ability(rng, kinds, events))
    if rng.random() < 0.15:
        rng.choice(beasts)["effects"].append(any_ability(rng, ["summon"]))
    if rng.random() < 0.3:  # one lasting effect with several bearers, or twice on one
        shared = any_ability(rng, LASTING, [on for on in EVENTS if on != "immobilize"])
        for sheet in (rng.choice(people), rng.choice(beasts), rng.choice(people + beasts)):
            if rng.random() < 0.8:
                sheet["effects"].append(shared | maybe(rng, 0.15, trait=["another"]))


def start_in_mid_fight(rng, case):
    """Only with a run that could be under way."""
    case["from_round"] = rng.choice([1, 1, 2, 3, 7])
    if case["from_round"] > 1:
        case.pop("opening_hit", None)
        case.pop("foe_opening_hit", None)
    run = rng.randint(1, 2)
    fight = Fight(case | {"held": run})
    for who in fight.party + fight.foes:
        who.hp = 1
    fight.start_held(None)
    short_of_a_swallow = all(run < e["after"] for e in lead(fight.foes).has("finish"))
    if fight.capturing and rng.random() < 0.6:
        case["bound"] = min(run, RUN_NEEDED[case["tactic"]] - 1)
    elif (fight.held and short_of_a_swallow) or sum(m.coiled for m in fight.party) == run:
        case["held"] = run


def _any_case(rng):
    fighters = rng.choice([2, 3, 3, 3, 4, 4])
    members = rng.choice([rng.randint(1, fighters - 1), fighters - 1, fighters // 2])
    most_hp, gentle = rng.choice([3, 4, 5, 5]), rng.random() < 0.75
    party, foes = (any_side(rng, n, most_hp, gentle) for n in (members, fighters - members))
    people, beasts, holding = distinct(party), distinct(foes), rng.random() < 0.5
    for sheet in rng.choice([(), (), (), people, beasts]):
        sheet["effects"].append(effect("wound-all"))
    for beast in beasts if holding else ():
        beast["effects"] += any_hold(rng)
        beast["str"] += members - 1
    hand_out_abilities(rng, people, beasts, holding)
    for sheet in people:
        sheet |= maybe(rng, 0.2, morale=[None])
    if rng.random() < 0.08:  # so that some are too small to join
        rng.choice(people)["size"] = "T"
        for sheet in beasts:
            sheet["size"] = "L"
    if rng.random() < 0.25:
        party[-1] = party[-1] | {"lead": True}
    foe_tactics = (
        [None, "hold", "hold", "coil", "coil"] if holding else [None] * 4 + ["wound", "hold"]
    )
    return {
        "party": party,
        "foes": foes,
        "tactic": rng.choice(["wound"] * 4 + ["disarm", "escape", "capture", "tie-up"]),
        "foe_tactic": rng.choice(foe_tactics),
        "ties": rng.choice(["reset", "keep"]),
        "damage_order": rng.choice(["winner-first", "together"]),
        "swallow": rng.choice(["ends", "rescue", "rescue", "rescue"]),
        "advantage": rng.choice(["two-dice", "plus-one"]),
        rng.choice(["opening_hit", "foe_opening_hit"]): rng.choice([0, 0, 0, Fraction(2, 3)]),
    }


def bulk(fight):
    """A rough count of the states that a fight could be in."""
    states = fight.cycle + fight.last_round - 1
    for who in fight.everyone:
        states *= 1 + (who.sheet["hp"] or 5) if who.sheet["hp"] != 1 or not who.summoner else 1.5
        states *= math.prod(1 + e["times"] / 2 for e in who.effects if "times" in e)
        states *= 2 if who.has("venom") else 1
    for n, e in enumerate(fight.lasting):
        longest = int(str(e.get("rounds", 1))[-1])
        each = 1 + longest * e.get("stacks", 1) / 2
        states *= each ** (2 if fight.lasting.index(e) == n else 1)
    return states


def any_case_with_abilities(rng):
    """Two to four frail fighters, in a fight that the twin can soon enumerate."""
    while True:
        case = _any_case(rng)
        try:
            fight = Fight(case)
        except ValueError:  # a capture that the rules refuse
            continue
        if bulk(fight) <= MOST_STATES:
            if rng.random() < 0.3:
                start_in_mid_fight(rng, case)
            return case
