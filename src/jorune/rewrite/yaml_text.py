"""A YAML file's text, with the few cuts from which every change to it is made."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from jorune.load.document import Document
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.rewrite.spelling import in_block, spelled

Span = tuple[int, int]


class _Entry(NamedTuple):
    """Where an item or a pair is, with the lines of comment above it and the comment after it."""

    above: Span
    body: Span
    after: Span


def parts_of(node: Node) -> list[Node]:
    """Return the children that are typed in a node: a list's items, or keys and values in turn."""
    if node.alias_of:
        return []
    if isinstance(node, Pairs):
        return [part for pair in node.typed for part in pair]
    return node.items if isinstance(node, Items) else []


def _all_in(node: Node) -> Iterator[Node]:
    yield node
    for part in parts_of(node):
        yield from _all_in(part)


def _written_out(node: Node) -> str:
    """Spell a node on one line, with no alias."""
    if isinstance(node, Items):
        return f"[{', '.join(map(_written_out, node.items))}]"
    if isinstance(node, Pairs):
        pairs = (f"{_written_out(key)}: {_written_out(value)}" for key, value in node.typed)
        return f"{{{', '.join(pairs)}}}"
    assert isinstance(node, Scalar)
    if node.bare and re.fullmatch(r"[\w+.~][\w+. /-]*|-\d+|<<|", node.text):
        return node.text or "null"
    return "!!str " * node.exact + json.dumps(node.text, ensure_ascii=False)


