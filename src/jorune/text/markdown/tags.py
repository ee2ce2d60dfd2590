"""What HTML's tags, and the attributes and class names of other dialects, mean to us."""

import re
from collections.abc import Container, Mapping
from html.parser import HTMLParser
from typing import NamedTuple

from jorune.model.prose import SECRET_NAMES
from jorune.text.names import TRUTH, folded

# A `group` only holds things together, and leaves no trace.
BLOCK_TAGS = {
    "p": "group", "div": "group", "section": "group", "article": "group", "center": "group",
    "figure": "group", "figcaption": "group", "header": "group", "footer": "group", "nav": "group",
    "main": "group", "dl": "group", "dt": "group", "dd": "group", "caption": "group",
    "aside": "box", "details": "box", "fieldset": "box", "summary": "title", "legend": "title",
    "blockquote": "quote", "pre": "pre", "hr": "rule", "ul": "list", "ol": "list", "li": "item",
    "table": "table", "tr": "row", "td": "cell", "th": "cell", "thead": "", "tbody": "",
    "tfoot": "", "colgroup": "", "col": "", **{f"h{n}": "heading" for n in range(1, 7)},
}  # fmt: skip
INLINE_TAGS = {
    "b": "strong", "strong": "strong", "i": "em", "em": "em", "cite": "em", "var": "em", "s": "s",
    "del": "s", "strike": "s", "u": "u", "ins": "u", "sup": "sup", "sub": "sub", "mark": "mark",
    "a": "link", "br": "hardbreak", "img": "picture",
}  # fmt: skip
SPAN_CLASSES = {"underline": "u", "ul": "u", "smallcaps": "smallcaps", "mark": "mark"}
_NEED_NO_END = {"br", "hr", "img", "wbr", "col", "p", "li", "tr", "td", "th", "dt", "dd", "div"}
_BOXED = re.compile(
    "note|side|box|callout|descri|alert|warn|danger|info|tip|monster|quote|admon|card|panel|read"
    "|handout"
)
_ONLY_LAYOUT = re.compile("wide|column|cent(er|re)|container|custom-style|style=")
_ATTRIBUTE = re.compile(
    r"""[\s,]*+(?:(?P<sign>[.#])(?P<name>[\w:-]++)|-(?=\s|$)"""
    r"""|(?P<key>[A-Za-z-]++)(?:=|:(?!\s))"""
    r"""(?P<value>"[^"]*"|'[^']*'|\ ?[-\d.%]++(?>(?:\ ?,\ ?[-\d.%]++)+)|[^\s,]++))"""
)
# The keys of front matter that keep a file off a site, each with the value that does so.
SECRECY = {
    "secret": True, "private": True, "draft": True,
    "publish": False, "published": False, "dg-publish": False,
}  # fmt: skip


class Tag(NamedTuple):
    name: str
    keys: dict[str, str]
    is_end: bool = False


class _OneTag(HTMLParser):
    tag: Tag | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag = Tag(tag, {key: value or "" for key, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        self.tag = self.tag or Tag(tag, {}, is_end=True)


def read_tag(typed: str, ended: Container[str]) -> Tag | None:
    """Return the tag, or None for words in angle brackets. `ended` has the text's end tags."""
    parser = _OneTag()
    if re.match(r"</?[A-Za-z]", typed):
        parser.feed(typed)
    if not (tag := parser.tag):
        return None
    is_bare = not tag.keys and (tag.name in _NEED_NO_END or typed.endswith("/>"))
    return tag if tag.name in ended or is_bare or "=" in typed else None


def are_attributes(inside: str) -> bool:
    """Whether the text between two braces is pandoc's, kramdown's or Homebrewery's attributes."""
    has_only_attributes = bool(inside.strip()) and not _ATTRIBUTE.sub("", inside).strip()
    return inside.startswith(":") or has_only_attributes


def read_attributes(inside: str) -> dict[str, str]:
    """Return `id`, `class` and any other keys. A bare word is taken for a class."""
    keys, classes = {}, re.findall(r"[\w-]+", _ATTRIBUTE.sub(" ", inside))
    for found in _ATTRIBUTE.finditer(inside):
        if found["sign"] == ".":
            classes.append(found["name"])
        elif found["sign"]:
            keys["id"] = found["name"]
        elif found["key"]:
            keys[found["key"].lower()] = found["value"].strip("\"'")
    return keys | ({"class": " ".join(classes)} if classes else {})


def box_look(name: str) -> str:
    """Return which of our boxes a callout's name or a class asks for."""
    if re.search(r"\bhand-?outs?\b", name, re.IGNORECASE):
        return "handout"
    if re.search(r"read-?_? ?aloud|descripti|boxed-?text", name, re.IGNORECASE):
        return "read-aloud"
    if re.search(r"\b(warning|danger)\b", name, re.IGNORECASE):
        return "warning"
    return "secret" if secrecy(name) else "sidebar"


def secrecy(names: str) -> dict[str, str]:
    """Return the key that keeps a node off the site, if a callout's name or a class asks for it."""
    words = re.findall(r"[\w-]+", names.lower())
    return {} if set(words).isdisjoint(SECRET_NAMES) else {"secret": ""}


def is_marked_secret(front_matter: Mapping[str, str]) -> bool:
    return any(TRUTH.get(folded(front_matter.get(key, ""))) is x for key, x in SECRECY.items())


def is_a_box(name: str, *, if_unknown: bool) -> bool:
    """Whether a group with these class names has a frame, or only sets where its text lies."""
    name = name.lower()
    return bool(_BOXED.search(name)) or (if_unknown and not _ONLY_LAYOUT.search(name))
