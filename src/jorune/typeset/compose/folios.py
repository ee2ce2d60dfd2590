"""Putting page numbers into the links of pages that were laid out on their own.

A link is laid out with room for three digits. Its number is put in afterwards, so no page number
can ever move a line, and a part is laid out once however the parts around it change.
"""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

from jorune.typeset.markup import Class
from jorune.typeset.weasy.boxes import Box, children_of, is_a, is_generated, text_of
from jorune.typeset.weasy.layout import BoxTree

ROOM = "000"
_TARGET_COUNTER = re.compile(r"target-counter\(\s*attr\(href[^()]*\)\s*,\s*page\b[^()]*\)")


def with_room_for_numbers(css: str) -> str:
    return _TARGET_COUNTER.sub(f'"{ROOM}"', css)


def _target_of(box: Box) -> str | None:
    href = box.element.get("href", "") if is_generated(box) else ""
    return unquote(href[1:]) if href.startswith("#") else None


def _fill_in(tree: BoxTree, box: Box, page: int | None, here: int) -> float:
    """Put a page's number into the text that stands for it. Return how much narrower that is."""
    before = box.width
    if page in (here, None) and Class.REFERENCE in box.element.get("class", ""):
        tree.set_text(box, "")
    elif ROOM in text_of(box):
        tree.set_text(box, text_of(box).replace(ROOM, str(page or "–")))
    return before - box.width


def _renumber(tree: BoxTree, box: Box, numbers: Mapping[str, int], here: int) -> float:
    """Fill in the numbers inside a box, closing up after each. Return how much narrower it is."""
    if (target := _target_of(box)) and is_a(box, "TextBox"):
        return _fill_in(tree, box, numbers.get(target), here)
    saved, children = 0.0, children_of(box)
    is_in_a_line = is_a(box, "LineBox", "InlineBox")
    for child in children:
        if saved and child.is_in_normal_flow():
            child.translate(-saved, 0)
        narrower = _renumber(tree, child, numbers, here)
        if narrower and any(one.is_leader for one in children):
            child.translate(narrower, 0)  # a number at the end of a row of dots stays on the right
        elif is_in_a_line:
            saved += narrower
    if children and is_a(children[-1], "TextBox"):
        box.children = [x for x in box.children if text_of(x) or not is_a(x, "TextBox")]
    if saved:
        box.width -= saved
        if is_a(box, "LineBox"):
            share = {"right": 1, "end": 1, "center": 0.5}.get(box.style["text_align_all"], 0)
            box.translate(saved * share, 0)
    return saved if is_a(box, "InlineBox") else 0


def fill_in_numbers(
    tree: BoxTree, pages: Sequence[Box], first: int, numbers: Mapping[str, int]
) -> None:
    """`numbers` has the page of each id, and these pages are numbered from `first`."""
    if any(element.get("href", "").startswith("#") for element in tree.document.iter()):
        for number, page in enumerate(pages, first):
            _renumber(tree, page.children[0], numbers, number)
