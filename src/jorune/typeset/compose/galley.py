"""A document's boxes before layout, which can be laid out one page at a time and then changed."""

from collections.abc import Iterator
from copy import deepcopy
from math import inf
from typing import Any, NamedTuple

from jorune.typeset.weasy.boxes import (
    Box,
    Element,
    all_boxes,
    attribute,
    children_of,
    foot_of,
    has_class,
    is_generated,
    is_ink,
    pixels,
)


class Start(NamedTuple):
    """Where a page starts. `resume_at` is WeasyPrint's path to that box, or None for the first."""

    resume_at: Any
    next_page: dict[str, Any]
    counters: Any
    broken: dict[Any, Any]  # the floats that the last page could not finish


class Trial(NamedTuple):
    """One try at a page. `after` is where the next starts, or None if nothing is left."""

    page: Box
    after: Start | None
    last_break: str

    @property
    def foot(self) -> float:
        return float(self.page.content_box_y() + self.page.height)

    @property
    def room_left(self) -> float:
        return self.foot - (foot_of(self.page.children[0]) or float(self.page.content_box_y()))

    @property
    def is_overfull(self) -> bool:
        return (foot_of(self.page.children[0]) or 0) > self.foot + 2


class Galley:
    """`order` numbers the elements as they stand in the HTML."""

    def __init__(self, html: Any, context: Any, root: Box) -> None:
        self.html, self.context, self.root = html, context, root
        self.order = {element: n for n, element in enumerate(html.etree_element.iter())}
        self._sources: dict[Element, tuple[Box, Box]] = {}
        for parent in all_boxes(root):
            for child in children_of(parent):
                self._sources.setdefault(child.element, (parent, child))

    def marked(self, name: str) -> list[Box]:
        """Return the box of each element that has this attribute."""
        return [box for _, box in self._sources.values() if attribute(box, name) is not None]

    def source_of(self, box: Box) -> tuple[Box, Box]:
        """Return a box's parent and itself, as they were before layout."""
        return self._sources[box.element]

    def first_start(self) -> Start:
        sides = (box.style["break_before"] for box in self.beginning(None))
        side = next((one for one in sides if one in ("left", "right")), "any")
        counters: Any = ([0], {"pages": [0]}, [{"pages"}], [])
        return Start(None, {"break": side, "page": self.root.page_values()[0]}, counters, {})

    def beginning(self, resume_at: Any) -> list[Box]:
        """Return the boxes that begin at this place, the outermost first."""
        boxes, fresh = [self.root], 0
        while resume_at:
            *_, (index, resume_at) = resume_at.items()
            inside = children_of(boxes[-1])
            if not isinstance(index, int) or index >= len(inside) or is_ink(boxes[-1]):
                return []
            fresh = len(boxes) if index else fresh
            boxes.append(inside[index])
        while inside := children_of(boxes[-1]):
            boxes.append(inside[0])
        return boxes[fresh:]

    def lift(self, box: Box) -> None:
        """Take a box out of the text. Columns that it stood between become one run of columns."""
        parent, box = self.source_of(box)
        siblings, at = list(parent.children), list(parent.children).index(box)
        del siblings[at]
        pair = siblings[at - 1 : at + 1] if at else []
        if len(pair) == 2 and all(attribute(one, "class") == "flow" for one in pair):
            first, second = pair
            first.children = [*(x for x in first.children if not is_generated(x)), *second.children]
            self._sources |= {
                x.element: (first, x) for x in second.children if x.element is not second.element
            }
            del siblings[at]
        parent.children = siblings
        if attribute(parent, "class") == "flow" and all(map(is_generated, siblings)):
            self.lift(parent)

    def start_a_page_with(self, box: Box) -> None:
        """Inside columns a break ends only the column, so any run of them is parted here."""
        parent, box = self.source_of(box)
        while has_class(parent, "flow"):
            outer, parent = self.source_of(parent)
            boxes, siblings = list(parent.children), list(outer.children)
            if at := boxes.index(box):
                parent.children, rest = boxes[:at], parent.copy_with_children(boxes[at:])
                rest.element = parent.element.makeelement("div", {"class": "flow"})
                rest.style, self.order[rest.element] = parent.style.copy(), self.order[box.element]
                siblings.insert(siblings.index(parent) + 1, rest)
                outer.children = siblings
                self._sources[rest.element] = outer, rest
                self._sources |= {x.element: (rest, x) for x in boxes[at:] if not is_generated(x)}
                parent = rest
            parent, box = outer, parent
        box.style["break_before"] = "page"

    def still_open(self, resume_at: Any) -> Iterator[Element]:
        """Yield the elements that began before this place and go on after it."""
        box = self.root
        while resume_at and isinstance(index := max(resume_at), int):
            if index >= len(children_of(box)):
                return
            box, resume_at = children_of(box)[index], resume_at[index]
            if resume_at:
                yield box.element

    def page_style(self, page_type: Any) -> Any:
        from weasyprint.layout.page import set_page_type_computed_styles

        set_page_type_computed_styles(page_type, self.html, self.context.style_for)
        return self.context.style_for(page_type)

    def lay_page(self, start: Start, page_type: Any, number: int, top: float, foot: float) -> Trial:
        """Lay out one page, keeping so much room free at its head and its foot."""
        from weasyprint.layout.page import make_page

        context, counters = self.context, deepcopy(start.counters)
        style = self.page_style(page_type)
        for side, room in (("padding_top", top), ("padding_bottom", foot)):
            style[side] = pixels((style[side].value if style[side].unit == "px" else 0) + room)
        seen: dict[str, Any] = {"anchors": [], "content_lookups": []}
        context.page_maker = [(None, start.next_page, None, None, seen)] * number
        context.broken_out_of_flow, context.rendered_notes = dict(start.broken), []
        context.forced_break = start.next_page["break"] != "any" or start.next_page["page"]
        page, resume_at, next_page = make_page(
            context, self.root, page_type, start.resume_at, number, counters
        )
        after = Start(resume_at, next_page, counters, context.broken_out_of_flow)
        return Trial(page, after if resume_at or page_type.blank else None, next_page["break"])

    def lay_alone(self, box: Box, page: Box, width: float | None = None) -> Box:
        """Lay a box out whole at the page's upper left corner, in a column of this width."""
        from weasyprint.layout.block import block_level_layout

        column = page.copy()
        column.width, box.position_x, box.position_y = width or page.width, page.content_box_x(), 0
        self.context.create_block_formatting_context()
        laid = block_level_layout(self.context, box, -inf, None, column, True, [], [], [])[0]
        self.context.finish_block_formatting_context()
        return laid


def put_on(page: Box, laid: Box, y: float, *, is_first: bool = False) -> None:
    """Add a box that was laid out alone to a page, with the top of its margin at `y`."""
    laid.translate(page.content_box_x() - laid.position_x, y - laid.position_y)
    root = page.children[0]
    root.children = [laid, *root.children] if is_first else [*root.children, laid]
