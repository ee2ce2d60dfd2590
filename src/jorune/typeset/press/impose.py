"""Imposition: laying finished pages on sheets, as cards to cut out or a booklet to fold."""

from dataclasses import dataclass
from io import BytesIO

import pikepdf

from jorune.engine.refusal import Refusal
from jorune.typeset.measures import BLEED, POINTS
from jorune.typeset.pages import as_form, saved
from jorune.typeset.press.sheets import Sheet, Spot, sheet_for

MARK_GAP, MARK_LENGTH = 0.03, 0.11
CAPTION_HEIGHT = 0.15
Pair = tuple[float, float]  # inches across and down


@dataclass(frozen=True)
class Card:
    """One physical card, with the numbers of its sides' pages in the deck's PDF."""

    slug: str
    front: int
    back: int | None


@dataclass(frozen=True)
class Deck:
    """The typeset cards: a PDF with a page for each side, and which pages make each card."""

    pdf: bytes
    size: Pair
    cards: list[Card]
    # The pages that hold the sheets' printing instructions, for fronts and for backs.
    captions: list[int]
    # The page that Tabletop Simulator shows in place of a hidden card.
    hidden_face: int | None


def _points(*inches: float) -> str:
    return " ".join(f"{length * POINTS:.3f}" for length in inches)


def _marks(sheet: Sheet, *, folds: bool) -> list[str]:
    """Return the PDF instructions for the cut marks in the margin. A fold's are dashed."""
    xs, ys = sheet.cuts_x, sheet.cuts_y
    near, far = MARK_GAP, MARK_GAP + MARK_LENGTH

    def uprights(positions: list[float]) -> list[str]:
        ends = (ys[0] + near, ys[0] + far), (ys[-1] - near, ys[-1] - far)
        return [f"{_points(x, a)} m {_points(x, b)} l S" for x in positions for a, b in ends]

    ends = (xs[0] - near, xs[0] - far), (xs[-1] + near, xs[-1] + far)
    lines = uprights(xs) + [f"{_points(a, y)} m {_points(b, y)} l S" for y in ys for a, b in ends]
    if folds:
        lines += ["[1.5 1.5] 0 d", *uprights([x + sheet.cell[0] / 2 for x in xs[:-1]])]
    return ["q 0.4 w 0 G", *lines, "Q"]


