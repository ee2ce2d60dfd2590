"""An entry, a card or a chapter as it will print, drawn by workers that are kept warm."""

import asyncio
from base64 import b64encode
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from jorune.engine.odds.ratings import rate
from jorune.engine.refusal import Refusal
from jorune.jobs.pool import WorkerPool
from jorune.jobs.runner import CachedRunner
from jorune.jobs.worker import JobStopped
from jorune.publish.build.excerpts import entry_pictures, excerpt_of
from jorune.publish.build.kept_odds import odds_of
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition
from jorune.publish.products import cards
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.warnings import BuildWarning, not_computed
from jorune.typeset.art import jpeg
from jorune.typeset.press import raster

WORKERS = 2
PATIENCE_SECONDS = 120
MOST_DRAWINGS, MOST_RATINGS = 50, 1000
# A drawing with one of these warnings is redrawn next time, as it may have lacked a file that was
# being saved just then.
_MAY_PASS = {"bad-image", "layout"}


class Kind(StrEnum):
    ENTRY = "entry"
    CARD = "card"
    CHAPTER = "chapter"


CARD_PPI = 200
# At this quality a JPEG shows no flaw, and takes a third of the time of a PNG.
QUALITY = 95


@dataclass(frozen=True)
class Drawing:
    """The pages of an entry, card or chapter as pictures, with their warnings.

    `pictures` are `data:` URLs, so that a web page arrives in one piece.
    """

    pictures: list[str]
    warnings: list[BuildWarning]


def _warm_up(edition: Edition) -> None:
    """Draw a practice card and entry, since a process's first page is several times slower."""
    for kind in Kind.CARD, Kind.ENTRY:
        _draw(kind, asyncio.run(with_odds(PRODUCTS["bestiary"], edition, CachedRunner())))


def _draw(kind: Kind, edition: Edition) -> Drawing:
    if kind == Kind.CARD:
        deck, warnings = asyncio.run(cards.deck_of(cards.draft(edition), edition, CachedRunner()))
        sides = [side for card in deck.cards for side in (card.front, card.back)]
        pages = list(raster.pictures(deck.pdf, CARD_PPI, [one for one in sides if one is not None]))
    else:
        pages, warnings = entry_pictures(edition)
    pictures = ["data:image/jpeg;base64," + b64encode(jpeg(x, QUALITY)).decode() for x in pages]
    too_large = {name: rating.too_large for name, rating in edition.ratings.items()}
    return Drawing(pictures, warnings + not_computed(too_large))


class PageImages:
    """The preview's latest drawings, by their addresses."""

    def __init__(self, plain: Edition) -> None:
        name, anyone = next(iter(plain.book.characters.items()))
        book = replace(plain.book, creatures={name: anyone})
        practice = excerpt_of(replace(plain, book=book), [name])
        self.pool = WorkerPool(WORKERS, prepare=partial(_warm_up, practice))
        self._ratings = CachedRunner(pool=self.pool)  # since most saves change only words
        self._drawn: dict[str, tuple[Edition | None, dict[Kind, Drawing]]] = {}

    def last_good(self, address: str) -> dict[Kind, Drawing]:
        """Return the last drawings that were made for this address, if there are any."""
        return self._drawn[address][1] if address in self._drawn else {}

    async def draw(self, address: str, excerpt: Edition) -> dict[Kind, Drawing]:
        """Return an excerpt's drawings, from the cache if the excerpt is unchanged."""
        if address in self._drawn and self._drawn[address][0] == excerpt:
            return self.last_good(address)
        try:
            drawings = await asyncio.wait_for(self._draw_all(excerpt), PATIENCE_SECONDS)
        except (TimeoutError, JobStopped):
            raise Refusal("Drawing this page did not finish; check the book's templates.") from None
        except OSError as error:
            raise Refusal(f"A file that this page needs can't be read: {error.filename}") from None
        codes = {warning.code for drawing in drawings.values() for warning in drawing.warnings}
        self._drawn.pop(address, None)
        self._drawn[address] = None if codes & _MAY_PASS else excerpt, drawings
        for old in list(self._drawn)[:-MOST_DRAWINGS]:
            del self._drawn[old]
        return drawings

    async def _draw_all(self, excerpt: Edition) -> dict[Kind, Drawing]:
        if len(self._ratings.cache.used) > MOST_RATINGS:
            self._ratings = CachedRunner(pool=self.pool)
        rated = replace(excerpt, ratings=await odds_of(rate, excerpt, self._ratings))
        kinds = [Kind.CHAPTER] if excerpt.chapter else [Kind.ENTRY, Kind.CARD]
        jobs = (self.pool.run(_draw, kind, rated) for kind in kinds)
        return dict(zip(kinds, await asyncio.gather(*jobs), strict=True))
