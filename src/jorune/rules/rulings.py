"""The rulings that a table may change."""

from dataclasses import dataclass, field
from typing import Literal

from jorune.dice.roll import Roll

DICE = ("plain", "best", "worst", "third")


@dataclass(frozen=True)
class Rulings:
    ties: Literal["reset", "keep"] = "reset"
    damage_order: Literal["winner-first", "together"] = "winner-first"
    plain: Roll = field(default=Roll())
    best: Roll = field(default=Roll(2, keep="higher"))
    worst: Roll = field(default=Roll(2, keep="lower"))
    third: Roll = field(default=Roll(divisor=3))

    def roll(self, named: Roll | str) -> Roll:
        """One of the four named dice, or dice spelled out."""
        roll: Roll = getattr(self, named) if isinstance(named, str) else named
        return roll


# The two readings of advantage and disadvantage on damage.
ADVANTAGE = {
    "two-dice": {"best": Rulings().best, "worst": Rulings().worst},
    "plus-one": {"best": Roll(modifier=1), "worst": Roll(modifier=-1)},
}
