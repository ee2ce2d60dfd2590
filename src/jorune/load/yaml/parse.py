"""Building nodes from the YAML parser's events, so that limits hold before anything grows."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from jorune.diagnostics import BookError, Place, Report, fault, quoted
from jorune.load import limits
from jorune.load.source import Source
from jorune.load.yaml.folding import as_laid_out
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.load.yaml.repairs import SyntaxSlip, explain
from jorune.yaml_events import fast_events, python_events

MOST_REPAIRS = 12
# The pure parser reads a few legal forms that the C one rejects, but is slow on large files.
PURE_PARSER_CHARACTERS = 60_000
_ORDINARY_TAGS = {f"tag:yaml.org,2002:{t}" for t in ("str", "int", "bool", "map", "seq", "float")}
# Text pasted from a web page has non-breaking spaces where YAML needs ordinary ones.
_STRUCTURE = re.compile(r"^[ \xa0-]*+(?:[\w .-]{1,60}:[ \xa0]++)?", re.MULTILINE)
_LONE_DASH = re.compile(r"^( *(?:- +)?[^\W\d][\w .]{0,30}: +)-(?=[ \t]*(#.*)?$)")
_UNEVEN = re.compile(r"\t| \n| -(?= *(#|\n|$))")
_OPENS_A_BLOCK = re.compile(r"([ -]*)(?:.*: +)?[|>][-+\d]{0,2} *(?:#.*)?")
# What the parser sees in place of a `#` that is no comment, and of any colon after it.
_STAND_INS = "\ufdd0\ufdd1"
_HIDE, _SHOW = str.maketrans("#:", _STAND_INS), str.maketrans(_STAND_INS, "#:")
_COMMENT_OR_NUMBER = re.compile(r"\n *#.*| #(?!\d).*|( #(?:(?! #).)*)")
_COLOUR = re.compile(r"(?i)\b((?:ink|accent|second|tint): +)#(?=(?:[0-9a-f]{3}){1,2}\b)")
_UNQUOTED_PROSE = re.compile(
    r"(?im)^((?P<indent> *+)(?P<dash>- +)?(?:appearance|desc(?:ription)?|habit|text|ruling"
    r"|introduction|blurb|licen[cs]e):(?!\s*+[|>\"'\[{&*!])(?= |$))"
    r"(?P<prose>.*(?:\n++(?P=indent)(?(dash)  ) .*)*)"
)


def _with_hashes_as_text(text: str) -> str:
    """Hide from the parser each `#` that starts a colour, or a number within a line of prose."""

    def in_prose(found: re.Match[str]) -> str:
        def hidden(part: re.Match[str]) -> str:
            return part[0].translate(_HIDE) if part[1] else part[0]

        return found[1] + _COMMENT_OR_NUMBER.sub(hidden, found["prose"])

    if " #" not in text:
        return text
    return _UNQUOTED_PROSE.sub(in_prose, _COLOUR.sub(rf"\1{_STAND_INS[0]}", text))


def _evened(text: str) -> str:
    """Replace what only one of the two parsers accepts, or neither, without moving anything.

    That is tabs between words, lines of spaces, and a dash for nothing, which would start a list.
    """
    if "\xa0" in text:
        text = _STRUCTURE.sub(lambda found: found[0].replace("\xa0", " "), text)
    if not _UNEVEN.search(text):
        return text
    lines, prose_indent = text.split("\n"), None
    for number, line in enumerate(lines):
        words = line.lstrip(" \t")
        if not words:
            lines[number] = ""
        elif not (prose_indent and line.startswith(prose_indent)):
            line = line.removesuffix(words) + words.replace("\t", " ")
            lines[number] = _LONE_DASH.sub(r"\1–", line)
            opening = _OPENS_A_BLOCK.fullmatch(line[:200])
            prose_indent = " " * (len(opening[1]) + 1) if opening else None
    return "\n".join(lines)


def parse(
    source: Source, keys: Collection[str], report: Report, text: str | None = None
) -> tuple[Node | None, set[int]]:
    """Return a file's root node, and the lines (from 1) that were patched to get past them.

    Patching lets one run report the faults behind a syntax error too. `text` is for YAML that is
    only part of the file, and must keep its lines where they are.
    """
    text, patched = _with_hashes_as_text(_evened(source.text if text is None else text)), set[int]()
    for _ in range(MOST_REPAIRS):
        try:
            return _first_reading(source, text, report), patched
        except SyntaxSlip as slip:
            diagnostic, repaired = explain(slip, source, text.split("\n"), keys)
            if diagnostic.place.line not in patched:
                report.extend([diagnostic])
            if repaired is None:
                break
            patched.add(diagnostic.place.line)
            text = "\n".join(repaired)
    raise BookError(report)


def _first_reading(source: Source, text: str, report: Report) -> Node | None:
    try:
        return _Builder(source).build(fast_events, text, report)
    except SyntaxSlip as slip:
        if len(text) > PURE_PARSER_CHARACTERS or not re.search(r"[\[{]", text):
            raise
        try:
            return _Builder(source).build(python_events, text, report)
        except SyntaxSlip as later:
            raise (later if later.line > slip.line else slip) from None


def _merge(value: Node, into: Pairs) -> bool:
    """Merge the value of a `<<` key. Return False if it is not a mapping or a list of them."""
    given = value.items if isinstance(value, Items) else [value]
    parents = [parent for parent in given if isinstance(parent, Pairs)]
    into.merged += [pair for parent in parents for pair in parent.pairs + parent.merged]
    return len(parents) == len(given)


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.count = self.characters = 0
        # Each anchor's node, with the nodes and characters that it stands for.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused: dict[str, Node] = {}

    def build(self, read: Callable[[str], Iterator[Any]], text: str, report: Report) -> Node | None:
        try:
            self.events, self.lines = read(text), text.split("\n")
            roots = [
                self._node(next(self.events), 0)
                for event in self.events
                if isinstance(event, events.DocumentStartEvent) and self._tally(event, 1, 0)
            ]
        except (YAMLError, ValueError, AssertionError, OverflowError) as error:
            raise SyntaxSlip.of(error) from None
        for name, node in self.unused.items():
            problem = f"YAML takes {quoted('&' + name)} for a label and leaves it out of the text"
            report.warn(node.place, "text-start", problem, "put the whole text in double quotes")
        roots = [root for root in roots if not isinstance(root, Scalar) or root.text]
        if len(roots) > 1:
            problem = "a second document begins here, after a `---` line"
            raise fault(roots[1].place, "two-documents", problem, "give each its own file")
        return roots[0] if roots else None

    def _place(self, event: Any) -> Place:
        return self.source.place(event.start_mark.line, event.start_mark.column)

    def _tally(self, event: Any, nodes: int, characters: int) -> bool:
        self.count += nodes
        self.characters += characters
        if self.count > limits.NODES or self.characters > 2 * limits.FILE_BYTES:
            problem = f"this file is over the limit of {limits.NODES:,} values or "
            problem += f"{2 * limits.FILE_BYTES:,} characters, counting what aliases repeat"
            raise fault(self._place(event), "too-large", problem, "make it smaller")
        return True

    def _node(self, event: Any, depth: int) -> Node:
        mark, anchor = event.start_mark, event.anchor
        start = mark.line, mark.column
        if isinstance(event, events.AliasEvent):
            if anchor not in self.anchors:
                raise SyntaxSlip(*start)
            node, *size = self.anchors[anchor]
            self.unused.pop(anchor, None)
            self._tally(event, *size)
            end = event.end_mark.line, event.end_mark.column
            return replace(node, start=start, end=end, alias_of=node)
        if (tag := event.ctag) and str(tag) not in _ORDINARY_TAGS:
            raise SyntaxSlip(*start)
        count, characters = self.count, self.characters
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event)
            if anchor and not event.value.lstrip("+-").isdigit():
                self.unused[anchor] = node
        else:
            node = self._collection(event, start, depth)
        if anchor:
            self.anchors[anchor] = node, self.count - count, self.characters - characters
        return node

    def _scalar(self, event: Any) -> Scalar:
        start, end, text = event.start_mark, event.end_mark, event.value
        if end.line > start.line and event.style != "|":
            lines = self.lines[start.line : end.line + bool(end.column)]
            text = as_laid_out(text, lines, event.style)
        text = text.translate(_SHOW) if _STAND_INS[0] in text else text
        self._tally(event, 1, len(text))
        is_bare, is_exact = not (event.style or event.ctag), str(event.ctag).endswith(":str")
        span = (start.line, start.column), (end.line, end.column)
        return Scalar(self.source, *span, text, is_bare, is_exact)

    def _collection(self, opening: Any, start: tuple[int, int], depth: int) -> Node:
        self._tally(opening, 1, 0)
        if depth >= limits.DEPTH:
            problem = f"this is nested over the limit of {limits.DEPTH} levels"
            raise fault(self._place(opening), "too-large", problem, "flatten it")
        children: list[Node] = []
        for event in self.events:
            if type(event) is events.ScalarEvent and not (event.anchor or event.ctag):
                children.append(self._scalar(event))
            elif isinstance(event, events.CollectionEndEvent):
                break
            else:
                children.append(self._node(event, depth + 1))
        end, inline = (event.end_mark.line, event.end_mark.column), bool(opening.flow_style)
        if isinstance(opening, events.SequenceStartEvent):
            return Items(self.source, start, end, children, inline)
        mapping = Pairs(self.source, start, end, inline=inline)
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(value, Scalar) and value.bare and not (value.text or value.alias_of):
                value.start = value.end = self._after_colon(key)
            mapping.typed.append((key, value))
            is_a_merge = isinstance(key, Scalar) and key.bare and key.text == "<<"
            if not (is_a_merge and _merge(value, mapping)):
                mapping.pairs.append((key, value))
        return mapping

    def _after_colon(self, key: Node) -> tuple[int, int]:
        """Return the position after a key's colon, for an empty value.

        The two parsers disagree on where such a value stands.
        """
        line, column = key.end
        colon = re.match(r"\s*:", self.source.place(line).excerpt[column : column + 40])
        return line, column + (colon.end() if colon else 0)
