"""Setting each footnote at the foot of the page that calls it.

WeasyPrint's own footnotes can be lost or printed twice, so we keep room for ours and place them.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from jorune.typeset.compose.galley import Galley, Trial, put_on
from jorune.typeset.markup import Attribute
from jorune.typeset.weasy.boxes import Box, all_boxes, attribute, drop_top_edge

# The share of a page that footnotes may take. Those that don't fit go on to the next.
MOST_ROOM = 0.65
# Room that was kept for a note which then moved on is left empty, if it is no more than this.
SLACK = 40


class Footnotes:
    """A galley's footnotes. Those `carried` were called on a page that had no room for them."""

    def __init__(self, galley: Galley) -> None:
        self.galley, self.carried = galley, list[str]()
        notes = galley.marked(Attribute.NOTE)
        self._unplaced = {str(attribute(box, Attribute.NOTE)): box for box in notes}
        self._laid: dict[str, Box] = {}
        for box in self._unplaced.values():
            galley.lift(box)

    def _calls_in(self, box: Box) -> list[str]:
        """Return the notes that a box calls for the first time, with any that they call."""
        found: dict[str, None] = {}
        waiting = [box] if self._unplaced else []
        while waiting:
            for name in (attribute(one, Attribute.CALLS) for one in all_boxes(waiting.pop(0))):
                if name and name in self._unplaced and name not in found:
                    found[name] = None
                    waiting.append(self._unplaced[name])
        return list(found)

    def _wanted(self, trial: Trial, pictures: Sequence[Box]) -> list[str]:
        calls = (name for box in (*pictures, trial.page) for name in self._calls_in(box))
        return list(dict.fromkeys([*self.carried, *calls]))

    def _depth(self, names: Sequence[str], page: Box) -> float:
        """Only the first note keeps its margin and its rule."""
        for name in names:
            if name not in self._laid:
                self._laid[name] = self.galley.lay_alone(self._unplaced[name], page)
        notes = [self._laid[name] for name in names]
        if not notes:
            return 0
        return notes[0].margin_height() + sum(note.height for note in notes[1:])

    def fitted(
        self, lay: Callable[[float], Trial], pictures: Sequence[Box]
    ) -> tuple[Trial, list[str]]:
        """Return a page with room kept for its notes, and those notes. `lay` is told the room.

        More room leaves fewer calls on the page, so search for the least that is enough.
        """
        full = lay(0)
        page, wanted = full.page, self._wanted(full, pictures)
        depths = [self._depth(wanted[:count], page) for count in range(len(wanted) + 1)]
        if not wanted or depths[-1] <= full.room_left - 4:
            return full, wanted
        low, high = 1, max(1, bisect_right(depths, MOST_ROOM * page.height) - 1)
        likely = round(len(wanted) * page.height / (page.height + depths[-1]))
        count = min(high, max(low, likely))
        with_all = with_some = None
        while low <= high:
            trial = lay(depths[count])
            names = self._wanted(trial, pictures)
            if trial.is_overfull:
                high = count - 1
            elif len(names) > count:
                with_some, low = (trial, names[:count]), count + 1
            elif depths[count] - depths[len(names)] <= SLACK:
                return trial, names
            else:
                with_all, low, high = (trial, names), max(low, len(names)), count - 1
            count = (low + high) // 2
        return with_all or with_some or (full, [])

    def place(
        self, trial: Trial, names: Sequence[str], pictures: Sequence[Box], foot: float
    ) -> float:
        """Put the notes on a page, to end at `foot`, and return where they start.

        Any others that the page calls are carried over.
        """
        self.carried = [name for name in self._wanted(trial, pictures) if name not in names]
        y = top = foot - self._depth(names, trial.page)
        for number, name in enumerate(names):
            note = self._laid.pop(name)
            if number:
                drop_top_edge(note)
            put_on(trial.page, note, y)
            y += note.margin_height()
            del self._unplaced[name]
        return top
