"""The figures and tick boxes that should be printed for a sheet's traits."""

import re

from tests.publish.figures import expected

SET_ROLLS = {
    "wound": "its wound deals",
    "automatic": "its automatic damage is",
    "immobilize": "whoever it immobilizes takes",
    "break": "a throw deals",
    "melee": "a blow in melee deals",
    "opening": "before round 1, the other side's lead takes",
}


def dice(book, roll):
    return re.sub("^(?=higher|lower)", "the ", expected.dice(book, roll))


def _conditions(effect):
    when = effect.get("when", {})
    first, last, parts = when.get("from_round"), when.get("to_round"), []
    if last == 0:
        parts.append("before round 1")
    elif last:
        parts.append(
            f"in round {last}" if last == (first or 1) else f"up to the end of round {last}"
        )
    elif first:
        parts.append(f"from round {first} on")
    hurt = {"any": ["while it is hurt"], "half": ["while it has half its hit points or fewer"]}
    weapon = {"close": ["with a close weapon"], "none": ["unarmed"]}
    return parts + hurt.get(when.get("hurt"), []) + weapon.get(effect.get("weapon"), [])


def _clause(book, effect):
    match effect:
        case {"effect": "set-roll", "moment": moment, "roll": roll}:
            return f"{SET_ROLLS[moment]} {dice(book, roll)}"
        case {"effect": "add-to-check", "bonus": bonus}:
            return f"it rolls its checks at {expected.signed(bonus)}"
        case {"effect": "reduce-damage", "by": by}:
            return f"it takes {by} less damage from each blow"
        case {"effect": "venom", "roll": roll}:
            taken = f"whoever it wounds takes {dice(book, roll)} damage"
            return f"{taken} at the end of that round and of each that follows"
        case {"effect": "heal", "amount": amount}:
            return f"it regains {amount} hp at the end of each round"
        case {"effect": "finish", "after": after, "victim": victim}:
            whom = "a smaller victim" if victim == "smaller" else "someone of any size"
            run = f" {after} rounds running" if after > 1 else ""
            there = f"where they suffer {dice(book, 'plain')} a round"
            return f"if it immobilizes {whom}{run}, it takes them inside, {there}"
        case {"effect": "capacity", "smaller": smaller, "same_size": 0}:
            return f"it can hold only smaller victims, {smaller} at a time"
        case {"effect": "capacity", "smaller": smaller, "same_size": same}:
            return f"it can hold smaller victims {smaller} at a time, and others {same} at a time"
    return {
        "win-ties": "it wins a tied check",
        "test-morale": "it must test morale at the end of the round, once in a fight, and flees if "
        "it fails",
        "drag": "when it immobilizes someone, it may haul them half its move",
        "wound-all": "its wound lands on everyone who is grappling it, with one roll",
        "reverse-strength": "its opponent's Str bonus counts as a minus",
    }[effect["effect"]]


def _is_in_the_statblock(effect):
    is_plain_figure = (
        effect["effect"] in ("set-roll", "add-to-check", "wound-all") and "when" not in effect
    )
    return is_plain_figure and effect.get("moment") != "opening"


def figures(book, trait, *, brief=False):
    """With `brief`, without those that the statblock beside it already has."""
    told = (
        ", ".join([*_conditions(effect), _clause(book, effect)])
        for effect in sorted(trait["effects"], key=lambda effect: "when" in effect)
        if not (brief and _is_in_the_statblock(effect))
    )
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in told)


def lines(book, one, *, brief=False):
    return [
        f"{trait['name']}. A knack. {figures(book, trait, brief=brief)}".strip()
        for trait in one["traits"].values()
    ]


def _boxes(one, name, effect):
    match effect:
        case {"effect": "finish", "after": after}:
            return [(name, after), *[("Inside", 3)] * (effect.get("fate") == "swallowed")]
        case {"effect": "capacity"}:
            return [("Held", max(effect["same_size"], effect["smaller"]))]
        case {"effect": "drag"}:
            return [(f"Dragged {one['move'] // 2}{'½' * (one['move'] % 2)}", 3)]
        case {"moment": "opening"}:
            return [(f"{name} used", 1)]
    fixed = {"venom": [("Envenomed", 3)], "test-morale": [("Morale tested", 1)]}
    return fixed.get(effect["effect"], [])


def trait_boxes(one):
    found = [
        boxes
        for trait in one["traits"].values()
        for effect in trait["effects"]
        for boxes in _boxes(one, trait["name"], effect)
    ]
    return list(dict.fromkeys(found))


def lone_foes_boxes(one):
    capture = [] if expected.is_too_large(one) else [("Capture", 3)]
    return capture + [("Staying on", 3)] * one["rideable"] + trait_boxes(one)
