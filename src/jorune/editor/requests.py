"""What the page may ask for. Each method is one request, which takes and gives JSON."""

import asyncio
from contextlib import suppress
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from starlette.requests import Request

from jorune.editor import figures, saving, starting
from jorune.editor.desk import Desk
from jorune.editor.drafts import set_aside
from jorune.editor.operations import Operation
from jorune.editor.saving import FORMS, Plain
from jorune.editor.store import Conflict, Store
from jorune.editor.uploads import folder_for
from jorune.engine.refusal import Refusal
from jorune.load.schema import check
from jorune.preview.live_book import LiveBook
from jorune.preview.waiting import while_awaited

LONGEST_WAIT = 20
# These are about a book, and must name the one that is open, as another tab may have left it.
ABOUT_A_BOOK = (
    "open",
    "save",
    "set_aside",
    "operate",
    "undo",
    "statblock",
    "danger",
    "tune",
    "print",
)
OPERATIONS = ("make", "copy", "rename", "delete")


class Editor:
    """The handler of the page's requests. `given` is any folder named on the command line."""

    def __init__(self, given: Path | None) -> None:
        self.given, self.is_closing = given, False
        self.open_desk: Desk | None = None
        self.stamp, self._news = 1, asyncio.Event()
        self._one_write = asyncio.Lock()

    @property
    def desk(self) -> Desk:
        if not self.open_desk:
            raise Refusal("No book is open.")
        return self.open_desk

    def changed(self) -> None:
        self.stamp += 1
        self._news.set()
        self._news = asyncio.Event()

    async def open_book(self, root: Path | None) -> None:
        if root:  # a change that was cut short is finished before the book is read
            await asyncio.to_thread(Store, root)
        live = await asyncio.to_thread(LiveBook, root) if root else None
        old, self.open_desk = self.open_desk, Desk(live, self.changed) if live else None
        self.changed()
        if old:
            await old.close()

    async def _writing(self, work: Any, *args: Any, **more: Any) -> Plain:
        async with self._one_write:
            try:
                answer: Plain = await asyncio.to_thread(work, *args, **more)
            finally:
                self.changed()
        return answer

    async def state(self, asked: Plain, _: Request) -> Plain:
        """Answer as soon as anything has changed since the page last asked, or after a while."""
        if asked.get("stamp") == self.stamp and not self.is_closing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LONGEST_WAIT)
        if not self.open_desk:
            return {"stamp": self.stamp, "welcome": starting.welcome(self.given)}
        return {"stamp": self.stamp, **self.open_desk.state(asked)}

    async def schemas(self, *_: object) -> Plain:
        return {kind: check.schema(kind) for kind in FORMS}

    async def choose(self, asked: Plain, _: Request) -> Plain:
        """Start a book with a `title`, open the one in a `folder`, or else close this one."""
        root = starting.named_book(asked["folder"]) if "folder" in asked else None
        if "title" in asked:
            root = await asyncio.to_thread(starting.start_book, self.given, asked["title"])
        self.given = None
        await self.open_book(root)
        return {}

    async def open(self, asked: Plain, _: Request) -> Plain:
        return await asyncio.to_thread(saving.opened, self.desk.store, asked["path"])

    async def save(self, asked: Plain, _: Request) -> Plain:
        return await self._writing(saving.save, self.desk.store, asked["path"], asked["typed"])

    async def set_aside(self, asked: Plain, _: Request) -> Plain:
        return {"path": set_aside(self.desk.root, asked["path"], asked["text"])}

    async def operate(self, asked: Plain, _: Request) -> Plain:
        name = OPERATIONS[OPERATIONS.index(asked.pop("do"))]
        return await self._writing(getattr(Operation(self.desk.store), name), **asked)

    async def undo(self, asked: Plain, _: Request) -> Plain:
        store = self.desk.store
        try:
            work = partial(store.undo, asked["id"], anyway=asked["anyway"])
            return await self._writing(lambda: {"paths": work()})
        except Conflict as error:
            return {"conflict": str(error)}

    async def upload(self, purpose: str, name: str, content: bytes) -> Plain:
        operation = Operation(self.desk.store)
        if purpose != "asset":
            overwrite = purpose == "import-over"
            return await self._writing(operation.bring_in, name, content, overwrite=overwrite)
        folder = await asyncio.to_thread(folder_for, name, content)
        return await self._writing(operation.add_asset, folder, name, content)

    async def statblock(self, asked: Plain, _: Request) -> Plain:
        return await self.desk.figures(figures.statblock, asked["path"])

    async def danger(self, asked: Plain, _: Request) -> Plain:
        return await self.desk.figures(figures.danger, asked["path"])

    async def tune(self, asked: Plain, request: Request) -> Plain:
        """`party` is a party's id, or a character's with the `count` of them."""
        (creature, _), book = self.desk.creature(asked["path"]), self.desk.live.edition.book
        party = book.parties.get(asked["party"])
        count = 0 if party else min(9, int(asked["count"]))
        members = party.members if party else [book.characters[asked["party"]]] * count
        traits = [*book.traits.values(), *book.examples.values()]
        target = Fraction(int(asked["target"]), 100)
        keys = list(saving.opened(self.desk.store, asked["path"]).get("values", ()))
        work = self.desk.tuning.run(figures.suggestions, creature, keys, members, traits, target)
        return await while_awaited(request, lambda: self.is_closing, work)

    async def print(self, asked: Plain, _: Request) -> Plain:
        self.desk.printing.start(asked)
        return {}
