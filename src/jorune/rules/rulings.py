"""The rulings that a table may change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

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

    def changed(self, choices: Mapping[str, Any]) -> "Rulings":
        """With the rulings that `choices` names, as book.yaml spells them. Others are ignored."""
        changes: dict[str, Any] = dict(ADVANTAGE.get(choices.get("advantage", ""), {}))
        changes |= {key: Roll.parse(choices[key]) for key in DICE if choices.get(key)}
        changes |= {key: choices[key] for key in ("ties", "damage_order") if choices.get(key)}
        return replace(self, **changes)


# The two readings of advantage and disadvantage on damage.
ADVANTAGE = {
    "two-dice": {"best": Rulings().best, "worst": Rulings().worst},
    "plus-one": {"best": Roll(modifier=1), "worst": Roll(modifier=-1)},
}
