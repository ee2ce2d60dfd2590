"""Dice as people write them: `1d6+1`, `1d6/3`, `higher of 2d6`."""

import re
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Literal

from jorune.engine.dice.distribution import Distribution, dice, die, highest_of, lowest_of

MOST_DICE, MOST_SIDES = 10, 20

Keep = Literal["all", "higher", "lower"]
_NOTATION = re.compile(
    r"(?:(?P<word>high|low)(?:er|est)of)?"
    r"(?:(?P<count>\d{1,3})?d(?P<sides>\d{1,3})(?:k(?P<keep>[hl])1?)?|(?P<flat>\d{1,2})$)"
    r"(?:/(?P<divisor>[1-9]))?(?P<modifier>[+-]\d{1,2})?",
    re.ASCII,
)


@dataclass(frozen=True)
class Roll:
    """A roll of dice. Division rounds up, and the result is never under 1."""

    count: int = 1
    sides: int = 6
    keep: Keep = "all"
    divisor: int = 1
    modifier: int = 0

    @staticmethod
    def parse(text: str) -> "Roll | None":
        match = _NOTATION.fullmatch("".join(text.lower().replace("−", "-").split()))
        if not match:
            return None
        if match["flat"]:
            return Roll(0, modifier=int(match["flat"])) if int(match["flat"]) else None
        count, sides = int(match["count"] or 1), int(match["sides"])
        if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
            return None
        keep = (match["word"] or match["keep"] or "a")[0]
        kept: Keep = "higher" if keep == "h" else "lower" if keep == "l" else "all"
        return Roll(count, sides, kept, int(match["divisor"] or 1), int(match["modifier"] or 0))

    def result(self, pips: int) -> int:
        """Return what the roll comes to when the dice that count show this many pips."""
        return max(1, -(-pips // self.divisor) + self.modifier)

    @cached_property
    def distribution(self) -> Distribution:
        if self.keep == "all":
            return dice(self.count, self.sides).map(self.result)
        pick = highest_of if self.keep == "higher" else lowest_of
        return pick([die(self.sides)] * self.count).map(self.result)

    def throw(self, rng: Random) -> tuple[int, list[int]]:
        """Roll real dice: the result, and the faces that came up."""
        faces = [rng.randint(1, self.sides) for _ in range(self.count)]
        pips = sum(faces) if self.keep == "all" else (max if self.keep == "higher" else min)(faces)
        return self.result(pips), faces

    @property
    def pips(self) -> range:
        """All that the dice that count can show."""
        counted = self.count if self.keep == "all" else 1
        return range(counted, counted * self.sides + 1)

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        text = ("" if self.keep == "all" else f"{self.keep} of ") + f"{self.count}d{self.sides}"
        text += f"/{self.divisor}" if self.divisor > 1 else ""
        return text + (f"{self.modifier:+}" if self.modifier else "")

    @property
    def can_fall_under_one(self) -> bool:
        """Whether the floor of 1 ever comes into play."""
        least = self.count if self.keep == "all" else 1
        return -(-least // self.divisor) + self.modifier < 1
