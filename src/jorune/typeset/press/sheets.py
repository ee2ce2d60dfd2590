"""Where each card lies on a sheet of paper. Lengths are in inches."""

from dataclasses import dataclass

# A home printer's unprintable edge, and room for the cut marks.
SHEET_MARGIN = 0.375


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


def sheet_for(paper: tuple[float, float], cell: tuple[float, float]) -> Sheet:
    """Return the paper upright or on its side, whichever holds more cells."""

    def grid(width: float, height: float) -> Sheet:
        columns = int((width - 2 * SHEET_MARGIN) / cell[0])
        return Sheet(width, height, cell, columns, int((height - 2 * SHEET_MARGIN) / cell[1]))

    short, long = paper
    return max(grid(short, long), grid(long, short), key=lambda sheet: sheet.capacity)
