"""An effect's `when`: the rounds, the wounds and the company in which it holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from math import lcm
from typing import NamedTuple

from jorune.engine.effects.keys import key, number_key

LAST_ROUND = 99


class Hurt(IntEnum):
    """How hurt a fighter is, which is all that the rules ever ask about hit points."""

    NONE = 0
    SOME = 1
    HALF = 2
    DROPPED = 3

    @staticmethod
    def of(left: int, full: int) -> "Hurt":
        if left <= 0:
            return Hurt.DROPPED
        if 2 * left <= full:
            return Hurt.HALF
        return Hurt.SOME if left < full else Hurt.NONE


# The least and the most hurt at which each word for `hurt` holds.
_HURTS = {
    None: (Hurt.NONE, Hurt.DROPPED),
    "any": (Hurt.SOME, Hurt.DROPPED),
    "half": (Hurt.HALF, Hurt.DROPPED),
    "none": (Hurt.NONE, Hurt.NONE),
    "above-half": (Hurt.NONE, Hurt.SOME),
}


class Now(NamedTuple):
    """All that a condition may read of its bearer's situation. The opening is round 0.

    `faced` has the ids of the traits of the opponents who stand.
    """

    round: int
    hurt: Hurt
    has_lost: bool = False
    allies: int = 0
    faced: frozenset[str] = frozenset()


@dataclass(frozen=True)
class When:
    """The condition under which an effect acts."""

    from_round: int = number_key("the first round. The opening is round 0", 0, LAST_ROUND, 0)
    to_round: int | None = number_key("the last round", 0, LAST_ROUND, None)
    every: int | None = number_key("only in rounds that are multiples of this", 1, 10, None)
    hurt: str | None = key(
        "its bearer is under its full hit points (any), has half or fewer (half), is unhurt (none) "
        "or has more than half (above-half)",
        None,
        enum=list(filter(None, _HURTS)),
    )
    allies: int | None = number_key("at least this many others stand on its side", 1, 7, None)

    @property
    def hurt_read(self) -> Hurt:
        """The hurt past which more hurt makes no difference to this condition."""
        least, most = _HURTS[self.hurt]
        return least if most == Hurt.DROPPED else Hurt(most + 1)

    @property
    def settled_by(self) -> int:
        """The round from which this condition reads nothing of the round but `every`."""
        if self.to_round is not None:
            return self.to_round + 1
        return max(self.from_round, 1 if self.every else 0)

    def holds(self, now: Now) -> bool:
        if self.to_round is not None and now.round > self.to_round:
            return False
        if self.every and (not now.round or now.round % self.every):
            return False
        least, most = _HURTS[self.hurt]
        has_company = now.allies >= (self.allies or 0)
        return now.round >= self.from_round and least <= now.hurt <= most and has_company


class Calendar(NamedTuple):
    """The rounds that some conditions can tell apart. From `settled_by` they only repeat."""

    settled_by: int
    period: int

    @staticmethod
    def of(conditions: Iterable[When | None]) -> "Calendar":
        whens = list(filter(None, conditions))
        cycles = (when.every for when in whens if when.every and when.to_round is None)
        return Calendar(max((when.settled_by for when in whens), default=0), lcm(*cycles))

    def first_like(self, number: int) -> int:
        """Return the first round that is no different from this one, nor those that follow it."""
        return min(number, self.settled_by + (number - self.settled_by) % self.period)
