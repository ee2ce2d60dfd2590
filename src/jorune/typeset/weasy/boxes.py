"""Reading WeasyPrint's boxes. Lengths here are CSS pixels, of which there are 96 to the inch."""

from collections.abc import Iterator
from typing import Any

# A box before layout or after it, and an element of the HTML. WeasyPrint has no types for them.
Box = Any
Element = Any


def children_of(box: Box) -> list[Box]:
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def all_boxes(box: Box) -> Iterator[Box]:
    """Yield a box and all those inside it, in order."""
    waiting = [box]
    while waiting:
        yield (box := waiting.pop())
        waiting += reversed(children_of(box))


def attribute(box: Box, name: str) -> str | None:
    return None if box.element is None or is_generated(box) else box.element.get(name)


def has_class(box: Box, *names: str) -> bool:
    return not set(names).isdisjoint((attribute(box, "class") or "").split())


def is_generated(box: Box) -> bool:
    """Whether a style sheet made it, and it is not in the HTML."""
    return (box.element_tag or "").endswith(("::before", "::after", "::marker"))


def is_picture(box: Box) -> bool:
    return hasattr(box, "replacement")


def is_ink(box: Box) -> bool:
    """Whether it is words or a picture, and not a box that only holds others."""
    return is_picture(box) or bool(getattr(box, "text", "").strip())


def has_ink(box: Box) -> bool:
    return any(map(is_ink, all_boxes(box)))


def foot_of(box: Box) -> float | None:
    """Return how far down the words and pictures in a box reach, if it has any."""
    feet = (one.position_y + one.margin_height() for one in all_boxes(box) if is_ink(one))
    return max(feet, default=None)


def pixels(amount: float) -> Any:
    """Return a length as a style holds it."""
    from weasyprint.css.properties import Dimension

    return Dimension(amount, "px")
