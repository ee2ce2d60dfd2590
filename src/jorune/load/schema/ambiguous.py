"""Values that could mean two things, each with the text by which `fmt` migrates it."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from jorune.diagnostics import Place, quoted
from jorune.load.yaml.nodes import Scalar

# Keys that change the odds or what is published, so must not be mistaken for a line of prose.
_WEIGHTY = {"secret", "special", "proficiencies", "weapon", "hp", "effects", "approximate"}
_HASH_IN_PROSE = re.compile(r" +(#+)[^\s#].*|\n +(#)\d.*")
# After a name or a label, one that stands well apart is a comment unless a number follows it.
_HASH_IN_A_NAME = re.compile(r"(?: | +(?=#\d))(#+)[^\s#].*")


class Respelling(NamedTuple):
    """New text for a span of a file, which `fmt` writes."""

    start: tuple[int, int]
    end: tuple[int, int]
    text: str


class Ambiguity(NamedTuple):
    """What to tell the author. With no `respelling` little is at stake, and it is a warning."""

    place: Place
    code: str
    problem: str
    remedy: str
    respelling: Respelling | None


def _with_first(pattern: str, new: str, node: Scalar) -> Respelling:
    typed = node.text if node.alias_of else node.place.excerpt[node.start[1] : node.end[1]]
    return Respelling(node.start, node.end, re.sub(pattern, new, typed, count=1))


def ability_score(node: Scalar, key: str, value: object) -> Ambiguity:
    problem = f"{value} may be an ability score, but `{key}` is a modifier"
    remedy = "for a score, write its modifier, which for a person is at most +2; "
    remedy += f"if you do mean to add {value}, write +{value}"
    signed = _with_first(r"(?<![\w&])(?=\d)", "+", node)
    return Ambiguity(node.place, "ability-score", problem, remedy, signed)


def hit_dice_range(node: Scalar, text: str) -> Ambiguity:
    count, less = re.findall(r"\d+", text)
    problem = f"{quoted(text)} may be a range, or may mean {count}d6 minus {less}"
    remedy = f"for a range, pick one number; otherwise write {count}d6-{less}"
    as_dice = _with_first(r"(?<=\d)\s*[-–—‐‑‒]\s*", "d6-", node)
    return Ambiguity(node.place, "hd-range", problem, remedy, as_dice)


def hash_after(node: Scalar, *, is_prose: bool) -> Ambiguity | None:
    """Find a `#` after some text with no space after it, which may be more text or a note."""
    (line, column), lines = node.end, node.source.lines
    pattern = _HASH_IN_PROSE if is_prose else _HASH_IN_A_NAME
    if not (tail := pattern.match("\n".join(lines[line : line + 2]), column)):
        return None
    line, column = (line, tail.end(1)) if tail[1] else (line + 1, tail.end(2) - tail.start() - 1)
    lost = tail[0].strip()
    whole = quoted('"' + f"{node.text} {lost}".strip() + '"')
    place = node.source.place(line, lines[line].rindex(lost), len(lost))
    problem = f"{quoted(lost)} may be part of the text, or may be a private comment"
    remedy = f"to print it, use quotes: {whole}; for a comment, put a space after the #"
    spaced = Respelling((line, column), (line, column), " ")
    return Ambiguity(place, "lost-text", problem, remedy, spaced)


def indented_keys(prose: Scalar, name: str, unused: list[str]) -> Iterator[Ambiguity]:
    """Find each key that is indented under a block of text, and so became part of that text."""
    for number in range(prose.start[0] + 1, min(prose.end[0] + 1, len(prose.source.lines))):
        found = re.match(r" +([a-z_]+):( |$)", prose.source.lines[number])
        if not found or found[1] not in unused or (number, 0) >= prose.end:
            continue
        in_quotes = json.dumps(prose.text, ensure_ascii=False) + "\n" * (not prose.end[1])
        place = prose.source.place(number, found.start(1), len(found[1]))
        problem = f"this line is indented, so it is read as part of `{name}`"
        remedy = "move it to the left to make it a key, or give it a capital if it is prose"
        respelling = Respelling(prose.start, prose.end, in_quotes) if found[1] in _WEIGHTY else None
        yield Ambiguity(place, "indent", problem, remedy, respelling)
