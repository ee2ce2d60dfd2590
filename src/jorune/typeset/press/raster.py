"""Rendering pages as pictures: card PNGs, Tabletop Simulator's sheets and the editor's pages."""

from collections.abc import Iterable, Iterator
from io import BytesIO

import pypdfium2
from PIL import Image

from jorune.typeset.press.impose import Deck

CARD_PPI = 300
# The last of the 70 places is the face that Tabletop Simulator shows for a hidden card.
COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096
PER_SHEET = COLUMNS * ROWS - 1


def pictures(pdf: bytes, ppi: float, pages: Iterable[int]) -> Iterator[Image.Image]:
    """Render these pages of a PDF, counted from 0, as RGB images."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number in pages:
            # A hair under, since the library rounds sizes up and 750.0001 would become 751.
            yield document[number].render(scale=ppi / 72 * (1 - 1e-6)).to_pil().convert("RGB")


def png(picture: Image.Image, ppi: float) -> bytes:
    stream = BytesIO()
    picture.save(stream, "PNG", dpi=(ppi, ppi))
    return stream.getvalue()


def card_pngs(deck: Deck) -> dict[str, bytes]:
    faces = ((card, name, getattr(card, name)) for card in deck.cards for name in ("front", "back"))
    sides = {f"{card.slug}-{name}.png": page for card, name, page in faces if page is not None}
    drawn = pictures(deck.pdf, CARD_PPI, sides.values())
    return {name: png(picture, CARD_PPI) for name, picture in zip(sides, drawn, strict=True)}


def tabletop_sheets(deck: Deck) -> dict[str, bytes]:
    """Return Tabletop Simulator's sheets of fronts and of backs, as PNGs by file name.

    Each name ends in the sheet's number of cards, which that program's importer asks for.
    """
    ppi = min(MOST_PIXELS // COLUMNS / deck.size[0], MOST_PIXELS // ROWS / deck.size[1])
    width, height = (round(side * ppi) for side in deck.size)
    files = {}
    for number, first in enumerate(range(0, len(deck.cards), PER_SHEET), 1):
        cards = deck.cards[first : first + PER_SHEET]
        for name in "front", "back":
            sides = [getattr(card, name) for card in cards]
            sheet = Image.new("RGB", (width * COLUMNS, height * ROWS), "white")
            places = {page: index for index, page in enumerate(sides) if page is not None}
            if deck.hidden_face is not None:
                places[deck.hidden_face] = PER_SHEET
            drawn = pictures(deck.pdf, 2 * ppi, places)
            for index, picture in zip(places.values(), drawn, strict=True):
                row, column = divmod(index, COLUMNS)
                small = picture.resize((width, height), Image.Resampling.LANCZOS)
                sheet.paste(small, (column * width, row * height))
            files[f"sheet-{number}-{name}s-{len(cards)}-cards.png"] = png(sheet, ppi)
    return files
