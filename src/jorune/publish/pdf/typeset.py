"""HTML to PDF, through WeasyPrint, which is loaded only here and only when it is needed."""

import contextlib
import io
import logging
import mimetypes
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from types import ModuleType
from typing import Any
from urllib.parse import unquote

from jorune.diagnostics import Refusal
from jorune.publish.build.warnings import Caution
from jorune.publish.edition import Edition
from jorune.publish.views.creature import image_url

# Pages are laid out at an address that is nowhere, so no path of this machine can reach a PDF.
BASE_URL = "https://book.invalid/"
NO_PANGO = """making PDFs needs the Pango library, which is not installed. To install it:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:           brew install pango
  Windows:         install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango"""

Assets = dict[str, tuple[str, Callable[[], bytes]]]


@dataclass(frozen=True)
class Typeset:
    """`anchors` gives the first page of each id, from 0, and its inches from that page's top."""

    pdf: bytes
    pages: int
    anchors: dict[str, tuple[int, float]]
    cautions: list[Caution]


@cache
def engine() -> ModuleType:
    # Embedded fonts are stamped with this time, or else with the present.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise Refusal(NO_PANGO) from None
    module: ModuleType = weasyprint
    return module


@cache
def _lean_html() -> Any:
    """WeasyPrint's HTML class, without the rules that give every element five pseudo-elements.

    They serve list markers and footnotes, and are a fifth of a large book's memory.
    """
    weasyprint = engine()
    rules = re.sub(r"(?m)^::(foot)?note-.*", "", weasyprint.html.UA).replace(
        "\n::marker", "\nli::marker"
    )
    sheet = weasyprint.CSS(string=re.sub(r"@counter-style[^}]*}", "", rules))  # known already

    class LeanHTML(weasyprint.HTML):  # type: ignore[name-defined,misc]
        def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
            return [sheet]

    return LeanHTML


def assets(edition: Edition) -> Assets:
    """All that a page may load, by address: its media type, and how to read it."""
    book = edition.book
    pictures = [book.settings.cover, *(creature.image for creature in book.creatures.values())]
    found: Assets = {face.url: ("font/ttf", face.file.read_bytes) for face in book.settings.fonts}
    for picture in filter(None, pictures):
        found[image_url(picture)] = picture.media_type, (book.root / picture.path).read_bytes
    for name, (_, content) in edition.template_files.items():
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        found[f"templates/{name}"] = media_type, partial(bytes, content)
    return found


def fetcher(allowed: Assets) -> Any:
    urls = engine().urls

    class BookOnly(urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            if (name := unquote(url.removeprefix(BASE_URL))) not in allowed:
                raise ValueError("a page may load only the book's images, fonts and templates")
            media_type, read = allowed[name]
            return urls.URLFetcherResponse(url, read(), {"Content-Type": media_type})

    return BookOnly(allowed_protocols=["data"])


class _Complaints(logging.Handler):
    """WeasyPrint only logs what it can't draw; these become warnings of the build."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().replace(BASE_URL, "")
        if ".notdef" not in message:  # a missing glyph has been reported already, with its line
            self.messages.append(message)


def _caution(message: str, edition: Edition) -> Caution:
    for creature in edition.book.creatures.values():
        if creature.image and creature.image.digest in message:
            problem = f"this image could not be drawn in full ({message[:200]})"
            return Caution("image", creature.id, "bad-image", problem, "export it as a PNG")
    remedy = "check the book's templates and images"
    return Caution("book", "", "layout", f"the page layout reports: {message[:300]}", remedy)


def typeset(html: str, edition: Edition, *, tagged: bool = False) -> Typeset:
    weasyprint, complaints = engine(), _Complaints()
    weasyprint.LOGGER.addHandler(complaints)
    try:
        reader = weasyprint.HTML if re.search(r"float:\s*footnote", html) else _lean_html()
        page = reader(string=html, base_url=BASE_URL, url_fetcher=fetcher(assets(edition)))
        document = page.render(pdf_tags=tagged)
        pdf = document.write_pdf(pdf_tags=tagged)
    finally:
        weasyprint.LOGGER.removeHandler(complaints)
    anchors: dict[str, tuple[int, float]] = {}
    for number, laid_out in enumerate(document.pages):
        for anchor, (_, pixels, *_) in laid_out.anchors.items():
            anchors.setdefault(anchor, (number, pixels / 96))
    cautions = [_caution(message, edition) for message in dict.fromkeys(complaints.messages)]
    return Typeset(pdf, len(document.pages), anchors, cautions)
