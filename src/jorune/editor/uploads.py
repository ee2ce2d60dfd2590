"""Checking an uploaded picture, font or colour profile just as the build would."""

from pathlib import Path
from tempfile import TemporaryDirectory

from jorune.diagnostics import NOWHERE, quoted
from jorune.editor.paths import FONT_SUFFIXES, PROFILE_SUFFIXES
from jorune.engine.refusal import Refusal
from jorune.load.assets.pictures import picture
from jorune.load.fonts import own_face
from jorune.load.settings.reader import read_profile
from jorune.model.assets import IMAGE_SUFFIXES
from jorune.rewrite.scaffold import file_id


def folder_for(name: str, content: bytes) -> str:
    """Return the book's folder for this kind of file. Raise if it can't be used."""
    suffix = Path(name).suffix.lower()
    if suffix not in IMAGE_SUFFIXES + FONT_SUFFIXES + PROFILE_SUFFIXES:
        kinds = "a PNG, JPEG, WebP, GIF or SVG picture, a TTF or OTF font, or an ICC profile"
        raise Refusal(f"{quoted(name)} is not {kinds}.")
    with TemporaryDirectory() as scratch:
        root, name = Path(scratch), file_id(Path(name).stem) + suffix
        (root / name).write_bytes(content)
        if suffix in FONT_SUFFIXES:
            own_face("text", name, root, NOWHERE)
            return "fonts"
        if suffix in PROFILE_SUFFIXES:
            read_profile(name, root, NOWHERE)
        else:
            picture(name, [root], root, NOWHERE)
        return "art"
