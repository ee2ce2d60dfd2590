"""A checked document to a creature, with the checks that no schema can make."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jorune.diagnostics import BookError, Place, Report, quoted
from jorune.load.assets.fonts import check_glyphs
from jorune.load.assets.pictures import picture
from jorune.load.document import Document
from jorune.load.traits import TraitShelf
from jorune.model.book import Settings
from jorune.model.creature import Creature, HitDice
from jorune.rules.effects import SetRoll, Trait

_FIELDS = {"str": "strength", "agl": "agility"}
_LISTS = ("special", "proficiencies")


@dataclass
class Draft:
    """A creature's fields so far, inherited ones included. It is `sound` if none was faulty."""

    fields: dict[str, Any] = field(default_factory=dict)
    sound: bool = True


@dataclass(frozen=True)
class Drafter:
    settings: Settings
    traits: TraitShelf
    report: Report

    def draft(self, read: Document, parent: Draft, folders: Sequence[Path]) -> Draft:
        """`folders` are where an image may lie; the last is the one that it may not leave."""
        self.report.extend(read.report)
        check_glyphs(read, self.settings.fonts, self.report)
        own = {_FIELDS.get(key, key): value for key, value in read.values.items()}
        own.pop("extends", None)
        sound = parent.sound and not read.report.failed
        for key in _LISTS:
            if key in own:
                found = [
                    self.traits.find(word, key, read.place(key, number), self.report)
                    for number, word in enumerate(own[key])
                ]
                sound = sound and all(found)
                own[key] = self._once_each(found, read, key)
        if "hd" in own:
            own["hd"] = HitDice.parse(str(own["hd"]))
        if "image" in own:
            try:
                own["image_place"] = read.place("image")
                own["image"] = picture(own["image"], folders, folders[-1], own["image_place"])
            except BookError as error:
                self.report.extend(error.diagnostics)
                sound = False
        if "speeds" in own:
            own["speeds"] = tuple(sorted(own["speeds"].items()))
        if "habitat" in own:
            own["habitat"] = tuple(dict.fromkeys(own["habitat"]))
        # A variant is its author's own, and what belonged to a replaced key goes with that key.
        dropped = ["origin", *["hp"] * ("hd" in own), *["image_credit"] * ("image" in own)]
        fields = {key: value for key, value in parent.fields.items() if key not in dropped} | own
        self._check_hit_points(fields, read)
        if parent.sound and ("weapon",) not in read.reading.excused:
            self._check_weapon(fields, read)
        return Draft(fields, sound)

    def _once_each(self, found: list[Trait | None], read: Document, key: str) -> tuple[Trait, ...]:
        for number, trait in enumerate(found):
            if trait and trait in found[:number]:
                problem = f"{quoted(trait.name)} is listed twice, and counts once"
                self.report.warn(read.place(key, number), "duplicate-trait", problem, "delete one")
        return tuple(dict.fromkeys(filter(None, found)))

    def _check_hit_points(self, fields: dict[str, Any], read: Document) -> None:
        if "hp" in read.values and "hd" in fields and ("hd",) not in read.reading.excused:
            (least, most), hp = fields["hd"].span, fields["hp"]
            if not least <= hp <= most:
                problem = f"HD {fields['hd'].canonical} can't roll {hp} hit points"
                remedy = f"use {least} to {most}, or leave `hp` out to roll them"
                self.report.warn(read.place("hp"), "impossible-hp", problem, remedy)

    def _check_weapon(self, fields: dict[str, Any], read: Document) -> None:
        """A proficiency may lie idle until its owner is disarmed; a natural weapon never comes."""
        key = next((key for key in ("weapon", *_LISTS) if key in read.values), None)
        if key is None or fields.get("weapon", "natural") == "natural":
            return
        for trait in (trait for key in _LISTS for trait in fields.get(key, ())):
            needs = {e.weapon if isinstance(e, SetRoll) else None for e in trait.effects}
            if needs == {"natural"}:
                problem = f"{trait.name} works only through a natural weapon, so does nothing here"
                remedy = f"write `weapon: natural`, or take `{trait.id}` out"
                self.report.warn(read.place(key), "idle-trait", problem, remedy)

    def finish(self, name: str, draft: Draft, place: Place) -> Creature | None:
        if not draft.sound:
            return None
        # Each goes to its own list, wherever it was written: a statline has only `Special:`.
        traits = dict.fromkeys(trait for key in _LISTS for trait in draft.fields.get(key, ()))
        fields: dict[str, Any] = draft.fields | {
            "special": tuple(trait for trait in traits if trait.kind == "trait"),
            "proficiencies": tuple(trait for trait in traits if trait.kind == "proficiency"),
        }
        return Creature(name, rulings=self.settings.rulings, place=place, **fields)


def as_values(creature: Creature) -> dict[str, Any]:
    """The creature's keys in canonical form. Empty ones are left out, but for the mechanics."""
    optional = {
        "speeds": dict(creature.speeds),
        "habitat": list(creature.habitat),
        "appearing": creature.appearing,
        "shape": creature.shape,
        "image": creature.image and creature.image.path,
        "image_credit": creature.image_credit,
        "origin": creature.origin,
        "credit": creature.credit,
        "appearance": creature.appearance,
        "description": creature.description,
        "habit": creature.habit,
    }
    return {
        "name": creature.name,
        "hd": creature.hd.canonical,
        "ac": creature.ac,
        "str": creature.strength,
        "agl": creature.agility,
        "size": creature.size,
        "move": creature.move,
        "morale": creature.morale,
        "special": [trait.id for trait in creature.special],
        "proficiencies": [trait.id for trait in creature.proficiencies],
        "weapon": creature.weapon,
        **({"hp": creature.hp} if creature.hp else {}),
        "rideable": creature.rideable,
        **{key: value for key, value in optional.items() if value},
    }
