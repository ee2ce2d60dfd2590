"""Reading creatures from a table: CSV and xlsx as they are really saved."""

import csv
import datetime
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO
from itertools import islice
from typing import Any

from jorune.diagnostics import BookError, Place, Report, fault, listed, quoted
from jorune.exchange.cells import as_value
from jorune.load import limits
from jorune.load.schema import check
from jorune.load.schema.normalise import key_name
from jorune.load.schema.old_school import may_be_a_range, may_be_a_score
from jorune.load.source import Source
from jorune.load.statline import FoundCreature
from jorune.load.yaml.nodes import Pairs
from jorune.text.names import closest

# A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@\t\r]")
HEADER_WITHIN = 50
HEADER_CHARACTERS = 500_000
MOST_COLUMNS = 200
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_UNSAVED = "\x00"


@dataclass(frozen=True)
class Row:
    """One row of a table. `number` is the spreadsheet's, from 1; `line` is the file's, from 0."""

    number: int
    line: int
    cells: list[str]


@lru_cache(maxsize=1024)
def _key_of(title: str) -> str | None:
    return key_name(title, {"id": {}, **check.schema("creature")["properties"]})


def columns_of(cells: list[str]) -> list[str | None]:
    """Return the key that each cell of a header names, or None for a cell that names none."""
    keys = [_key_of(cell) if len(cell) <= 100 else None for cell in cells]
    speed = None if "move" in keys else "move"  # in our own files it is a slip for `speeds`
    return [
        speed if x.lower().strip(" *") == "speed" else k for x, k in zip(cells, keys, strict=True)
    ]


def is_header(cells: list[str]) -> bool:
    """Return whether a row names at least three keys."""
    return len(set(columns_of(cells[:MOST_COLUMNS])) - {None}) >= 3


def _day_and_month(text: str) -> tuple[int, int] | None:
    """Return the two numbers, in either order, of a cell turned into a date, or else None."""
    text = text.strip().lower()[:40]
    if found := re.fullmatch(r"\d{4}[-/.](\d\d?)[-/.](\d\d?)([ t][\d:]+)?", text):
        return int(found[1]), int(found[2])
    day_first = r"(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}( [\d:]+)?|0(\d)[-/.]0?(\d\d?)\.?"
    if found := re.fullmatch(day_first, text):
        return int(found[1] or found[4]), int(found[2] or found[5])
    month = re.search(rf"(?<![a-z])({'|'.join(_MONTHS)})", text)
    day = re.search(r"\b\d\d?\b", text)
    # With another word, as in `1 (may be 2)`, it is no date.
    if month and day and len(re.findall("[a-z]{2,}", text)) == 1 and "(" not in text:
        return int(day[0]), _MONTHS.index(month[0]) + 1
    if re.fullmatch(r"[45]\d{4}", text):  # a date's serial number
        date = datetime.date(1899, 12, 30) + datetime.timedelta(int(text))
        return date.day, date.month
    return None


def _hit_dice(text: str, place: Place, report: Report) -> str | None:
    """Recover hit dice that were turned into a date. Return None if they are ambiguous."""
    if not (numbers := _day_and_month(text)):
        return text
    a, b = sorted(numbers)
    problem = f"the spreadsheet has turned the HD into a date, {quoted(text)}"
    if a == b:
        remedy = f"it is read as {a}-{b}; format the column as text to stop this"
        report.warn(place, "date-for-hd", problem, remedy)
        return f"{a}-{b}"
    options = [f"{b}-{a}", f"{a}-{b}"]
    if (a, b) == (1, 2):
        options.insert(0, "1/2")
    remedy = f"it could have been {' or '.join(options)}: format the column as text and retype it"
    report.error(place, "date-for-hd", problem, remedy)
    return None


