"""Reading a typed table whose first column is a roll of the dice."""

import re
from collections import Counter
from itertools import pairwise

from jorune.model.prose import ProseNode

_DIE = re.compile(r"(\d{0,2}) ?[dD] ?(\d{1,4}|%)")
_ROLLS = re.compile(r"(\d{1,4})(?: ?(?:[-–—]|to) ?(\d{1,4}))?\.?")


def is_a_die(heading: str) -> bool:
    return bool(_DIE.fullmatch(heading))


def rows_of(table: ProseNode) -> list[list[ProseNode]]:
    return [row.children for row in table.children]


def has_spans(table: ProseNode) -> bool:
    """Whether its cells are not in a plain grid, as those of HTML's tables need not be."""
    rows = rows_of(table)
    spans = (x.keys.get(key, "1") for row in rows for x in row for key in ("colspan", "rowspan"))
    return len(set(map(len, rows))) > 1 or any(span != "1" for span in spans)


def _rolls(cell: str, highest: int) -> list[int] | None:
    """Return the totals that a cell such as `1, 3–5` or `96–00` stands for."""
    totals: list[int] = []
    for part in cell.split(","):
        if not (found := _ROLLS.fullmatch(part.strip())):
            return None
        zero = highest if highest in (10, 100) else 0
        first, last = (int(n) or zero for n in (found[1], found[2] or found[1]))
        totals += range(first if first <= last else 0, last + 1)
    return totals


def runs_of_columns(table: ProseNode) -> list[range]:
    """Return the runs of columns that each have a first column of their own, side by side."""
    columns = [[cell.words for cell in column] for column in zip(*rows_of(table), strict=True)]

    def starts_afresh(column: list[str]) -> bool:
        if is_a_die(column[0]) or (column[0] and column[0] == columns[0][0]):
            return True
        ours, firsts = (_rolls(", ".join(filter(None, one[1:])), 0) for one in (column, columns[0]))
        if not (ours and firsts) or ours != list(range(ours[0], ours[-1] + 1)):
            return False
        return ours[0] > max(firsts) and (ours[0] - 1) % len(firsts) == 0

    starts = [0]
    for number, column in enumerate(columns[:-1]):
        if number > starts[-1] + 1 and starts_afresh(column):
            starts.append(number)
    return [range(a, b) for a, b in pairwise([*starts, len(columns)])]


def wrong_rolls(table: ProseNode) -> tuple[str, list[int], list[int]] | None:
    """Return a dice table's die, the totals that it skips and those that it repeats, if any."""
    head, *body = rows_of(table)
    if has_spans(table) or not body or not (die := _DIE.fullmatch(head[0].words)):
        return None
    count, sides = int(die[1] or 1), 100 if die[2] == "%" else int(die[2])
    totals = set(range(count, count * sides + 1))
    if sides in (44, 66, 88, 666):  # each digit is a die
        totals = {n for n in totals if len(str(n)) == len(die[2])}
        totals = {n for n in totals if all("1" <= digit <= die[2][0] for digit in str(n))}
    firsts = [run[0] for run in runs_of_columns(table)]
    if any(head[n].words not in (head[0].words, "") for n in firsts):
        return None
    rolled = Counter[int]()
    for cell in filter(None, (row[n].words for row in body for n in firsts)):
        if (rolls := _rolls(cell, sides)) is None:
            return None
        rolled.update(rolls)
    if len(firsts) > 1 and all(times == len(firsts) for times in rolled.values()):
        rolled = Counter(rolled.keys())  # separate tables, side by side
    skipped, repeated = sorted(totals - rolled.keys()), sorted(n for n in rolled if rolled[n] > 1)
    return (head[0].words, skipped, repeated) if skipped or repeated else None
