"""Keeping an imported picture's web address as a note, since a book fetches nothing.

Left in the text, it would fail the book's strict check, and so stop its publishing.
"""

from typing import Any

from jorune.diagnostics import Report
from jorune.load.creatures import PROSE
from jorune.load.document import Document
from jorune.text.markdown.parse import parse


def _on_the_web(values: dict[str, Any], key: str) -> dict[str, str]:
    """Return the address of each web picture in a key, by how the picture is typed."""
    if "://" not in (text := values.get(key, "")):
        return {}
    if key == "image":
        return {text: text}
    pictures = (node for node in parse(text).root.walk() if node.kind == "picture")
    return {node.typed: node.target for node in pictures if "://" in node.target}


def with_web_pictures_as_notes(values: dict[str, Any]) -> dict[str, Any]:
    """Return a creature's values with such pictures as notes at the end of its description."""
    values, notes = dict(values), []
    for key in ("image", *PROSE):
        for typed, address in _on_the_web(values, key).items():
            values[key] = values[key].replace(typed, "").strip()
            notes.append(f"<!-- A picture to fetch, from {address.replace('-->', '--%3E')} -->")
        if notes and values.get(key) == "":
            del values[key]
    if notes:
        values["description"] = "\n\n".join([values.get("description", ""), *notes]).strip()
    return values


def warn_of_web_pictures(read: Document, report: Report) -> None:
    for key in ("image", *PROSE):
        for address in _on_the_web(read.values, key).values():
            line = read.place(key).line - 1
            at = read.source.text.find(address, sum(len(x) + 1 for x in read.source.lines[:line]))
            problem = f"the picture at {address} is not fetched, and is kept only as a note"
            remedy = "save it in the book's art folder, and make it the creature's `image`"
            place = read.source.place_at(at) if at >= 0 else read.place(key)
            report.warn(place, "outside-book", problem, remedy)