def _entry(source: Source, row: Row, columns: list[str | None], label: str) -> FoundCreature:
    entry = FoundCreature(Pairs(source, (row.line, 0), (row.line, 0)), f"{label}row {row.number}")
    entry.covers = set(filter(None, columns))
    # What we export is Markdown already, wrapped as its author wrapped it.
    is_our_export = {"id", "origin", "rideable", "weapon"} <= entry.covers
    line, at = source.place(row.line).excerpt, 0
    if any(cell.strip() for cell in row.cells[len(columns) :]):
        problem = "there are more cells than the header has columns"
        remedy = "name the column, or put quotes round a cell that holds the separator"
        entry.report.error(entry.pairs.place, "bad-row", problem, remedy)
    for key, cell in zip(columns, row.cells, strict=False):
        start = max(at, line.find(cell, at))
        at = start + len(cell) if cell in line else start
        place = source.place(row.line, start, at - start)
        text: str | None = cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
        is_an_error = re.fullmatch(r"#(NAME\?|N/A|(REF|VALUE|DIV/0|NUM)!)", cell)
        if key and (cell == _UNSAVED or is_an_error):
            problem = f"`{key}` is a formula with no usable result"
            entry.report.error(place, "bad-row", problem, "type the value itself, as text")
            text = None
        elif key in ("appearing", "move") and _day_and_month(cell):
            what = "move" if key == "move" else "number appearing"
            problem = f"the spreadsheet has turned the {what} into a date, {quoted(cell)}"
            entry.report.error(place, "bad-row", problem, "format the column as text and retype it")
            text = None
        elif key == "hd":
            text = _hit_dice(as_value(key, str(text)), place, entry.report)
        elif key and text and not is_our_export:
            text = as_value(key, text)
        if key and text is None:
            entry.excused.add(key)
        elif key == "id":
            entry.id = str(text).strip()
        elif key:
            entry.add(key, str(text), (row.line, start), (row.line, at))
    return entry


def missing_columns(columns: list[str | None]) -> list[str]:
    """Return the required keys that have no column."""
    required = [] if "extends" in columns else check.schema("creature")["else"]["required"]
    return [key for key in required if key not in columns]


def _table(
    source: Source, header: Row, body: list[Row], report: Report, label: str
) -> list[FoundCreature]:
    columns, place = columns_of(header.cells[:MOST_COLUMNS]), source.place(header.line)
    for index, (key, title) in enumerate(zip(columns, header.cells, strict=False)):
        if key and key in columns[:index]:
            raise fault(place, "duplicate-key", f"two columns give `{key}`", "keep one of them")
        if not key and any(row.cells[index:] and row.cells[index].strip() for row in body):
            guess = closest(title, check.schema("creature")["properties"], 0.8)
            name = quoted(title) if title.strip() else f"number {index + 1}"
            remedy = "name it after a key, or move it to a column `facts` as lines like `XP: 20`"
            remedy += ", or `Secret: …` for what must stay off the site"
            remedy = f"did you mean `{guess}`?" if guess else remedy
            report.warn(place, "unknown-column", f"{label}the column {name} is left out", remedy)
    if absent := [f"`{key}`" for key in missing_columns(columns)]:
        problem = f"{label}the header has no column for {listed(absent, 'or')}"
        report.error(place, "missing-key", problem, "add it, for no stat is ever invented")
        raise BookError(report)
    entries = []
    for row in body:
        filled = [cell for cell in row.cells if cell.strip()]
        if len(filled) > 1:
            entries.append(_entry(source, row, columns, label))
        else:  # a heading between groups, or a note at the foot
            problem = f"{label}row {row.number} has only {quoted(filled[0])}, and is left out"
            report.warn(source.place(row.line), "skipped-text", problem, "give it stats to keep it")
    return entries


def entries_in(
    source: Source, rows: Iterable[Row], report: Report, label: str = ""
) -> list[FoundCreature]:
    """Read the creatures in the rows under a header.

    A later header starts another table, whose columns may be in another order.
    """
    rows = (row for row in rows if any(cell.strip() for cell in row.cells))
    header = next((row for row in islice(rows, HEADER_WITHIN) if is_header(row.cells)), None)
    if header is None:
        return []
    body = list(islice(rows, limits.CREATURES + 1))
    limits.check_creatures(source.name, len(body))
    tables: list[tuple[Row, list[Row]]] = [(header, [])]
    for row in body:
        if "hd" in columns_of(row.cells[:MOST_COLUMNS]) and is_header(row.cells):
            tables.append((row, []))
        else:
            tables[-1][1].append(row)
    return [entry for table in tables for entry in _table(source, *table, report, label)]


