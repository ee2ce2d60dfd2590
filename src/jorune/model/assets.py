"""A book's fonts, pictures and templates. A `digest` names content, wherever the book lies."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jorune.diagnostics import Place

SVG = "image/svg+xml"
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


@dataclass(frozen=True)
class Face:
    """One font file. `family` says what the book uses it for."""

    family: str
    weight: int
    italic: bool
    digest: str
    file: Path = field(compare=False, repr=False)

    @property
    def url(self) -> str:
        return f"fonts/{self.digest}.ttf"


@dataclass(frozen=True)
class Picture:
    """A checked picture. `path` runs from the book's folder; `place` is where the book names it.

    An SVG's `drawing` is as much of its content as draws it.
    """

    path: str
    digest: str
    media_type: str
    width: float
    height: float
    drawing: bytes = field(default=b"", compare=False, repr=False)
    place: Place = field(default=Place(""), compare=False, repr=False)

    @property
    def url(self) -> str:
        return f"images/{self.digest}.{self.media_type.split('/')[1].removesuffix('+xml')}"


@dataclass(frozen=True)
class TemplateFile:
    """One file under `templates/`. It `is_own` if it is the book's and not a shipped one."""

    path: str = field(compare=False, repr=False)
    content: bytes
    is_own: bool


@dataclass(frozen=True)
class Templates:
    """The files in force, by their names within `templates/`, and the design's measurements."""

    files: dict[str, TemplateFile]
    measurements: dict[str, Any]

    def is_from_first_release(self, name: str, newer_word: str) -> bool:
        """Return whether the book has its own copy of a template from the first release.

        Such a copy lacks `newer_word`, which later ones mention.
        """
        return self.files[name].is_own and newer_word.encode() not in self.files[name].content

    @property
    def ignore_contents(self) -> bool:
        """Whether the book's own page template is too old to follow `contents`."""
        return self.is_from_first_release("bestiary/page.html.j2", "book_parts")

    @property
    def own_ends(self) -> list[TemplateFile]:
        """The book's copies of the templates that held several parts each, in a fixed order."""
        ends = (self.files[f"bestiary/{end}.html.j2"] for end in ("front", "back"))
        return [file for file in ends if file.is_own]
