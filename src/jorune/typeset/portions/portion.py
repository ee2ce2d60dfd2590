"""One portion of a document, laid out and then drawn in a worker, which keeps its layouts.

Laying out tells how many pages a portion has and where its ids fall. It is drawn only once its page
numbers are known, which may be after every other portion has been laid out.
"""

import logging
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from math import inf
from typing import Any
from urllib.parse import unquote

from PIL import Image

from jorune.engine.refusal import Refusal
from jorune.typeset.compose.folios import finish, note_the_strings
from jorune.typeset.compose.galley import Galley
from jorune.typeset.compose.paging import Pager
from jorune.typeset.compose.proof import Finding, Proof, contents_of
from jorune.typeset.supplies import BASE_URL, Supplies
from jorune.typeset.weasy.boxes import Box, all_boxes
from jorune.typeset.weasy.grounds import grounds
from jorune.typeset.weasy.lines import KNOWN_LINES
from jorune.typeset.weasy.loading import html_class, load_weasyprint, unloaded_families
from jorune.typeset.weasy.placing import Gallery
from jorune.typeset.weasy.tagging import complete_tags, tagged_page

# A worker keeps this many pages that await drawing. Any that it drops are laid out again.
MOST_KEPT_PAGES = 40
Facts = dict[str, Any]


@dataclass(frozen=True)
class Portion:
    """With `is_composed` we break its pages, starting on `side`; otherwise WeasyPrint does.

    It may end early, where a page starts with one of the ids in `stops`.
    """

    html: str
    supplies: Supplies
    is_composed: bool = False
    is_first: bool = True
    stops: tuple[str, ...] = ()
    side: str = "right"


class LayoutFailed(Exception):
    """WeasyPrint raised an exception, which this names."""


