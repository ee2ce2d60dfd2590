"""Rewriting a file in canonical form. Its text is edited in place, so its comments stay."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jorune.diagnostics import Diagnostic, Report, fault
from jorune.files import absolute
from jorune.load import document, folders
from jorune.load.document import Document
from jorune.load.schema import check, old_school
from jorune.load.schema.normalise import Trail, is_empty
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.rewrite.scaffold import SCHEMA_LINE, schema_line
from jorune.rewrite.spelling import spelled
from jorune.rewrite.values import says_the_same
from jorune.rewrite.yaml_text import YamlText

# Text that other YAML readers would take for a number, a date or a truth value.
_MISTAKABLE = re.compile(r"[-+\d.:_]+|true|false|yes|no|on|off", re.IGNORECASE)
_Edit = tuple[Node, str]


def _text_of(node: Node) -> str:
    (line, column), (last, end) = node.start, node.end
    text = node.source.place(line).excerpt
    return text[column:end] if line == last else text[column:]


def _edits(read: Document, value: Any, rules: dict[str, Any], trail: Trail) -> list[_Edit]:
    """Return the replacements that give a value, and all inside it, their canonical spelling."""
    node = read.reading.nodes[trail]
    key = next((part for part in reversed(trail) if isinstance(part, str)), "")
    if node.alias_of or (_text_of(node).startswith(("&", "!")) and isinstance(node, Scalar)):
        return []
    if isinstance(node, Pairs) and isinstance(value, dict):
        edits: list[_Edit] = []
        for name, inner in rules["properties"].items():
            if written := read.reading.keys.get((*trail, name)):
                edits.append((written, name))
                if name in value:
                    edits += _edits(read, value[name], inner, (*trail, name))
                elif not node.inline and not _text_of(node).startswith("- "):
                    # An empty key has no canonical form, but may be a reminder to its author.
                    edits[-1] = (written, f"# {name}")
        return edits
    if isinstance(node, Items):
        whole = [read.reading.nodes.get((*trail, n)) for n in range(len(value))]
        if whole == node.items or node.start[0] != node.end[0]:
            return [
                edit
                for number, item in enumerate(value)
                if whole[number] in node.items and not is_empty(node)
                for edit in _edits(read, item, rules["items"], (*trail, number))
            ]
    # To other readers of YAML, a `#` that we take for text would start a comment.
    has_a_hash = isinstance(node, Scalar) and node.bare and " #" in f" {node.text}"
    if node.start[0] != node.end[0] or ("contentMediaType" in rules and not has_a_hash):
        return []
    if isinstance(node, Scalar) and key in old_school.STATS:
        # Its stars and remarks mean nothing to us, but are the author's.
        stat = old_school.read(key, node.text)
        if stat.aside or stat.implied:
            return []
    is_text = isinstance(node, Scalar) and node.text == value and rules.get("type") == "string"
    if is_text and not has_a_hash and not _MISTAKABLE.fullmatch(_text_of(node)):
        return []
    return [(node, spelled(key, value, in_brackets=isinstance(trail[-1], int)))]


def _respelled(read: Document, kind: str) -> str:
    text, changes = YamlText(read), []
    for node, new in dict(_edits(read, read.values, check.schema(kind), ())).items():
        start = text.start(node)
        line = text.text[start - node.start[1] : start]
        colon = re.search(r"(?<=\w)\s*:\s+$", line)
        start, new = (start - len(colon[0]), f": {new}") if colon else (start, new)
        changes.append((start, text.offset(*node.end), new))
    return text.with_all(changes).rstrip("\n") + "\n"


def _reordered(read: Document, kind: str) -> str:
    """Return the text with its top-level keys in the schema's order."""
    text, names = YamlText(read), list(check.schema(kind)["properties"])
    assert isinstance(text.root, Pairs)
    keys = [getattr(key, "text", "") for key, _ in text.root.typed]
    if text.root.inline or not set(keys) <= set(names):
        return text.text
    order = sorted(range(len(keys)), key=lambda n: names.index(keys[n]))
    return text.in_order(text.root, order) or text.text


def canonical_text(read: Document, kind: str) -> str:
    """Return a file's text in canonical spelling and order.

    Each rewrite is read back, and is kept only if it means exactly the same.
    """
    read.report.raise_errors()

    def reread(text: str) -> Document | None:
        again = document.from_bytes(read.source.name, text.encode(), kind)
        return again if says_the_same(again, read.values, read) else None

    respelled = reread(_respelled(read, kind))
    if not respelled:
        problem = "this file can't be tidied without changing its meaning, so it is left alone"
        raise fault(read.source.place(), "unformattable", problem, "tidy it by hand")
    return (reread(_reordered(respelled, kind)) or respelled).source.text


def _settled(read: Document, kind: str) -> tuple[Document, list[Diagnostic]]:
    """Return a file with each ambiguous value written as it was once read, and a word on each."""
    if not (respellings := read.reading.respellings):
        return read, []
    old = YamlText(read)
    text = old.with_all((old.offset(*a), old.offset(*b), new) for a, b, new in respellings.values())
    said = "`fmt` keeps its old reading. To change that: "
    settled = (one for one in read.report.errors if one.place in respellings)
    remarks = [replace(one, severity="warning", remedy=said + one.remedy) for one in settled]
    again = document.from_bytes(read.source.name, text.encode(), kind) if remarks else read
    return (read, []) if again.report.failed else (again, remarks)


def _files(path: Path, report: Report) -> list[Path]:
    root = folders.book_around(path)
    if path != root:
        return folders.files_at(path, root, report)
    parts = [*folders.book_files(root), *folders.named(root, *folders.FOLDER_KINDS)]
    return [file for part in parts for file in _files(part, report)]


def _with_schema_line_mended(text: str, file: Path, kind: str) -> str:
    """Correct the path in the comment that names a file's schema.

    The path runs from the file's own folder, so moving the file to a subfolder breaks it.
    """
    root = folders.book_around(file)
    ours = rf"(?m)^{re.escape(SCHEMA_LINE)}(\.\./)*schema/{kind}\.schema\.json$"
    return re.sub(ours, schema_line(file, root, kind), text) if root else text


def _with_line_ends_of(old: str, text: str) -> bytes:
    """Encode text with CRLF line ends if the old file had them throughout.

    Git on Windows may have given the file those, and would only put them back.
    """
    is_crlf = old.count("\r\n") == old.count("\n") > 0
    return text.replace("\n", "\r\n" if is_crlf else "\n").encode()


def rewrites(paths: Sequence[Path], report: Report) -> dict[Path, bytes]:
    """Return the new content of each file that is not canonical. A faulty one is left alone."""
    changes = {}
    for file in (file for path in paths for file in _files(absolute(path), report)):
        if (kind := folders.kind_of(file)) in ("chapter", "locale", "template"):
            continue
        read = document.read(file, kind)
        if read.source.doubts:  # to write it back would make the guess at its encoding permanent
            report.extend(read.report)
            continue
        read, remarks = _settled(read, kind)
        report.extend([*read.report, *remarks])
        with report.gathering():
            text, old = canonical_text(read, kind), file.read_bytes()
            text = _with_schema_line_mended(text, file, kind)
            if (new := _with_line_ends_of(old.decode(read.source.encoding), text)) != old:
                changes[file] = new
    return changes
