"""The twin's dice: how they are spelled, and how they can fall."""

import math
import re
from collections import Counter, namedtuple
from fractions import Fraction
from functools import cache


def half(amount):
    return math.ceil(amount / 2)


def reduced(blow, less, halved):
    left = max(0, blow - less)
    return half(left) if halved else left


class Roll(
    namedtuple(
        "Roll", "count sides plus least keep divide less halved", defaults=(0, 0, sum, 1, 0, False)
    )
):
    """`keep` (sum, max or min) reads the dice; `less` and `halved` are the target's reduction."""

    def result(self, kept):
        rolled = max(self.least, math.ceil(kept / self.divide) + self.plus)
        return reduced(rolled, self.less, self.halved)

    def against(self, less, halved):
        return self._replace(less=less, halved=halved) if less or halved else self


NAMED = {"plain": Roll(1, 6), "third": Roll(1, 6, divide=3)}
ADVANTAGE = {
    "two-dice": {"best": Roll(2, 6, keep=max), "worst": Roll(2, 6, keep=min)},
    "plus-one": {"best": Roll(1, 6, plus=1), "worst": Roll(1, 6, plus=-1, least=1)},
}


@cache
def read_roll(text, advantage):
    if named := (NAMED | ADVANTAGE[advantage]).get(text):
        return named
    if text.isdigit():
        return Roll(0, 1, plus=int(text))
    count, sides, plus = re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", text).groups()
    return Roll(int(count or 1), int(sides), int(plus or 0))


def read_hit_dice(text):
    if text == "1/2":
        return Roll(1, 6, divide=2)
    count, plus = re.fullmatch(r"(\d+)([+-]\d+)?", text).groups()
    return Roll(int(count), 6, int(plus or 0), least=1)


@cache
def results(roll):
    """The result of every way that the dice can fall."""
    kept = Counter([()])
    for _ in range(roll.count):
        before, kept = kept, Counter()
        for so_far, ways in before.items():
            for face in range(1, roll.sides + 1):
                kept[(roll.keep((*so_far, face)),)] += ways
    found = Counter()
    for so_far, ways in kept.items():
        found[roll.result(sum(so_far))] += ways
    return found


@cache
def mean(roll):
    return Fraction(sum(n * ways for n, ways in results(roll).items()), results(roll).total())
