"""The whole book's pages, laid out again whenever it changes, with what made each part of them."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

from jorune.diagnostics import BookError, Diagnostic
from jorune.engine.refusal import Refusal
from jorune.jobs.cache import Cache
from jorune.jobs.pool import WorkerPool
from jorune.jobs.runner import CachedRunner
from jorune.jobs.worker import cores
from jorune.model.book import PAPERS
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition
from jorune.publish.products import book
from jorune.publish.products.layout_warnings import subject_of
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.warnings import BuildWarning, not_computed
from jorune.typeset.art import jpeg
from jorune.typeset.portions.typesetter import SetPortion
from jorune.typeset.press import raster

PIXELS_ACROSS, QUALITY = 1100, 88
# A save, and a creature's own figures, come before the pages.
NICENESS = 5
# A worker is slow to replace and holds layouts, so work that is no longer wanted has this long.
PATIENCE_SECONDS = 8
_FINDINGS = {
    "lost": "missing",
    "repeated": "printed twice",
    "outside": "out of its place",
    "covered": "covered",
}
Locator = Callable[[Diagnostic], dict[str, Any]]


def _picture(pdf: bytes, index: int, ppi: float) -> bytes:
    (picture,) = raster.pictures(pdf, ppi, [index])
    return jpeg(picture, QUALITY)


class Spreads:
    """The book's latest `pages`, with the `faults` of the last layout that was tried."""

    def __init__(self, edition: Edition, locate: Locator, changed: Callable[[], None]) -> None:
        self.locate, self.changed = locate, changed
        self.cache = Cache(edition.book.root / "build")  # read for its odds, and never written
        self.pool = WorkerPool(cores(), niceness=NICENESS, patience=PATIENCE_SECONDS)
        self.painter = WorkerPool(1, niceness=NICENESS, prepare=os.getpid)
        self.edition, self.task = edition, asyncio.create_task(self._lay_out(edition))
        self.pages: list[dict[str, Any]] = []
        self.size, self.count = PAPERS[edition.book.settings.paper], 0
        self.faults: list[Diagnostic] = []
        self.refusal, self.is_busy = "", True
        self._pdfs: dict[str, bytes] = {}
        self._used: set[str] = set()

    def follow(self, edition: Edition) -> None:
        """Lay this edition out, in place of any that is under way."""
        if edition == self.edition and not self.refusal:
            return
        self.task.cancel()
        self.edition, self.is_busy = edition, True
        if any(page.get("is_fresh") for page in self.pages):
            self.pages = [page | {"is_fresh": False} for page in self.pages]
            self.count += 1
        self.task = asyncio.create_task(self._lay_out(edition))

    def stop(self) -> None:
        self.task.cancel()
        self.pool.stop()
        self.painter.stop()

    def _show_early(self, portion: SetPortion) -> None:
        """Show a changed portion at once, since the indexes of a large book take far longer."""
        end = portion.first + portion.facts["pages"]
        if portion.key not in self._pdfs and end <= len(self.pages):
            pages = self._pages_of(portion, self.edition, {})
            self.pages[portion.first : end] = [page | {"is_fresh": True} for page in pages]
            self._pdfs[portion.key], self.count = portion.pdf, self.count + 1
            self.changed()

    async def _lay_out(self, edition: Edition) -> None:
        runner = CachedRunner(self.cache.for_one_product(), self.pool)
        self.refusal = ""
        try:
            rated = await with_odds(PRODUCTS["bestiary"], edition, runner)
            draft = await runner.run(book.draft, rated)
            done = await book.set_book(draft, rated, runner, on_drawn=self._show_early)
        except BookError as error:
            self.faults = list(error.diagnostics)
            self.refusal = "The pages could not be laid out."
        except (Refusal, OSError) as error:
            self.refusal = f"The pages could not be laid out: {error}"
        else:
            too_large = not_computed({id: one.too_large for id, one in rated.ratings.items()})
            warnings = *done.warnings, *draft.warnings, *too_large
            self.faults = [one.placed_in(rated) for one in warnings]
            known: dict[str, dict[str, Any]] = {}
            self.pages = [x for one in done.portions for x in self._pages_of(one, rated, known)]
            self.size, self.count = PAPERS[edition.book.settings.paper], self.count + 1
            self._pdfs = {one.key: one.pdf for one in done.portions}
            self.cache.forget_all_but(self._used | runner.cache.used)  # the last two, for an undo
            self._used = runner.cache.used
        self.is_busy = False
        self.changed()

    def _pages_of(
        self, portion: SetPortion, edition: Edition, known: dict[str, dict[str, Any]]
    ) -> list[dict[str, Any]]:
        def source(at: str) -> dict[str, Any]:
            """Return the file and line for a spot's own line, or for its id."""
            path, colon, line = at.rpartition(":")
            if colon:
                return {"path": path, "line": int(line)}
            if at not in known:
                about = BuildWarning(*subject_of("", at, edition), "", "", "")
                known[at] = {"path": self.locate(about.placed_in(edition))["path"], "line": 1}
            return known[at]

        facts = portion.facts
        pages: list[dict[str, Any]] = [
            {"picture": f"/pages/{portion.key}/{index}", "spots": [], "marks": [], "gap": 0}
            for index in range(facts["pages"])
        ]
        for index, at, *box in facts["spots"]:
            pages[index]["spots"].append({**source(at), "box": box})
        for index, share in facts["holes"]:
            pages[index]["gap"] = share
        for kind, words, at, within, number in facts["findings"]:
            spots = (n for n, one, *_ in facts["spots"] if one == (at or within))
            index = number - 1 - portion.first if number else next(spots, 0)
            mark = {**source(at or within), "text": f"“{words[:30]}” is {_FINDINGS[kind]}"}
            pages[index if 0 <= index < len(pages) else 0]["marks"].append(mark)
        return pages

    async def picture(self, key: str, index: int) -> bytes | None:
        if not any(page["picture"] == f"/pages/{key}/{index}" for page in self.pages):
            return None
        ppi = PIXELS_ACROSS / self.size[0]
        return await self.painter.run(_picture, self._pdfs[key], index, ppi)
