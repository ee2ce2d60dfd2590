"""Reading a finished layout: text that has run out of its place, and the ground behind pictures."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from jorune.publish.pdf.placing import WHITE

# In CSS pixels, of which there are 96 to the inch.
LEEWAY = 1.5


class Spill(NamedTuple):
    """`within` is the nearest id around the text, if there is one."""

    text: str
    within: str
    page: int


def _inside(box: Any) -> list[Any]:
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def spills(document: Any) -> Iterator[Spill]:
    """Text beyond the side of any block or cell that holds it, or beyond the foot of the page."""
    from weasyprint.formatting_structure import boxes

    for number, page in enumerate(document.pages, 1):
        waiting = [(box, -LEEWAY, page.width + LEEWAY, "") for box in _inside(page._page_box)]
        while waiting:
            box, left, right, within = waiting.pop()
            if isinstance(box, boxes.TextBox):
                is_aside = box.position_x < left or box.position_x + box.width > right
                if box.text.strip() and (
                    is_aside or box.position_y + box.height > page.height + LEEWAY
                ):
                    yield Spill(box.text.strip(), within, number)
                continue
            if box.style["transform"] or (box.element_tag or "").endswith("::marker"):
                continue
            if isinstance(box, boxes.BlockContainerBox) and not isinstance(box, boxes.MarginBox):
                start = box.border_box_x()
                right = min(right, start + box.border_width() + LEEWAY)
                if box.margin_left < 0:  # hung in the margin on purpose, as a list's number is
                    left = max(0, start) - LEEWAY
                elif box.style["text_indent"].value >= 0:
                    left = max(left, start - LEEWAY)
            if box.element is not None:
                within = box.element.get("id") or within
            waiting += [(child, left, right, within) for child in _inside(box)]


def _over(colour: Any, ground: tuple[int, ...]) -> tuple[int, ...]:
    if isinstance(colour, str) or not colour.alpha:
        return ground
    parts = zip(colour.to("srgb").coordinates, ground, strict=True)
    return tuple(
        round(255 * part * colour.alpha + behind * (1 - colour.alpha)) for part, behind in parts
    )


def grounds(document: Any) -> dict[int, tuple[int, ...]]:
    """The flat colour behind each picture, by the identity of its style."""
    found = {}
    waiting: list[tuple[Any, tuple[int, ...]]] = [
        (page._page_box, WHITE) for page in document.pages
    ]
    while waiting:
        box, ground = waiting.pop()
        ground = _over(box.style["background_color"], ground)
        if hasattr(box, "replacement"):
            found[id(box.style)] = ground
        waiting += [(child, ground) for child in _inside(box)]
    return found