def _csv_rows(source: Source, delimiter: str, *, strict: bool) -> Iterator[Row]:
    csv.field_size_limit(limits.TABLE_BYTES)
    # A line at a time, since a table that is over the limit is never read to its end.
    stream = (line[0] for line in re.finditer(r".*\n|.+", source.text))
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, line, cells)
            line = reader.line_num
    except csv.Error:
        problem = "a quotation mark in this row is not closed, or has text straight after it"
        remedy = 'put quotes round the whole cell, and double ("") those inside it'
        raise fault(source.place(line), "bad-row", problem, remedy) from None


def read_csv(source: Source, report: Report, *, must_be_whole: bool) -> list[FoundCreature] | None:
    """Read the creatures in CSV, or return None if no separator gives a header row.

    With `must_be_whole`, the header must have every stat.
    """
    head = Source(source.name, source.text[:HEADER_CHARACTERS])
    for delimiter in ",;\t|":
        rows = (row for row in _csv_rows(head, delimiter, strict=False) if any(row.cells))
        headers = (row.cells for row in islice(rows, HEADER_WITHIN) if is_header(row.cells))
        header = next(headers, None)
        if header and not (must_be_whole and missing_columns(columns_of(header))):
            return entries_in(source, _csv_rows(source, delimiter, strict=True), report)
    return None


def _cell_text(value: Any, written: Any) -> str:
    if value is None:
        return _UNSAVED if written is not None and written != '=""' else ""
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    # Results and formulas are read apart; only together do they show a formula never worked out.
    workbook = partial(load_workbook, read_only=True, keep_links=False)
    results, formulas = (workbook(BytesIO(content), data_only=only) for only in (True, False))
    for pair in zip(results.worksheets, formulas.worksheets, strict=True):
        sheets: tuple[Any, ...] = pair
        for sheet in sheets:
            sheet.reset_dimensions()
        both = zip(*(sheet.iter_rows(values_only=True) for sheet in sheets), strict=True)
        rows = (
            Row(line + 1, line, [unescape(_cell_text(*cell)) for cell in zip(*cells, strict=True)])
            for line, cells in enumerate(islice(both, 2**20))
            if any(cell is not None for cell in cells[1])
        )
        yield sheets[0].title, list(islice(rows, limits.CREATURES + HEADER_WITHIN + 1))


def as_source(name: str, rows: list[Row]) -> Source:
    """Return the rows as lines of text, so that a message can show the row that it is about."""
    lines = [""] * (rows[-1].line + 1)
    for row in rows:
        lines[row.line] = " | ".join(row.cells).replace("\n", " ").replace(_UNSAVED, "=…")
    return Source(name, "\n".join(lines))


def cell_of(key: str, value: Any) -> str | int:
    """Return one of a creature's values as a table's cell."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict) and key == "facts":
        return "\n".join(f"{label}: {text}" for label, text in value.items())
    if isinstance(value, dict):
        value = [f"{way} {speed}" for way, speed in value.items()]
    if key == "hd" and isinstance(value, str) and may_be_a_range(value):
        return value.replace("-", "−")
    if key in ("str", "agl") and may_be_a_score(str(value), value):
        return f"+{value}"
    cell: str | int = ", ".join(value) if isinstance(value, list) else value
    return cell


def escaped(text: str) -> str:
    """Add an apostrophe to text that looks like a guarded formula, as reading takes one off."""
    return f"'{text}" if text.startswith("'") and FORMULA.match(text) else text


def read_xlsx(name: str, content: bytes, report: Report) -> list[FoundCreature]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(BytesIO(content)).infolist())
        if unpacked > limits.TABLE_BYTES:
            problem = f"this workbook unpacks to over the limit of {limits.TABLE_BYTES // 10**6} MB"
            raise fault(Place(name), "too-large", problem, "save the one sheet as CSV")
        with warnings.catch_warnings(action="ignore"):
            sheets = [(title, rows) for title, rows in _sheets(content) if rows]
    except BookError:
        raise
    except Exception:  # openpyxl raises many kinds of error on a damaged file
        problem = "this is damaged, or is not an xlsx workbook"
        raise fault(Place(name), "unreadable", problem, "save it again as xlsx or CSV") from None
    entries = []
    for title, rows in sheets:
        label = f"sheet {quoted(title)}, " if len(sheets) > 1 else ""
        found = entries_in(as_source(name, rows), rows, report, label)
        if not found and label:
            problem = f"the sheet {quoted(title)} has no table of creatures, and is left out"
            report.warn(Place(name), "skipped-text", problem, "if it should, give it a header row")
        entries += found
    return entries
