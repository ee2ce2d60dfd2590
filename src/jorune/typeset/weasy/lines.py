"""Caching where lines of text break.

WeasyPrint measures the same words many times over: for each height that it tries for columns, for
each width that a table's cell might take, and each time that an author saves a file.
"""

import sys
from collections.abc import Callable, Hashable
from copy import copy
from operator import itemgetter
from typing import Any

# The style properties that WeasyPrint reads to break a line. A test checks them against its source.
TEXT_PROPERTIES = (
    "direction",
    "font_family",
    "font_feature_settings",
    "font_kerning",
    "font_language_override",
    "font_size",
    "font_stretch",
    "font_style",
    "font_variant_alternates",
    "font_variant_caps",
    "font_variant_east_asian",
    "font_variant_ligatures",
    "font_variant_numeric",
    "font_variant_position",
    "font_variation_settings",
    "font_weight",
    "hyphenate_character",
    "hyphenate_limit_chars",
    "hyphenate_limit_zone",
    "hyphens",
    "lang",
    "letter_spacing",
    "overflow_wrap",
    "tab_size",
    "text_decoration_line",
    "white_space",
    "word_break",
    "word_spacing",
)
_text_properties = itemgetter(*TEXT_PROPERTIES)

# A line's key holds all the rest of its paragraph, so these limits bound the memory used.
MOST_LINES, MOST_LETTERS = 20_000, 2_000

# Pango's layout of a text's first line, and the line's measurements.
Line = tuple[Any, ...]


class KnownLines:
    """A cache of line breaks. It lasts across documents, and is emptied when fonts change."""

    def __init__(self) -> None:
        self._fonts: object = None
        self._lines: dict[Hashable, Line] = {}

    def use_fonts(self, fonts: object) -> None:
        """Note the next document's fonts, and empty the cache if they differ from the last's."""
        if fonts != self._fonts:
            self._fonts, self._lines = fonts, {}

    def remembering(self, split: Callable[..., Line]) -> Callable[..., Line]:
        """Wrap WeasyPrint's `split_first_line` so that it uses this cache."""

        def split_first_line(text: str, style: Any, context: Any, *room: Any, **how: Any) -> Line:
            if len(text) > MOST_LETTERS:
                return split(text, style, context, *room, **how)
            if not hasattr(style, "text_setting"):
                style.text_setting = sys.intern(repr(_text_properties(style)))
            key = style.text_setting, text, *room, *how.items()
            if key not in self._lines:
                if len(self._lines) >= MOST_LINES:
                    self._lines.clear()
                self._lines[key] = split(text, style, context, *room, **how)
            layout, *measurements = self._lines[key]
            return copy(layout), *measurements  # drawing a line may change its layout

        return split_first_line


KNOWN_LINES = KnownLines()


def remember_lines() -> None:
    """Patch WeasyPrint to break its lines through `KNOWN_LINES`."""
    from weasyprint.layout import inline, preferred

    remembering = KNOWN_LINES.remembering(inline.split_first_line)
    inline.split_first_line = preferred.split_first_line = remembering
