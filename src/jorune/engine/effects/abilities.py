"""What a grappler's effects come to at one moment. The rules read this, and never an effect."""

from collections.abc import Container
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


class Guard(NamedTuple):
    """What lessens a blow: a save that halves it, then a number, a halving, or all of it."""

    less: int = 0
    halves: bool = False
    stops: bool = False
    saved: bool = False

    def lets_through(self, damage: int) -> int:
        damage = max(0, (-(-damage // 2) if self.saved else damage) - self.less)
        return 0 if self.stops else -(-damage // 2) if self.halves else damage


NO_GUARD = Guard()


class Drain(NamedTuple):
    """A roll that is taken in step 7, at the stage that `cause` names."""

    cause: str
    roll: Roll | str
    trait: str


class Rider(NamedTuple):
    """A roll that a Wound leaves its victim to take each round, `unless` it has this trait."""

    roll: Roll | str
    unless: str | None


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
    riders: list[Rider] = field(default_factory=list)
    wounds_all: bool = False
    # Each is an amount, and the trait of those against whom it is no help.
    reductions: list[tuple[int | str, str | None]] = field(default_factory=list)
    drains: list[Drain] = field(default_factory=list)
    healing: int = 0
    check_bonuses: list[tuple[str, int]] = field(default_factory=list)
    reverses_strength_by: str | None = None
    wins_ties: bool = False
    finishers: list[Finisher] = field(default_factory=list)
    holds_same_size: int = 0
    holds_smaller: int = 0
    coils: bool = False
    is_helpless: bool = False
    tests_morale: bool = False
    has_tested: bool = False

    def guard_against(self, traits: Container[str | None]) -> Guard:
        """Return what lessens a blow from one who has the traits with these ids."""
        if not self.reductions:
            return NO_GUARD
        amounts = [by for by, unless in self.reductions if unless not in traits]
        less = max(0, sum(by for by in amounts if isinstance(by, int)))
        return Guard(stops=True) if "all" in amounts else Guard(less, "half" in amounts)
