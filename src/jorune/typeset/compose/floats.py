"""The pictures that leave the text for the head or foot of a page, or for a page of their own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from jorune.typeset.compose.galley import Galley, put_on
from jorune.typeset.markup import Attribute
from jorune.typeset.weasy.boxes import Box, attribute

# The share of a page that such pictures may take together.
MOST_ROOM = 0.97


@dataclass(eq=False)
class Float:
    """A picture out of the text. `order` is its place there, or that of what it `faces`."""

    box: Box
    goes: str
    order: int
    side: str = ""
    faces: str = ""
    width: float | None = None
    laid: Box = field(init=False)  # once `Floats.depth` has measured it

    @property
    def is_a_facing_plate(self) -> bool:
        return bool(self.faces) and self.goes == "page"


class Floats:
    """A galley's floats: those `ahead` of the text, and those `waiting` for the next places."""

    def __init__(self, galley: Galley) -> None:
        self.galley, self.ahead, self.waiting = galley, list[Float](), list[Float]()
        ids = {element.get("id"): n for element, n in galley.order.items()}
        for box in galley.marked(Attribute.GOES):
            if (goes := str(attribute(box, Attribute.GOES))) != "here":
                faces = faces if (faces := attribute(box, Attribute.FACES) or "") in ids else ""
                order = ids[faces] if faces else galley.order[box.element]
                side = attribute(box, Attribute.SIDE) or ""
                self.ahead.append(Float(box, goes, order, side, faces))
                galley.lift(box)
        self.ahead.sort(key=lambda one: one.order)

    def put_off(self, box: Box, width: float) -> None:
        """Send a picture that does not fit where it stands to the head of a later page."""
        self.galley.lift(box)
        order = self.galley.order[box.element]
        self.ahead.append(Float(box, "later", order, width=width))
        self.ahead.sort(key=lambda one: one.order)

    def reached(self, order: float) -> list[Float]:
        return [one for one in self.ahead if one.order < order]

    def wait_for_a_place(self, floats: Sequence[Float]) -> None:
        self.ahead = [one for one in self.ahead if one not in floats]
        # A plate that faces an entry can have only the very next page.
        self.waiting = sorted([*self.waiting, *floats], key=lambda one: not one.is_a_facing_plate)

    def depth(self, floats: Iterable[Float], page: Box) -> float:
        depth = 0.0
        for one in floats:
            if not hasattr(one, "laid"):
                one.laid = self.galley.lay_alone(one.box, page, one.width)
            depth += one.laid.margin_height()
        return depth

    def fits(self, one: Float, beside: Sequence[Float], page: Box) -> bool:
        if one.goes == "page" or one.side not in ("", page.page_type.side):
            return False
        if one.side and beside:  # the two halves must be level
            return False
        return not beside or self.depth([*beside, one], page) <= MOST_ROOM * page.height

    def room(self, floats: Sequence[Float], page: Box) -> tuple[float, float]:
        """Return the room that these take at the head of a page, and at its foot."""
        foot = self.depth((one for one in floats if one.goes == "bottom"), page)
        return self.depth(floats, page) - foot, foot

    def place(self, floats: Sequence[Float], page: Box, top: float, foot: float) -> None:
        """Put them on a page, from `top` down and from `foot` up."""
        self.depth(floats, page)
        for one in floats:
            if one.goes != "bottom":
                put_on(page, one.laid, top, is_first=True)
                one.laid.translate((page.width - (one.width or page.width)) / 2, 0)
                top += one.laid.margin_height()
        for one in reversed(floats):
            if one.goes == "bottom":
                put_on(page, one.laid, foot := foot - one.laid.margin_height())
        self.waiting = [one for one in self.waiting if one not in floats]
        self.ahead = [one for one in self.ahead if one not in floats]
