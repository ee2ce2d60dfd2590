"""Papers, cards and where each card lies on a sheet. Lengths are in inches."""

from dataclasses import dataclass

MM = 1 / 25.4
BLEED = 0.125
PAPER_SIZES = {
    "letter": (8.5, 11.0),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "6x9": (6.0, 9.0),
}
# What loose sheets are printed on, when the bestiary has a smaller page.
SHEETS = {"letter": "letter", "a4": "a4", "a5": "a4", "6x9": "letter"}
CARD_SIZES = {"poker": (2.5, 3.5), "tarot": (2.75, 4.75), "3x5": (3.0, 5.0)}
# A home printer's unprintable edge, and room for the cut marks.
SHEET_MARGIN = 0.375


@dataclass(frozen=True)
class Page:
    """The bestiary's page. `art` and `cover_art` are the boxes that pictures are fitted into."""

    width: float
    height: float
    small: bool
    bleed: float
    top: float
    bottom: float
    inner: float
    outer: float
    half: float
    art: tuple[float, float]
    cover_art: tuple[float, float]


def bestiary_page(paper: str, print_ready: bool) -> Page:
    """Print-ready margins keep even running heads half an inch inside the trim."""
    width, height = PAPER_SIZES[paper]
    small = SHEETS[paper] != paper
    side, end = (0.5, 0.62) if small else (0.7, 0.75)
    margins = (
        (0.8, 0.8, side + 0.28, max(0.52, side - 0.14)) if print_ready else (end, end, side, side)
    )
    # A pictured entry has a small page to itself, or half of a large one under a chapter's title.
    depth = height - margins[0] - margins[1]
    art = (3.9, round(depth - 4.95, 2)) if small else (2.6, 1.95)
    half, cover_art = round(depth / 2 - 0.4, 2), (width - 1.1, height * 0.46)
    return Page(width, height, small, BLEED * print_ready, *margins, half, art, cover_art)


@dataclass(frozen=True)
class Spot:
    """The lower left corner of a card, from the sheet's. `turned` is upside down."""

    x: float
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Sheet:
    """A centred grid of cells. A cell is a card or, to be folded, its two sides together."""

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
        row, column = divmod(index, self.columns)
        return Spot(self.cuts_x[column], self.cuts_y[row + 1])

    def back(self, index: int, long_edge: bool) -> Spot:
        """Where a back must be printed to land behind `front(index)`, and the same way up."""
        front = self.front(index)
        turns_sideways = long_edge == (self.height > self.width)
        if turns_sideways:
            return Spot(self.width - front.x - self.cell[0], front.y)
        return Spot(front.x, self.height - front.y - self.cell[1], turned=True)


def sheet_for(paper: str, cell: tuple[float, float]) -> Sheet:
    """The paper upright or on its side, whichever holds more."""

    def grid(width: float, height: float) -> Sheet:
        columns = int((width - 2 * SHEET_MARGIN) / cell[0])
        return Sheet(width, height, cell, columns, int((height - 2 * SHEET_MARGIN) / cell[1]))

    short, long = PAPER_SIZES[SHEETS[paper]]
    return max(grid(short, long), grid(long, short), key=lambda sheet: sheet.capacity)
