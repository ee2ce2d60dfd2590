"""Counting work, so that a sum too large is refused on every machine or on none.

A unit is about a nanosecond on the machine of docs/benchmarks.md. Nothing is ever timed.
"""

SECOND = 10**9

STATE_WORK = 5_500
BRANCH_WORK = 800


class TooMuchWork(Exception):
    pass


class Budget:
    def __init__(self, units: float) -> None:
        self.left = units

    def require(self, units: float) -> None:
        """Give up now on work that is known to lie ahead."""
        if units > self.left:
            raise TooMuchWork

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < 0:
            raise TooMuchWork


def passing_work(branches: int, weights: int, bits: float) -> float:
    """To send this many weights of this size down each of a step's branches."""
    return 3_000 + branches * (500 + bits / 4 + weights * (45 + bits / 14))


def multiplying_work(count: int, bits: int, other_bits: int | None = None) -> float:
    """For products and common divisors of long numbers, which cost the product of their lengths."""
    return count * (150 + bits / 4 + bits * (other_bits or bits) / 600)
