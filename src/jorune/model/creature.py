"""A statblock: a creature, or a character, which has the same keys."""

import re
from dataclasses import dataclass, field
from typing import Literal

from jorune.diagnostics import Place
from jorune.dice.distribution import Distribution, constant
from jorune.dice.roll import Roll
from jorune.rules.effects import Trait, Weapon
from jorune.rules.rulings import Rulings

SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gigantic"}
ARMOUR = {"none": "None", "light": "Lt", "medium": "Med", "heavy": "Hvy"}
MOST_HD = 100


@dataclass(frozen=True)
class HitDice:
    """`count` d6 plus `modifier`; a count of 0 stands for half a die."""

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
class Picture:
    """`path` runs from the book's folder; `digest` names the content, wherever the book lies."""

    path: str
    digest: str
    media_type: str
    width: float
    height: float


@dataclass(frozen=True)
class Creature:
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
    weapon: Weapon = "natural"
    hp: int | None = None
    rideable: bool = False
    speeds: tuple[tuple[str, int], ...] = ()
    habitat: tuple[str, ...] = ()
    appearing: str = ""
    shape: str = ""
    image: Picture | None = None
    image_credit: str = ""
    origin: Literal["source", "original"] = "original"
    credit: str = ""
    appearance: str = ""
    description: str = ""
    habit: str = ""
    # Its book's rulings travel with it, so that `fight(party, foe)` honours them.
    rulings: Rulings = field(default=Rulings(), repr=False)
    place: Place = field(default=Place(""), compare=False, repr=False)
    image_place: Place = field(default=Place(""), compare=False, repr=False)

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.special + self.proficiencies

    @property
    def size_rank(self) -> int:
        return list(SIZES).index(self.size)

    @property
    def hit_points(self) -> Distribution:
        return constant(self.hp) if self.hp else self.hd.roll.distribution

    @property
    def statline(self) -> str:
        """The one-line statblock, in the source's first spelling."""
        line = (
            f"{self.name} HD{self.hd.canonical} AC:{ARMOUR[self.ac]} Str{self.strength:+} "
            f"Agl{self.agility:+} Sz:{self.size} Mv{self.move} ML{self.morale}"
        )
        names = ", ".join(trait.name for trait in self.traits)
        return f"{line} Special: {names}" if names else line


def stand_in(bonus: int = 0, special: tuple[Trait, ...] = ()) -> Creature:
    """Any person with this bonus, for tables that name no character."""
    return Creature("person", "a person", HitDice(1), "none", bonus, bonus, "M", 0, 0, special)
