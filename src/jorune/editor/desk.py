"""One open book: its files, its pages and its printing, and all that the page shows of them."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from jorune.diagnostics import BookError, gathered
from jorune.editor import figures
from jorune.editor.drafts import with_drafts
from jorune.editor.history import next_to_redo, next_to_undo
from jorune.editor.paths import FONT_SUFFIXES, PROFILE_SUFFIXES, is_text
from jorune.editor.printing import Printing
from jorune.editor.saving import Plain, as_message
from jorune.editor.spreads import Spreads
from jorune.editor.store import Store
from jorune.editor.transaction import version_of
from jorune.engine.refusal import Refusal
from jorune.jobs.pool import WorkerPool
from jorune.load import folders
from jorune.load.assets.locate import every_file
from jorune.load.book_folder import BookFolder
from jorune.load.settings.templates import DESIGNS
from jorune.model.assets import IMAGE_SUFFIXES
from jorune.model.creature import Creature
from jorune.preview.live_book import LiveBook
from jorune.preview.server import watch
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Stock
from jorune.publish.views.template_data import TemplateData

MOST_MESSAGES, MOST_SHOWN_CHANGES = 200, 100
# A sum that is no longer wanted is stopped if it takes longer than a new worker would to start.
PATIENCE_SECONDS = 0.4
_OWN_FOLDERS = (*folders.FOLDER_KINDS, "chapters", "templates", "locales")


class Desk:
    """The book that the editor has open."""

    def __init__(self, live: LiveBook, changed: Callable[[], None]) -> None:
        self.live, self.root, self.store = live, live.root, Store(live.root)
        self.changed = changed
        self.sums = WorkerPool(1, patience=PATIENCE_SECONDS, prepare=figures.prepare)
        self.tuning = WorkerPool(1, niceness=10)
        self._last_sum: asyncio.Task[Plain] | None = None
        self.spreads = Spreads(live.edition, partial(as_message, root=self.root), changed)
        self.printing = Printing(self.root, changed)
        self._outline: tuple[str, Plain] = "", {}
        self._closing = asyncio.Event()
        self.watcher = asyncio.create_task(watch(live, self._closing, self._reloaded))

    def _reloaded(self) -> None:
        self.spreads.follow(self.live.edition)
        self.changed()

    async def close(self) -> None:
        self._closing.set()
        self.spreads.stop()
        self.sums.stop()
        self.tuning.stop()
        await asyncio.gather(self.watcher, self.spreads.task, return_exceptions=True)

    def creature(self, path: str) -> tuple[Creature, list[Creature]]:
        """Return a creature as its file now is, and the characters that it is rated against."""
        folder = BookFolder(self.root)
        files = (file for files in folder.files.values() for file in files)
        if (file := self.root / path) not in files or not (creature := folder.creature_at(file)):
            raise Refusal("Its figures will follow when its faults are mended.")
        return creature, self.live.edition.book.yardsticks

    async def figures(self, work: Callable[..., Plain], path: str) -> Plain:
        """Return some of a creature's figures. Only the latest question matters."""
        mine = asyncio.create_task(self.sums.run(work, *self.creature(path)))
        if self._last_sum:  # which may be another tab's, so it has a moment to end
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._last_sum.cancel)
        self._last_sum = mine
        await asyncio.wait([mine])
        if mine.cancelled():
            raise Refusal("A later question has taken this one's place.")
        return mine.result()

    def _listed(self, paths: list[str]) -> Plain:
        """Return each file as its path and its name, by kind. A faulty one is named by its id."""
        book = self.live.edition.book
        titles = {one.path: one.title for one in book.chapters}
        named: dict[str, Plain] = {
            "creature": book.creatures | book.characters,
            "trait": book.traits | book.examples,
            "proficiency": book.traits,
            "party": book.parties,
        }
        lists: dict[str, list[list[str]]] = {kind: [] for kind in named}
        lists["chapter"] = [[path, title] for path, title in titles.items()]
        for path in paths:
            kind = folders.FOLDER_KINDS.get(path.split("/")[0].lower())
            id = folders.id_of(Path(path))
            if path.lower().endswith(folders.CHAPTER_SUFFIXES):
                if path not in titles and path.lower().startswith("chapters/"):
                    lists["chapter"].append([path, f"{id} (not in the contents)"])
            elif kind:
                lists[kind].append([path, getattr(named[kind].get(id), "name", id)])
        for kind in named:
            lists[kind].sort(key=lambda pair: pair[1].casefold())
        return lists

    def _choices(self, paths: list[str]) -> Plain:
        """Return what the forms may offer, each as a value and its words."""
        book = self.live.edition.book
        traits = [*book.traits.values(), *book.examples.values()]

        def ending(suffixes: tuple[str, ...]) -> list[list[str]]:
            own = (x for x in paths if not x.startswith("templates/") and "/site/images/" not in x)
            found = (x for x in own if x.lower().endswith(suffixes))
            return [[path, path] for path in found]

        designs = {x.split("/")[2] for x in paths if x.startswith(f"templates/{DESIGNS}")}
        return {
            "creature": [[id, one.name] for id, one in book.creatures.items()],
            "character": [[id, one.name] for id, one in book.characters.items()],
            "party": [[id, one.name] for id, one in book.parties.items()],
            "trait": [[one.id, one.name] for one in traits if one.kind == "trait"],
            "proficiency": [[one.id, one.name] for one in traits if one.kind == "proficiency"],
            "habitat": [
                [x, x] for x in sorted({x for one in book.creatures.values() for x in one.habitat})
            ],
            "design": [[x, x] for x in sorted({"standard", "classic", *designs})],
            "picture": ending(IMAGE_SUFFIXES),
            "font": ending(FONT_SUFFIXES),
            "profile": ending(PROFILE_SUFFIXES),
        }

    def _look(self) -> Plain:
        variables = TemplateData(Medium(self.live.edition.with_only([]), Stock.WEB)).variables
        theme = variables["theme"]
        keys = "ink", "accent", "second", "tint", "accent_on_dark", "second_on_dark"
        return {"fonts": variables["fonts"], "colours": {key: getattr(theme, key) for key in keys}}

    def outline(self) -> Plain:
        if self._outline[0] != (version := self.live.version):
            skip, book = len(str(self.root)) + 1, self.live.edition.book
            paths = [str(file)[skip:].replace(os.sep, "/") for file in every_file(self.root)]
            settings = [file.name for file in folders.book_files(self.root)] or ["book.yaml"]
            notes = {node.file for chapter in book.chapters for node in chapter.nodes()}
            texts = filter(is_text, paths)
            own = [x for x in texts if x.split("/")[0].lower() in _OWN_FOLDERS or x in notes]
            self._outline = version, {
                "version": version,
                "id": version_of(os.fsencode(self.root))[:16],
                "title": book.title,
                "folder": str(self.root),
                "settings": settings[0],
                "lists": self._listed(own),
                "files": [settings[0], *own],
                "choices": self._choices(paths),
                **self._look(),
            }  # fmt: skip
        return self._outline[1]

    def state(self, seen: Plain) -> Plain:
        """Return what the page shows, less the outline and the pages if it has `seen` those."""
        spreads, outline = self.spreads, self.outline()
        found = sorted({*self.live.diagnostics, *spreads.faults}, key=lambda x: (x.severity, x))
        changes = self.store.history()
        state = {
            "messages": [
                as_message(x, self.root)
                for x in sorted(gathered(found), key=lambda x: x.severity)[:MOST_MESSAGES]
            ],
            "is_laying_out": spreads.is_busy,
            "stale": spreads.refusal
            or "These show the last good version of what needs mending." * self.live.is_last_good,
            "printing": self.printing.state,
            "history": [vars(one) for one in changes[-MOST_SHOWN_CHANGES:]],
            "undo": next_to_undo(changes),
            "redo": next_to_redo(changes),
        }
        if seen.get("outline") != outline["version"]:
            state["outline"] = outline
        if seen.get("layout") != (layout := f"{id(spreads)} {spreads.count}"):
            state["layout"] = {"id": layout, "size": spreads.size, "pages": spreads.pages}
        with suppress(Refusal, BookError):
            state["drafts"] = with_drafts(self.root, outline["files"])
        with suppress(Refusal, BookError):
            if path := seen.get("path"):
                state["file"] = {"path": path, "version": version_of(self.store.read(path))}
        return state
