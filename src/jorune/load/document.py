"""One file, read, normalised and checked against its schema."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from jorune.diagnostics import BookError, Diagnostic, Place, Report, fault, quoted
from jorune.files import shown
from jorune.load import limits
from jorune.load.schema import check
from jorune.load.schema.normalise import Reading
from jorune.load.source import Source, decode, read_bytes
from jorune.load.yaml import parse
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar


@dataclass(frozen=True)
class Document:
    """`values` holds the sound keys only, so a faulty file can still be checked further."""

    source: Source
    values: dict[str, Any]
    reading: Reading

    @property
    def report(self) -> Report:
        return self.reading.report

    def place(self, *trail: str | int) -> Place:
        node = self.reading.nodes.get(trail)
        return node.place if node else self.source.place()


def from_node(root: Pairs, kind: str, report: Report, excused: Iterable[str] = ()) -> Document:
    reading = Reading(report, excused={(key,) for key in excused})
    values = reading.read(root, check.schema(kind))
    check.check(kind, values, reading)
    return Document(root.source, values, reading)


def _unreadable(name: str, found: tuple[Diagnostic, ...]) -> Document:
    return Document(Source(name, ""), {}, Reading(Report(found)))


def _not_a_mapping(source: Source, root: Node | None, kind: str) -> BookError:
    first = "title" if kind == "book" else "name"
    remedy = f"write one `key: value` on each line, starting with `{first}: …`"
    if root is None:
        return fault(source.place(), "empty-file", "this file is empty", f"delete it, or {remedy}")
    if isinstance(root, Items):
        problem = f"this file is a list, but a file holds one {kind}"
        return fault(root.place, "not-keys", problem, f"take out the dashes and {remedy}")
    assert isinstance(root, Scalar)
    if kind == "creature" and "HD" in root.text:
        remedy += "; `jorune import` does that for a statline"
    problem = f"{quoted(root.text, 30)} reads as plain text: a key needs a colon and then a space"
    return fault(root.place, "not-keys", problem, remedy)


def from_bytes(name: str, content: bytes, kind: str) -> Document:
    syntax = Report()
    try:
        source = decode(name, content)
        root, patched = parse.parse(source, check.key_spellings(kind), syntax)
        if not isinstance(root, Pairs):
            raise BookError(syntax) if syntax.failed else _not_a_mapping(source, root, kind)
    except BookError as error:
        return _unreadable(name, (*syntax, *error.diagnostics))
    document = from_node(root, kind, Report())
    if patched:
        # What a patched line now holds is not what its author wrote.
        syntax.extend(
            found
            for found in document.report
            if found.place.line not in patched or found.code == "missing-key"
        )
        for key in [key for key in document.values if document.place(key).line in patched]:
            del document.values[key]
            document.reading.excused.add((key,))
        document.reading.report = syntax
    else:
        document.report.extend(syntax)
    return document


# The preview reloads a whole book at every save; only the file that changed is read again.
_remembered = lru_cache(maxsize=limits.CREATURES + 500)(from_bytes)


def read(path: Path, kind: str) -> Document:
    try:
        content = read_bytes(path, limits.FILE_BYTES)
    except BookError as error:
        return _unreadable(shown(path), error.diagnostics)
    return (_remembered if len(content) < 20_000 else from_bytes)(shown(path), content, kind)
