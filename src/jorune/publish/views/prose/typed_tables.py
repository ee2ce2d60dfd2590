"""An author's table as HTML: split if it is too wide, and folded if it is a short dice table."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from math import ceil

from markupsafe import Markup

from jorune.model.assets import Face
from jorune.model.prose import ProseNode
from jorune.publish.views.prose import widths
from jorune.text.dice_tables import has_spans, is_a_die, rows_of, runs_of_columns

# In ems: the room that the web is taken to have for folding, and the gap between folds.
WEB_ROOM, FOLD_GAP = 24, 1.0
# A heading row of more letters than this is not repeated on each page, which it might fill.
LONGEST_HEAD = 400
_ROW_END = Markup("</tr>\n")
Rows = list[list[ProseNode]]


@dataclass(frozen=True)
class TablePrinter:
    """The printer of tables. `room` is the ems that one may take in `face`, if that is limited."""

    face: Face
    room: float | None
    inside: Callable[[ProseNode], Markup]

    def _narrowest(self, rows: Rows) -> list[float]:
        columns = zip(*rows, strict=True)
        return [widths.narrowest([cell.words for cell in column], self.face) for column in columns]

    def _groups(self, table: ProseNode) -> list[list[int]]:
        """Return the columns of each table that this one must become."""
        rows = rows_of(table)
        whole = [list(range(max(map(len, rows))))]
        if self.room is None or has_spans(table):
            return whole
        if sum(least := self._narrowest(rows)) <= self.room:
            return whole
        return [
            [half[n] for n in group]
            for half in runs_of_columns(table)
            for group in widths.groups_that_fit([least[n] for n in half], self.room)
        ]

    def splits(self, table: ProseNode) -> bool:
        return len(self._groups(table)) > 1

    def html(self, table: ProseNode, at: Markup) -> Markup:
        rows = rows_of(table)
        is_dice = is_a_die(rows[0][0].words) and "head" in rows[0][0].keys and not has_spans(table)
        if has_spans(table):
            return self._grid(rows, at, is_squeezed=len(rows[0]) > 3)
        tables = []
        for group in self._groups(table):
            part = [[row[n] for n in group] for row in rows]
            is_squeezed = self.room is not None and sum(self._narrowest(part)) > self.room
            part = self._folded(part) if is_dice else part
            tables.append(self._grid(part, at, is_dice, is_squeezed))
        return Markup().join(tables)

    def _folded(self, rows: Rows) -> Rows:
        """Deal the rows into as many runs, side by side, as can have each result on one line."""
        head, *body = rows
        if len(head) != 2 or any(x.kind == "picture" for row in body for x in row[1].walk()):
            return rows
        columns = zip(*rows, strict=True)
        widest = (max(widths.width_of(cell.words, self.face) for cell in x) for x in columns)
        width = FOLD_GAP + sum(widths.PADDING + widths.BOLDER * one for one in widest)
        folds = max(1, min(int((self.room or WEB_ROOM) // width), len(body) // 3, 4))
        deep, blank = ceil(len(body) / folds), [ProseNode("cell")] * 2
        folds = ceil(len(body) / deep) if body else 1
        body += [blank] * (deep * folds - len(body))
        return [head * folds, *([x for row in body[n::deep] for x in row] for n in range(deep))]

    def _cell(self, cell: ProseNode, kind: str, is_squeezed: bool) -> Markup:
        align = cell.keys.get("align")
        styles = [f"text-align:{align}"] if align in ("left", "right", "center") else []
        styles += ["overflow-wrap: anywhere"] if is_squeezed else []
        spans = {key: cell.keys.get(key, "") for key in ("colspan", "rowspan")}
        keys = {key: n for key, n in spans.items() if re.fullmatch("[1-9][0-9]?", n)}
        keys |= {"class": kind, "style": "; ".join(styles)}
        attributes = Markup().join(Markup(' {}="{}"').format(*x) for x in keys.items() if x[1])
        tag = "th" if "head" in cell.keys else "td"
        return Markup("<{0}{1}>{2}</{0}>").format(tag, attributes, self.inside(cell))

    def _grid(
        self, rows: Rows, at: Markup, is_dice: bool = False, is_squeezed: bool = False
    ) -> Markup:
        """If not even two columns fit, words are broken rather than lost."""
        kinds = ["name rolls" if is_a_die(x.words) else "name" for x in rows[0]]
        kinds = kinds if is_dice else [""] * len(kinds)
        lines = []
        for number, row in enumerate(rows):
            pairs = zip_longest(row, kinds[: len(row)])
            cells = Markup().join(self._cell(x, kind or "", is_squeezed) for x, kind in pairs)
            is_even = is_dice and number and number % 2 == 0
            lines.append(Markup('<tr class="even">' if is_even else "<tr>") + cells + _ROW_END)
        head = Markup("<thead>{}</thead>").format(lines.pop(0)) if _can_repeat(rows[0]) else ""
        look = Markup(' class="figures dice"') if is_dice else ""
        table = Markup("<table{}{}>{}<tbody>{}</tbody></table>")
        return table.format(look, at, head, Markup().join(lines))


def _can_repeat(row: list[ProseNode]) -> bool:
    """Whether a row is all headings, and short enough to stand at the top of every page."""
    is_a_head = all("head" in cell.keys and "rowspan" not in cell.keys for cell in row)
    letters, parts = sum(len(x.words) for x in row), sum(1 for x in row for _ in x.walk())
    return is_a_head and letters < LONGEST_HEAD and parts < 60
