"""Distributions over whole numbers, held as integer weights."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import accumulate
from math import gcd, lcm


@dataclass(frozen=True)
class Distribution:
    """An exact distribution over whole numbers.

    `weights` pairs each value, in rising order, with its weight in lowest terms.
    """

    weights: tuple[tuple[int, int], ...]

    @staticmethod
    def of(pairs: Iterable[tuple[int, int]]) -> "Distribution":
        merged: Counter[int] = Counter()
        for value, weight in pairs:
            merged[value] += weight
        common = gcd(*merged.values())
        return Distribution(tuple((v, w // common) for v, w in sorted(merged.items()) if w))

    @cached_property
    def total(self) -> int:
        return sum(weight for _, weight in self.weights)

    @cached_property
    def lowest(self) -> int:
        return self.weights[0][0]

    @property
    def highest(self) -> int:
        return self.weights[-1][0]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * weight for value, weight in self.weights), self.total)

    @cached_property
    def exceeds(self) -> tuple[int, ...]:
        """For each n from 0 to below `highest`, the weight of the values over n."""
        weight = dict(self.weights)
        falling = accumulate(weight.get(n, 0) for n in range(self.highest, 0, -1))
        return tuple(falling)[::-1]

    @cached_property
    def listed(self) -> list[int]:
        """The weight of every value from `lowest` to `highest`."""
        weight = dict(self.weights)
        return [weight.get(value, 0) for value in range(self.lowest, self.highest + 1)]

    def chances(self) -> dict[int, Fraction]:
        return {value: Fraction(weight, self.total) for value, weight in self.weights}

    def at_least(self, target: int) -> Fraction:
        return Fraction(sum(w for value, w in self.weights if value >= target), self.total)

    def map(self, change: Callable[[int], int]) -> "Distribution":
        return Distribution.of((change(value), weight) for value, weight in self.weights)

    def combine(self, other: "Distribution", how: Callable[[int, int], int]) -> "Distribution":
        pairs = ((how(a, b), v * w) for a, v in self.weights for b, w in other.weights)
        return Distribution.of(pairs)

    def __add__(self, other: "Distribution") -> "Distribution":
        return self.combine(other, int.__add__)

    def __sub__(self, other: "Distribution") -> "Distribution":
        return self.combine(other, int.__sub__)


@lru_cache(maxsize=1024)
def constant(value: int) -> Distribution:
    return Distribution(((value, 1),))


def die(sides: int) -> Distribution:
    return Distribution(tuple((face, 1) for face in range(1, sides + 1)))


def total_of(parts: Iterable[Distribution]) -> Distribution:
    return sum(parts, constant(0))


@lru_cache(maxsize=256)
def dice(count: int, sides: int) -> Distribution:
    return dice(count - 1, sides) + die(sides) if count else constant(0)


def highest_of(parts: Iterable[Distribution]) -> Distribution:
    return reduce(lambda a, b: a.combine(b, max), parts)


def lowest_of(parts: Iterable[Distribution]) -> Distribution:
    return reduce(lambda a, b: a.combine(b, min), parts)


def mixture(parts: Iterable[tuple[Fraction, Distribution]]) -> Distribution:
    """Return the distribution of picking one of `parts` by its chance, then rolling it."""
    shares = [(chance / part.total, part) for chance, part in parts]
    scale = lcm(*(share.denominator for share, _ in shares))
    scaled = ((int(share * scale), part.weights) for share, part in shares)
    return Distribution.of((value, times * w) for times, weights in scaled for value, w in weights)
