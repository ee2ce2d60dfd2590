"""All that a page may load, and how it is to be drawn, in a form that can go to a worker."""

import mimetypes
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jorune.engine.refusal import Refusal
from jorune.files import shown
from jorune.model.assets import Picture
from jorune.model.book import PAPERS
from jorune.publish.edition import Edition
from jorune.publish.page import BLEED
from jorune.typeset.art import Purpose
from jorune.typeset.inks import Greys, Inks
from jorune.typeset.weasy.loading import load_weasyprint
from jorune.typeset.weasy.placing import Asset

# Pages are laid out at an address that is nowhere, so no path of this machine can reach a PDF.
BASE_URL = "https://book.invalid/"


def unchanged(file: Path, digest: str) -> bytes:
    """Read a file that must still be as it was when the book was checked."""
    content = file.read_bytes()
    if sha256(content).hexdigest()[: len(digest)] != digest:
        raise Refusal(
            f"{shown(file)} was saved during the build, so nothing was written; build again"
        )
    return content


def background_url(picture: Picture) -> str:
    return f"images/{picture.digest}.background"


def picture_reader(picture: Picture, root: Path) -> Callable[[], bytes]:
    if picture.drawing:
        return partial(bytes, picture.drawing)
    return partial(unchanged, root / picture.path, picture.digest)


def assets(edition: Edition) -> dict[str, Asset]:
    """Return all that a page may load, by address."""
    book = edition.book
    found = {
        face.url: Asset("font/ttf", partial(unchanged, face.file, face.digest), face.digest)
        for face in book.settings.fonts
    }
    members = edition.party.members if edition.party else ()
    for one in [*book.pictures(), *filter(None, (member.image for member in members))]:
        read, size = picture_reader(one, book.root), (one.width, one.height)
        found[one.url] = Asset(one.media_type, read, one.digest, size)
    width, height = (side + 2 * BLEED for side in PAPERS[book.settings.paper])
    for one in book.settings.look.backgrounds.values():
        across = min(one.width, one.height * width / height)
        size = across, across * height / width
        whole = found[one.url]
        found[background_url(one)] = whole._replace(size=size, uncropped=one.width / one.height)
    for name, file in edition.templates.files.items():
        if not name.endswith(".j2"):
            media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
            digest = sha256(file.content).hexdigest()[:20]
            found[f"templates/{name}"] = Asset(media_type, partial(bytes, file.content), digest)
    return found


@dataclass(frozen=True)
class Supplies:
    """`profile` is None for RGB, and otherwise the printer's ICC profile, which may be empty."""

    assets: dict[str, Asset]
    purpose: Purpose = Purpose.READING
    is_tagged: bool = False
    profile: bytes | None = None
    is_grey: bool = False

    def inks(self) -> Inks | None:
        """Return what converts its colours, or None if they stay RGB."""
        if self.is_grey:
            return Greys()
        return None if self.profile is None else Inks(self.profile)

    def for_page(self, html: str) -> "Supplies":
        """Return these without the pictures that a page does not name, or the unnamed templates."""
        named = set(re.findall(r"images/[\w.]+", html))
        folders = ("fonts/", "templates/") if "templates/" in html else "fonts/"
        kept = {url: x for url, x in self.assets.items() if url in named or url.startswith(folders)}
        return replace(self, assets=kept)

    @property
    def mark(self) -> object:
        """All of it that a page's look can depend on."""
        digests = [(url, asset.digest, asset.size) for url, asset in self.assets.items()]
        profile = self.profile and sha256(self.profile).hexdigest()
        return digests, self.purpose.name, self.is_tagged, profile, self.is_grey

    def fetcher(self) -> Any:
        urls, allowed = load_weasyprint().urls, self.assets

        class BookOnly(urls.URLFetcher):  # type: ignore[name-defined,misc]
            def fetch(self, url: str, headers: Any = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url, headers)
                if not (asset := allowed.get(unquote(url.removeprefix(BASE_URL)))):
                    raise ValueError("a page may load only the book's images, fonts and templates")
                headers = {"Content-Type": asset.media_type}
                return urls.URLFetcherResponse(url, asset.read(), headers)

        return BookOnly(allowed_protocols=["data"])
