"""Reading a one-line statblock, or a few of its words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from jorune.diagnostics import BookError, Place, Report, listed, quoted
from jorune.load.creatures import CreatureReader
from jorune.load.document import Document, from_node
from jorune.load.source import Source
from jorune.load.traits import KnownTraits
from jorune.load.yaml.nodes import Pairs, Scalar
from jorune.model.book import Settings
from jorune.model.creature import Creature
from jorune.text.names import folded

REQUIRED = ("hd", "ac", "str", "agl", "size", "move", "morale")
LISTS = ("special", "proficiencies")
NOT_A_NAME = ("stats", "statblock", "statistics", "statline")
LONGEST = 2000
SAMPLE = "`Rat HD1 AC:None Str-1 Agl+1 Sz:T Mv12 ML5`"

SIGN = "[-+−–—‑‐]"
_DASH = r"|[-–—](?=\s+[^\s\d]|\s*$)"
_REMARK = r"(?:\s?\((?!\s*(?:swim|fly|climb|burrow))[^()]{1,60}\))*"
_HIT_DICE = (
    rf"(?:½|\d+(?:[./⁄]\d+)?(?:d\d+)?(?:\s{{0,3}}{SIGN}\s{{0,3}}\d+)?)"
    r"(?:\*+(?:\+\d+)?|\s\*+(?!\S))?(?:\s?(?:hp|hit\spoints?)\b(?![\s:]*\d))?" + _REMARK
)
_OR = r"(?:,?\s(?:to|or)\s|(?<=\*)(?:,\s|[-–]))"
_COUNT = rf"\d+(?:d\d+)?(?:{SIGN}\d+)?"
_PLACE = r"(?:wild|lair)\s"
# A remark on morale runs up to the next stat.
_CONDITION = (
    r"\s(?:if|when|while|with|on|unless|until)\b"
    r"(?:(?!\s(?-i:[A-Z]))[^.;|]){1,80}(?<![\s,])(?=,?\s(?-i:[A-Z])|\s?[.;|]|$)"
)
_FEET = r"(?:['’′\"”]|\s?(?:ft|feet)\b\.?)?"
_SIZE = r"(?:man|human|person|medium)[-\s]?sized?|tiny|small|medium|large|huge|gigantic|[tsmlhg]"
# Each stat's labels, and the values that make a label count as one.
_STATS = {
    "hd": (r"hd|hit\sdice", f"{_HIT_DICE}(?:{_OR}{_HIT_DICE})*"),
    "ac": (
        r"ac|armou?r(?:\sclass)?",
        # Another game's number is refused later, but marks its line as a statline.
        rf"(?:none|light|lt|medium|med|heavy|hvy|-?\d+(?:\s?\[\d+\])?){_REMARK}{_DASH}",
    ),
    "str": ("strength|str", rf"{SIGN}?\s{{0,3}}\d+{_DASH}"),
    "agl": ("agility|agl", rf"{SIGN}?\s{{0,3}}\d+{_DASH}"),
    "size": ("size|sz", f"(?:{_SIZE}){_REMARK}"),
    "move": ("movement|move|mv", rf"(?:\d+|[-–—](?=/)){_FEET}(?:/+\d+{_FEET})*{_REMARK}{_DASH}"),
    "morale": ("morale|ml", rf"\d+(?:{_OR}\d+)?\**{_REMARK}(?:{_CONDITION})?{_DASH}"),
    "hp": (r"hp|hit\spoints", rf"\d+{_DASH}"),
    "weapon": ("weapon|wpn", "natural|close|none"),
    "appearing": (
        r"(?:no\.?|number|#)\s?(?:appearing|app\b|enc\b)|appearing(?=:)|na(?=[\s:]+\d)",
        rf"(?:{_PLACE})?{_COUNT}(?:,?\s{_PLACE}{_COUNT})*{_REMARK}{_DASH}",
    ),
    "special": ("specials?", r"(?<=[\s:])"),
    "proficiencies": ("proficienc(?:y|ies)", r"(?<=[\s:])"),
}
LABELS = "|".join(label for label, _ in _STATS.values())
_JOIN = r"\s{0,9}[:=.]?\s{0,9}"
_STAT = re.compile(
    r"(?<![^\W\d])(?:"
    + "|".join(
        rf"(?:{label}){_JOIN}(?P<{key}>{value})"
        + ("" if key in LISTS else rf"(?:(?<=[)\]*'’])|(?![\w/]|[.,]\d)|(?=(?:{LABELS})))")
        for key, (label, value) in _STATS.items()
    )
    + ")",
    re.IGNORECASE,
)
_ODD_STAT = re.compile(rf"({LABELS}){_JOIN}(\S.*)", re.IGNORECASE)
BOLD = re.compile(r"(?<![\w*\\])(\*{1,3}|__?|`)(?=[^\s*_])((?:\\\*|[^*]){1,300}?)(?<=\S)\1(?![*_])")
_VERB = re.compile(r" (is|are|has|have|will|may) ")
_PROSE_WORD = re.compile(r"\b(an?|and|are|at|for|has|have|is|of|or|the|with)\s*$", re.IGNORECASE)
FILLER = " \t\xa0\u202f\u2009\u200b,;|·•.*()"

# A function from an offset in a statline to its line and column in the file.
Locator = Callable[[int], tuple[int, int]]


def unbolded(line: str) -> str:
    """Replace the marks of emphasis with spaces, so that every column stays where it was."""
    line = BOLD.sub(lambda found: found[2].center(len(found[0])), line)
    return re.sub(r"(?:\\\*)+", lambda found: found[0].replace("\\", "").ljust(len(found[0])), line)


def stats_in(line: str) -> list[re.Match[str]]:
    """Return a match for each stat in a line, less any that the name only happens to spell."""
    found = list(_STAT.finditer(line)) if len(line) <= LONGEST else []
    while len(found) > 1 and (
        (found[0].lastgroup in {later.lastgroup for later in found[1:]} and gap(line, *found[:2]))
        or (found[0].lastgroup in LISTS and ":" not in found[0][0])
    ):
        del found[0]
    return found


def keys_in(line: str) -> set[str]:
    return {str(stat.lastgroup) for stat in stats_in(unbolded(line))}


def gap(line: str, before: re.Match[str], after: re.Match[str] | None) -> str:
    """Return the text between two stats, without the punctuation at its ends."""
    return line[before.end() : after.start() if after else None].strip(FILLER)


def is_statline(line: str) -> bool:
    """Return whether a line is a statline.

    Prose may mention a stat or two, but does not run them together.
    """
    line = unbolded(line)
    found = [stat for stat in stats_in(line) if stat.lastgroup not in LISTS]
    adjoining = sum(not gap(line, a, b) for a, b in pairwise(found))
    if len(found) >= 5:
        return True
    if not found or _VERB.search(line[: found[0].start()]):
        return False  # prose such as "One in ten is a leader (HD 3, ML 9)."
    if adjoining >= 2:
        return True
    if not any(stat.lastgroup == "hd" for stat in found):
        return False
    if len(found) == 2:
        return adjoining == 1 and not gap(line, found[-1], None)
    # Another game's statline has other stats between ours.
    return len(found) > 2 and not any(is_in_a_sentence(line, stat) for stat in found)


def is_in_a_sentence(line: str, stat: re.Match[str]) -> bool:
    return bool(_PROSE_WORD.search(line[max(0, stat.start() - 10) : stat.start()]))


class FoundTrait(NamedTuple):
    """A trait that an imported creature gives with its own words."""

    name: str
    text: str
    is_secret: bool
    place: Place


@dataclass
class FoundCreature:
    """A creature as found in a statline or a file being imported.

    `row` is how messages name a table's row. `covers` has the keys that its source speaks of, if
    only by leaving them blank, and `excused` those whose fault is already in `report`.
    """

    pairs: Pairs
    row: str = ""
    report: Report = field(default_factory=Report)
    id: str = ""
    covers: set[str] = field(default_factory=lambda: set(LISTS))
    excused: set[str] = field(default_factory=set)
    traits: list[FoundTrait] = field(default_factory=list)

    @staticmethod
    def on_line(source: Source, number: int) -> "FoundCreature":
        return FoundCreature(Pairs(source, (number, 0), (number, len(source.lines[number]))))

    @property
    def label(self) -> str:
        return self.row or f"line {self.pairs.place.line}"

    def add(self, key: str, text: str, start: tuple[int, int], end: tuple[int, int]) -> None:
        source = self.pairs.source
        self.pairs.pairs.append((Scalar(source, start, end, key), Scalar(source, start, end, text)))

    def has(self, key: str) -> bool:
        return any(isinstance(k, Scalar) and k.text.lower() == key for k, _ in self.pairs.pairs)

    def add_stats(self, line: str, start: int = 0, at: Locator | None = None) -> None:
        """Add every stat that `line` gives from `start` on.

        `at` finds an offset's place in the file. Without it, `line` is the creature's own line.
        """
        number, line = self.pairs.start[0], " " * start + unbolded(line)[start:]
        locate = at or (lambda offset: (number, offset))
        found = stats_in(line)
        if before := line[: found[0].start() if found else None].strip(FILLER):
            self._add_oddity(before, line.find(before), locate)
        for stat, after in zip(found, [*found[1:], None], strict=False):
            key, rest = str(stat.lastgroup), gap(line, stat, after)
            offset = line.find(rest, stat.end())
            if key in LISTS:
                names = re.sub(r"\s(and|&)\s", ", ", rest) or "none"
                self.add(key, names, locate(offset), locate(offset + len(rest)))
                continue
            self.add(key, stat[key], locate(stat.start(key)), locate(stat.end(key)))
            if rest:
                self._add_oddity(rest, offset, locate)

    def _add_oddity(self, text: str, offset: int, locate: Locator) -> None:
        """Add or report text that did not match as a stat.

        A label with a bad value is handed on, for the schema to say what the value should be.
        """
        start, end = locate(offset), locate(offset + len(text))
        if re.match(r"(swim|fly|climb|burrow)[ :]*\d", text, re.IGNORECASE):
            self.add("speeds", text, start, end)
        elif odd := _ODD_STAT.fullmatch(text):
            labels = {key: f"({label})(?![a-z])" for key, (label, _) in _STATS.items()}
            keys = (key for key, label in labels.items() if re.match(label, text, re.IGNORECASE))
            self.add(next(keys, odd[1]), odd[2], locate(offset + odd.start(2)), end)
        else:
            place = self.pairs.source.place(*start, len(text))
            remedy = "delete it, or move it to a line of its own to keep it as description"
            self.report.error(place, "bad-statline", f"{quoted(text)} is not a stat", remedy)

    def checked(self, *, is_partial: bool = False) -> Document:
        """Return the creature's checked document, with one message for all missing stats."""
        excused = self.excused | {"name", *REQUIRED} if is_partial else self.excused
        read = from_node(self.pairs, "creature", Report(), excused)
        missing = [found for found in read.report if found.key and not self.has(found.key)]
        self.report.extend(found for found in read.report if found not in missing)
        if missing:
            keys = listed(f"`{found.key}`" for found in missing)
            problem = f"{keys} {'are' if missing[1:] else 'is'} missing, and no stat is invented"
            self.report.error(self.pairs.place, "missing-key", problem, f"write it like {SAMPLE}")
        read.reading.report = self.report
        return read


