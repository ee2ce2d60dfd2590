"""Turning nodes into plain values in canonical form, remembering where each came from."""

import re
from dataclasses import dataclass, field
from typing import Any

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.engine.rulings import DICE
from jorune.load.schema import ambiguous, old_school, shorthand
from jorune.load.schema.spellings import KEYS, Schema, canonical
from jorune.load.source import UNPRINTABLE
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.text.names import closest, folded, tidied

Trail = tuple[str | int, ...]

_SPLIT_LISTS = ("special", "proficiencies", "habitat")
_IDS = ("special", "proficiencies", "extends", "roll", "unless", "creature", *DICE)
_TAKE_A_DASH = {"name", "title", "text", *old_school.NOTHING}
_OWN_TEXT = {
    "appearance", "description", "habit", "ruling", "introduction", "blurb", "licence", "subtitle",
    "edition", "authors", "credit", "image_credit", "appearing", "habitat",
}  # fmt: skip
_NO_ITEMS = ("", "none", "nil", "na")
_CURLY = "“”‘’„«»"


# A cache of short values that raised no diagnostic, since creatures have most of them in common.
# Each entry keeps its schema alive, so that no other schema can take that one's `id`.
_plain_values: dict[tuple[int, str, str, bool], tuple[str | int, Schema]] = {}