class YamlText:
    """A YAML file's text, with methods that each return the text after one small change.

    A comment in what a change takes out moves to the line above. If the change would take an anchor
    from its alias, the text is returned with that alias written out instead, ready for another try.
    """

    def __init__(self, read: Document) -> None:
        self.text, self.root = read.source.text, read.reading.nodes[()]
        self._line_starts = [0, *accumulate(len(line) + 1 for line in read.source.lines)]

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[line] + column

    def start(self, node: Node) -> int:
        return self.offset(*node.start)

    def end(self, node: Node) -> int:
        """Return the offset after a node's last letter. The parser's own end is often later."""
        if isinstance(node, Pairs | Items) and not node.inline and parts_of(node):
            last = node.typed[-1] if isinstance(node, Pairs) else node.items[-1:]
            return max(map(self.end, last))
        end = self.offset(*node.end)
        return self.start(node) + len(self.text[self.start(node) : end].rstrip())

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return (self.text + "\n").index("\n", offset)

    def _is_block_scalar(self, node: Node) -> bool:
        header = re.compile(r"([&!]\S* +)*[|>]").match(self.text, self.start(node))
        return isinstance(node, Scalar) and not node.bare and bool(header)

    def _value_span(self, key: Node, value: Node) -> Span:
        """Return where a pair's colon ends, and where its value does."""
        colon = re.compile(r"(\s*:)?").match(self.text, self.end(key))
        assert colon
        return colon.end(), max(colon.end(), self.end(value))

    def with_an_alias_written_out(self, start: int, end: int) -> str | None:
        """Write out one alias of an anchor that lies between two offsets, if there is any."""
        for one in _all_in(self.root):
            if one.alias_of and start <= self.start(one.alias_of) < end:
                return self.text[: self.start(one)] + _written_out(one) + self.text[self.end(one) :]
        return None

    @cached_property
    def comments(self) -> list[re.Match[str]]:
        """The file's comments: each `#` that starts a word outside a scalar, to its line's end."""
        outside = list(self.text)
        for node in _all_in(self.root):
            if isinstance(node, Scalar):
                start, end = self.start(node), self.end(node)
                start = self._line_end(start) if self._is_block_scalar(node) else start
                outside[start:end] = self.text[start:end].replace("#", "x")
        return list(re.finditer(r"(?<!\S)#.*", "".join(outside)))

    def cut(self, start: int, end: int, new: str = "") -> str:
        """Replace the text between two offsets, moving any comments there to the line above."""
        if text := self.with_an_alias_written_out(start, end):
            return text
        line = self._line_start(start)
        indent = re.match(" *", self.text[line:])[0]  # type: ignore[index]
        kept = "".join(f"{indent}{one[0]}\n" for one in self.comments if start <= one.start() < end)
        return self.text[:line] + kept + self.text[line:start] + new + self.text[end:]

    def with_all(self, changes: Iterable[tuple[int, int, str]]) -> str:
        """Put each new text between its two offsets. None of them may overlap."""
        text = self.text
        for start, end, new in sorted(set(changes), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def with_value(self, parent: Pairs, key: Node, value: Node, name: str, new: Any) -> str:
        """Replace the value of a key. With None it is left empty, which is as if it were absent."""
        start, end = self._value_span(key, value)
        if text := self.with_an_alias_written_out(start, end):
            return text
        if new is None:
            header = re.compile(r" +[|>][-+\d]*( +#.*)").match(self.text, start)
            if not header:
                return self.cut(start, end)
            return self.text[:start] + header[1] + self.text[end:]
        indent = " " * (key.start[1] + 2)
        if parent.inline:
            spelling = " " + spelled(name, new, in_brackets=True)
        elif self._is_block_scalar(value) and isinstance(new, str):
            old_indent = re.compile(r"\n( +)\S").search(self.text, start, end)
            spelling = in_block("description", new, old_indent[1] if old_indent else indent)
            header = re.compile(r" +\|[-+]?( +#.*)?(?=\n)").match(self.text, start)
            if header and "\n" in spelling:
                return self.cut(header.end(), max(end, header.end()), spelling.removeprefix(" |"))
        else:
            spelling = in_block(name, new, indent)
        if "\n" in spelling:
            first, _, rest = spelling.partition("\n")
            tail = self.text[end : self._line_end(end)]
            return self._with_lines(start, self._line_end(end), f"{first}{tail}\n{rest}", end)
        if gap := re.compile(r"[ \t]+(?=[^\s#])").match(self.text, start, end):
            return self.cut(gap.end(), end, spelling[1:])
        return self.cut(start, end, spelling)

    def _with_lines(self, start: int, end: int, new: str, comments_before: int) -> str:
        """Put in several lines. Comments below are moved left, or prose would take them in."""
        text = self.cut(start, comments_before, new)
        head, below = text[: len(text) - len(self.text[comments_before:])], self.text[end:]
        comments = re.match(r"(\s*\n *#.*)*", below)[0]  # type: ignore[index]
        return head + re.sub(r"\n +#", "\n#", comments) + below[len(comments) :]

    def with_pair(self, parent: Pairs, name: str, new: Any) -> str:
        """Add a key and its value at the end of a mapping."""
        key = spelled("", name, in_brackets=parent.inline)
        if parent.inline:
            return self._appended(parent, f"{key}: {spelled(name, new, in_brackets=True)}")
        at, indent = self._line_end(self.end(parent)), " " * parent.typed[0][0].start[1]
        lines = f"\n{indent}{key}:{'' if new is None else in_block(name, new, indent + '  ')}"
        return self._with_lines(at, at, lines, at) if "\n" in lines[1:] else self.cut(at, at, lines)

    def _appended(self, parent: Node, spelling: str) -> str:
        parts = parts_of(parent)
        at = self.end(parts[-1]) if parts else self.end(parent) - 1
        return self.cut(at, at, f", {spelling}" if parts else spelling)

    def _dash_before(self, item: Node) -> int:
        dashes = re.finditer(r"(?m)^ *(-)(?=\s)", self.text[: self.start(item) + 1])
        return list(dashes)[-1].start(1)

    def with_item(self, parent: Items, before: Node | None, name: str, new: Any) -> str:
        """Put an item before another, or with None at the end of the list."""
        spelling = spelled(name, new, in_brackets=True)
        if parent.inline and before:
            return self.cut(self.start(before), self.start(before), f"{spelling}, ")
        if parent.inline:
            return self._appended(parent, spelling)
        dash = self._dash_before(parent.items[0])
        line = f"{self.text[self._line_start(dash) : dash]}- {spelled(name, new)}"
        above = parent.items[: parent.items.index(before)] if before else parent.items
        if not above:
            at = self._entries(parent)[0].above[0]
            return self.cut(at, at, f"{line}\n")
        at = self._line_end(self.end(above[-1]))
        return self.cut(at, at, f"\n{line}")

    def _entries(self, parent: Pairs | Items) -> list[_Entry]:
        """Return where each item or pair is. One has no comment on a side where another stands."""
        entries, comments = [], {one.start() for one in self.comments}
        ends = parent.typed if isinstance(parent, Pairs) else [(one, one) for one in parent.items]
        for first, last in ends:
            has_a_dash = isinstance(parent, Items) and not parent.inline
            start = self._dash_before(first) if has_a_dash else self.start(first)
            end, top = max(self.end(first), self.end(last), start + 1), self._line_start(start)
            above = top = start if self.text[top:start].strip() else top
            while above and self.text[above - 1] == "\n":
                line = self._line_start(above - 1)
                is_a_comment = self.text.find("#", line, above) in comments
                if not is_a_comment or self.text[line:above].lstrip()[0] != "#":
                    break
                above = line
            after = re.compile(r"(?: *,)?((?: +#.*)?)$", re.MULTILINE).match(self.text, end)
            beside = after.span(1) if after else (end, end)
            entries.append(_Entry((above, top), (start, end), beside))
        return entries

    def in_order(self, parent: Pairs | Items, order: list[int]) -> str | None:
        """Put items or pairs in a new order, each with its own text and its own comments.

        Return None if a comment could not stand where its owner goes.
        """
        entries, changes = self._entries(parent), []
        if parent is self.root:  # comments at the head of a file are the whole file's
            entries[0] = entries[0]._replace(above=(entries[0].above[1],) * 2)
        for place, index in zip(entries, order, strict=True):
            above, body, after = (self.text[slice(*span)] for span in entries[index])
            starts_a_line = self._line_start(place.above[1]) == place.above[1]
            ends_a_line = place.after[1] == self._line_end(place.after[1])
            if (above and not starts_a_line) or (after and not ends_a_line):
                return None
            moved = above + self.text[place.above[1] : place.body[0]] + body
            changes += [(place.above[0], place.body[1], moved), (*place.after, after)]
        return self.with_all(changes)

    def without(self, parent: Pairs | Items, index: int) -> str:
        """Take out an item or a pair. Its comments stay, set apart from whatever follows."""
        entries = self._entries(parent)
        (above, _), (start, end), after = entries[index]
        if parent.inline:
            if comma := re.compile(r"(\s|#.*)*, *").match(self.text, end):
                return self.cut(start, comma.end())
            comma_before = re.search(r", *$", self.text[:start])
            return self.cut(comma_before.start() if comma_before else start, end)
        if self.text[self._line_start(start) : start].strip():  # the next key takes its dash
            return self.cut(start, entries[index + 1].body[0])
        has_comments = any(above <= one.start() < after[1] for one in self.comments)
        gap = "\n" if has_comments and index + 1 < len(entries) else ""
        return self.cut(self._line_start(start), self._line_end(end) + 1, gap)
