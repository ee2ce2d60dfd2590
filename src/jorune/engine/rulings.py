"""The rulings that a table may change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from jorune.engine.dice.roll import Roll
from jorune.engine.refusal import chosen


class Ties(StrEnum):
    RESET = "reset"
    KEEP = "keep"


class DamageOrder(StrEnum):
    WINNER_FIRST = "winner-first"
    TOGETHER = "together"


class Swallowing(StrEnum):
    ENDS = "ends"
    RESCUE = "rescue"


class Advantage(StrEnum):
    """The two readings of advantage and disadvantage on damage."""

    TWO_DICE = "two-dice"
    PLUS_ONE = "plus-one"


DICE = ("plain", "best", "worst", "third")
CHOICES = ("ties", "damage_order", "swallow")


@dataclass(frozen=True)
class Rulings:
    """A table's choices where the rules are open.

    A choice may be given as its word. One that is misspelt is refused.
    """

    ties: Ties | str = Ties.RESET
    damage_order: DamageOrder | str = DamageOrder.WINNER_FIRST
    plain: Roll = field(default=Roll())
    best: Roll = field(default=Roll(2, keep="higher"))
    worst: Roll = field(default=Roll(2, keep="lower"))
    third: Roll = field(default=Roll(divisor=3))
    swallow: Swallowing | str = Swallowing.RESCUE

    def __post_init__(self) -> None:
        chosen(Ties, self.ties, "ties")
        chosen(DamageOrder, self.damage_order, "damage_order")
        chosen(Swallowing, self.swallow, "swallow")

    @property
    def dice(self) -> dict[str, Roll]:
        return {"plain": self.plain, "best": self.best, "worst": self.worst, "third": self.third}

    def roll(self, named: Roll | str) -> Roll:
        """Return the dice that one of the four names stands for, or dice that are spelled out."""
        return self.dice[named] if isinstance(named, str) else named

    def changed(self, choices: Mapping[str, Any]) -> "Rulings":
        """Return a copy with the rulings that `choices` names, as book.yaml spells them.

        Other keys are ignored.
        """
        changes: dict[str, Any] = {}
        if word := choices.get("advantage"):
            changes |= ADVANTAGE[chosen(Advantage, word, "advantage")]
        changes |= {key: Roll.parse(choices[key]) for key in DICE if choices.get(key)}
        changes |= {key: choices[key] for key in CHOICES if choices.get(key)}
        return replace(self, **changes)


ADVANTAGE = {
    Advantage.TWO_DICE: {"best": Rulings().best, "worst": Rulings().worst},
    Advantage.PLUS_ONE: {"best": Roll(modifier=1), "worst": Roll(modifier=-1)},
}
