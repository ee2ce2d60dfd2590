"""The program's creatures and questions, from keywords or from the twin's plain cases."""

from dataclasses import replace

from jorune import load_book
from jorune.engine.creature import HitDice, Statblock
from jorune.engine.effects import effect_from
from jorune.engine.odds.fight import fight_out
from jorune.engine.odds.questions import Question
from jorune.engine.rulings import Rulings
from jorune.engine.trait import Trait
from tests.engine.twin import CASE
from tests.engine.twin_creature import FIGHTER
from tests.support import ROOT

TRAITS = load_book(ROOT).traits
START = ("opening_hit", "foe_opening_hit", "held", "bound", "from_round")


def trait_of(effect):
    """A trait of one effect, in which a creature to be summoned is a sheet or a statblock."""
    keys = dict(effect)
    name, called = keys.pop("trait", effect["effect"]), effect.get("creature", "self")
    if called != "self":
        summoned = from_sheet(called, "natural") if isinstance(called, dict) else called
        keys |= {"creature": summoned.id, "summoned": summoned}
    return Trait(name, name, "", effects=(effect_from(keys),))


def grappler(hd=1, strength=0, size="M", traits=(), effects=(), **more):
    """`traits` are shipped ones, by id. Each of `effects` is spelled as in a trait's file."""
    special = [TRAITS[name] for name in traits]
    special += [trait_of(one) for one in effects]
    plain = Statblock("x", "X", HitDice.parse(str(hd)), "none", strength, 0, size, 12, 7)
    return replace(plain, **{"special": tuple(special), **more})


def bare(hp, *effects, **more):
    """Unarmed, so that it deals no automatic damage."""
    return grappler(**{"hp": hp, "effects": effects, "weapon": "none", **more})


def mighty(hp, *effects, **more):
    """Unarmed, and sure to win every check."""
    return bare(hp, *effects, strength=30, **more)


def wounds(roll, **details):
    return {"effect": "set-roll", "moment": "wound", "roll": str(roll), **details}


def sure(result):
    """The one way in which a fight can end, and its mean rounds."""
    (outcome,) = result.outcomes
    return outcome, result.mean_rounds


def from_sheet(sheet, weapon):
    sheet = FIGHTER | {"weapon": weapon} | sheet
    same = {key: sheet[key] for key in ("hd", "hp", "hp_left", "size", "morale", "weapon", "lead")}
    same |= {"morale": sheet["morale"] or 7, "has_morale": sheet["morale"] is not None}
    one = grappler(strength=sheet["str"], agility=sheet["agl"], effects=sheet["effects"], **same)
    return one.with_traits([*one.traits, *(Trait(x, x, "") for x in sheet.get("traits", ()))])


def question(case):
    case = CASE | case
    return Question(
        [from_sheet(sheet, "close") for sheet in case["party"]],
        [from_sheet(sheet, "natural") for sheet in case["foes"]],
        case["tactic"],
        case["foe_tactic"],
        Rulings().changed(case),
        **{key: case[key] for key in START},
    )


def solved(case):
    return fight_out(question(case).matchup())
