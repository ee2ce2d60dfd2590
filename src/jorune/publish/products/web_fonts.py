"""A font cut down to the letters of a site."""

from io import BytesIO

from jorune.jobs.cache import Kept
from jorune.model.assets import Face

# The font features to keep, besides those that a script needs to be written at all.
_FIGURES = (b"lnum", b"tnum")


def web_font(face: Face, letters: str) -> Kept:
    """Return a font as WOFF, with only these letters."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(map(ord, letters))
    wanted.layout_feature_tag_set.update(map(int.from_bytes, _FIGURES))
    wanted.name_id_set.update(range(15))  # with the copyright and the licence
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    whole = _packed(face.file.read_bytes(), None)
    return None, _packed(uharfbuzz.subset(uharfbuzz.Face(whole), wanted).blob.data, "woff")


def _packed(content: bytes, flavor: str | None) -> bytes:
    from fontTools.ttLib import TTFont

    font, stream = TTFont(BytesIO(content), recalcTimestamp=False), BytesIO()
    font.flavor = flavor
    font.save(stream)
    return stream.getvalue()
