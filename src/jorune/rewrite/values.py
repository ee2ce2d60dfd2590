"""Setting, adding or removing the value at any path of a YAML file, and no other byte."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from jorune.diagnostics import BookError, fault
from jorune.load import document, limits
from jorune.load.document import Document
from jorune.load.schema import check, old_school
from jorune.load.schema.normalise import Trail, is_empty, key_name
from jorune.load.schema.spellings import Schema, rules_for
from jorune.load.source import decode
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.rewrite.spelling import dump, spelled
from jorune.rewrite.yaml_text import YamlText, parts_of


def with_values(name: str, content: bytes, kind: str, changes: Mapping[Trail, Any]) -> bytes:
    """Return a file with these changes. None removes a value, and an index past the end adds one.

    The first difference from what is wanted is mended and the file read again, until none is left.
    Raises `BookError` for a value that the file can't hold, or a change that would lose anything.
    """
    first = read = document.from_bytes(name, content, kind)
    if () not in read.reading.nodes or read.source.doubts:
        raise BookError(replace(found, severity="error") for found in read.report)
    wanted, tried = _wanted(read, kind, changes), {read.source.text}
    most_cuts = 3 * (len(read.reading.nodes) + json.dumps(wanted).count(",") + 5)
    while () in read.reading.nodes and len(tried) < most_cuts:
        text = YamlText(read)
        new = _nearer(text, text.root, check.schema(kind), read.values, wanted)
        if new is None and says_the_same(read, wanted, first):
            return saved_like(content, read.source.text)
        if new is None or new in tried or len(new) > limits.FILE_BYTES:
            break
        tried.add(new)
        read = document.from_bytes(name, new.encode(), kind)
    problem = f"{name} can't be changed in place, so it is left as it is"
    raise fault(first.source.place(), "unformattable", problem, "make this change by hand")


def says_the_same(read: Document, values: Mapping[str, Any], before: Document) -> bool:
    """Return whether a rewritten file has these values, no new fault, and all its comments."""
    if read.values != values or len(read.report.errors) > len(before.report.errors):
        return False
    old, new = (Counter(c[0].rstrip() for c in YamlText(one).comments) for one in (before, read))
    return not old - new


def _wanted(read: Document, kind: str, changes: Mapping[Trail, Any]) -> dict[str, Any]:
    """Return the file's values with the changes made, in canonical form."""
    values = deepcopy(read.values)
    for trail, value in changes.items():
        holder: Any = values
        for step, onward in pairwise(trail):
            if isinstance(holder, dict):
                holder.setdefault(step, [] if isinstance(onward, int) else {})
            holder = holder[step]
        if isinstance(last := trail[-1], int):
            holder[last : last + 1] = [] if value is None else [value]
        elif value is None:
            holder.pop(last, None)
        else:
            holder[last] = value
    content = (dump(values) or "{}").encode(errors="replace")
    fresh = document.from_bytes(read.source.name, content, kind)
    missing_before = {found.key for found in read.report.errors if found.key}
    if errors := [found for found in fresh.report.errors if found.key not in missing_before]:
        untouched = read.reading.excused - set(changes)
        if errors := [found for found in errors if (found.key,) not in untouched]:
            raise BookError(replace(found, place=read.source.place()) for found in errors)
    return fresh.values


def _nearer(text: YamlText, node: Node, rules: Schema, old: Any, new: Any) -> str | None:
    """Return the text with one difference inside this mapping mended, or None if it has none."""
    assert isinstance(node, Pairs)
    pairs = {_name_of(key, rules): (key, value) for key, value in node.pairs}
    merged = {_name_of(key, rules) for key, _ in node.merged}
    for name in old | new:
        if _is_same(old.get(name), new.get(name)):
            continue
        if rules["properties"] and (plainer := _implying_nothing(text, node, pairs, name)):
            return plainer
        if name not in pairs:
            return text.with_pair(node, name, new.get(name))
        key, value = pairs[name]
        # An empty key keeps its place, and its comments, for when it is filled in again.
        if name not in new and name not in merged and (node.inline or not rules["properties"]):
            return text.without(node, node.typed.index((key, value)))
        inner = _inside(text, value, rules_for(rules, name), name, old.get(name), new.get(name))
        return inner or text.with_value(node, key, value, name, new.get(name))
    return None


def _implying_nothing(
    text: YamlText, node: Pairs, pairs: dict[str | None, tuple[Node, Node]], name: str
) -> str | None:
    """Take out of a stat what it says of the key `name`, as `9 (swim 3)` does of `speeds`."""
    for other, (key, value) in pairs.items():
        if other and isinstance(value, Scalar):
            stat = old_school.read(other, " ".join(value.text.split()))
            if stat.implied and stat.implied[0] == name:
                alone = f"{stat.text} {stat.aside}".strip()
                plain = int(alone) if alone.isdecimal() else alone
                return text.with_value(node, key, value, other, plain)
    return None


