"""The habits of old-school statblocks, read alike in statlines, tables and YAML."""

import re
from functools import lru_cache
from typing import NamedTuple

from jorune.diagnostics import quoted
from jorune.load.schema.spellings import figure

STATS = ("hd", "ac", "str", "agl", "size", "move", "morale", "hp", "frequency")
# What a dash stands for, where it does not mean that the key is absent.
NOTHING = {"ac": "none", "str": "0", "agl": "0", "move": "0"}

_HIT_POINTS = r"(?:hp|h\.p\.|hit ?points?|pts?\.?|points?)"
_DASH = re.compile(r"[-–—−‑]{1,3}|n/a", re.IGNORECASE)
_TAIL = re.compile(r"(?P<value>[^(*†]+?)\s*(?P<tail>[(*†].*)", re.DOTALL)
_REMARK = re.compile(r"(?P<value>\d+),?\s+(?P<tail>[^\W\d].*)", re.DOTALL)
_UNIT = re.compile(r"\d\s*(['’′\"”″]|(ft|feet|foot|yds?|yards?|m|metres?|meters?|in)\b)")
_TWO_NUMBERS = re.compile(r"(\d{1,3})-(\d{1,3})")
_SPEEDS = re.compile(r"\(?((?:(?:swim|fly|climb|burrow)[ :]*\d+[,; ]*)+)\)?", re.IGNORECASE)
# Nothing says which way of moving the second number of `3/18` is for.
_TWO_MOVES = re.compile(r"(?!1/2$)(?P<value>\d+|[-–—]) ?(?P<tail>[/@]+ ?\d.*)", re.DOTALL)
_DEGREE = re.compile(r"(?i)(very|v\.|extremely)[ -]?(?=rare|common)")
# A printed table puts dashes round a value that several of its columns share.
_BETWEEN_DASHES = re.compile(r"[–—] (.+) [–—]")


class StatReading(NamedTuple):
    """One stat's value, with whatever else its text held.

    `aside` is a remark that was set aside, and `implied` is another key and value that came with
    this one. `doubt` is a problem and its remedy, if the stat can't be read.
    """

    text: str
    aside: str = ""
    implied: tuple[str, str] | None = None
    doubt: tuple[str, str] | None = None


def is_dash(text: str) -> bool:
    return bool(_DASH.fullmatch(text.strip()))


def may_be_a_range(text: str) -> bool:
    """Return whether hit dice could be a range, as `1-4` could, its second number being larger.

    A true minus sign leaves no doubt.
    """
    found = _TWO_NUMBERS.fullmatch(figure(text))
    return bool(found and int(found[2]) > int(found[1]) and "−" not in text)


def may_be_a_score(text: str, value: object) -> bool:
    """Return whether a modifier could be an ability score, being 9 or more with no sign."""
    return isinstance(value, int) and value >= 9 and not figure(text).startswith("+")


def unframed(text: str) -> str:
    """Return the text without any dashes round it, as in `– 3 –`."""
    found = _BETWEEN_DASHES.fullmatch(text)
    return found[1] if found else text


@lru_cache(maxsize=1024)  # creatures have most of their stats in common
def read(key: str, text: str) -> StatReading:
    """Separate a stat's value from its stars, its remarks and any value that it implies."""
    if key not in STATS or (text.isalnum() and not text.lower().endswith(("hp", "ft"))):
        return StatReading(text)
    text = unframed(text)
    if is_dash(text) and key in NOTHING and "/" not in text:
        return StatReading(NOTHING[key], aside=text)
    if key == "move" and _UNIT.search(text.lower()):
        problem = f"`move` takes no unit, and {quoted(text)} has one"
        return StatReading(text, doubt=(problem, "the game gives none: a tiger has 18, a python 9"))
    if _is_a_range(key, text):
        problem = f"`{key}` is a range, {quoted(text)}, and no stat is guessed"
        return StatReading(text, doubt=(problem, "pick one value, or make a creature for each"))
    if key == "move" and (found := _TWO_MOVES.fullmatch(text)):
        return StatReading(read(key, found["value"]).text, aside=found["tail"])
    value, aside = text, ""
    has_a_remark = key == "morale" or (key == "move" and _SPEEDS.search(text))
    if found := (has_a_remark and _REMARK.fullmatch(text)) or _TAIL.fullmatch(text):
        value, aside = found["value"], found["tail"]
    if key == "frequency" and (found := _DEGREE.match(value)):
        return StatReading(value[found.end() :], f"{found[1].lower()} {aside}".strip())
    if key == "move" and (found := _SPEEDS.fullmatch(aside)):
        return StatReading(value, implied=("speeds", found[1]))
    return _hit_dice(value, aside) if key == "hd" else StatReading(value, aside)


def _is_a_range(key: str, text: str) -> bool:
    """Return whether a stat is a range: `3 to 5`, `6*, 8* or 10*` or `9* (+8) to 11* (+9)`.

    Brackets may hold any remark.
    """
    bare = re.sub(r"\([^()]*\)", "", text.lower())
    if key != "hd" and re.match(r"\d+\s?[-–/]\s?\d", bare):
        return key in ("morale", "hp")
    return bool(re.match(r"[^a-z]*[\d½*†][\s,]*(to|or)\s*\d|.*[*†]\s*[-–,;/]\s*\d", bare))


def _hit_dice(value: str, aside: str) -> StatReading:
    if found := re.fullmatch(rf"([123]) ?{_HIT_POINTS}", value.lower()):
        return StatReading("1/2", aside, ("hp", found[1]))
    if re.fullmatch(rf"1?d[234] ?{_HIT_POINTS}", value.lower()):
        return StatReading("1/2", f"{value} {aside}".strip())
    if found := re.match(r"\*+(\s?\+\s?\d+)(.*)", aside):  # `3*+1`
        value, aside = value + found[1], aside[: found.start(1)] + found[2]
    fixed = rf"\(\s*(?:(\d+) ?{_HIT_POINTS}|{_HIT_POINTS}:? ?(\d+))\s*\)"
    if found := re.search(fixed, aside, re.IGNORECASE):
        return StatReading(value, aside.replace(found[0], "").strip(), ("hp", found[1] or found[2]))
    return StatReading(value, aside)
