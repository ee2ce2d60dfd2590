"""Counting work, so that a sum too large is refused on every machine or on none.

A unit is about a nanosecond on the machine of docs/benchmarks.md. Nothing is ever timed.
"""

SECOND = 10**9

STATE_WORK = 5_500
BRANCH_WORK = 800


class TooMuchWork(Exception):
    """The solver's work has passed its limit."""


class Budget:
    """An amount of work that may be spent before `TooMuchWork` is raised.

    Work that was forecast to fit may overrun by `grace`, since a late refusal would help no one.
    """

    def __init__(self, units: float, grace: float = 0) -> None:
        self.left, self.grace = units, grace

    def require(self, units: float) -> None:
        """Raise `TooMuchWork` now if work that is known to lie ahead will not fit."""
        if units > self.left:
            raise TooMuchWork

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < -self.grace:
            raise TooMuchWork


def passing_work(branches: int, weights: int, bits: float) -> float:
    """Return the work of sending this many weights of this size down each of a step's branches."""
    return 3_000 + branches * (500 + bits / 4 + weights * (45 + bits / 14))


def multiplying_work(count: int, bits: float, other_bits: float | None = None) -> float:
    """Return the work of `count` products or common divisors of long numbers.

    Each costs the product of the two numbers' lengths.
    """
    return count * (150 + bits / 4 + bits * (other_bits or bits) / 600)


def round_work(states: int, branches: int, weights: int, bits: float) -> float:
    """Return the work of going round a loop that wears the pool down."""
    passing = passing_work(branches + 3 * states, weights, bits)
    return 2 * passing + multiplying_work(2 * states, bits)


def reducing_work(bits: float) -> float:
    """Return the work of reducing a chance to lowest terms, adding it up and spelling it out."""
    return multiplying_work(8, bits)
