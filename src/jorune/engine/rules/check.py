"""The opposed check: who adds what, and how often each side wins."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from jorune.engine.creature import Statblock
from jorune.engine.dice.distribution import Distribution, dice
from jorune.engine.effects.abilities import Abilities

MOST_SIZE_EDGE = 2
# No one can start a grapple on a foe this many sizes above them.
TOO_LARGE = 3
# The ways in which four dice can fall.
WAYS = 6**4


class Check(NamedTuple):
    """The chances that the first side wins, ties and loses an opposed check."""

    win: Fraction
    tie: Fraction
    lose: Fraction

    @property
    def ways(self) -> list[int]:
        return [int(chance * WAYS) for chance in self]


def compare(margin: Distribution) -> Check:
    """Return the odds of a check from the distribution of the first side's margin."""
    win, not_lose = margin.at_least(1), margin.at_least(0)
    return Check(win, not_lose - win, 1 - not_lose)


@cache
def opposed(net: int) -> Check:
    """Return the odds when each side rolls 2d6, and the first has `net` more to add."""
    return compare((dice(2, 6) - dice(2, 6)).map(lambda margin: margin + net))


class Reason(StrEnum):
    STRENGTH = "strength"
    REVERSED_STRENGTH = "reversed-strength"
    AGILITY = "agility"
    SIZE = "size"
    TRAIT = "trait"
    HELP = "help"


class Addition(NamedTuple):
    """One part of a bonus, with its reason."""

    reason: Reason
    amount: int
    trait: str = ""


@dataclass(frozen=True)
class Bonus:
    """What a grappler adds to 2d6, part by part, so that a page can say why."""

    parts: tuple[Addition, ...]
    wins_ties: bool = False
    is_helpless: bool = False  # and so does not roll

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def by_strength(self) -> bool:
        return self.parts[0].reason != Reason.AGILITY

    def helped(self, helpers: int) -> "Bonus":
        if not helpers:
            return self
        return replace(self, parts=(*self.parts, Addition(Reason.HELP, helpers)))


def bonus(
    grappler: Statblock,
    opponent: Statblock,
    *,
    nimble: bool = False,
    abilities: Abilities | None = None,
) -> Bonus:
    """Return what a grappler adds to its check against this opponent.

    Strength is tested, unless `nimble` allows Agility and that is better. Without its `abilities`
    at some moment, effects that have a condition are left out.
    """
    stat = Addition(Reason.STRENGTH, grappler.strength)
    if (trait := opponent.abilities().reverses_strength_by) and grappler.strength > 0:
        stat = Addition(Reason.REVERSED_STRENGTH, -grappler.strength, trait)
    if nimble and grappler.agility > stat.amount:
        stat = Addition(Reason.AGILITY, grappler.agility)
    parts = [stat]
    if (edge := grappler.size_rank - opponent.size_rank) > 0:
        parts.append(Addition(Reason.SIZE, min(edge, MOST_SIZE_EDGE)))
    abilities, by_trait = abilities or grappler.abilities(), dict[str, int]()
    for name, amount in abilities.check_bonuses:
        by_trait[name] = by_trait.get(name, 0) + amount
    parts += [Addition(Reason.TRAIT, amount, name) for name, amount in by_trait.items()]
    return Bonus(tuple(parts), abilities.wins_ties, abilities.is_helpless)


def contest(ours: Bonus, theirs: Bonus) -> Check:
    """Return the odds of a check. A tie is a win for a side that wins ties, unless both do."""
    if ours.is_helpless or theirs.is_helpless:
        is_tie = ours.is_helpless and theirs.is_helpless
        return Check(*map(Fraction, (not ours.is_helpless, is_tie, not theirs.is_helpless)))
    win, tie, lose = check = opposed(ours.total - theirs.total)
    if ours.wins_ties == theirs.wins_ties:
        return check
    if ours.wins_ties:
        return Check(win + tie, Fraction(0), lose)
    return Check(win, Fraction(0), lose + tie)


def can_start(grappler: Statblock, target: Statblock) -> bool:
    """Return whether `target` is small enough for `grappler` to start a grapple on it."""
    return target.size_rank - grappler.size_rank < TOO_LARGE


def stray_blow(target: Statblock, other: Statblock) -> Fraction:
    """Return the chance that an attack into their grapple finds `target` rather than `other`."""
    if target.size == other.size:
        return Fraction(3, 6)
    return Fraction(4 if target.size_rank > other.size_rank else 2, 6)


def morale_holds(morale: int) -> Fraction:
    """Return the chance that 2d6 comes to `morale` or less."""
    return 1 - dice(2, 6).at_least(morale + 1)
