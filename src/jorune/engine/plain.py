"""Creatures from plain JSON, and back, for the phone's page, which has no book to load.

The keys are those of a book's files in canonical form, with each trait written out in its place.
"""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from jorune.engine.creature import HitDice, Statblock, stand_in
from jorune.engine.effects import effect_from
from jorune.engine.effects.effect import Effect
from jorune.engine.rulings import Rulings
from jorune.engine.trait import Trait

_STATS = {"str": "strength", "agl": "agility"} | {
    key: key
    for key in ("ac", "size", "move", "morale", "weapon", "hp", "hp_left", "rideable", "lead")
}


def _effect_from(values: Mapping[str, Any]) -> Effect:
    summoned = values.get("summoned")
    return effect_from({**values, "summoned": statblock_from(summoned)} if summoned else values)


def _trait_from(values: Mapping[str, Any]) -> Trait:
    name, effects = values["name"], tuple(map(_effect_from, values.get("effects", ())))
    return Trait(values.get("id", name), name, "", values.get("kind", "trait"), effects)


def statblock_from(values: Mapping[str, Any]) -> Statblock:
    """Make a statblock from JSON.

    Only `name` is needed: the other stats default to a novice's, with a natural weapon.
    """
    hd = HitDice.parse(str(values.get("hd", 1)))
    if hd is None:
        raise ValueError(values["hd"])
    stats = {field: values[key] for key, field in _STATS.items() if key in values}
    stats["has_morale"] = values.get("has_morale", "morale" in values)
    one = replace(stand_in(), id=values.get("id", ""), name=values["name"], hd=hd, **stats)
    return one.with_traits([_trait_from(trait) for trait in values.get("special", ())])


def plain_effect(effect: Effect) -> dict[str, Any]:
    """Return an effect's keys as a file has them, with any creature that it summons."""
    values = {"effect": effect.name, **vars(effect), "when": effect.when and asdict(effect.when)}
    if trigger := values.pop("trigger"):
        values |= asdict(trigger)
    if "roll" in values:
        values["roll"] = str(values["roll"])
    if values.get("summoned"):
        values["summoned"] = plain_statblock(values["summoned"])
    return {key: value for key, value in values.items() if value is not None}


def plain_trait(one: Trait) -> dict[str, Any]:
    effects = list(map(plain_effect, one.effects))
    return {"id": one.id, "name": one.name, "kind": one.kind, "effects": effects}


def plain_statblock(one: Statblock) -> dict[str, Any]:
    """Return what `statblock_from` reads. Its rulings go with the question."""
    traits = list(map(plain_trait, one.traits))
    stats = {key: getattr(one, field) for key, field in _STATS.items()}
    stats |= {} if one.has_morale else {"has_morale": False}
    return {"id": one.id, "name": one.name, "hd": one.hd.canonical, **stats, "special": traits}


def plain_rulings(rulings: Rulings) -> dict[str, str]:
    choices = {"ties": rulings.ties, "damage_order": rulings.damage_order}
    values = choices | rulings.dice | {"swallow": rulings.swallow}
    return {key: str(value) for key, value in values.items()}
