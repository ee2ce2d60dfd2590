"""Reading creatures from JSON: what `export` or `show` writes, or any list of creatures."""

import json
import re
from typing import Any

from jorune.diagnostics import Place, Report, fault
from jorune.exchange.notes import LISTS_OF_TRAITS, TEXT_KEYS, warn_of_other_keys
from jorune.exchange.spreadsheet import (
    MOST_COLUMNS,
    Row,
    as_source,
    cell_of,
    columns_of,
    entries_in,
    escaped,
    is_header,
)
from jorune.load import limits
from jorune.load.creatures import PROSE
from jorune.load.source import Source
from jorune.load.statline import FoundCreature, FoundTrait
from jorune.text.markdown.tags import is_marked_secret

_COMMENTS = r"(?>(?:\s++|(?://|#|```|;)[^\n]*+|/\*.*?\*/|<!--.*?-->)*)"
_OPENING = rf'(?=\{{{_COMMENTS}["}}]|\[{_COMMENTS}\{{)'
_BETWEEN = re.compile(rf"{_COMMENTS},?{_COMMENTS}", re.DOTALL)

Record = dict[str, Any]


def json_start(text: str) -> int | None:
    """Return the offset at which the JSON begins, or None if the text is not JSON.

    It may have only comments before it, or be in a Markdown fence.
    """
    found = re.match(_COMMENTS + _OPENING, text, re.DOTALL)
    found = found or re.search(r"(?ms)^```json\s*" + _OPENING, text)
    return found.end() if found else None


def _records(value: Any) -> list[Record]:
    """Return the creatures in a JSON value.

    It may be one creature, a list of them, or an object that holds such a list or has them by name.
    """
    if isinstance(value, list):
        return [one for one in value if isinstance(one, dict)]
    if is_header(list(value)):
        return [value]
    if lists := [inner for inner in value.values() if isinstance(inner, list)]:
        return [one for inner in lists for one in _records(inner)]
    named = ((name, one) for name, one in value.items() if isinstance(one, dict))
    return [x if "name" in columns_of(list(x)) else {"name": name, **x} for name, x in named]


def _decoded(source: Source, at: int, report: Report) -> list[Record]:
    """Decode one JSON value, or several in a row. They may hold whole lines of comment."""
    text = re.sub(r"(?m)^[ \t]*//.*$", lambda comment: " " * len(comment[0]), source.text)
    records: list[Record] = []
    try:
        while text[at : at + 1] in ("{", "[") and len(records) <= limits.CREATURES:
            value, at = json.JSONDecoder().raw_decode(text, at)
            records += _records(value)
            between = _BETWEEN.match(text, at)
            at = between.end() if between else at
    except json.JSONDecodeError as error:
        remedy = "check the commas, quotes and brackets here, or import a table"
        place = source.place_at(error.pos)
        raise fault(place, "unreadable", "this is not valid JSON", remedy) from None
    except (ValueError, RecursionError):
        problem = "this is not JSON such as `jorune export` writes"
        raise fault(Place(source.name), "unreadable", problem, "import a table") from None
    limits.check_creatures(source.name, len(records))
    if at < len(text):
        problem, remedy = "what follows the JSON is left out", "import it from a file of its own"
        report.warn(source.place_at(at), "skipped-text", problem, remedy)
    return records


def _cell(key: str, record: Record) -> str:
    """Return a value as a cell. Only our own JSON, which has a `statline`, is sure of its stats."""
    value = record.get(key)
    if key in ("hd", "str", "agl") and isinstance(value, str | int) and "statline" not in record:
        return str(value)
    if isinstance(value, list):
        value = ("\n\n" if key in PROSE else ", ").join(map(str, value))
    return "" if value is None else escaped(str(cell_of(key, value)))


def _taken_traits(record: Record) -> list[tuple[str, Record]]:
    """Take out the traits that have a text, and return each after its text."""
    found = []
    for key, items in list(record.items()):
        if LISTS_OF_TRAITS.fullmatch(key) and isinstance(items, list):
            record[key] = []
            for item in items:
                given = item if isinstance(item, dict) else {"name": item}
                if text := next(filter(None, map(given.get, TEXT_KEYS)), None):
                    found.append((str(text), given))
                else:
                    record[key].append(given.get("name", item))
    return found


def _lines(source: Source, records: list[Record]) -> list[int]:
    """Return the line of each creature's name or, if some share a line, its number in the list."""
    lines, at, line = [], 0, 0
    for record in records:
        name = json.dumps(str(record.get("name")), ensure_ascii=source.text.isascii())
        if (found := source.text.find(name, at)) < 0:
            break
        line += source.text.count("\n", at, found)
        lines.append(line)
        at = found + len(name)
    if len(set(lines) - {0}) == len(records):
        return lines
    return list(range(1, len(records) + 1))


def read_json(source: Source, start: int, report: Report) -> list[FoundCreature]:
    """Read JSON as a table, with a column for each key that any creature has."""
    records, traits = [], []
    for typed in _decoded(source, start, report):
        traits.append(_taken_traits(typed))
        pairs = zip(columns_of(list(typed)), typed.items(), strict=True)
        records.append({key or word: value for key, (word, value) in pairs})
    keys = list(dict.fromkeys(key for one in records for key in one if key != "statline"))
    keys = keys[:MOST_COLUMNS]
    rows = [Row(1, 0, keys)]
    for record, line in zip(records, _lines(source, records), strict=True):
        rows.append(Row(len(rows) + 1, line, [_cell(key, record) for key in keys]))
    entries = entries_in(as_source(source.name, rows), rows, report)
    by_line = {row.line: own for row, own in zip(rows[1:], traits, strict=True)}
    for entry in entries:
        for text, given in by_line[entry.pairs.start[0]]:
            words, place = {key: str(value) for key, value in given.items()}, entry.pairs.place
            entry.traits.append(
                FoundTrait(words.get("name", ""), text, is_marked_secret(words), place)
            )
            warn_of_other_keys(given, place, entry.report)
    return entries
