"""A diagnostic as the page shows it: at a line of a file, and at a field of that file's form."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jorune.diagnostics import Diagnostic, Place
from jorune.files import absolute, is_inside
from jorune.load import document, folders
from jorune.load.document import Document
from jorune.load.schema.normalise import Trail

Plain = dict[str, Any]
FORMS = ("book", "creature", "trait", "proficiency", "party")


def path_of(place: Place, root: Path) -> str:
    """Return the path of a place's file from the top of the book, or nothing if it is outside."""
    file = absolute(Path(place.file))
    return file.relative_to(root).as_posix() if place.file and file.is_relative_to(root) else ""


def _trail_to(found: Diagnostic, read: Document) -> Trail:
    """Return the keys and indexes that lead to the value which a diagnostic is about."""
    at = found.place.line - 1, found.place.column - 1
    nodes = [*read.reading.nodes.items(), *read.reading.keys.items()]
    around = [trail for trail, node in nodes if node.start <= at <= node.end]
    if found.key:  # it is missing, and is reported at the start of what should hold it
        holders = (trail for trail in around if not trail or isinstance(trail[-1], int))
        return (*max(holders, key=len, default=()), found.key)
    return max(around, key=len, default=())


def _as_message(found: Diagnostic, path: str, read: Document | None) -> Plain:
    trail, member = _trail_to(found, read) if read else (), ""
    if read and trail[:1] == ("members",) and len(trail) > 1:
        member = getattr(read.reading.nodes.get((*trail[:2], "name")), "text", "")
    return {
        "path": path,
        "line": found.place.line,
        "column": found.place.column,
        "width": found.place.width,
        "trail": trail,
        "member": member,
        "is_error": found.severity == "error",
        "code": found.code,
        "problem": found.problem,
        "remedy": found.remedy,
    }


def as_messages(
    found: Iterable[Diagnostic], root: Path, unsaved: Document | None = None
) -> list[Plain]:
    """Return diagnostics as JSON. They are about the book's files, or about an `unsaved` one."""

    @cache
    def form_at(path: str) -> Document | None:
        if not (path.lower().endswith(folders.YAML_SUFFIXES) and is_inside(root / path, root)):
            return None
        kind = folders.kind_of(root / path)
        return document.read(root / path, kind) if kind in FORMS else None

    paths = ((one, path_of(one.place, root)) for one in found)
    return [_as_message(one, path, unsaved or form_at(path)) for one, path in paths]
