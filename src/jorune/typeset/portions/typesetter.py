"""HTML to PDF, in portions that are made side by side, or kept from an earlier build."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from jorune.jobs.cache import fingerprint
from jorune.jobs.runner import CachedRunner
from jorune.typeset.compose.folios import with_room_for_numbers
from jorune.typeset.portions.cuts import BEYOND, CutPart, cut_up
from jorune.typeset.portions.joining import joined
from jorune.typeset.portions.portion import Facts, LayoutFailed, Portion, draw, lay_out
from jorune.typeset.supplies import Supplies

# A press takes nothing see-through, so the ink-saver's pictures are printed whole.
_SOLID = "<style>img { opacity: 1 !important; }</style></head>"
# In letters of HTML. It takes seconds to lay out, as a large book's indexes do.
LONG_PORTION = 120_000


class Anchor(NamedTuple):
    """Where an id first stands. Pages count from 0."""

    page: int
    inches_down: float


@dataclass
class SetPortion:
    """A portion in its place. `first` is its first page, from 0, and `key` names how it looks."""

    first: int
    facts: Facts
    pdf: bytes = b""
    key: str = ""


@dataclass(frozen=True)
class SetDocument:
    """A document that has been typeset, whose portions are yet to be joined."""

    portions: list[SetPortion]
    pages: int
    anchors: dict[str, Anchor]

    async def pdf(self, runner: CachedRunner) -> bytes:
        parts = [(one.first, one.facts["bookmarks"], one.pdf) for one in self.portions]
        return await runner.run(joined, parts, self.anchors) if len(parts) > 1 else parts[0][2]


OnDrawn = Callable[[SetPortion], object]


class _Laid(NamedTuple):
    portion: Portion
    key: str
    facts: Facts
    name: str  # of the job that laid it out, whose worker may still hold it


class _Typesetter:
    def __init__(
        self, html: str, supplies: Supplies, runner: CachedRunner, is_composed: bool
    ) -> None:
        self.supplies, self.runner = supplies, runner
        if supplies.purpose.value.for_press:
            html = html.replace("</head>", _SOLID, 1)
        self.head, self.parts = cut_up(with_room_for_numbers(html))
        if not (is_composed or self.head):  # WeasyPrint then finds the page numbers itself
            self.head, self.parts = cut_up(html)
        self.is_composed = is_composed or bool(self.head)
        self.anchors: dict[str, Anchor] = {}
        self.pages, self.is_laid_out, self.progress = 0, False, asyncio.Condition()
        unspaced = html.replace(" ", "")
        self._shows = {word: f"counter({word})" in unspaced for word in ("page", "pages")}

    async def run(self, on_drawn: OnDrawn | None) -> list[SetPortion]:
        """Begin every part at once as if on a right-hand page, since few differ on a left."""
        guesses = [asyncio.ensure_future(self._lay(part, 0, "right")) for part in self.parts]
        drawings: list[asyncio.Future[SetPortion]] = []
        try:
            for part, guess in zip(self.parts, guesses, strict=True):
                start, laid = 0, await guess
                while True:
                    side = "left" if self.pages % 2 else "right"
                    if start or (laid.facts["is_sided"] and side == "left"):
                        laid = await self._lay(part, start, side)
                    for name, (page, inches) in laid.facts["anchors"].items():
                        self.anchors.setdefault(name, Anchor(self.pages + page, inches))
                    await self._tell_progress()
                    if on_drawn:
                        drawing = self._draw(part, laid, self.pages, on_drawn)
                        drawings.append(asyncio.ensure_future(drawing))
                        await asyncio.sleep(0)  # so that its worker draws it before laying out more
                    self.pages += laid.facts["pages"]
                    if not (stop := laid.facts["stopped_at"]):
                        break
                    start = [one.id for one in part.segments].index(stop, start + 1)
            self.is_laid_out = True
            await self._tell_progress()
            return list(await asyncio.gather(*drawings))
        finally:
            tasks: list[asyncio.Future[Any]] = [*guesses, *drawings]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _tell_progress(self) -> None:
        async with self.progress:
            self.progress.notify_all()

    async def _lay(self, part: CutPart, start: int, side: str) -> _Laid:
        beyond = BEYOND
        while True:
            body, stops = part.window(start, beyond)
            html, is_first = self.head + body, part is self.parts[0] and not start
            supplies = self.supplies.for_page(html)
            portion = Portion(html, supplies, self.is_composed, is_first, stops, side)
            stem = fingerprint((html, portion.supplies.mark, self.is_composed, is_first, stops))
            laid = await self._laid(part, portion, stem)
            if laid.facts["stopped_at"] or not stops or stops[-1] == part.segments[-1].id:
                return laid
            beyond *= 3

    async def _laid(self, part: CutPart, portion: Portion, stem: str) -> _Laid:
        sided = fingerprint((stem, portion.side))
        for key in (stem, sided):
            if known := self.runner.cache.get(key):
                return _Laid(portion, key, known[0], sided)
        is_long = len(portion.html) - len(self.head) > LONG_PORTION
        with _naming(part):
            facts = await self.runner.run(lay_out, sided, portion, key=sided, is_long=is_long)
        key = sided if facts["is_sided"] else stem
        return _Laid(portion, key, self.runner.cache.put(key, facts)[0], sided)

    async def _draw(self, part: CutPart, laid: _Laid, first: int, then: OnDrawn) -> SetPortion:
        links = laid.facts["links"]

        def has_its_numbers() -> bool:
            has_links = self.anchors.keys() >= set(links)
            return self.is_laid_out or (has_links and not self._shows["pages"])

        async with self.progress:
            await self.progress.wait_for(has_its_numbers)
        numbers = {name: self.anchors[name].page + 1 for name in links if name in self.anchors}
        number = first + 1 if self._shows["page"] or numbers else 1 + first % 2
        place = number, self.pages if self._shows["pages"] else 0, numbers
        key = fingerprint((laid.key, place))
        with _naming(part):
            job = draw, laid.name, laid.portion, *place
            facts, pdf = await self.runner.kept(key, *job, after=laid.name)
        then(done := SetPortion(first, laid.facts | facts, pdf, key))
        return done


@contextmanager
def _naming(part: CutPart) -> Iterator[None]:
    try:
        yield
    except LayoutFailed as error:
        error.part = part.title
        raise


async def typeset(
    html: str, supplies: Supplies, runner: CachedRunner, is_composed: bool, on_drawn: OnDrawn | None
) -> SetDocument:
    """Lay a document out, and give each portion to `on_drawn`. With none, nothing is drawn.

    With `is_composed`, `compose/` breaks its pages even if it has no cuts. Raises `LayoutFailed`.
    """
    typesetter = _Typesetter(html, supplies, runner, is_composed)
    return SetDocument(await typesetter.run(on_drawn), typesetter.pages, typesetter.anchors)