def _inside(text: YamlText, node: Node, rules: Schema, name: str, old: Any, new: Any) -> str | None:
    """Mend one difference inside a list or a mapping. None if it must be written out afresh."""
    if not old or not new or not parts_of(node):
        return None
    if isinstance(node, Items):
        return _in_a_list(text, node, rules["items"], name, old, new)
    assert isinstance(node, Pairs)
    if rules["properties"]:
        return _nearer(text, node, rules, old, new)
    before, after = list(old), list(new)  # an author's own labels, whose order counts
    if len(before) != len(node.pairs) or node.merged:
        return None
    for (key, _), was, label in zip(node.pairs, before, after, strict=False):
        if len(before) == len(after) and was not in new and label not in old:
            return text.cut(text.start(key), text.end(key), spelled("", label, in_brackets=True))
    if order := _new_order(before, after):
        return _in_order(text, node, order)
    added = [label for label in after if label not in old]
    if added:
        return text.with_pair(node, added[0], new[added[0]])
    return _nearer(text, node, rules, old, new)


def _in_order(text: YamlText, node: Pairs | Items, order: list[int]) -> str | None:
    unaliased = text.with_an_alias_written_out(text.start(parts_of(node)[0]), text.end(node))
    return unaliased or text.in_order(node, order)


def _new_order(before: list[str], after: list[str]) -> list[int] | None:
    """Return the indexes that put those that stay into their new order, unless they are in it."""
    spare = list(enumerate(before))
    staying = []
    for mark in after:
        if found := next((one for one in spare if one[1] == mark), None):
            spare.remove(found)
            staying.append(found[0])
    moved = dict(zip(sorted(staying), staying, strict=True))
    return None if staying == sorted(staying) else [moved.get(n, n) for n in range(len(before))]


def _in_a_list(
    text: YamlText, node: Items, rules: Schema, name: str, old: list[Any], new: list[Any]
) -> str | None:
    if blanks := [n for n, item in enumerate(node.items) if is_empty(item)]:
        return text.without(node, blanks[0])
    if len(items := node.items) != len(old):
        return None
    before, after = [*map(_mark, old)], [*map(_mark, new)]
    if order := _new_order(before, after):
        return _in_order(text, node, order)
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    at, stop, first, last = next((x[1:] for x in steps if x[0] != "equal"), (0, 0, 0, 0))
    if stop - at > last - first:
        return text.without(node, at)
    if stop - at < last - first:
        return text.with_item(node, items[at] if at < len(items) else None, name, new[first])
    at = next(n for n in range(at, len(old)) if not _is_same(old[n], new[n]))
    is_a_mapping = isinstance(old[at], dict)
    if is_a_mapping and (inner := _inside(text, items[at], rules, name, old[at], new[at])):
        return inner
    spelling = spelled(name, new[at], in_brackets=node.inline)
    return text.cut(text.start(items[at]), text.end(items[at]), spelling)


def _mark(item: Any) -> str:
    """Return what tells an item from the others, so that it is known again after a move."""
    return json.dumps(item.get("name", item) if isinstance(item, dict) else item, sort_keys=True)


def _is_same(old: Any, new: Any) -> bool:
    """Return whether two values are equal.

    The order of an author's own labels counts, since `facts` are printed in that order.
    """
    is_own = isinstance(old, dict) and all(isinstance(value, str) for value in old.values())
    return bool(old == new) and not (is_own and list(old) != list(new))


def _name_of(key: Node, rules: Schema) -> str | None:
    word = key.text if isinstance(key, Scalar) else ""
    return key_name(word, rules["properties"]) if rules["properties"] else " ".join(word.split())


def saved_like(old: bytes, text: str) -> bytes:
    """Encode a file's new text as its old was, keeping the bytes of each line that is the same.

    Raises `UnicodeEncodeError` for a letter that a file which is not Unicode can't hold.
    """
    source = decode("", old)
    raw = source.text and old.decode(source.encoding)
    mark = "\ufeff" if raw.startswith("\ufeff") else ""
    old_lines = re.findall(r"[^\r\n]*(?:\r{1,2}\n|\r|\n)|[^\r\n]+", raw.removeprefix(mark))
    ends = [line[len(line.rstrip("\r\n")) :] for line in old_lines]
    usual = max(dict.fromkeys(filter(None, ends)), key=ends.count, default="\n")
    before, after = (re.findall(r".*\n|.+", one) for one in (source.text, text))
    lines = []
    for step, at, stop, first, last in SequenceMatcher(None, before, after).get_opcodes():
        end = (ends[at] if step == "replace" else "") or usual
        new = [line.replace("\n", end) for line in after[first:last]]
        lines += old_lines[at:stop] if step == "equal" else new
    return (mark + "".join(lines)).encode(source.encoding)
