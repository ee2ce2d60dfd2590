"""A creature's entry and card as they will print, drawn by workers that are kept warm."""

import asyncio
from base64 import b64encode
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace

from PIL import ImageOps

from jorune.diagnostics import Refusal
from jorune.publish.build import workers
from jorune.publish.build.plan import with_odds
from jorune.publish.build.warnings import Caution
from jorune.publish.edition import Edition
from jorune.publish.pdf import raster
from jorune.publish.pdf.typeset import Typeset, typeset
from jorune.publish.products.cards import Deck, deal
from jorune.publish.products.registry import html_of

PPI = {"entry": 130, "card": 200}
PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Proof:
    """`pictures` are data addresses, so that a page arrives in one piece."""

    pictures: list[str]
    cautions: list[Caution]


def _warm_up(edition: Edition) -> None:
    """The first page that a process draws takes several times as long as the rest."""
    _draw("card", replace(edition, excerpt=True))


def _draw(kind: str, edition: Edition) -> Proof:
    edition, ppi = with_odds(edition), PPI[kind]
    done: Deck | Typeset
    if kind == "card":
        done = deal(edition)
        pages = [
            side for card in done.cards for side in (card.front, card.back) if side is not None
        ]
    else:
        done = typeset(html_of("bestiary", edition), edition)
        pages = list(range(done.pages))
    pictures = []
    for picture in raster.pictures(done.pdf, ppi, pages):
        if kind == "entry" and (inked := ImageOps.invert(picture).getbbox()):
            picture = picture.crop((0, 0, picture.width, min(picture.height, inked[3] + ppi // 3)))
        pictures.append("data:image/png;base64," + b64encode(raster.png(picture, ppi, 1)).decode())
    cautions = [caution for odds in edition.odds.values() for caution in odds.cautions]
    return Proof(pictures, done.cautions + cautions)


class Proofer:
    def __init__(self, plain: Edition) -> None:
        name, anyone = next(iter(plain.book.characters.items()))
        self._practice = replace(plain, book=replace(plain.book, creatures={name: anyone}))
        self._start()
        self._drawn: dict[str, tuple[Edition, dict[str, Proof]]] = {}

    def _start(self) -> None:
        self.pool = workers.pool(len(PPI))
        for _ in PPI:
            self.pool.submit(_warm_up, self._practice)

    def stop(self) -> None:
        workers.stop(self.pool)

    def last_good(self, name: str) -> dict[str, Proof]:
        return self._drawn[name][1] if name in self._drawn else {}

    async def draw(self, edition: Edition, name: str) -> dict[str, Proof]:
        alone = replace(edition.book, creatures={name: edition.book.creatures[name]})
        excerpt = replace(edition, book=alone, excerpt=True)
        if name not in self._drawn or self._drawn[name][0] != excerpt:
            run, pool = asyncio.get_running_loop().run_in_executor, self.pool
            try:
                jobs = asyncio.gather(*(run(pool, _draw, kind, excerpt) for kind in PPI))
                proofs = await asyncio.wait_for(jobs, PATIENCE_SECONDS)
            except (TimeoutError, BrokenProcessPool):
                if pool is self.pool:
                    self.stop()
                    self._start()
                raise Refusal(
                    "Drawing this page did not finish; check the book's templates."
                ) from None
            self._drawn.pop(name, None)
            self._drawn[name] = excerpt, dict(zip(PPI, proofs, strict=True))
            for old in list(self._drawn)[:-50]:
                del self._drawn[old]
        return self.last_good(name)
