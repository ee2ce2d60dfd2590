"""A document's boxes before layout, which can be laid out one page at a time and then changed."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from jorune.typeset.markup import Class
from jorune.typeset.weasy.boxes import (
    Box,
    PageKind,
    all_boxes,
    attribute,
    children_of,
    foot_of,
    has_class,
    is_generated,
    is_ink,
)
from jorune.typeset.weasy.layout import BoxTree, Path, Start


class Trial(NamedTuple):
    """One try at a page. `after` is where the next starts, or None if nothing is left."""

    page: Box
    after: Start | None
    last_break: str

    @property
    def foot(self) -> float:
        return self.page.content_box_y() + self.page.height

    @property
    def room_left(self) -> float:
        return self.foot - (foot_of(self.page.children[0]) or self.page.content_box_y())

    @property
    def is_overfull(self) -> bool:
        return (foot_of(self.page.children[0]) or 0) > self.foot + 2


class Galley:
    """A box tree that is laid out one page at a time. `order` numbers its elements as typed."""

    def __init__(self, tree: BoxTree) -> None:
        self.tree, self.root, self.lay_alone = tree, tree.root, tree.lay_alone
        self.order = {element: n for n, element in enumerate(tree.document.iter())}
        self._sources: dict[Element, tuple[Box, Box]] = {}
        for parent in all_boxes(self.root):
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
        return Start(None, side, self.tree.first_page_name)

    def beginning(self, resume_at: Path) -> list[Box]:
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
        if len(pair) == 2 and all(attribute(one, "class") == Class.FLOW for one in pair):
            first, second = pair
            first.children = [*(x for x in first.children if not is_generated(x)), *second.children]
            moved = (x for x in second.children if x.element is not second.element)
            self._sources |= {x.element: (first, x) for x in moved}
            del siblings[at]
        parent.children = siblings
        if attribute(parent, "class") == Class.FLOW and all(map(is_generated, siblings)):
            self.lift(parent)

    def start_a_page_with(self, box: Box) -> None:
        """Inside columns a break ends only the column, so any run of them is parted here."""
        parent, box = self.source_of(box)
        while has_class(parent, Class.FLOW):
            outer, parent = self.source_of(parent)
            boxes, siblings = list(parent.children), list(outer.children)
            if at := boxes.index(box):
                parent.children, rest = boxes[:at], parent.copy_with_children(boxes[at:])
                rest.element = parent.element.makeelement("div", {"class": Class.FLOW})
                rest.style, self.order[rest.element] = parent.style.copy(), self.order[box.element]
                siblings.insert(siblings.index(parent) + 1, rest)
                outer.children = siblings
                self._sources[rest.element] = outer, rest
                self._sources |= {x.element: (rest, x) for x in boxes[at:] if not is_generated(x)}
                parent = rest
            parent, box = outer, parent
        box.style["break_before"] = "page"

    def still_open(self, resume_at: Path) -> Iterator[Element]:
        """Yield the elements that began before this place and go on after it."""
        box = self.root
        while resume_at and isinstance(index := max(resume_at), int):
            if index >= len(children_of(box)):
                return
            box, resume_at = children_of(box)[index], resume_at[index]
            if resume_at:
                yield box.element

    def lay_page(self, start: Start, kind: PageKind, number: int, top: float, foot: float) -> Trial:
        """Lay out one page, keeping so much room free at its head and its foot."""
        page, after = self.tree.lay_page(start, kind, number, top, foot)
        return Trial(page, after if after.resume_at or kind.blank else None, after.break_before)


def put_on(page: Box, laid: Box, y: float, *, is_first: bool = False) -> None:
    """Add a box that was laid out alone to a page, with the top of its margin at `y`."""
    laid.translate(page.content_box_x() - laid.position_x, y - laid.position_y)
    root = page.children[0]
    root.children = [laid, *root.children] if is_first else [*root.children, laid]
