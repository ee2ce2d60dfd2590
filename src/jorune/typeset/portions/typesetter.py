"""HTML to PDF, in portions that are made side by side, or kept from an earlier build."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from jorune.jobs.cache import fingerprint
from jorune.jobs.runner import Shop
from jorune.publish.edition import Edition
from jorune.publish.products.layout_warnings import layout_failure, layout_warnings
from jorune.publish.warnings import BuildWarning
from jorune.typeset.compose.folios import with_room_for_numbers
from jorune.typeset.portions.cuts import BEYOND, CutPart, cut_up, without_cuts
from jorune.typeset.portions.joining import joined
from jorune.typeset.portions.portion import Facts, LayoutFailed, Portion, draw, lay_out
from jorune.typeset.supplies import Supplies, assets

# A press takes nothing see-through, so the ink-saver's pictures are printed whole.
_SOLID = "<style>img { opacity: 1 !important; }</style></head>"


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
class Typeset:
    portions: list[SetPortion]
    pages: int
    anchors: dict[str, Anchor]
    warnings: list[BuildWarning]

    async def pdf(self, shop: Shop) -> bytes:
        parts = [(one.first, one.facts["bookmarks"], one.pdf) for one in self.portions]
        return await shop.run(joined, parts, self.anchors) if len(parts) > 1 else parts[0][2]


class _Laid(NamedTuple):
    portion: Portion
    key: str
    facts: Facts
    worker: int | None  # which has the layout, if it was made just now


class _Typesetter:
    def __init__(
        self,
        name: str,
        html: str,
        edition: Edition,
        shop: Shop,
        supplies: Supplies | None,
        is_composed: bool,
    ) -> None:
        self.edition, self.shop, self.name = edition, shop, name
        self.supplies = supplies or Supplies(assets(edition))
        if self.supplies.purpose.value.for_press:
            html = html.replace("</head>", _SOLID, 1)
        # A book's own template may load no font, and Pango crashes when it has none at all.
        face = next(face for face in edition.book.settings.fonts if face.family == "serif")
        if face.url not in html:
            rule = f"@font-face {{ font-family: book-serif; src: url({face.url}) }}"
            html = f"{without_cuts(html)}<style>{rule}</style>"
        self.head, self.parts = cut_up(with_room_for_numbers(html))
        if not (is_composed or self.head):  # WeasyPrint then finds the page numbers itself
            self.head, self.parts = cut_up(html)
        self.is_composed = is_composed or bool(self.head)
        self.anchors: dict[str, Anchor] = {}
        self.pages, self.all_laid_out = 0, asyncio.Event()
        self._shows = {
            word: f"counter({word})" in html.replace(" ", "") for word in ("page", "pages")
        }

    async def run(self, *, is_drawn: bool = True) -> list[SetPortion]:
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
                    if is_drawn:
                        drawings.append(asyncio.ensure_future(self._draw(part, laid, self.pages)))
                        await asyncio.sleep(0)  # so that its worker draws it before laying out more
                    self.pages += laid.facts["pages"]
                    if not (stop := laid.facts["stopped_at"]):
                        break
                    start = [one.id for one in part.segments].index(stop, start + 1)
            self.all_laid_out.set()
            return list(await asyncio.gather(*drawings))
        finally:
            tasks: list[asyncio.Future[Any]] = [*guesses, *drawings]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _lay(self, part: CutPart, start: int, side: str) -> _Laid:
        beyond = BEYOND
        while True:
            body, stops = part.window(start, beyond)
            html, is_first = self.head + body, part is self.parts[0] and not start
            portion = Portion(
                html, self.supplies.for_page(html), self.is_composed, is_first, stops, side
            )
            stem = fingerprint((html, portion.supplies.mark, self.is_composed, is_first, stops))
            laid = await self._laid(part, portion, stem)
            if laid.facts["stopped_at"] or not stops or stops[-1] == part.segments[-1].id:
                return laid
            beyond *= 3

    async def _laid(self, part: CutPart, portion: Portion, stem: str) -> _Laid:
        sided = fingerprint((stem, portion.side))
        for key in (stem, sided):
            if known := self.shop.cache.get(key):
                return _Laid(portion, key, known[0], None)
        with self._explaining(part):
            worker, facts = await self.shop.run_and_tell_where(lay_out, sided, portion)
        key = sided if facts["is_sided"] else stem
        return _Laid(portion, key, self.shop.cache.put(key, facts)[0], worker)

    async def _draw(self, part: CutPart, laid: _Laid, first: int) -> SetPortion:
        links = laid.facts["links"]
        if self._shows["pages"] or not self.anchors.keys() >= set(links):
            await self.all_laid_out.wait()
        numbers = {name: self.anchors[name].page + 1 for name in links if name in self.anchors}
        number = first + 1 if self._shows["page"] or numbers else 1 + first % 2
        place = number, self.pages if self._shows["pages"] else 0, numbers
        key = fingerprint((laid.key, place))
        if not (known := self.shop.cache.get(key)):
            is_sided, side = laid.facts["is_sided"], laid.portion.side
            kept_as = laid.key if is_sided else fingerprint((laid.key, side))
            with self._explaining(part):
                drawn = await self.shop.run(draw, kept_as, laid.portion, *place, worker=laid.worker)
            known = self.shop.cache.put(key, *drawn)
        done = SetPortion(first, laid.facts | known[0], known[1], key)
        self.shop.show(done)
        return done

    @contextmanager
    def _explaining(self, part: CutPart) -> Iterator[None]:
        try:
            yield
        except LayoutFailed as error:
            raise layout_failure(str(error), self.name, part.title, self.edition) from None


async def count_pages(
    name: str, html: str, edition: Edition, shop: Shop, supplies: Supplies | None
) -> int:
    typesetter = _Typesetter(name, html, edition, shop, supplies, is_composed=True)
    await typesetter.run(is_drawn=False)
    return typesetter.pages


async def typeset(
    name: str,
    html: str,
    edition: Edition,
    shop: Shop,
    supplies: Supplies | None = None,
    *,
    is_composed: bool = False,
) -> Typeset:
    """Lay out and draw the product `name`. With `is_composed`, `paging.py` breaks its pages."""
    typesetter = _Typesetter(name, html, edition, shop, supplies, is_composed)
    portions = await typesetter.run()
    facts = [one.facts for one in portions]
    warnings = layout_warnings(facts, edition, typesetter.supplies.purpose)
    return Typeset(portions, typesetter.pages, typesetter.anchors, warnings)