def bare_name(text: str) -> str:
    """Return a name without the marks of a heading, a list or bold type."""
    text = re.sub(r"^\s*(?:(?:[-•*>]|#+|\d{1,3}[.)]|[Nn]ame\s*:)\s+)+", "", unbolded(text))
    text = re.sub(r"\{[:.#][^{}]*\}", "", text)  # a heading's attributes
    return " ".join(text.rstrip(" \t\xa0\u202f,;|·:–—-(").split())


def read_statline(
    source: Source, number: int = 0, line: str = "", at: Locator | None = None
) -> FoundCreature:
    """Read the statline on line `number` of a source.

    `line` and `at` are for one that was wrapped, and has been joined up again.
    """
    line, entry = line or source.lines[number], FoundCreature.on_line(source, number)
    found = stats_in(unbolded(line))
    head = unbolded(line)[: found[0].start()] if found else line
    odd = re.search(r"\b(HD|AC)\b[\s:]+\S+\s*$|\b(HD|AC:)\S+\s*$", head[:LONGEST])
    if odd and all(stat.lastgroup != odd[0][:2].lower() for stat in found):
        head = head[: odd.start()]
    if (name := bare_name(head)) and folded(name) not in NOT_A_NAME:
        entry.add("name", name, (number, 0), (number, len(head.rstrip())))
    entry.add_stats(line, len(head), at)
    return entry


def with_changes(
    creature: Creature,
    line: str,
    start: int,
    traits: KnownTraits,
    settings: Settings,
    report: Report | None = None,
) -> Creature:
    """Return the creature as changed by the words of a statline, from `start` on."""
    entry = FoundCreature.on_line(Source("statline", line), 0)
    report = Report() if report is None else report
    entry.add_stats(line, start)
    own = CreatureReader(settings, traits, report).own_fields(entry.checked(is_partial=True), [])
    if not own.sound:
        raise BookError(report)
    if "hd" in own.fields:
        own.fields.setdefault("hp", None)
    if "special" in own.fields:  # a statline lists proficiencies there too
        own.fields.setdefault("proficiencies", ())
    changed = replace(creature, **own.fields)
    return changed.with_traits(list(dict.fromkeys(changed.traits)))
