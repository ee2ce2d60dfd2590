"""The fenced blocks of two Obsidian plug-ins, which hold prose and not code."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from jorune.text.markdown.tags import SECRECY, is_marked_secret
from jorune.text.markdown.typed import FENCE
from jorune.text.names import TRUTH
from jorune.yaml_events import fast_events

_UNFENCED_BOX = re.compile(r"(?m)^!!! *(ad-.*\n(?>(?:(?!!!!|--- admonition).*\n)*))--- admonition")
_BOX_OPTION = re.compile(r"[ \t>]*(title|collapse|icon|color|metadata):(.*)")
# The keys with which Fantasy Statblocks is told how to draw a block.
STATBLOCK_SETTINGS = {
    "layout", "statblock", "columns", "columnwidth", "columnheight", "forcecolumns", "dice",
    "render", "export", "bestiary", "statblock-link",
}  # fmt: skip
_NAMES = ("name", "monster", "creature")
_SHORT_VALUE, _DEEPEST = 30, 10


def with_boxes_unfenced(text: str) -> str:
    """Respell each of Admonition's `ad-` fences as a box between colons, on the same lines."""
    if "ad-" not in text:
        return text
    lines = _UNFENCED_BOX.sub(r"~~~~~~~\1~~~~~~~", text).split("\n")
    opened: list[tuple[str, bool]] = []  # each fence, and whether it is a box's
    for number, line in enumerate(lines):
        if not (found := FENCE.match(line)):
            continue
        margin, fence, words = line[: found.start(1)], found[1], found[2].strip()
        if opened and fence.startswith(opened[-1][0]) and not words:
            lines[number] = f"{margin}:::" if opened.pop()[1] else line
        elif not opened or opened[-1][1]:
            opened.append((fence, bool(box := re.match(r"ad-([\w-]+)(.*)", words))))
            if box:
                title = _options(lines, number + 1).get("title", box[2])
                lines[number] = f"{margin}::: {box[1]}[{title.strip()}]"
    return "\n".join(lines)


def _options(lines: list[str], start: int) -> dict[str, str]:
    """Take out the settings at the head of a box, and return them."""
    options: dict[str, str] = {}
    for number in range(start, len(lines)):
        if not (found := _BOX_OPTION.match(lines[number])) or found[1] in options:
            break
        options[found[1]], lines[number] = found[2], lines[number][: found.start(1)]
    return options


def _label(key: str) -> str:
    return key.upper() if len(key) < 3 else key[:1].upper() + key[1:].replace("_", " ")


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(one)}" for key, one in value.items())
    return ", ".join(map(_words, value)) if isinstance(value, list) else value.strip()


def _value(event: Any, stream: Iterator[Any], depth: int) -> Any:
    """Return the text, list or mapping that starts here. An alias could multiply it endlessly."""
    if isinstance(event, events.ScalarEvent):
        return event.value
    if isinstance(event, events.AliasEvent) or depth > _DEEPEST:
        raise ValueError
    inside = takewhile(lambda one: not isinstance(one, events.CollectionEndEvent), stream)
    items = [_value(one, stream, depth + 1) for one in inside]
    if isinstance(event, events.SequenceStartEvent):
        return items
    return dict(zip(map(_words, items[::2]), items[1::2], strict=True))


def _take_secrecy(values: dict[str, Any]) -> bool:
    """Take out the keys that say whether this is secret. A `secret` with other words is one."""
    marks = {key: _words(values.pop(key)) for key in SECRECY if key in values}
    return is_marked_secret(marks) or TRUTH.get(marks.get("secret", "no").lower(), True)


def _traits(items: list[Any]) -> Iterator[str]:
    for item in items:
        rest = dict(item) if isinstance(item, dict) else {"desc": item}
        is_secret = _take_secrecy(rest)
        if len(rest) == 1 and not rest.keys() & {"name", "desc"}:  # as a level of spells is
            rest = dict(zip(("name", "desc"), rest.popitem(), strict=True))
        name, text = _words(rest.pop("name", "")), _words(rest.pop("desc", ""))
        words = " ".join([f"**{name.rstrip('.')}.**" if name else "", text, _words(rest)]).strip()
        yield f"::: secret\n{words}\n:::" if is_secret else words


def statblock_markdown(yaml: str) -> tuple[dict[str, str], str] | None:
    """Return the name and title of a box for a Fantasy Statblocks block, and its Markdown.

    None if it is not plain keys and values.
    """
    try:
        stream = fast_events(yaml)
        whole = _value(next(x for x in stream if isinstance(x, events.NodeEvent)), stream, 0)
    except (YAMLError, StopIteration, ValueError, AssertionError, OverflowError):
        return None
    if not isinstance(whole, dict):
        return None
    values = {key: value for key, value in whole.items() if _words(value)}
    title = next((_words(values.pop(key)) for key in _NAMES if key in values), "")
    is_secret = _take_secrecy(values)
    stats, paragraphs = [], []
    for key, value in values.items():
        if key.lower() in STATBLOCK_SETTINGS:
            continue
        words, items = _words(value), value if isinstance(value, list) else []
        is_long = len(words) > _SHORT_VALUE
        if key == "image":
            paragraphs.append(f"![[{words.strip('![]')}]]")
        elif any(isinstance(item, dict) and (is_long or "name" in item) for item in items):
            paragraphs += [*([] if key == "traits" else [f"*{_label(key)}*"]), *_traits(value)]
        elif not is_long:
            stats.append(f"**{_label(key)}**\xa0{words}")
        else:
            paragraphs.append(words if key == "description" else f"**{_label(key)}** {words}")
    box = {"name": "secret" if is_secret else "monster", "title": title}
    return box, "\n\n".join([" · ".join(stats), *paragraphs])
