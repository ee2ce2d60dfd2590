"""The small vocabulary from which every trait and proficiency is built."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.check import AddToCheck, Helpless, ReverseStrength, WinTies
from jorune.engine.effects.conditions import When
from jorune.engine.effects.damage import Damage, Disarm, ReduceDamage, SetRoll, WoundAll
from jorune.engine.effects.effect import Effect
from jorune.engine.effects.health import Bleed, Heal, Mend, Venom
from jorune.engine.effects.holding import Capacity, Drag, Finish
from jorune.engine.effects.presence import MoraleTest, Rout, Summon, TakeOut
from jorune.engine.effects.trigger import Trigger

_KINDS = (
    SetRoll, ReverseStrength, AddToCheck, WoundAll, Finish, Drag, Capacity, ReduceDamage, WinTies,
    Venom, Heal, MoraleTest, Damage, Mend, TakeOut, Rout, Disarm, Summon, Helpless, Bleed,
)  # fmt: skip
EFFECTS: dict[str, type[Effect]] = {kind.name: kind for kind in _KINDS}


def effect_from(values: Mapping[str, Any]) -> Effect:
    """Make an effect from its keys in a trait's file."""
    keys = {key: value for key, value in values.items() if key != "effect"}
    if "roll" in keys:
        keys["roll"] = Roll.parse(keys["roll"]) or keys["roll"]
    if when := keys.pop("when", None):
        keys["when"] = When(**when)
    if "on" in keys:
        names = [one.name for one in fields(Trigger) if one.name in keys]
        keys["trigger"] = Trigger(**{name: keys.pop(name) for name in names})
    return EFFECTS[values["effect"]](**keys)


def as_written(effect: Effect) -> Effect:
    """Return an effect without what has been found for the names in it."""
    bare = replace(effect, summoned=None) if isinstance(effect, Summon) else effect
    return replace(bare, unless_name=None)
