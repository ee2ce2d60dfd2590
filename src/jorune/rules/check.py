"""The opposed check: who adds what, and how often each side wins."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from jorune.dice.distribution import Distribution, dice
from jorune.model.creature import Creature
from jorune.rules.effects import AddToCheck, ReverseStrength

MOST_SIZE_EDGE = 2
# No one can start a grapple on a foe this many sizes above them.
TOO_LARGE = 3


class Check(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def compare(margin: Distribution) -> Check:
    win, not_lose = margin.at_least(1), margin.at_least(0)
    return Check(win, not_lose - win, 1 - not_lose)


@cache
def opposed(net: int) -> Check:
    """Each side rolls 2d6; the first has `net` more to add."""
    return compare((dice(2, 6) - dice(2, 6)).map(lambda margin: margin + net))


@dataclass(frozen=True)
class Bonus:
    """What a grappler adds to 2d6, part by part, so that a page can say why."""

    parts: tuple[tuple[str, int], ...]
    by_strength: bool = True

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)

    def helped(self, helpers: int) -> "Bonus":
        extra = (("help", helpers),) if helpers else ()
        return Bonus(self.parts + extra, self.by_strength)


def bonus(grappler: Creature, opponent: Creature, *, nimble: bool = False) -> Bonus:
    """Strength is tested, unless `nimble` allows Agility and that is better."""
    stat = "Str", grappler.strength
    for trait in opponent.traits:
        if ReverseStrength() in trait.effects and grappler.strength > 0:
            stat = f"Str reversed by {trait.name}", -grappler.strength
    by_strength = not nimble or stat[1] >= grappler.agility
    parts = [stat if by_strength else ("Agl", grappler.agility)]
    if (edge := grappler.size_rank - opponent.size_rank) > 0:
        parts.append(("size", min(edge, MOST_SIZE_EDGE)))
    parts += [
        (trait.name, effect.bonus)
        for trait in grappler.traits
        for effect in trait.effects
        if isinstance(effect, AddToCheck)
    ]
    return Bonus(tuple(parts), by_strength)


def can_start(grappler: Creature, target: Creature) -> bool:
    return target.size_rank - grappler.size_rank < TOO_LARGE


def stray_blow(target: Creature, other: Creature) -> Fraction:
    """The chance that an attack into their grapple finds `target` rather than `other`."""
    if target.size == other.size:
        return Fraction(3, 6)
    return Fraction(4 if target.size_rank > other.size_rank else 2, 6)
