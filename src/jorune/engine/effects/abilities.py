"""What a grappler's effects come to at one moment. The rules read this, and never an effect."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from jorune.engine.dice.roll import Roll


class Weapon(StrEnum):
    NATURAL = "natural"
    CLOSE = "close"
    NONE = "none"


class Moment(StrEnum):
    """A moment at which damage is dealt."""

    WOUND = "wound"
    AUTOMATIC = "automatic"
    IMMOBILIZE = "immobilize"
    BREAK = "break"
    MELEE = "melee"
    OPENING = "opening"


class RollAt(NamedTuple):
    """The roll that an effect sets for a moment. One with a condition beats one with none."""

    moment: Moment
    roll: Roll | str
    has_condition: bool


@dataclass(frozen=True)
class Finisher:
    """The ability to take a victim after a run of `after` immobilizes.

    `swallows` only changes the words: otherwise the victim is said to be taken by `trait`.
    """

    trait: str
    after: int
    any_size: bool
    swallows: bool


@dataclass
class Abilities:
    """The sum of a grappler's effects at one moment.

    A roll is dice, or the name of dice that the rulings set. Traits are given by name.
    """

    weapon: str
    rolls: list[RollAt] = field(default_factory=list)
    venoms: list[Roll | str] = field(default_factory=list)
    wounds_all: bool = False
    reduction: int = 0
    healing: int = 0
    check_bonuses: list[tuple[str, int]] = field(default_factory=list)
    reverses_strength_by: str | None = None
    wins_ties: bool = False
    finishers: list[Finisher] = field(default_factory=list)
    holds_same_size: int = 0
    holds_smaller: int = 0
    coils: bool = False
    tests_morale: bool = False
