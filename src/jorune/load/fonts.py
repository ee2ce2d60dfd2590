"""The fonts of a book, and whether they can print its text."""

import html
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from jorune.diagnostics import Place, Report, fault, listed, quoted
from jorune.load import limits
from jorune.load.assets.locate import digest, locate
from jorune.load.document import Document
from jorune.load.source import Source, read_bytes
from jorune.load.yaml.nodes import Scalar
from jorune.model.assets import Face
from jorune.text.markdown.typed import BULLET
from jorune.text.names import tidied

# Keys that name a file, and are never printed.
_FILES = {"image", "cover", "back_cover", "fonts", "extends", "contents", "icc_profile", "look"}
_STYLES = {
    "Regular": (400, False),
    "Italic": (400, True),
    "SemiBold": (700, False),
    "SemiBoldItalic": (700, True),
}
_SHIPPED = {
    "serif": ("fontpkg_spectral", "Spectral", _STYLES),
    "sans": ("fontpkg_fira_sans_condensed", "FiraSansCondensed", _STYLES),
}


@cache
def shipped_faces() -> tuple[Face, ...]:
    faces = []
    for family, (package, stem, styles) in _SHIPPED.items():
        spec = find_spec(package)
        assert spec and spec.origin
        for style, (weight, italic) in styles.items():
            file = Path(spec.origin).parent / "files" / f"{stem}-{style}.ttf"
            faces.append(Face(family, weight, italic, digest(file.read_bytes()), file))
    return tuple(faces)


def own_face(family: str, name: str, root: Path, place: Place) -> Face:
    """Load one of the book's own fonts. The file itself says which weight and style it is."""
    from fontTools.ttLib import TTFont

    file = locate(name, [root], root, place, "font")
    content = read_bytes(file, limits.FONT_BYTES)
    try:
        font = TTFont(BytesIO(content))
        bold, italic = font["OS/2"].usWeightClass > 550, bool(font["OS/2"].fsSelection & 1)
        sound = font.getBestCmap() and font["hmtx"] and ("glyf" in font or "CFF " in font)
    except Exception:  # fontTools raises many kinds of error on a damaged file
        sound = False
    if not sound:
        problem = f"{quoted(name)} is damaged, or is not a font"
        raise fault(place, "bad-font", problem, "use a TTF or OTF file")
    return Face(family, 700 if bold else 400, italic, digest(content), file)


@cache
def _letters(face: Face) -> frozenset[int]:
    import uharfbuzz  # far quicker to load than fontTools, which only a web font needs

    content = face.file.read_bytes()
    if content.startswith(b"wOF"):
        from fontTools.ttLib import TTFont

        return frozenset(TTFont(BytesIO(content)).getBestCmap())
    return frozenset(uharfbuzz.Face(content).unicodes)


def check_glyphs(document: Document, faces: Sequence[Face], report: Report) -> None:
    """Warn of any letter in a document's printed values that none of the fonts has."""
    text = document.source.text
    if text.isascii() and "\\" not in text and "&" not in text:
        return
    labels = [key for trail, key in document.reading.keys.items() if "facts" in trail[:-1]]
    values = [node for trail, node in document.reading.nodes.items() if not _FILES & set(trail)]
    for node in [*labels, *values]:
        if isinstance(node, Scalar):
            lines = range(node.start[0], min(node.end[0] + 1, len(node.source.lines)))
            check_letters(node.text, node.source, lines, faces, report)


def check_letters(
    text: str, source: Source, lines: range, faces: Sequence[Face], report: Report
) -> None:
    """Warn of any letter in `text` that none of the fonts has.

    `lines` are those of the source on which the text stands.
    """
    missing = [
        letter
        for letter in dict.fromkeys(tidied(html.unescape(BULLET.sub("", text))))
        if not letter.isascii()
        and unicodedata.category(letter) not in ("Cf", "Zs", "Cc", "Cs")
        and not "\ufe00" <= letter <= "\ufe0f"
        and not any(ord(letter) in _letters(face) for face in faces)
    ]
    if not missing:
        return
    found = ((number, source.lines[number].find(missing[0])) for number in lines)
    place = source.place(*next((at for at in found if at[1] >= 0), (lines.start, 0)))
    names = [f"{letter} (U+{ord(letter):04X})" for letter in missing[:5]]
    if len(missing) > 5:
        names.append(f"{len(missing) - 5} more")
    problem = f"none of the book's fonts has {listed(names)}, so it prints as a box"
    remedy = "list a font that has it under `fonts: fallback:` in book.yaml"
    report.warn(place, "missing-glyph", problem, remedy, like="glyph")
