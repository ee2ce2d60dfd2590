"""A diagnostic as the page shows it: at a line of a file, and at a field of that file's form."""

from pathlib import Path
from typing import Any

from jorune.diagnostics import Diagnostic, Place
from jorune.files import absolute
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


def as_message(found: Diagnostic, root: Path, read: Document | None = None) -> Plain:
    """Return a diagnostic as JSON. `read` is the text that it is about, if that is not saved."""
    path = path_of(found.place, root)
    if not read and path.lower().endswith(folders.YAML_SUFFIXES):
        kind = folders.kind_of(root / path)
        read = document.read(root / path, kind) if kind in FORMS else None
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
