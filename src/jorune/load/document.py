"""One file, read, normalised and checked against its schema."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jorune.diagnostics import BookError, Diagnostic, Place, Report, fault, listed, quoted
from jorune.files import shown
from jorune.load import limits
from jorune.load.references import (
    MAY_HAVE_MARKUP,
    Found,
    check_dice_table,
    misplaced_pictures,
    place_of,
    report_slip,
    warn_of_placement,
)
from jorune.load.schema import check
from jorune.load.schema.normalise import Normaliser, Trail
from jorune.load.source import Source, decode, read_bytes
from jorune.load.yaml import parse
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.model.prose import ProseNode, TextSlip
from jorune.text.numbers import counted

if TYPE_CHECKING:
    from jorune.text.markdown.parse import Parsed

PROSE_WITH_PICTURES = ("description", "introduction")
# What more is said of a remark that was set aside, by how it starts.
_ASIDE_HINTS = [
    ("[-–—−‑]", "a dash is read as none or 0"),
    ("[/@]", "to keep a second speed, name it, as in `3 (fly 18)`"),
    (r"very|v\.|extremely", "`very rare` is read as rare"),
]


@dataclass(frozen=True)
class Document:
    """One checked file. `values` has its sound keys only, so that checking can go on."""

    source: Source
    values: dict[str, Any]
    reading: Normaliser
    trail: Trail = ()  # to these values, if they are part of a larger file's
    is_patched: bool = False  # past a syntax error, so its nodes may not be where they say

    @property
    def report(self) -> Report:
        return self.reading.report

    def place(self, *trail: str | int) -> Place:
        node = self.reading.nodes.get(self.trail + trail)
        return node.place if node else self.source.place()

    def excuses(self, key: str) -> bool:
        """Whether the key is absent for a reason that has already been reported."""
        return (*self.trail, key) in self.reading.excused

    def within(self, key: str, number: int) -> "Document":
        return Document(self.source, self.values[key][number], self.reading, (key, number))

    def _parsed(self, key: str) -> "Parsed | None":
        if not MAY_HAVE_MARKUP.search(self.values.get(key, "")):
            return None  # most prose has none, and the parser is slow to load
        from jorune.text.markdown.parse import parse as parse_markdown

        return parse_markdown(self.values[key])

    def _place_in(self, key: str, node: ProseNode | TextSlip) -> Place:
        """Prose may be folded or quoted, so a line of its text need not be a line of the file."""
        value = self.reading.nodes[*self.trail, key]
        first, last = value.start[0], value.end[0]
        line = min(first + node.line + (not node.typed), last)
        return place_of(node.typed, self.source, line, reach=last - line + 1)

    def references(self, key: str) -> list[Found]:
        """Return the links, embeds and pictures in a key's prose."""
        nodes = parsed.root.walk() if (parsed := self._parsed(key)) else ()
        kinds = "link", "embed", "picture"
        return [(node, self._place_in(key, node)) for node in nodes if node.kind in kinds]

    def check_prose(self, keys: Iterable[str], report: Report) -> list[Found]:
        """Warn of whatever may not print as meant. The links wait until the whole book is known."""
        found: list[Found] = []
        for key in keys:
            if not (parsed := self._parsed(key)):
                continue
            for slip in parsed.slips:
                report_slip(slip, self._place_in(key, slip), report)
            for node in parsed.root.walk():
                if node.kind == "table":
                    check_dice_table(node, self._place_in(key, node), report)
                elif node.kind == "picture" and key not in PROSE_WITH_PICTURES:
                    problem = f"`{key}` can't hold a picture, so only its caption prints"
                    remedy = "move it to a chapter, or to a creature's `description`"
                    report.warn(self._place_in(key, node), "misplaced", problem, remedy)
            for node in misplaced_pictures(parsed.root):
                warn_of_placement(node, self._place_in(key, node), report)
            found += self.references(key)
        return found


def from_node(root: Pairs, kind: str, report: Report, excused: Iterable[str] = ()) -> Document:
    reading = Normaliser(report, excused={(key,) for key in excused})
    values = reading.read(root, check.schema(kind))
    check.check(kind, values, reading)
    return Document(root.source, values, reading)


def say_what_was_set_aside(asides: Sequence[tuple[str, Place]], report: Report) -> None:
    """Once, however many stats had stars, remarks or dashes."""
    if asides:
        kinds = list(dict.fromkeys(quoted(text, 30) for text, _ in asides))
        some = listed([*kinds[:8], f"{len(kinds) - 8} more"] if len(kinds) > 9 else kinds)
        problem = f"set aside from {counted(len(asides), 'stat')}, as no rule uses it: {some}"
        hints = (hint for start, hint in _ASIDE_HINTS if any(re.match(start, x) for x, _ in asides))
        remedy = "; ".join(["delete it, or keep it under `facts`", *hints])
        report.warn(asides[0][1], "set-aside", problem, remedy)


def _unreadable(name: str, found: tuple[Diagnostic, ...]) -> Document:
    return Document(Source(name, ""), {}, Normaliser(Report(found)))


def _not_a_mapping(source: Source, root: Node | None, kind: str) -> BookError:
    remedy = "write one `key: value` on each line"
    if required := check.schema(kind).get("else", check.schema(kind)).get("required"):
        remedy += f", starting with `{required[0]}: …`"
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
        syntax.extend(source.doubts)
        root, patched = parse.parse(source, check.key_spellings(kind), syntax)
        if not isinstance(root, Pairs):
            raise BookError(syntax) if syntax.failed else _not_a_mapping(source, root, kind)
    except BookError as error:
        return _unreadable(name, (*syntax, *error.diagnostics))
    document = from_node(root, kind, Report())
    say_what_was_set_aside(document.reading.asides, document.report)
    if patched:
        # What a patched line now holds is not what its author wrote.
        found = document.report
        syntax.extend(x for x in found if x.place.line not in patched or x.code == "missing-key")
        for key in [key for key in document.values if document.place(key).line in patched]:
            del document.values[key]
            document.reading.excused.add((key,))
        document.reading.report = syntax
        return replace(document, is_patched=True)
    document.report.extend(syntax)
    return document


_remembered = from_bytes


def remember_files() -> None:
    """Keep what each file was read as, for a program that reloads a whole book at every save."""
    global _remembered
    _remembered = lru_cache(maxsize=limits.CREATURES + 500)(from_bytes)


def read(path: Path, kind: str) -> Document:
    try:
        content = read_bytes(path, limits.FILE_BYTES)
    except BookError as error:
        return _unreadable(shown(path), error.diagnostics)
    return (_remembered if len(content) < 20_000 else from_bytes)(shown(path), content, kind)
