"""Exporting a book's creatures as a table or as JSON, in a form that imports again unchanged."""

import csv
import json
from io import BytesIO, StringIO
from itertools import starmap
from typing import Any

from jorune.exchange.spreadsheet import FORMULA, cell_of, escaped
from jorune.load.creatures import as_values
from jorune.load.schema import check
from jorune.model.book import Book
from jorune.model.creature import Creature


def as_json(creature: Creature) -> dict[str, Any]:
    return {"id": creature.id, **as_values(creature), "statline": creature.statline}


def to_json(book: Book) -> bytes:
    creatures = [as_json(creature) for creature in book.creatures.values()]
    text = json.dumps({"title": book.title, "creatures": creatures}, indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def _rows(book: Book) -> list[dict[str, str | int]]:
    """Return the table's rows. The header comes first, as a row like the others."""
    columns = ["id", *(key for key in check.schema("creature")["properties"] if key != "extends")]
    rows = [{key: key for key in columns}, *map(as_json, book.creatures.values())]
    return [{key: cell_of(key, row.get(key, "")) for key in columns} for row in rows]


def csv_cell(key: str, value: Any) -> str:
    cell = cell_of(key, value)
    if key == "hd":  # spreadsheets take 1/2 and 1-1 for dates, but leave these spellings alone
        cell = str(cell).replace("1/2", "½").replace("-", "−")
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else str(cell)


def to_csv(book: Book) -> bytes:
    stream = StringIO()
    csv.writer(stream).writerows(starmap(csv_cell, row.items()) for row in _rows(book))
    return stream.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def to_xlsx(book: Book) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Creatures", "C2"
    for number, row in enumerate(_rows(book), 1):
        for column, (key, value) in enumerate(row.items(), 1):
            if isinstance(value, str):
                value = escaped(value).replace("_x", "_x005F_x")  # xlsx has escapes of its own
            cell = sheet.cell(number, column, None if value == "" else value)
            if isinstance(value, str) or key == "hd":
                cell.number_format = "@"
            if value and isinstance(value, str):
                cell.data_type = "s"
            if key in ("str", "agl"):
                cell.number_format = "+0;-0;+0"
            cell.font = Font(bold=number == 1)
            width = sheet.column_dimensions[cell.column_letter]
            width.width = min(40, max(len(str(value)) + 2, width.width if number > 1 else 0))
    stream = BytesIO()
    workbook.save(stream)
    return stream.getvalue()
