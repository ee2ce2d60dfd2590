"""Papers, cards and where each card lies on a sheet. Lengths are in inches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from jorune.model.book import PAPERS

BLEED = 0.125
# What loose sheets are printed on, when the bestiary has a smaller page.
SHEETS = {"letter": "letter", "a4": "a4", "a5": "a4", "6x9": "letter", "half-letter": "letter"}
# A home printer's unprintable edge, and room for the cut marks.
SHEET_MARGIN = 0.375
# Even running heads then stay half an inch inside the trim.
PRESS_MARGIN, PRESS_OUTER_MARGIN = 0.8, 0.52


@dataclass(frozen=True)
class Page:
    """The measurements of the bestiary's page. `type` is the size of its text, in points."""

    width: float
    height: float
    small: bool
    bleed: float
    top: float
    bottom: float
    inner: float
    outer: float
    columns: int
    gap: float
    type: float
    entries_in_columns: bool

    @property
    def measure(self) -> float:
        """The width between the margins."""
        return self.width - self.inner - self.outer

    @property
    def column(self) -> float:
        """The width of one column."""
        return (self.measure - self.gap * (self.columns - 1)) / self.columns

    @property
    def depth(self) -> float:
        """The height between the margins."""
        return self.height - self.top - self.bottom

    @property
    def half(self) -> float:
        """The height of half a page, allowing for a chapter's title."""
        return round(self.depth / 2 - 0.4, 2)

    @property
    def art(self) -> tuple[float, float]:
        """The width and height of the box that an entry's picture is fitted into."""
        return (3.9, round(max(1.5, self.depth - 4.95), 2)) if self.small else (2.6, 1.95)

    @property
    def cover_art(self) -> tuple[float, float]:
        """The width and height of the box that the cover's picture is fitted into."""
        return self.width - 1.1, self.height * 0.46


def bestiary_page(paper: str, measurements: Mapping[str, Any]) -> Page:
    """Return the page for this paper, from a design's measurements."""
    small = SHEETS[paper] != paper
    given = measurements["small" if small else "large"]
    margins = given["top"], given["bottom"], given["side"], given["side"]
    text = given["columns"], given["gap"], given["type"], measurements["entries_in_columns"]
    return Page(*PAPERS[paper], small, 0, *margins, *text)


def for_press(page: Page, inner: float) -> Page:
    """Return the page with a bleed, a printer's margins and this inside margin."""
    return replace(
        page,
        bleed=BLEED,
        top=max(page.top, PRESS_MARGIN),
        bottom=max(page.bottom, PRESS_MARGIN),
        inner=inner,
        outer=max(PRESS_OUTER_MARGIN, page.outer - 0.14),
    )


@dataclass(frozen=True)
class Spot:
    """Where a card lies: its lower left corner, measured from the sheet's.

    A card that is `turned` is upside down.
    """

    x: float
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Sheet:
    """A sheet of paper with a centred grid of cells.

    A cell holds one card or, if the card is to be folded, its two sides together.
    """

    width: float
    height: float
    cell: tuple[float, float]
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def cuts_x(self) -> list[float]:
        left = (self.width - self.columns * self.cell[0]) / 2
        return [left + n * self.cell[0] for n in range(self.columns + 1)]

    @property
    def cuts_y(self) -> list[float]:
        top = (self.height + self.rows * self.cell[1]) / 2
        return [top - n * self.cell[1] for n in range(self.rows + 1)]

    def front(self, index: int) -> Spot:
        """Return where the front of a card lies, counting cells across from the top left."""
        row, column = divmod(index, self.columns)
        return Spot(self.cuts_x[column], self.cuts_y[row + 1])

    def back(self, index: int, long_edge: bool) -> Spot:
        """Return where to print a back so that it lands behind `front(index)`, the same way up."""
        front = self.front(index)
        turns_sideways = long_edge == (self.height > self.width)
        if turns_sideways:
            return Spot(self.width - front.x - self.cell[0], front.y)
        return Spot(front.x, self.height - front.y - self.cell[1], turned=True)


def sheet_for(paper: str, cell: tuple[float, float]) -> Sheet:
    """Return the paper upright or on its side, whichever holds more cells."""

    def grid(width: float, height: float) -> Sheet:
        columns = int((width - 2 * SHEET_MARGIN) / cell[0])
        return Sheet(width, height, cell, columns, int((height - 2 * SHEET_MARGIN) / cell[1]))

    short, long = PAPERS[SHEETS[paper]]
    return max(grid(short, long), grid(long, short), key=lambda sheet: sheet.capacity)