def is_empty(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return not node.text.strip() or (node.bare and node.text in ("~", "null", "Null", "NULL"))


def _is_a_dash_for_nothing(node: Scalar, key: str) -> bool:
    is_literal = node.text.isalnum() or node.exact or key in _TAKE_A_DASH
    return not is_literal and old_school.is_dash(node.text)


def is_a_spelling(key: str, text: str) -> bool:
    """Return whether an author's own text would be read as one of our spellings, if not exact."""
    text = text.strip()
    is_framed = key == "appearing" and old_school.unframed(text) != text
    is_listed = key == "habitat" and (re.search(f"^[-{_CURLY}]", text) or folded(text) in _NO_ITEMS)
    is_nothing = key in _OWN_TEXT and old_school.is_dash(text)
    return bool(text and (is_framed or is_listed or is_nothing))


def _has_a_note(text: str) -> bool:
    if "%%" not in text and "<" not in text and "comment" not in text:
        return False
    from jorune.text.markdown.hidden import without_hidden

    # A script is only text here, and prints as such.
    shown, slips = without_hidden(text)
    return shown != text and all(slip.code != "skipped-text" for slip in slips)


def _is_prose(schema: Schema) -> bool:
    return schema.get("contentMediaType") == "text/markdown"


def is_text(schema: Schema) -> bool:
    return "maxLength" in schema or schema.get("type") == "string"


@dataclass
class Normaliser:
    """A reader of one file's nodes, which keeps the node of each value and key by its trail.

    A trail is the keys and indexes that lead to a value. `excused` holds the trails that are absent
    for a reason which has already been reported.
    """

    report: Report
    nodes: dict[Trail, Node] = field(default_factory=dict)
    keys: dict[Trail, Scalar] = field(default_factory=dict)
    excused: set[Trail] = field(default_factory=set)
    # The remarks set aside from stats, with their places; and values implied by another key's.
    asides: list[tuple[str, Place]] = field(default_factory=list)
    implied: dict[Trail, Scalar] = field(default_factory=dict)
    # For `fmt`, by the place of each ambiguous value's error.
    respellings: dict[Place, ambiguous.Respelling] = field(default_factory=dict)

    def read(self, node: Node, schema: Schema, trail: Trail = (), key: str = "") -> Any:
        """Return a node's canonical value, or None if it is empty or can't be used.

        `key` is the last key in `trail`.
        """
        self.nodes[trail] = node
        may_recur = not node.source.has_a_hash_after_text
        if not (isinstance(node, Scalar) and len(node.text) <= 40 and may_recur and not node.exact):
            return self._read(node, schema, trail, key)
        if (seen := (id(schema), key, node.text, node.bare)) in _plain_values:
            return _plain_values[seen][0]
        value = self._read(node, schema, trail, key)
        if isinstance(value, str | int) and not (self.report or self.asides or self.implied):
            _plain_values[seen] = value, schema
        return value

    def _read(self, node: Node, schema: Schema, trail: Trail, key: str) -> Any:
        if isinstance(node, Scalar):
            may_be_cut = node.bare and node.source.has_a_hash_after_text and not node.alias_of
            if may_be_cut and key not in _IDS and is_text(schema.get("items", schema)):
                self._ask(ambiguous.hash_after(node, is_prose=_is_prose(schema)))
            if is_empty(node) or _is_a_dash_for_nothing(node, key):
                return None
        kind = schema.get("type")
        if kind == "array":
            return self._items(node, schema, trail, key)
        if kind == "object":
            if isinstance(node, Scalar):
                node = shorthand.as_pairs(node, key)
            if isinstance(node, Pairs):
                read_pairs = self._pairs if schema["properties"] else self._own_pairs
                return read_pairs(node, schema, trail)
            names = listed(f"`{name}`" for name in schema["properties"])
            remedy = f"its keys are {names}" if names else "put each on its own line, indented"
            return self._refuse(trail, "`key: value` lines", remedy)
        if isinstance(node, Scalar):
            return self._scalar(node, schema, trail, key)
        if is_text(schema):
            remedy = "put text in double quotes if it has a colon or starts with [, { or -"
            return self._refuse(trail, "text", remedy)
        return self._refuse(trail, "a single value", "write it on the key's line, without brackets")

    def _refuse(self, trail: Trail, wanted: str, remedy: str) -> None:
        self.excused.add(trail)
        node = self.nodes[trail]
        key = next(part for part in reversed(trail) if isinstance(part, str))
        subject = f"`{key}`" if trail[-1] == key else f"each item of `{key}`"
        found = {Items: "a list", Pairs: "keys and values"}.get(type(node), "one value")
        problem = f"{subject} takes {wanted}, but this reads as {found}"
        self.report.error(node.place, "bad-value", problem, remedy)

    def _ask(self, found: ambiguous.Ambiguity | None) -> None:
        if found:
            tell = self.report.error if found.respelling else self.report.warn
            tell(found.place, found.code, found.problem, found.remedy)
            if found.respelling:
                self.respellings[found.place] = found.respelling

    def _scalar(self, node: Scalar, schema: Schema, trail: Trail, key: str) -> Any:
        text = tidied(node.text).strip()
        if "\r" in text or not text.isascii():
            text = re.sub("\r\n?|[\u2028\u2029]", "\n", text)
        if not node.bare and (found := UNPRINTABLE.search(text)):
            self.excused.add(trail)
            problem = f"`{key}` holds the control character U+{ord(found[0]):04X}"
            self.report.error(node.place, "control-character", problem, "delete it")
            return None
        if not _is_prose(schema) and _has_a_note(text):
            self.excused.add(trail)
            problem = "only prose can hide a note, so this one would be printed"
            remedy = "move it to a line of its own that starts with `# `"
            self.report.error(node.place, "private-note", problem, remedy)
            return None
        if "contentMediaType" in schema:
            return "\n".join(line if line.strip() else "" for line in text.split("\n"))
        text = " ".join(text.split())
        if key in old_school.STATS and "examples" not in schema:
            if (stat := self._stat(node, trail, key, text)) is None:
                return None
            text = stat
        elif key == "appearing" and not node.exact:
            text = old_school.unframed(text)
        is_word = not is_text(schema) or key in _SPLIT_LISTS
        may_be_quoted = is_word and not node.exact and len(text) > 2
        if may_be_quoted and text[0] in _CURLY and text[-1] in _CURLY + "\"'":
            text = text[1:-1].strip()
            problem = "curly quotes, which word processors put in, are not quotes to YAML"
            self.report.warn(node.place, "curly-quotes", problem, f"write just {quoted(text)}")
        value = canonical(key, text, schema)
        if key in ("str", "agl") and old_school.may_be_a_score(text, value):
            self.excused.add(trail)
            self._ask(ambiguous.ability_score(node, key, value))
            return None
        return value

    def _stat(self, node: Scalar, trail: Trail, key: str, text: str) -> str | None:
        read = old_school.read(key, text)
        if read.doubt:
            self.excused.add(trail)
            self.report.error(node.place, "bad-value", *read.doubt)
            return None
        if read.aside:
            self.asides.append((read.aside, node.place))
        if read.implied:
            other, value = read.implied
            self.implied[*trail[:-1], other] = Scalar(node.source, node.start, node.end, value)
        if key == "hd" and old_school.may_be_a_range(read.text):
            self.excused.add(trail)
            self._ask(ambiguous.hit_dice_range(node, read.text))
            return None
        return read.text

    def _own_pairs(self, node: Pairs, schema: Schema, trail: Trail) -> dict[str, str]:
        """Read a mapping with the author's own keys.

        An empty value is kept, since it turns a phrase off.
        """
        values: dict[str, str] = {}
        for key, value in node.pairs:
            if not isinstance(key, Scalar) or not key.text.strip() or UNPRINTABLE.search(key.text):
                self.report.error(key.place, "bad-value", "this can't be a key", "put it in quotes")
                continue
            name = " ".join(tidied(key.text).split())
            inner = (*trail, name)
            if (first := self.keys.setdefault(inner, key)) is not key:
                problem = f"{quoted(key.text)} is given twice, here and on line {first.place.line}"
                self.report.error(key.place, "duplicate-key", problem, "keep one of them")
            elif node.inline and is_empty(value) and value.start == value.end == key.end:
                label, remedy = quoted(key.text), "put the whole text in double quotes"
                problem = f"{label} has no value: between braces, a comma starts a new key"
                self.report.error(key.place, "bad-value", problem, remedy)
            elif isinstance(value, Scalar) and not value.bare and not value.text.strip():
                self.nodes[inner], values[name] = value, value.text[:1]
            else:
                rules = schema["additionalProperties"] | {"contentMediaType": "text/plain"}
                values[name] = (self.read(value, rules, inner, "text") or "").replace("\n", " ")
                if isinstance(value, Scalar) and not value.bare and value.text.endswith(" "):
                    values[name] += " "
        return values

    def _items(self, node: Node, schema: Schema, trail: Trail, key: str) -> list[Any]:
        items = node.items if isinstance(node, Items) else [node]
        if key in _SPLIT_LISTS or (key == "contents" and isinstance(node, Scalar)):
            items = [part for item in items for part in shorthand.as_items(item)]
            if len(items) == 1 and isinstance(only := items[0], Scalar) and not only.exact:
                items = [] if folded(only.text) in _NO_ITEMS else items
        values: list[Any] = []
        for item in items:
            value = self.read(item, schema["items"], (*trail, len(values)), key)
            if value is not None:
                values.append(value)
        return values

    def _pairs(self, node: Pairs, schema: Schema, trail: Trail) -> dict[str, Any]:
        known = schema["properties"]
        values, unknown_keys = {}, []
        for number, (key, value) in enumerate(node.pairs + node.merged):
            name = key_name(key.text, known) if isinstance(key, Scalar) else None
            if name is None or not isinstance(key, Scalar):
                unknown_keys.append(key)
            elif (first := self.keys.setdefault(inner := (*trail, name), key)) is key:
                if (read := self.read(value, known[name], inner, name)) is not None:
                    values[name] = read
            elif number < len(node.pairs):
                problem = f"`{name}` is given twice, here and on line {first.place.line}"
                self.report.error(key.place, "duplicate-key", problem, "keep one of them")
        if self.implied:
            self._add_implied(values, known, trail)
        unused = [name for name in known if (*trail, name) not in self.keys]
        for key in unknown_keys:
            self._unknown_key(key, known, unused, trail)
        for name in values:
            if "contentMediaType" in known[name] and ":" in values[name]:
                prose = self.nodes[*trail, name]
                assert isinstance(prose, Scalar)
                for found in ambiguous.indented_keys(prose, name, unused):
                    self._ask(found)
        return values

    def _add_implied(self, values: dict[str, Any], known: Schema, trail: Trail) -> None:
        for name in known:
            if node := self.implied.get(inner := (*trail, name)):
                given = self.nodes.get(inner, node) if name in values else node
                value = self.read(node, known[name], inner, name)
                self.nodes[inner] = given
                if values.setdefault(name, value) != value:
                    problem = f"`{name}` is given twice, here and on line {given.place.line}"
                    self.report.error(node.place, "duplicate-key", problem, "keep one of them")

    def _unknown_key(self, key: Node, known: Schema, unused: list[str], trail: Trail) -> None:
        text = key.text if isinstance(key, Scalar) else "[…]"
        spellings = unused + [other for other, name in KEYS.items() if name in unused]
        homes = [name for name, rules in known.items() if text in rules.get("properties", ())]
        if ":" in text and (meant := key_name(text.partition(":")[0], known)):
            self.excused.add((*trail, meant))
            remedy = "put a space after the colon"
        elif guess := closest(text, spellings, 0.6 if len(text) < 4 else 0.7):
            guess = KEYS.get(guess, guess)
            self.excused.add((*trail, guess))
            remedy = f"did you mean `{guess}`?"
        elif homes:
            remedy = f"it belongs inside another key, as in `{homes[0]}: {{{text}: …}}`"
        else:
            others = f", or use one of {listed(unused, 'or')}" if unused else ""
            own = "put it under `facts` to print it, or " if "facts" in known else ""
            remedy = f"{own}put # before it to make it a comment{others}"
        self.report.error(key.place, "unknown-key", f"unknown key {quoted(text)}", remedy)


def key_name(text: str, known: Schema) -> str | None:
    """Return the key among `known` that `text` is a spelling of, or None."""
    if text in known:
        return text
    word = folded(text)
    return next((name for name in known if name == KEYS.get(word) or folded(name) == word), None)
