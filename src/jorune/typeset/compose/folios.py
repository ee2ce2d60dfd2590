"""Giving pages that were laid out on their own their places in the book.

A link is laid out with room for three digits. Its number is put in afterwards, so no page number
can ever move a line, and a part is laid out once however the parts around it change.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from jorune.typeset.compose.galley import Galley
from jorune.typeset.weasy.boxes import Box, children_of, is_generated

ROOM = "000"
_TARGET_COUNTER = re.compile(r"target-counter\(\s*attr\(href[^()]*\)\s*,\s*page\b[^()]*\)")


def with_room_for_numbers(css: str) -> str:
    return _TARGET_COUNTER.sub(f'"{ROOM}"', css)


def _target_of(box: Box) -> str | None:
    href = box.element.get("href", "") if is_generated(box) else ""
    return unquote(href[1:]) if href.startswith("#") else None


def _fill_in(galley: Galley, box: Box, page: int | None, here: int) -> float:
    """Put a page's number into the text that stands for it. Return how much narrower that is."""
    from weasyprint.layout.inline import split_text_box

    before = float(box.width)
    if page in (here, None) and "reference" in box.element.get("class", ""):
        box.text, box.width = "", 0
    elif ROOM in box.text:
        box.text = box.text.replace(ROOM, str(page or "–"))
        new = split_text_box(galley.context, box.copy_with_text(box.text), None, 0)[0]
        box.width, box.pango_layout = new.width, new.pango_layout
    return before - float(box.width)


def _renumber(galley: Galley, box: Box, numbers: Mapping[str, int], here: int) -> float:
    """Fill in the numbers inside a box, closing up after each. Return how much narrower it is."""
    if (target := _target_of(box)) and hasattr(box, "text"):
        return _fill_in(galley, box, numbers.get(target), here)
    saved, children = 0.0, children_of(box)
    is_in_a_line = type(box).__name__ in ("LineBox", "InlineBox")
    for child in children:
        if saved and child.is_in_normal_flow():
            child.translate(-saved, 0)
        narrower = _renumber(galley, child, numbers, here)
        if narrower and any(getattr(one, "is_leader", False) for one in children):
            child.translate(narrower, 0)  # a number at the end of a row of dots stays on the right
        elif is_in_a_line:
            saved += narrower
    if children and hasattr(children[-1], "text"):
        box.children = [child for child in box.children if getattr(child, "text", True)]
    if saved:
        box.width -= saved
        if type(box).__name__ == "LineBox":
            share = {"right": 1, "end": 1, "center": 0.5}.get(box.style["text_align_all"], 0)
            box.translate(saved * share, 0)
    return saved if type(box).__name__ == "InlineBox" else 0


def note_the_strings(galley: Galley, pages: Sequence[Box]) -> None:
    """Record the running heads, and leave one bookmark for a heading that is split."""
    marked = set()
    for number, page in enumerate(pages, 1):
        for box in page.descendants():
            if box.bookmark_label and (box.element, box.element_tag) in marked:
                box.bookmark_label = ""
            elif box.bookmark_label:
                marked.add((box.element, box.element_tag))
            for name, text in box.string_set if box.string_set not in (None, "none") else ():
                galley.context.string_set[name][number].append(text)


def finish(
    galley: Galley, pages: Sequence[Box], first: int, total: int, numbers: Mapping[str, int]
) -> None:
    """Move each page to its side, and give it its heads, its numbers and its background."""
    from weasyprint.layout import layout_fixed_boxes
    from weasyprint.layout.background import layout_backgrounds
    from weasyprint.layout.page import make_margin_boxes

    context = galley.context
    has_links = any(element.get("href", "").startswith("#") for element in galley.order)
    for index, page in enumerate(pages):
        number, root, old_style = first + index, page.children[0], page.style
        side = "right" if number % 2 else "left"
        has_moved = side != page.page_type.side
        page.page_type = page.page_type._replace(side=side, index=number - 1)
        page.style = galley.page_style(page.page_type)
        page.style["overflow"] = old_style["overflow"]
        if has_moved and page.style["margin_left"] != old_style["margin_left"]:
            root.translate(page.margin_right - page.margin_left, 0)
            page.margin_left, page.margin_right = page.margin_right, page.margin_left
        if has_links:
            _renumber(galley, root, numbers, number)
        others = [one for one in pages if one is not page]
        root.children = [*root.children, *layout_fixed_boxes(context, others, page)]
        context.current_page = index + 1
        counters: Any = ([0], {"page": [number], "pages": [total]}, [{"page", "pages"}], [])
        areas = [area for area in page.children[1:] if area.children]
        page.children = (root, *areas, *make_margin_boxes(context, page, counters))
        layout_backgrounds(page, context.get_image_from_uri)