class _Complaints(logging.Handler):
    """WeasyPrint only logs what it can't draw."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage().replace(BASE_URL, ""))

    @contextmanager
    def listening(self) -> Iterator[None]:
        logger = load_weasyprint().LOGGER
        logger.addHandler(self)
        try:
            yield
        except (Refusal, OSError, MemoryError):
            raise
        except Exception as error:  # a book's own styles can reach faults of any kind
            raise LayoutFailed(f"{type(error).__name__} {error}".strip()[:200]) from None
        finally:
            logger.removeHandler(self)


@lru_cache(maxsize=2)
def _font_configuration(fonts: object) -> Any:
    """Return one set of loaded fonts for all the documents that name the same ones."""
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


def _drawn(fonts: str, fetch: Any, svg: bytes, width: int, height: int) -> Image.Image:
    import pypdfium2

    size = f"width: {width}px; height: {height}px"
    html = (
        f"<style>{fonts} @page {{ size: {width}px {height}px; margin: 0 }}</style>"
        f'<body style="margin: 0"><img style="display: block; {size}" '
        f'src="data:image/svg+xml;base64,{b64encode(svg).decode()}">'
    )
    pdf = html_class()(string=html, base_url=BASE_URL, url_fetcher=fetch).write_pdf()
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(scale=96 / 72 * (1 - 1e-7), fill_color=(255, 255, 255, 0))
        image: Image.Image = bitmap.to_pil().convert("RGBA")
    return image


class _Layout:
    def __init__(self, portion: Portion) -> None:
        self.portion, self.complaints = portion, _Complaints()
        with self.complaints.listening():
            self.galley = self._galley()
            self.wanted = contents_of(self.galley.root)
            self.pager: Pager | None = None
            self.pages = self._composed() if portion.is_composed else self._flowed()

    def _composed(self) -> list[Box]:
        portion = self.portion
        self.pager = Pager(self.galley, portion.side, int(not portion.is_first), portion.stops)
        pages = self.pager.run()
        note_the_strings(self.galley, pages)
        return pages

    def _flowed(self) -> list[Box]:
        from weasyprint.layout import layout_document

        return list(layout_document(self.galley.html, self.galley.root, self.galley.context))

    def _galley(self) -> Galley:
        from weasyprint.css.counters import CounterStyle
        from weasyprint.formatting_structure.build import build_formatting_structure

        weasyprint, supplies, text = load_weasyprint(), self.portion.supplies, self.portion.html
        fetch, rules = supplies.fetcher(), "".join(re.findall(r"@font-face[^}]*}", text))
        # A style sheet of the book's own may name fonts that these rules do not.
        self.fonts = rules, repr([x.digest for url, x in supplies.assets.items() if url[0] == "t"])
        KNOWN_LINES.use_fonts(self.fonts)
        inks, rasterise = supplies.inks(), partial(_drawn, rules, fetch)
        self.gallery = Gallery(supplies.assets, BASE_URL, supplies.purpose.value, inks, rasterise)
        reader = html_class()
        html, counters = reader(string=text, base_url=BASE_URL, url_fetcher=fetch), CounterStyle()
        options = weasyprint.DEFAULT_OPTIONS | {"cache": self.gallery}
        self.profiles: dict[str, Any] = {}
        context = weasyprint.Document._build_layout_context(
            html, _font_configuration(self.fonts), counters, self.profiles, options
        )
        families = dict.fromkeys(re.findall(r"font-family: (book-[\w-]+)", rules))
        self.unloaded = unloaded_families(context.font_config, families)
        root = build_formatting_structure(
            html.etree_element, context.style_for, context.get_image_from_uri, html.base_url,
            context.target_collector, counters, context.footnotes,
        )  # fmt: skip
        return Galley(html, context, root)

    def facts(self) -> Facts:
        """Return what the rest of the document needs to know of it. Places are in inches."""
        anchors: dict[str, list[float]] = {}
        links, spots = set(), []
        for number, page in enumerate(self.pages):
            seen = set()
            for box in all_boxes(page.children[0]):
                if box.element is None or box.element in seen:
                    continue
                seen.add(box.element)
                if name := box.element.get("id"):
                    anchors.setdefault(name, [number, box.position_y / 96])
                if box.element.get("href", "").startswith("#"):
                    links.add(unquote(box.element.get("href")[1:]))
                if at := box.element.get("data-at") or (
                    box.element.tag in ("article", "section") and name
                ):
                    sides = box.position_x, box.position_y, box.margin_width(), box.margin_height()
                    spots.append([number, at, *(round(side / 96, 2) for side in sides)])
        if section := next((x.get("id") for x in self.galley.order if x.tag == "section"), None):
            anchors.setdefault(section, [0, 0])  # which has no box if it is only a plate
        pager = self.pager
        return {
            "pages": len(self.pages),
            "anchors": anchors,
            "links": sorted(links) if pager else [],
            "spots": spots,
            "holes": pager.holes if pager else [],
            "is_sided": bool(pager and pager.is_sided),
            "stopped_at": pager.stopped_at if pager else "",
        }

    def drawn(self, first: int, total: int, numbers: Mapping[str, int]) -> tuple[Facts, bytes]:
        weasyprint, galley, supplies = load_weasyprint(), self.galley, self.portion.supplies
        from weasyprint.document import DocumentMetadata
        from weasyprint.html import get_html_metadata

        with self.complaints.listening():
            if self.pager:
                KNOWN_LINES.use_fonts(self.fonts)
                finish(galley, self.pages, first, total, numbers)
            findings = self._proof(first)
            if supplies.purpose.value.for_press:
                self.gallery.grounds = grounds(self.pages)
            pages = [tagged_page(box) for box in self.pages]
            bookmarks = [
                [number, level, label, point[1] / 96]
                for number, page in enumerate(pages)
                for level, label, point, _ in page.bookmarks
            ]
            for name in numbers.keys() - {name for page in pages for name in page.anchors}:
                pages[0].anchors[name] = (0, 0, 0, 0)  # joining the portions gives its true place
            metadata = DocumentMetadata(**get_html_metadata(galley.html))
            fetch, fonts = galley.html.url_fetcher, galley.context.font_config
            document = weasyprint.Document(pages, metadata, fetch, fonts, self.profiles, None)
            document._html = galley.html
            tags = {"pdf_variant": "pdf/ua-1", "pdf_tags": True, "finisher": complete_tags}
            pdf = document.write_pdf(**tags if supplies.is_tagged else {})
        facts = {
            "bookmarks": bookmarks,
            "findings": findings,
            "complaints": list(dict.fromkeys(self.complaints.messages)),
            "placed": self.gallery.placed,
            "unloaded": self.unloaded,
        }
        return facts, pdf

    def _proof(self, first: int) -> list[Finding]:
        proof, order = Proof(self.galley.html.etree_element), self.galley.order
        stop = self.pager.stopped_at if self.pager else ""
        end = next((n for element, n in order.items() if stop and element.get("id") == stop), inf)
        wanted = Counter({x: count for x, count in self.wanted.items() if order.get(x, inf) < end})
        findings = list(proof.of_words(wanted, self.pages))
        for number, page in enumerate(self.pages, first):
            findings += proof.of_places(page, number)
        return findings[:200]


_kept: dict[str, _Layout] = {}


def lay_out(key: str, portion: Portion) -> Facts:
    layout = _kept[key] = _Layout(portion)
    while len(_kept) > 1 and sum(len(one.pages) for one in _kept.values()) > MOST_KEPT_PAGES:
        del _kept[next(iter(_kept))]
    return layout.facts()


def draw(
    key: str, portion: Portion, first: int, total: int, numbers: Mapping[str, int]
) -> tuple[Facts, bytes]:
    """Draw a portion that starts on page `first`. `numbers` has the page of each id it links to."""
    return (_kept.pop(key, None) or _Layout(portion)).drawn(first, total, numbers)
