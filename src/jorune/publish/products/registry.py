"""What a build can make."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from jorune.publish.build.warnings import Caution
from jorune.publish.edition import Edition
from jorune.publish.pdf.impose import impose
from jorune.publish.pdf.pages import with_blank_last_page
from jorune.publish.pdf.typeset import typeset
from jorune.publish.products.cards import deal
from jorune.publish.products.site import site_files
from jorune.publish.views.indexes import back_matter
from jorune.publish.views.tables import check_table, odds_tables
from jorune.text.names import counted

PRINT_PPI = 300


@dataclass(frozen=True)
class Made:
    """`files` are named from the output folder; `summary` is for the list at a build's end."""

    files: dict[str, bytes]
    summary: str
    cautions: list[Caution] = field(default_factory=list)


def html_of(name: str, edition: Edition) -> str:
    """The final HTML of a product that is one flowing document."""
    more = {}
    if name == "bestiary":
        more = back_matter(edition) | {"page": edition.page}
    elif name == "odds":
        more = {"tables": odds_tables(edition)}
    elif name == "screen":
        more = {"check": check_table(places=0)}
    return edition.render(f"{name}/page.html.j2", **more)


def _sheets(name: str) -> Callable[[Edition], Made]:
    def make(edition: Edition) -> Made:
        done = typeset(html_of(name, edition), edition)
        return Made({f"{name}.pdf": done.pdf}, counted(done.pages, "page"), done.cautions)

    return make


def _screen(edition: Edition) -> Made:
    done = typeset(html_of("screen", edition), edition)
    if done.pages > 1:
        problem = f"the screen runs to {done.pages} pages"
        remedy = "use narrower fonts, or shorten any of the source's traits that the book replaces"
        done.cautions.append(Caution("book", "", "screen-overflow", problem, remedy))
    return Made({"screen.pdf": done.pdf}, counted(done.pages, "page"), done.cautions)


def _coarse_art(edition: Edition) -> list[Caution]:
    page, book, cautions = edition.page, edition.book, []
    pictures = [("image", c.id, c.image, page.art) for c in book.creatures.values()]
    for about, name, picture, box in [
        ("cover", "", book.settings.cover, page.cover_art),
        *pictures,
    ]:
        if picture and picture.media_type != "image/svg+xml":
            ppi = max(picture.width / box[0], picture.height / box[1])
            if ppi < PRINT_PPI - 1e-6:
                problem = (
                    f"this image prints at {int(ppi)} ppi, under the {PRINT_PPI} that print needs"
                )
                remedy = f"use one at least {int(picture.width * PRINT_PPI / ppi) + 1} pixels wide"
                cautions.append(Caution(about, name, "low-resolution", problem, remedy))
    return cautions


def _bestiary(edition: Edition) -> Made:
    done = typeset(html_of("bestiary", edition), edition, tagged=True)
    pdf, pages = done.pdf, done.pages
    if edition.print_ready:
        done.cautions.extend(_coarse_art(edition))
        if pages % 2:
            pdf, pages = with_blank_last_page(pdf), pages + 1
    return Made({"bestiary.pdf": pdf}, counted(pages, "page"), done.cautions)


def _cards(edition: Edition) -> Made:
    deck, settings = deal(edition), edition.book.settings
    pdf, pages = impose(deck, settings.paper, settings.cards)
    summary = f"{len(deck.cards)} cards on {counted(pages, 'page')}, {settings.cards.layout}"
    return Made({"cards.pdf": pdf}, summary, deck.cautions)


def _folder(name: str, files: dict[str, bytes], cautions: list[Caution]) -> Made:
    named = {f"{name}/{file}": content for file, content in files.items()}
    return Made(named, f"{len(files)} files in {name}/", cautions)


def _card_pictures(name: str) -> Callable[[Edition], Made]:
    def make(edition: Edition) -> Made:
        from jorune.publish.pdf.raster import card_pngs, tabletop_sheets

        deck = deal(edition)
        return _folder(name, (card_pngs if name == "png" else tabletop_sheets)(deck), deck.cautions)

    return make


@dataclass(frozen=True)
class Product:
    make: Callable[[Edition], Made]
    odds: Literal["none", "duels", "crowds"]
    usual: bool = True


# The slowest first, so that the workers finish together.
PRODUCTS = {
    "bestiary": Product(_bestiary, "duels"),
    "cards": Product(_cards, "duels"),
    "png": Product(_card_pictures("png"), "duels", usual=False),
    "tts": Product(_card_pictures("tts"), "duels", usual=False),
    "odds": Product(_sheets("odds"), "crowds"),
    "handouts": Product(_sheets("handouts"), "none"),
    "statblocks": Product(_sheets("statblocks"), "none"),
    "screen": Product(_screen, "none"),
    "site": Product(lambda edition: _folder("site", site_files(edition), []), "duels"),
}


def make(name: str, edition: Edition) -> Made:
    gc.collect()  # the pages of the product that this worker made before
    product = PRODUCTS[name]
    made = product.make(edition)
    for odds in edition.odds.values() if product.odds != "none" else ():
        made.cautions.extend(odds.cautions + odds.crowd_cautions * (product.odds == "crowds"))
    return made
