"""Fitting finished pages to a printer's template: its bleed, its sheet and its barcode's box."""

from io import BytesIO

import pikepdf

from jorune.engine.refusal import Refusal
from jorune.publish.press_order import Barcode, PressOrder
from jorune.typeset.measures import BLEED, POINTS
from jorune.typeset.pages import saved


def without_bleed_at_the_binding(content: bytes) -> bytes:
    pdf = pikepdf.open(BytesIO(content))
    for index, page in enumerate(pdf.pages):
        binding = 2 if index % 2 else 0  # the right of a left-hand page, or else the left
        for name in ("/MediaBox", "/BleedBox"):
            sides = list(page.obj[name])
            sides[binding] = page.obj.TrimBox[binding]
            page.obj[name] = sides
    return saved(pdf)


def _rectangle(left: float, bottom: float, width: float, height: float) -> bytes:
    return f"{left:.3f} {bottom:.3f} {width:.3f} {height:.3f} re".encode()


def with_white_box(content: bytes, barcode: Barcode) -> bytes:
    """Return a cover with bare paper where the printer will put its barcode."""
    pdf = pikepdf.open(BytesIO(content))
    page, (left, bottom, width, height) = pdf.pages[0], (side * POINTS for side in barcode)
    trim = pikepdf.Rectangle(page.trimbox)
    box = _rectangle(trim.llx + left, trim.lly + bottom, width, height)
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(b"\nQ\n1 g " + box + b" f\n")
    return saved(pdf)


def cover_corner(order: PressOrder, cover: tuple[float, float]) -> tuple[float, float]:
    """Return the inches from the sheet's left and top to the trimmed cover, which must fit."""
    assert order.sheet
    spare = order.sheet[0] - cover[0], order.sheet[1] - cover[1]
    corner = order.cover_at or (spare[0] / 2, spare[1] / 2)
    if min(*corner, spare[0] - corner[0], spare[1] - corner[1]) < BLEED - 0.001:
        width, height = (side + 2 * BLEED for side in cover)
        raise Refusal(
            f"the cover with its bleed is {width:.3f} × {height:.3f} in, which does not fit there "
            "on that sheet; check --sheet, --cover-at and --spine against the printer's template"
        )
    return corner


def on_the_sheet(content: bytes, order: PressOrder) -> bytes:
    """Return a cover in its place on the printer's sheet, the rest of which is left bare."""
    assert order.sheet
    pdf = pikepdf.open(BytesIO(content))
    width, height = (side * POINTS for side in order.sheet)
    for page in pdf.pages:
        trim, bleed = pikepdf.Rectangle(page.trimbox), pikepdf.Rectangle(page.mediabox)
        across, down = cover_corner(order, (trim.width / POINTS, trim.height / POINTS))
        left, top = trim.llx - across * POINTS, trim.ury + down * POINTS
        clip = _rectangle(bleed.llx, bleed.lly, bleed.width, bleed.height)
        page.contents_add(b"q " + clip + b" W n\n", prepend=True)
        page.contents_add(b"\nQ\n")
        page.obj.MediaBox = [left, top - height, left + width, top]
    return saved(pdf)
