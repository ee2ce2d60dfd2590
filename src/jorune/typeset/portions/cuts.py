"""The places at which a template lets its document be cut into portions that are laid out apart."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

# No author's text can hold this character, so no contributor can make a cut.
_MARK = "\0"
# A run of entries is cut after at least this many, and on average after as many again.
FEWEST = 4
# So many more are laid out beyond the cut, to find the first page that one of them starts.
BEYOND = 4


def new_page(title: str = "") -> Markup:
    """Mark, for a template, that a part starts a page here. `title` names it in messages."""
    return Markup(f"{_MARK}{_MARK}{Markup(title).striptags()}{_MARK}")


def may_cut(id: str, opening: str) -> Markup:
    """Mark that a portion may start here, with these tags, if the element `id` starts a page."""
    return Markup(f"{_MARK}{id}{_MARK}{opening}{_MARK}")


def without_cuts(html: str) -> str:
    return "".join(html.split(_MARK)[::3])


class Segment(NamedTuple):
    """The HTML from one possible cut to the next, with the tags that reopen it after a cut."""

    id: str
    opening: str
    html: str


@dataclass
class CutPart:
    """A part that starts a page. Each segment but the first may start a portion."""

    title: str
    segments: list[Segment]

    def window(self, start: int, beyond: int) -> tuple[str, tuple[str, ...]]:
        """Return the HTML of a portion that starts at this segment, and the ids that may end it.

        The cut is chosen by the ids, so that a change to one portion seldom moves those of others.
        """
        segments = self.segments
        marks = range(start + FEWEST, len(segments) - FEWEST)
        chosen = (n for n in marks if zlib.crc32(segments[n].id.encode()) % FEWEST == 0)
        latest = start + 3 * FEWEST if start + 3 * FEWEST in marks else len(segments)
        mark = min(next(chosen, latest), latest)
        html = segments[start].opening + "".join(x.html for x in segments[start : mark + beyond])
        return html, tuple(one.id for one in segments[mark : mark + beyond])


def cut_up(html: str) -> tuple[str, list[CutPart]]:
    """Return all that stands before the body's first part, and the parts."""
    head, *rest = html.split(_MARK)
    parts: list[CutPart] = []
    if not rest or rest[0]:  # with no mark for its first part, it is one portion
        return "", [CutPart("", [Segment("", "", without_cuts(html))])]
    for id, words, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if id:
            parts[-1].segments.append(Segment(id, words, body))
        else:
            parts.append(CutPart(words, [Segment("", "", body)]))
    return head, parts
