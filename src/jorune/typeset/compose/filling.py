"""Closing the gap that a picture, an entry or a table leaves when it does not fit its page."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile
from math import inf
from xml.etree.ElementTree import Element

from jorune.typeset.compose.floats import Floats
from jorune.typeset.compose.galley import Galley, Trial
from jorune.typeset.compose.gaps import ROOMY_GAP, SMALL_GAP, WIDE_GAP, Gap, first_boxes, gaps_on
from jorune.typeset.markup import Attribute, Class
from jorune.typeset.measures import PRESS_PPI
from jorune.typeset.weasy.boxes import (
    Box,
    all_boxes,
    attribute,
    has_class,
    has_ink,
    is_picture,
    pixels,
    pixels_across,
)

SMALLEST, LARGEST = 0.65, 1.7  # of a picture's usual size
WIDEST_BESIDE = 0.52  # of its column, for a picture with text beside it
MOST_MENDS = 10
_UNITS = Class.ENTRY, Class.KEPT, Class.SIDEBAR, Class.WHOLE


def _is_heading(box: Box) -> bool:
    return box.element_tag in ("h2", "h3", "h4") or has_class(box, Class.HEADS)


def _is_movable(box: Box) -> bool:
    return attribute(box, Attribute.GOES) is not None


def _is_text(box: Box) -> bool:
    return not (_is_movable(box) or _is_heading(box))


def _is_kept_whole(box: Box) -> bool:
    is_a_unit = has_class(box, *_UNITS) or box.element_tag == "table"
    return bool(is_a_unit and box.style["break_inside"] != "auto")


def _entry_pictures(box: Box) -> list[Box]:
    figures: dict[Element, Box] = {}
    for one in all_boxes(box):
        if one.element_tag == "figure" and has_class(one, Class.PLATE) and _has_an_image(one):
            figures.setdefault(one.element, one)
    return list(figures.values())


def _has_an_image(figure: Box) -> bool:
    return any(map(is_picture, all_boxes(figure)))


def _image_in(figure: Box) -> Box:
    return next(filter(is_picture, all_boxes(figure)))


def _most_growth(figure: Box, entry: Box) -> float:
    """Return how far a picture can grow within its entry, and stay sharp in print if it is now."""
    image = _image_in(figure)
    share = (WIDEST_BESIDE if figure.is_floated() else 1) * entry.width / figure.width
    ppi = pixels_across(image) * 96 / image.width
    return min(share, (ppi - 1) / PRESS_PPI) if ppi >= PRESS_PPI else share


class Filler:
    """The closer of one page's gaps. `lay` lays that page out again, as the text now stands."""

    def __init__(self, galley: Galley, floats: Floats, lay: Callable[[], Trial]) -> None:
        self.galley, self.floats, self.lay = galley, floats, lay
        self._tried: set[tuple[str, Element]] = set()

    def filled(self, trial: Trial) -> Trial:
        for _ in range(MOST_MENDS):
            if not (better := self._in_order(trial) or self._closed(trial)):
                break
            trial = better
        for gap in gaps_on(trial, self.galley) if trial.after and trial.last_break == "any" else ():
            if gap.depth > ROOMY_GAP * trial.page.height:
                trial = self._grown(trial, gap) or trial
        return trial

    def _is_new(self, mend: str, box: Box) -> bool:
        is_new = (mend, box.element) not in self._tried
        self._tried.add((mend, box.element))
        return is_new

    def _in_order(self, trial: Trial) -> Trial | None:
        """Put off any picture that would come before an earlier one which was put off."""
        firsts = [one.order for one in self.floats.ahead if one.goes == "later"]
        for laid in filter(_is_movable, all_boxes(trial.page)) if firsts else ():
            if self.galley.order[laid.element] > firsts[0] and self._is_new("order", laid):
                figure = self.galley.source_of(laid)[1]
                if self._text_pulled_before(figure):
                    self._tried.remove(("order", laid.element))
                else:
                    self.floats.put_off(figure, laid.margin_width())
                return self.lay()
        return None

    def _what_is_next(self, gap: Gap) -> list[Box]:
        """Return the boxes that did not fit, looking past any headings that stay with them."""
        for box in gap.next:
            if has_class(box, *_UNITS) or box.element_tag == "section":
                break
            if _is_heading(box):
                parent, box = self.galley.source_of(box)
                rest = list(parent.children)[list(parent.children).index(box) :]
                return list(first_boxes(next(dropwhile(_is_heading, rest), box)))
        return gap.next

    def _closed(self, trial: Trial) -> Trial | None:
        depth = trial.page.height
        for gap in gaps_on(trial, self.galley) if trial.after else ():
            if gap.depth < SMALL_GAP * depth or (gap.ends_the_page and trial.last_break != "any"):
                continue
            boxes = self._what_is_next(gap)
            if figure := next(filter(_is_movable, boxes), None):
                better = self._past_a_picture(trial, gap, figure)
            else:
                entry = next((box for box in boxes if has_class(box, Class.ENTRY)), None)
                better = self._shrunk_for(trial, gap, entry) if entry else None
                if gap.depth > WIDE_GAP * depth:
                    better = better or self._grown(trial, gap, to=WIDE_GAP * depth)
                    better = better or self._split(trial, gap, boxes)
            if better:
                return better
        return None

    # A chapter's pictures

    def _past_a_picture(self, trial: Trial, gap: Gap, figure: Box) -> Trial | None:
        """Make it a little smaller if it then fits, or else let the text go on before it."""
        if not has_class(figure, Class.SIZED) and self._is_new("shrink", figure):
            laid = self.galley.lay_alone(figure, trial.page, gap.width)
            room = gap.depth - (8 if figure in gap.next else 48)
            excess = laid.margin_height() - room
            share = 1 - excess / _image_in(laid).height if _has_an_image(laid) else 0
            fits = partial(_has, figure)
            if SMALLEST < share < 1 and (better := self._resized([laid], share, fits)):
                return better
        is_across = gap.width == trial.page.width and not figure.is_floated()
        if is_across or not self._text_pulled_before(figure):
            if not gap.ends_the_page or not self._is_new("put off", figure):
                return None
            self.floats.put_off(figure, gap.width)
        return self.lay()

    def _text_pulled_before(self, figure: Box) -> bool:
        parent, figure = self.galley.source_of(figure)
        boxes = list(parent.children)
        at = boxes.index(figure)
        last = next((n for n in range(at, len(boxes)) if _is_text(boxes[n])), None)
        if last is None or not has_class(parent, Class.FLOW) or not has_ink(boxes[last]):
            return False
        boxes[at : last + 1] = sorted(boxes[at : last + 1], key=_is_movable)
        parent.children = boxes
        return True

    # Entries

    def _resized(
        self, figures: Sequence[Box], share: float, is_good: Callable[[Trial], bool]
    ) -> Trial | None:
        """Scale these pictures from their laid-out size, and undo it unless the page is good."""
        changes = []
        for laid in figures:
            figure, image = self.galley.source_of(laid)[1], _image_in(laid)
            source = self.galley.source_of(image)[1]
            changes.append((source.style, "max_height", image.height * share))
            if figure.is_floated() or has_class(figure, Class.PLATE):
                changes.append((figure.style, "width", laid.width * share))
                changes.append((source.style, "width", image.width * share))
        before = [style[key] for style, key, _ in changes]
        for style, key, size in changes:
            style[key] = pixels(size)
        if is_good(trial := self.lay()):
            return trial
        for (style, key, _), old in zip(changes, before, strict=True):
            style[key] = old
        return None

    def _shrunk_for(self, trial: Trial, gap: Gap, entry: Box) -> Trial | None:
        """Make the pictures of a column's entries smaller, if one more entry then fits."""
        if gap.depth < 2 * ROOMY_GAP * trial.page.height or not self._is_new("shrink", entry):
            return None
        laid = self.galley.lay_alone(entry, trial.page, gap.width)
        figures = [*_entry_pictures(gap.column), *_entry_pictures(laid)]
        # A picture with text beside it gives back only part of its height.
        give = sum(_image_in(one).height * (0.5 if one.is_floated() else 1) for one in figures)
        share = 1 - (laid.margin_height() + 6 - gap.depth) / give if give else 0
        if not SMALLEST < share < 1:
            return None
        return self._resized(figures, share, partial(_has, entry))

    def _grown(self, trial: Trial, gap: Gap, to: float = inf) -> Trial | None:
        """Make the pictures of a column's entries larger, if that leaves a gap of at most `to`."""
        entries = (box for box in all_boxes(gap.column) if has_class(box, Class.ENTRY))
        widest = {x: _most_growth(x, entry) for entry in entries for x in _entry_pictures(entry)}
        figures = [one for one, share in widest.items() if share > 1.03]
        if not figures or not trial.after:
            return None
        heights = sum(_image_in(one).height for one in figures)
        share = min(LARGEST, *map(widest.__getitem__, figures), 1 + (gap.depth - 12) / heights)
        is_enough = share >= 1.08 and gap.depth - (share - 1) * heights <= to
        if not is_enough or not self._is_new("grow", figures[0]):
            return None
        ends_at, count = trial.after.resume_at, len(gaps_on(trial, self.galley))

        def is_good(new: Trial) -> bool:
            gaps = gaps_on(new, self.galley)
            if not new.after or new.after.resume_at != ends_at or len(gaps) != count:
                return False
            return min(one.depth for one in gaps) <= to and not new.is_overfull

        if better := self._resized(figures, share, is_good):
            return better
        self._tried.remove(("grow", figures[0].element))
        return self._resized(figures, (1 + share) / 2, is_good) if to == inf else None

    def _split(self, trial: Trial, gap: Gap, boxes: Sequence[Box]) -> Trial | None:
        """Let what was to be kept whole run on, unless its author asked and a page can hold it."""
        whole, depth = list(filter(_is_kept_whole, boxes)), trial.page.height
        if not whole or not self._is_new("split", whole[0]):
            return None
        is_a_near_box = has_class(whole[0], Class.SIDEBAR) and gap.depth < depth / 2
        is_precious = has_class(whole[0], Class.KEPT) or is_a_near_box
        if is_precious and self.galley.lay_alone(whole[0], trial.page, gap.width).height <= depth:
            return None
        for box in whole:
            box.style["break_inside"] = "auto"
        return self.lay()


def _has(box: Box, trial: Trial) -> bool:
    """Whether a page has this box, and room for it."""
    is_there = any(one.element is box.element for one in all_boxes(trial.page))
    return is_there and not trial.is_overfull