class _Imposer:
    """A PDF whose pages have been taken out, to be drawn again on new sheets."""

    def __init__(self, deck: Deck) -> None:
        self.deck, self.pdf = deck, pikepdf.open(BytesIO(deck.pdf))
        self.forms = list(map(as_form, self.pdf.pages))
        del self.pdf.pages[:]
        for key in ("/Outlines", "/Names"):
            if key in self.pdf.Root:
                del self.pdf.Root[key]
        self.pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))

    def page(
        self, size: Pair, placed: list[tuple[int | None, Spot]], marks: list[str]
    ) -> pikepdf.Page:
        page = self.pdf.add_blank_page(page_size=(size[0] * POINTS, size[1] * POINTS))
        forms, drawing = pikepdf.Dictionary(), list(marks)
        for number, spot in placed:
            if number is not None:
                forms[f"/Side{number}"] = self.forms[number]
                width, height = self.deck.size
                matrix = f"1 0 0 1 {_points(spot.x, spot.y)}"
                if spot.turned:
                    matrix = f"-1 0 0 -1 {_points(spot.x + width, spot.y + height)}"
                drawing.append(f"q {matrix} cm /Side{number} Do Q")
        page.obj.Resources = pikepdf.Dictionary(XObject=forms)
        page.obj.Contents = self.pdf.make_stream("\n".join(drawing).encode())
        return page

    def sheet(
        self, sheet: Sheet, placed: list[tuple[int | None, Spot]], side: int, marks: list[str]
    ) -> None:
        for caption in self.deck.captions[side : side + 1]:
            below = sheet.cuts_y[-1] - MARK_GAP - MARK_LENGTH - CAPTION_HEIGHT
            placed = [*placed, (caption, Spot(sheet.cuts_x[0], below))]
        self.page((sheet.width, sheet.height), placed, marks)

    def singles(self) -> None:
        width, height = self.deck.size
        for side in (side for card in self.deck.cards for side in (card.front, card.back)):
            with_bleed = width + 2 * BLEED, height + 2 * BLEED
            page = self.page(with_bleed, [(side, Spot(BLEED, BLEED))], [])
            page.obj.BleedBox = page.obj.MediaBox
            page.obj.TrimBox = [n * POINTS for n in (BLEED, BLEED, BLEED + width, BLEED + height)]

    def _sheetfuls(self, sheet: Sheet) -> list[list[tuple[int, Card]]]:
        """Split the cards into sheets, giving each card the index of its cell."""
        cards, most = self.deck.cards, sheet.capacity
        if not most:
            raise Refusal("cards of this size don't fit on a sheet; choose another card layout")
        return [list(enumerate(cards[n : n + most])) for n in range(0, len(cards), most)]

    def folded(self, paper: Pair) -> None:
        width, height = self.deck.size
        sheet = sheet_for(paper, (2 * width, height))
        for sheetful in self._sheetfuls(sheet):
            placed: list[tuple[int | None, Spot]] = []
            for index, card in sheetful:
                spot = sheet.front(index)
                placed += [(card.front, spot), (card.back, Spot(spot.x + width, spot.y))]
            self.sheet(sheet, placed, 0, _marks(sheet, folds=True))

    def duplex(self, paper: Pair, long_edge: bool, offset: Pair) -> None:
        sheet, (right, down) = sheet_for(paper, self.deck.size), offset
        flip = "/DuplexFlipLongEdge" if long_edge else "/DuplexFlipShortEdge"
        self.pdf.Root.ViewerPreferences.Duplex = pikepdf.Name(flip)
        marks = _marks(sheet, folds=False)
        for sheetful in self._sheetfuls(sheet):
            self.sheet(sheet, [(card.front, sheet.front(n)) for n, card in sheetful], 0, marks)
            backs = [(card.back, sheet.back(index, long_edge)) for index, card in sheetful]
            moved = [(side, Spot(s.x + right, s.y - down, s.turned)) for side, s in backs]
            # The backs' marks move too, so that against the light they show the printer's error.
            self.sheet(sheet, moved, 1, [f"q 1 0 0 1 {_points(right, -down)} cm", *marks, "Q"])


def impose(deck: Deck, paper: Pair, layout: str, offset: Pair) -> tuple[bytes, int]:
    """Lay cards on sheets, any duplex backs moved by `offset`. Return the PDF and its length."""
    press = _Imposer(deck)
    if layout == "single":
        press.singles()
    elif layout == "fold":
        press.folded(paper)
    else:
        press.duplex(paper, layout == "duplex-long", offset)
    return saved(press.pdf), len(press.pdf.pages)


def booklet(content: bytes, sheet: Pair) -> tuple[bytes, int]:
    """Lay pages two to a side, in the order for folding. Return the PDF and its sides.

    The number of pages must divide by four.
    """
    press = _Imposer(Deck(content, (sheet[0] / 2, sheet[1]), [], [], None))
    count = len(press.forms)
    press.pdf.Root.ViewerPreferences.Duplex = pikepdf.Name("/DuplexFlipShortEdge")
    for side in range(count // 2):
        left, right = (count - 1 - side, side) if side % 2 == 0 else (side, count - 1 - side)
        width = float(press.forms[left].BBox[2]) / POINTS  # A5 is a hair under half of A4
        fold = sheet[0] / 2
        press.page(sheet, [(left, Spot(fold - width, 0)), (right, Spot(fold, 0))], [])
    return saved(press.pdf), count // 2
