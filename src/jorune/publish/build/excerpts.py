"""A few creatures' entries, or one chapter, on pages of their own."""

import asyncio
from dataclasses import replace

from PIL import Image, ImageOps

from jorune.jobs.runner import CachedRunner
from jorune.model.contents import Chapter, PlacedCreature
from jorune.publish.edition import Edition
from jorune.publish.products import book
from jorune.publish.warnings import BuildWarning
from jorune.text.names import folded
from jorune.typeset.press import raster

ENTRY_PPI, CHAPTER_PPI = 130, 110


def excerpt_of(edition: Edition, creatures: list[str], chapter: Chapter | None = None) -> Edition:
    """Return an edition of only these creatures, or of one chapter.

    With a chapter come the creatures that it places, and those of its encounter tables.
    """
    for placed in chapter.placed if chapter else ():
        if isinstance(placed, PlacedCreature):
            creatures = [*creatures, placed.id, edition.book.creatures[placed.id].parent]
        else:
            habitat = folded(placed.habitat)
            natives = [one for one in edition.creatures if habitat in map(folded, one.habitat)]
            creatures = [*creatures, *(one.id for one in natives)]
    alone, copies = replace(edition.book, parties={}), dict.fromkeys(creatures, 1)
    return replace(edition, book=alone, copies=copies, excerpt=True, chapter=chapter)


def entry_pictures(excerpt: Edition) -> tuple[list[Image.Image], list[BuildWarning]]:
    """Return a rated excerpt's pages and its warnings. An entry's are cut off where it ends."""
    done = asyncio.run(book.set_book(book.draft(excerpt), excerpt, CachedRunner()))
    pdf, ppi = asyncio.run(done.pdf(CachedRunner())), CHAPTER_PPI if excerpt.chapter else ENTRY_PPI
    pages = []
    for page in raster.pictures(pdf, ppi, list(range(done.pages))):
        if not excerpt.chapter and (inked := ImageOps.invert(page).getbbox()):
            page = page.crop((0, 0, page.width, min(page.height, inked[3] + ppi // 3)))
        pages.append(page)
    return pages, done.warnings
