"""All that a page may load, and how it is to be drawn, in a form that can go to a worker."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote

from jorune.typeset.art import Purpose
from jorune.typeset.inks import Greys, Inks

# Pages are laid out at an address that is nowhere, so no path of this machine can reach a PDF.
BASE_URL = "https://book.invalid/"


class Asset(NamedTuple):
    """A file that a page may load. A picture also has its digest and its size."""

    media_type: str
    read: Callable[[], bytes]
    digest: str = ""
    size: tuple[float, float] | None = None
    uncropped: float = 0  # for a page's background, its shape before it is cut to the page's


@dataclass(frozen=True)
class Supplies:
    """The files that a document may load, and how its pictures and colours are to be written.

    `profile` is None for RGB, and otherwise the printer's ICC profile, which may be empty.
    """

    assets: dict[str, Asset]
    purpose: Purpose = Purpose.READING
    is_tagged: bool = False
    profile: bytes | None = None
    is_grey: bool = False

    def at(self, url: str) -> Asset | None:
        return self.assets.get(unquote(url.removeprefix(BASE_URL)))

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
