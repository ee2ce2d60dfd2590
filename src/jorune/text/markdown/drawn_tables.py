"""Reading the tables that pandoc draws with dashes: grids, and columns under a dashed line."""

import re
from itertools import groupby, pairwise
from textwrap import dedent
from typing import NamedTuple

from jorune.model.prose import TextSlip
from jorune.text.markdown.typed import fenced

# The search for a grid's cells grows with the square of its columns.
MOST_COLUMNS = 24
_GRID_RULE = re.compile(r"\+(?>(?:[-=:]++\+)+)")
_DASHED_RULE = re.compile(r" *-{2,}+(?>(?: +-{2,}+)+)")
_FULL_RULE = re.compile(r" *-{5,}")
_MARGIN = re.compile(r"(?: *> ?)*")
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]|]*\]\])")
_CAPTION = re.compile(r"^([ >]*): (?=\S)")


class Cell(NamedTuple):
    """A cell's Markdown, the line on which it starts, and the keys of its node."""

    text: str
    line: int
    keys: dict[str, str]


Table = list[list[Cell]]


def _lined_up(lines: list[str]) -> list[str]:
    """Pad the cells of a grid that was edited without moving its bars, if no cells are merged."""
    is_rule = [bool(_GRID_RULE.fullmatch(line)) for line in lines]
    rows = [(x.split("+") if is_rule[n] else _BAR.split(x))[1:-1] for n, x in enumerate(lines)]
    if len(set(map(len, rows))) > 1 or not all(line.endswith(("|", "+")) for line in lines):
        return lines
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) * len(rows) > 20 * sum(map(len, lines)):
        return lines
    rule = "+" + "".join("-" * width + "+" for width in widths)
    padded = ("|" + "|".join(map(str.ljust, row, widths)) + "|" for row in rows)
    return [rule if is_rule[n] else row for n, row in enumerate(padded)]


def _grid(lines: list[str], first: int) -> Table | None:
    from docutils.parsers.rst.tableparser import GridTableParser, TableMarkupError
    from docutils.statemachine import StringList

    head = next((n for n, line in enumerate(lines[:-1]) if re.match(r"\+:?=", line)), 0)
    # To docutils a rule has no colons, and only one has equals signs.
    lines = [_GRID_RULE.sub(lambda rule: re.sub("[=:]", "-", rule[0]), x) for x in lines]
    block = StringList(lined_up := _lined_up(lines))
    if lined_up is lines:
        block.pad_double_width(GridTableParser.double_width_pad_char)
    if max(line.count("-+") for line in block) > MOST_COLUMNS:
        return None
    try:
        _, _, rows = GridTableParser().parse(block)
    except (TableMarkupError, AssertionError, IndexError):
        return None
    table: Table = [[] for _ in rows]
    for cells, row in zip(table, rows, strict=True):
        for down, across, line, text in filter(None, row):
            spans = {"rowspan": down, "colspan": across}
            keys = {key: str(more + 1) for key, more in spans.items() if more}
            keys |= {"head": ""} if line < head else {}
            cells.append(Cell("\n".join(text), first + line, keys))
    return table


def _columns(lines: list[str], first: int) -> Table | None:
    """Each run of dashes starts a column. If blank lines part the rows, a row has several lines."""
    rule = next(n for n, line in enumerate(lines) if _DASHED_RULE.fullmatch(line))
    starts = [found.start() for found in re.finditer(" -", lines[rule].strip())]
    margin = lines[rule].index("-")
    cuts = [0, *(margin + start + 1 for start in starts), None]
    texts = [n for n, line in enumerate(lines) if line.strip("- ")]
    cuts_a_word = any(lines[n][cut - 1 : cut].strip() for n in texts for cut in cuts if cut)
    if cuts_a_word or len(starts) >= MOST_COLUMNS:
        return None
    rows = [[n] for n in texts]
    if "" in lines or _FULL_RULE.fullmatch(lines[0]):
        runs = groupby(range(len(lines)), set(texts).__contains__)
        rows = [list(run) for has_text, run in runs if has_text]
    return [
        [
            Cell(
                "\n".join(lines[n][start:end].strip() for n in row),
                first + row[0],
                {"head": ""} if row[0] < rule else {},
            )
            for start, end in pairwise(cuts)
        ]
        for row in rows
    ]


def _extent(lines: list[str], at: int, done: int) -> range:
    """Return the lines of the table that has a rule here, looking no further back than `done`.

    If there is none, the range is empty, and stops where one could next be.
    """
    if _GRID_RULE.fullmatch(lines[at].strip()):
        rest = (n for n in range(at, len(lines)) if not lines[n].lstrip().startswith(("+", "|")))
        return range(at, end) if (end := next(rest, len(lines))) > at + 1 else range(done, done)
    if not _DASHED_RULE.fullmatch(lines[at]) or not "".join(lines[at + 1 : at + 2]):
        return range(done, done)
    top = next((n + 1 for n in range(at - 1, done - 1, -1) if not lines[n]), done)
    if top == at or _FULL_RULE.fullmatch(lines[top]):  # then the same line closes it
        rules = (n for n in range(at + 1, len(lines)) if lines[n] and not lines[n].strip("- "))
        if (last := next(rules, None)) and lines[last] == lines[top] and lines[last - 1]:
            return range(top, last + 1)
    end = next((n for n in range(at, len(lines)) if not lines[n]), len(lines))
    has_columns = any(re.search(r"\w\S* {2,}\S", line) for line in lines[top:end])
    return range(max(top, at - 1), end) if has_columns and top < at else range(end, end)


def without_drawn_tables(text: str) -> tuple[str, dict[int, Table], list[TextSlip]]:
    """Take the tables out of a text, and return each by its first line, which alone is left.

    The rows of one that can't be read are kept apart as plain lines.
    """
    if "--" not in text:
        return text, {}, []
    typed = text.split("\n")
    bare = [_MARGIN.sub("", line, count=1).rstrip() for line in typed]
    lines = ["" if is_code else x for x, is_code in zip(bare, fenced(typed), strict=True)]
    tables, slips, done = {}, [], 0
    for number, line in enumerate(lines):
        rows = _extent(lines, number, done) if number >= done else range(done, done)
        done = rows.stop
        if not rows:
            continue
        margin = re.split(r"[^ >]", typed[rows.start], maxsplit=1)[0]
        drawn = dedent("\n".join(lines[rows.start : done])).split("\n")
        if table := (_grid if "+" in line else _columns)(drawn, rows.start):
            tables[rows.start] = table
            typed[rows.start : done] = [f"{margin}+"] + [margin] * (len(rows) - 1)
            typed[done : done + 2] = [_CAPTION.sub(r"\1", x) for x in typed[done : done + 2]]
            continue
        for n, row in zip(rows, drawn, strict=True):
            words = re.sub(r"\|| {2,}", " · ", row).strip(" ·")
            typed[n] = margin + (f"{words}  " if row.strip("-+=: ") else "")
        problem = "this table's columns can't be told apart, so its rows print as plain lines"
        remedy = f"line its cells up under its dashes, in at most {MOST_COLUMNS} columns"
        slips.append(TextSlip(rows.start, "as-typed", problem, remedy))
    return "\n".join(typed), tables, slips
