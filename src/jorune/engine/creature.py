"""A statblock: a creature, or a character, which has the same keys."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from jorune.engine.dice.distribution import Distribution, constant
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Weapon
from jorune.engine.effects.conditions import Hurt, Now
from jorune.engine.effects.effect import Effect
from jorune.engine.effects.presence import ITS_OWN_KIND, Summon
from jorune.engine.effects.status import Source, Statuses
from jorune.engine.rulings import Rulings
from jorune.engine.trait import Trait

SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gigantic"}
ARMOUR = {"none": "None", "light": "Lt", "medium": "Med", "heavy": "Hvy"}
MOST_HD = 100


@dataclass(frozen=True)
class HitDice:
    """A creature's hit dice: `count` d6 plus `modifier`. A count of 0 stands for half a die."""

    count: int
    modifier: int = 0

    @staticmethod
    def parse(text: str) -> "HitDice | None":
        if text == "1/2":
            return HitDice(0)
        match = re.fullmatch(r"(\d{1,3})([+-]\d{1,2})?", text, re.ASCII)
        if not match or not 1 <= int(match[1]) <= MOST_HD:
            return None
        return HitDice(int(match[1]), int(match[2] or 0))

    @property
    def roll(self) -> Roll:
        return Roll(self.count, modifier=self.modifier) if self.count else Roll(divisor=2)

    @property
    def span(self) -> tuple[int, int]:
        """The fewest and the most hit points."""
        if not self.count:
            return 1, 3
        return max(1, self.count + self.modifier), max(1, 6 * self.count + self.modifier)

    @property
    def canonical(self) -> int | str:
        if not self.count:
            return "1/2"
        return f"{self.count}{self.modifier:+}" if self.modifier else self.count


@dataclass(frozen=True)
class Statblock:
    """All that the rules read of a creature or a character. `model.Creature` adds its prose."""

    id: str
    name: str
    hd: HitDice
    ac: str
    strength: int
    agility: int
    size: str
    move: int
    morale: int
    special: tuple[Trait, ...] = ()
    proficiencies: tuple[Trait, ...] = ()
    weapon: str = Weapon.NATURAL.value
    hp: int | None = None
    hp_left: int | None = None  # of `hp`, for one who starts a fight hurt
    rideable: bool = False
    lead: bool = False  # whether its party has named it as the lead

    # Its book's rulings travel with it, so that `fight(party, foe)` honours them.
    rulings: Rulings = field(default=Rulings(), repr=False)
    # A character may have none, and `morale` is then a placeholder.
    has_morale: bool = field(default=True, kw_only=True)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.special + self.proficiencies

    def with_traits(self, traits: Sequence[Trait]) -> Self:
        """Return a copy with these traits and proficiencies, each in its own list."""
        special = tuple(trait for trait in traits if trait.kind == "trait")
        arts = tuple(trait for trait in traits if trait.kind == "proficiency")
        return replace(self, special=special, proficiencies=arts)

    def as_played(self) -> Self:
        """Return it without the effects that only stand in for a trait's text in the odds."""
        if not any(trait.approximate for trait in self.traits):
            return self
        return self.with_traits([replace(one, effects=one.played_effects) for one in self.traits])

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(effect for trait in self.traits for effect in trait.effects)

    @property
    def sources(self) -> list[Source]:
        """Its effects, each with the trait that it is part of."""
        return [
            Source(trait.id, trait.name, place, effect)
            for trait in self.traits
            for place, effect in enumerate(trait.effects)
        ]

    def abilities(self, now: Now | None = None, statuses: Statuses = ()) -> Abilities:
        """Return what its modifiers, and any statuses, come to at the moment `now`.

        Without `now`, modifiers that have a condition are left out.
        """
        abilities = Abilities(self.weapon)
        for source, copies, *_ in statuses:
            for _ in range(copies):
                source.effect.carry(abilities, source.name)
        for trait in self.traits:
            for effect in trait.effects:
                if not effect.trigger and (effect.holds(now) if now else not effect.has_condition):
                    effect.apply(abilities, trait.name)
        return abilities

    def all_abilities(self) -> Abilities:
        """Return what its modifiers come to as if every condition held at once."""
        abilities = Abilities(self.weapon)
        for _, name, _, effect in self.sources:
            if not effect.trigger:
                effect.apply(abilities, name)
        return abilities

    def summoned_by(self, effect: Effect) -> "Statblock | None":
        """Return the creature that this effect of its own calls, if it calls any."""
        if not isinstance(effect, Summon):
            return None
        one = effect.summoned or (self if effect.creature == ITS_OWN_KIND else None)
        return replace(one.summoning_no_one(), hp_left=None) if one else None

    def summoning_no_one(self) -> Self:
        """Return it as it is when summoned. A summons stays, as it may still set its tactic."""

        def idle(effect: Effect) -> Effect:
            is_a_summons = isinstance(effect, Summon)
            return Summon("", trigger=effect.trigger) if is_a_summons else effect

        return self.with_traits(
            [replace(x, effects=tuple(map(idle, x.effects))) for x in self.traits]
        )

    @property
    def summons(self) -> list["Statblock"]:
        return list(filter(None, map(self.summoned_by, self.effects)))

    @property
    def with_its_summons(self) -> list["Statblock"]:
        return [self, *self.summons]

    @property
    def damage_at_start(self) -> int:
        return self.hp - self.hp_left if self.hp and self.hp_left else 0

    @property
    def hurt_at_start(self) -> Hurt:
        return Hurt.of(self.hp_left, self.hp) if self.hp and self.hp_left else Hurt.NONE

    @property
    def size_rank(self) -> int:
        return list(SIZES).index(self.size)

    @cached_property
    def hit_points(self) -> Distribution:
        return constant(self.hp) if self.hp else self.hd.roll.distribution

    @property
    def statline(self) -> str:
        """The one-line statblock, in the source's first spelling."""
        line = f"{self.name} HD{self.hd.canonical} AC:{ARMOUR[self.ac]} Str{self.strength:+} "
        line += f"Agl{self.agility:+} Sz:{self.size} Mv{self.move} ML{self.morale}"
        names = ", ".join(trait.name for trait in self.traits)
        return f"{line} Special: {names}" if names else line


def ids_of_traits(creatures: Iterable[Statblock]) -> set[str | None]:
    """Return the ids of the traits that these have, and of those that their effects name."""
    traits = [trait for one in creatures for trait in one.traits]
    return {x.id for x in traits} | {effect.unless for x in traits for effect in x.effects}


def stand_in(bonus: int = 0, special: tuple[Trait, ...] = ()) -> Statblock:
    """Return a nameless person with this bonus, for tables that name no character."""
    return Statblock("person", "a person", HitDice(1), "none", bonus, bonus, "M", 0, 0, special)
