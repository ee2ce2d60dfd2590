"""Finding the room that is left at the foot of a page's columns."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from jorune.typeset.compose.galley import Galley, Trial
from jorune.typeset.weasy.boxes import Box, all_boxes, children_of, foot_of

# As shares of a page's depth: a gap worth closing with text, one worth a larger picture, and one
# for which an entry or a table is split.
SMALL_GAP, ROOMY_GAP, WIDE_GAP = 0.07, 0.14, 1 / 3


class Gap(NamedTuple):
    """The room left at the foot of a column, and the boxes that begin after it, outermost first."""

    column: Box
    width: float
    depth: float
    next: list[Box]
    ends_the_page: bool


def first_boxes(box: Box) -> Iterator[Box]:
    """Yield a box, its first child, and so on down."""
    yield box
    while inside := children_of(box):
        yield (box := inside[0])


def _columns_that_go_on(trial: Trial, galley: Galley, following: list[Box]) -> list[Box]:
    """Return the last columns on a page, if their text goes on to the next."""
    root = trial.page.children[0]
    sets = [box for box in all_boxes(root) if any(child.is_column for child in children_of(box))]
    if not sets or not trial.after or (following and following[0].element is sets[-1].element):
        return []
    goes_on = sets[-1].element in galley.still_open(trial.after.resume_at)
    return children_of(sets[-1]) if goes_on else []


def gaps_on(trial: Trial, galley: Galley) -> list[Gap]:
    """Return the gap under each column that runs to the page's foot, or else under the page."""
    following = galley.beginning(trial.after.resume_at) if trial.after else []
    if not (columns := _columns_that_go_on(trial, galley, following)):
        return [Gap(trial.page.children[0], trial.page.width, trial.room_left, following, True)]
    gaps = []
    for column, after in zip_longest(columns, columns[1:]):
        boxes = following
        if after is not None:
            first, last = children_of(after)[:1], children_of(column)[-1:]
            if last and last[0].style["break_after"] == "column":
                continue
            is_fresh = first and last and first[0].element not in (last[0].element, after.element)
            boxes = list(first_boxes(galley.source_of(first[0])[1])) if is_fresh else []
        depth = trial.foot - (foot_of(column) or column.position_y)
        gaps.append(Gap(column, column.width, depth, boxes, after is None))
    return gaps
