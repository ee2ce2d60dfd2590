"""What a printer is asked to make, and reading that from what was typed for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from jorune.engine.refusal import Refusal

LARGEST_SHEET = 40
_INCHES = re.compile(r"""\s*(\d+[.,]?\d*|[.,]\d+)\s*(?:in|inch|inches|["”″])?\s*""")
# The options that each printer takes. A booklet may also be told that it is saddle-stitched.
_FOR_BOTH = ("binding", "spine", "greyscale", "barcode")
_FOR_DRIVETHRU = ("multiple", "sheet", "cover-at")
# The options that are lengths: what parts them, how many there are, their limit, and what to give.
_LENGTHS = {
    "spine": ("\n", 1, 3, "the spine's width in inches, from 0 to 3, such as 0.25"),
    "sheet": ("[xX×]", 2, LARGEST_SHEET,
        f"its width and height, of up to {LARGEST_SHEET} inches, such as 21x12"),
    "cover-at": (",", 2, LARGEST_SHEET,
        "the inches from the sheet's left edge and from its top, such as 3.5,0.125"),
    "barcode": ("[,xX×]", 4, LARGEST_SHEET,
        "the inches from the back cover's left edge and from its foot, and then the box's width "
        "and height, such as 3.75,0.5,1.75,1"),
}  # fmt: skip


class Printer(StrEnum):
    """Who is to print the book. A `booklet` is printed at home."""

    LULU = "lulu"
    DRIVETHRU = "drivethru"
    BOOKLET = "booklet"


class Binding(StrEnum):
    """How a printer is to bind the book."""

    PAPERBACK = "paperback"
    SADDLE = "saddle"


class Barcode(NamedTuple):
    """The place for a barcode, in inches from the lower left corner of the trimmed back cover."""

    left: float
    bottom: float
    width: float
    height: float


@dataclass(frozen=True)
class PressOrder:
    """The printer and binding to print for, with what its template says. Lengths are in inches.

    `spine` is the spine's width, and `multiple` what the count of pages must divide by. `sheet` is
    the width and height of the cover's file, and `cover_at` how far the trimmed cover lies from
    that sheet's left edge and its top.
    """

    printer: Printer
    binding: Binding = Binding.PAPERBACK
    spine: float | None = None
    greyscale: bool = False
    multiple: int = 4
    sheet: tuple[float, float] | None = None
    cover_at: tuple[float, float] | None = None
    barcode: Barcode | None = None


def _lengths(option: str, text: str) -> Any:
    between, count, most, advice = _LENGTHS[option]
    found = [_INCHES.fullmatch(part.lower()) for part in re.split(between, text)]
    inches = tuple(float(one[1].replace(",", ".")) for one in found if one)
    if not len(found) == len(inches) == count or max(inches) > most or 0 in inches[2:]:
        raise Refusal(f"--{option}: give {advice}")
    return inches[0] if count == 1 else Barcode(*inches) if count == 4 else inches


def press_order(typed: Mapping[str, Any]) -> PressOrder | None:
    """Return the order that these options give, by their flags' names. Refuse any that is stray."""
    printer = typed.get("printer")
    given = {x: typed[x] for x in (*_FOR_BOTH, *_FOR_DRIVETHRU) if typed.get(x) is not None}
    given |= {x: _lengths(x, given[x]) for x in _LENGTHS if x in given}
    for name, value in given.items():
        if name in _FOR_DRIVETHRU and printer != Printer.DRIVETHRU:
            raise Refusal(f"--{name} goes with --printer drivethru")
        is_stapled = (name, printer, value) == ("binding", "booklet", "saddle")
        if printer not in (Printer.LULU, Printer.DRIVETHRU) and not is_stapled:
            raise Refusal(f"--{name} goes with --printer lulu or --printer drivethru")
    binding = Binding(given.get("binding", Binding.PAPERBACK))
    if (multiple := str(given.get("multiple", 4)).strip()) not in ("4", "6"):
        raise Refusal("--multiple: give 4 or 6")
    if binding == Binding.SADDLE and given.get("spine"):
        raise Refusal("a saddle-stitched book has no spine; leave out --spine, or --binding saddle")
    if binding == Binding.SADDLE and multiple == "6":
        raise Refusal("a saddle-stitched book's pages come in fours; leave out --multiple")
    if "cover-at" in given and "sheet" not in given:
        raise Refusal("--cover-at is a place on the printer's sheet; give its size with --sheet")
    if not printer:
        return None
    spine, *places = map(given.get, _LENGTHS)
    is_grey = "greyscale" in given
    return PressOrder(Printer(printer), binding, spine, is_grey, int(multiple), *places)
