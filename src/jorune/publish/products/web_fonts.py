"""A font cut down to the letters of a site."""

import logging
from io import BytesIO

from jorune.model.assets import Face

# Besides those that a script needs to be written at all.
_FIGURES = ["lnum", "tnum"]


def web_font(face: Face, letters: str) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on each table it drops
    options = subset.Options(hinting=False, name_IDs=["*"])
    options.layout_features = [
        f for f in options.layout_features if f not in ("frac", "numr", "dnom")
    ]
    options.layout_features += _FIGURES
    font, cutter = TTFont(face.file, lazy=True, recalcTimestamp=False), subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    font.flavor, stream = "woff2", BytesIO()
    font.save(stream)
    return stream.getvalue()
