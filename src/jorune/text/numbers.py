"""Numbers as they are printed. An estimate always has its margin after it."""

from fractions import Fraction
from math import ceil

from jorune.engine.dice.estimated import Estimated


def _rounded(number: Fraction, places: int) -> int:
    """Return how many of its last decimal place a number holds, rounding halves up.

    No float is involved, as a long fight's fraction may not fit in one.
    """
    scale: int = 10**places
    return (2 * number.numerator * scale + number.denominator) // (2 * number.denominator)


def _with_point(digits: int, places: int) -> str:
    whole, part = divmod(digits, 10**places)
    return f"{whole:,}.{part:0{places}}" if places else f"{whole:,}"


def decimal(number: Fraction, places: int = 1) -> str:
    """Write a fraction that is not negative as a decimal, rounding halves up."""
    text = _with_point(_rounded(number, places), places)
    if not isinstance(number, Estimated):
        return text
    return f"{text}±{_with_point(max(1, ceil(number.margin * 10**places)), places)}"


def percent(chance: Fraction, places: int = 0, sign: str = "%") -> str:
    """Write a chance as a percentage. Only the impossible is a bare 0, and the certain 100."""
    if isinstance(chance, Estimated):
        return decimal(Estimated(100 * chance).within(100 * chance.margin), 0) + sign
    if chance in (0, 1):
        return f"{int(chance) * 100}{sign}"
    digits, certain = _rounded(chance, places + 2), 10 ** (places + 2)
    if digits == 0:
        return f"<{_with_point(1, places)}{sign}"
    if digits == certain:
        return f">{_with_point(certain - 1, places)}{sign}"
    return _with_point(digits, places) + sign


def rough(figure: str, mark: str) -> str:
    """Put the mark of a rough figure on it. “Roughly under 1” is said as “roughly 0”."""
    return mark + {"<": "0", ">": "100"}.get(figure[0], figure)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def halves(number: Fraction) -> str:
    """Write a whole number, or one with a half, such as `4½`."""
    if number.denominator == 1:
        return str(number)
    return f"{int(number) or ''}½"


def counted(count: int, noun: str) -> str:
    """Write a count with its noun, such as `1 page` or `3 pages`."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
