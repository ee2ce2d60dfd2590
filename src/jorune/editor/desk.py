"""One open book: its files, its workers, and the state of it that the page shows."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from jorune.diagnostics import BookError, gathered
from jorune.editor import drafts, figures
from jorune.editor.history import next_to_redo, next_to_undo
from jorune.editor.live_book import LiveBook
from jorune.editor.messages import Plain, as_messages
from jorune.editor.outline import choices, outline
from jorune.editor.printing import Printing
from jorune.editor.proofs import Proofs
from jorune.editor.renames import Renames
from jorune.editor.samples import Samples
from jorune.editor.scanning import scan
from jorune.editor.spreads import Spreads
from jorune.editor.store import Store
from jorune.engine.refusal import Refusal
from jorune.jobs.cache import Cache
from jorune.jobs.pool import WorkerPool
from jorune.jobs.runner import CachedRunner
from jorune.jobs.worker import cores
from jorune.load.document import remember_files

MOST_MESSAGES, MOST_SHOWN_CHANGES = 200, 100
# A sum that is no longer wanted is stopped if it takes longer than a new worker would to start.
PATIENCE_SECONDS = 0.6
# The files are looked at this often, unless that would take more than a twentieth of the time.
SCAN_SECONDS, SCAN_SHARE = 0.1, 20
# Another program may empty a file before it fills it, so the files must be still for this long.
SETTLE_SECONDS, MOST_SETTLINGS = 0.02, 10


class Desk:
    """The book that is open. If it is read-only it has no `store`, and nothing is ever written."""

    def __init__(self, root: Path, changed: Callable[[], None], *, is_read_only: bool) -> None:
        remember_files()
        self.root, self.changed, self.live = root, changed, LiveBook.unread(root)
        self.store = None if is_read_only else Store(root)
        self.sums = WorkerPool(1, patience=PATIENCE_SECONDS, prepare=figures.prepare)
        self.long_sums = WorkerPool(3, niceness=10)
        self._rating = WorkerPool(cores(), niceness=8, patience=2 * PATIENCE_SECONDS)
        # The build's cache is read for its odds, and never written.
        self.ratings = CachedRunner(Cache(root / "build"), self._rating)
        self.spreads = Spreads(self.ratings, changed)
        self.proofs = Proofs(self.ratings, self.live.edition if is_read_only else None)
        self.printing = Printing(root, changed, is_read_only=is_read_only)
        self.outline: Plain = {}
        self.samples: Samples | None = None
        self.scan_seconds = SCAN_SECONDS
        self._renames, self._one_reading = Renames(), asyncio.Lock()
        self._messages: tuple[object, list[Plain]] = None, []

    def close(self) -> None:
        for worker in self.sums, self.long_sums, self._rating, self.spreads, self.proofs.pool:
            worker.stop()
        self.printing.stop()

    def _read_if_changed(self) -> tuple[LiveBook, Plain, Samples | None] | None:
        start, files = time.thread_time(), scan(self.root, self.live.files)
        self.scan_seconds = max(SCAN_SECONDS, SCAN_SHARE * (time.thread_time() - start))
        if files == self.live.files and self.live.version:
            return None
        for _ in range(MOST_SETTLINGS):
            time.sleep(SETTLE_SECONDS)
            if files == (files := scan(self.root, files)):
                break
        live = self.live.read_again(files)
        listed, samples = outline(live), Samples(self.root, files) if self.store else None
        names = {one["path"]: one["name"] for one in listed["things"]}
        signs = {x: {mark.version, names.get(x, "")} - {""} for x, mark in files.items()}
        listed["renamed"] = self._renames.follow(signs, self.store.history() if self.store else ())
        if samples:
            listed["choices"] = choices(live, samples)
            with suppress(Refusal, OSError):  # a draft that can't be moved stays where it is
                drafts.follow_files(self.root, listed["renamed"])
        return live, listed, samples

    async def refresh(self) -> None:
        """Read the book again if any file has changed. A request that is given up can't stop it."""

        async def read() -> None:
            async with self._one_reading:
                if found := await asyncio.to_thread(self._read_if_changed):
                    self.live, self.outline, self.samples = found
                    self.changed()

        await asyncio.shield(read())

    def _shown_messages(self) -> list[Plain]:
        found = {*self.live.diagnostics, *self.spreads.faults}
        if self._messages[0] != (sources := (self.live.version, found)):
            worst = sorted(gathered(sorted(found)), key=lambda one: one.severity)[:MOST_MESSAGES]
            self._messages = sources, as_messages(worst, self.root)
        return self._messages[1]

    def state(self, outline_seen: str, layout_seen: str) -> Plain:
        """Return what the page shows, less the outline and the pages if it has seen those."""
        state = {
            "messages": self._shown_messages(),
            "is_last_good": self.live.is_last_good,
            "paging": self.spreads.progress(self.live),
            "printing": self.printing.state(self.live.version),
        }
        if outline_seen != self.live.version:
            state["outline"] = self.outline
        if layout_seen != self.spreads.layout["id"]:
            state["layout"] = self.spreads.layout
        if self.store:
            changes = self.store.history()
            state["history"] = [vars(one) for one in changes[-MOST_SHOWN_CHANGES:]]
            state |= {"undo": next_to_undo(changes), "redo": next_to_redo(changes), "drafts": []}
            with suppress(Refusal, BookError):
                found = drafts.all_drafts(self.root)
                state["drafts"] = [{"path": x["path"], "id": x.get("id", "")} for x in found]
        return state
