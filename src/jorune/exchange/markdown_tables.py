"""Reading a Markdown note's tables, which list creatures or give one creature's stats."""

import re
from collections.abc import Iterator
from itertools import islice

from jorune.diagnostics import Report
from jorune.exchange.cells import unmarked
from jorune.exchange.spreadsheet import Row, columns_of, entries_in, is_header, missing_columns
from jorune.exchange.wrapped import IsTrait, statlines
from jorune.load import limits
from jorune.load.source import Source
from jorune.load.statline import REQUIRED, FoundCreature
from jorune.text.markdown.typed import RULE_ROW


def _cells(line: str) -> list[str]:
    line = re.sub(r"(\[\[[^\[\]|\\]+)\|", r"\1\\|", line.strip().removeprefix("|"))
    cells = re.split(r"(?<!\\)\|", re.sub(r"(?<!\\)\|$", "", line))
    return [unmarked(cell.replace("\\|", "|").replace("\\*", "*")) for cell in cells]


def _tables(lines: list[str]) -> Iterator[range]:
    """Yield the range of lines of each table, from its header on."""
    end = 0
    for number, line in enumerate(lines):
        if number > end and "|" in line and "|" in lines[number - 1] and RULE_ROW.fullmatch(line):
            end = next((n for n in range(number, len(lines)) if "|" not in lines[n]), len(lines))
            yield range(number - 1, end)


def _as_statline(lines: list[str], table: range) -> str | None:
    """Rewrite a table of one creature as a statline, or return None for any other table.

    Such a table has one row of values with no name, or a row for each stat.
    """
    rows = [_cells(lines[n]) for n in table[:40] if n != table.start + 1]
    if len(rows) == 2 and "name" not in columns_of(rows[0]):
        pairs = list(zip(*rows, strict=False))
    elif all(len(row) == 2 for row in rows) and len(table) <= 40:
        pairs = [(label, value) for label, value in rows]
        pairs = pairs if columns_of(rows[0])[0] else pairs[1:]
    else:
        return None
    keys = columns_of([label for label, _ in pairs])
    if len(set(keys) & set(REQUIRED)) < 5:
        return None
    names = [value for key, (_, value) in zip(keys, pairs, strict=True) if key == "name"]
    given = (pair for key, pair in zip(keys, pairs, strict=True) if key != "name")
    stats = [f"{label.rstrip(':')}: {value}" for label, value in given if value]
    return " ".join([*names, *stats])


def _rows(lines: list[str], table: range) -> Iterator[Row]:
    numbers = (line for line in table if not RULE_ROW.fullmatch(lines[line]))
    return (Row(number, line, _cells(lines[line])) for number, line in enumerate(numbers, 1))


def read_tables(
    source: Source, report: Report, is_trait: IsTrait
) -> tuple[list[FoundCreature], Source]:
    """Return the creatures that tables list, and the rest of the text, which may hold statlines."""
    lines, lists = list(source.lines), []
    for table in islice(_tables(source.lines), 10 * limits.CREATURES):
        if statline := _as_statline(lines, table):
            lines[table.start : table.stop] = [statline] + [""] * (len(table) - 1)
        elif is_header(_cells(lines[table.start])):
            lists.append(table)
    if lists and any(statlines(lines[:1000], is_trait)):
        # Under a statline, a table of a few stats by age or size is part of the prose.
        lists = [one for one in lists if not missing_columns(columns_of(_cells(lines[one.start])))]
    limits.check_creatures(source.name, sum(len(table) - 2 for table in lists))
    entries = []
    for table in lists:
        entries += entries_in(source, _rows(source.lines, table), report)
        lines[table.start : table.stop] = [""] * len(table)
    return entries, Source(source.name, "\n".join(lines))
