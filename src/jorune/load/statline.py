"""Reading one-line statblocks, alone or pasted with their prose."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from jorune.diagnostics import Report, listed, quoted
from jorune.load.document import Document, from_node
from jorune.load.source import Source
from jorune.load.yaml.nodes import Pairs, Scalar

# Each stat's labels, and the values that make a label count as one.
_STATS = {
    "hd": ("hd|hit\\sdice", r"½|\d+(?:[./⁄]\d+)?(?:d6)?(?:\s{0,3}[-+−–—]\s{0,3}\d+)?"),
    "ac": ("ac|armou?r", "none|light|lt|medium|med|heavy|hvy"),
    "str": ("strength|str", r"[-+−–—]?\s{0,3}\d+"),
    "agl": ("agility|agl", r"[-+−–—]?\s{0,3}\d+"),
    "size": ("size|sz", "tiny|small|medium|large|huge|gigantic|[tsmlhg]"),
    "move": ("move|mv", r"\d+"),
    "morale": ("morale|ml", r"\d+"),
    "hp": ("hp", r"\d+"),
    "weapon": ("weapon|wpn", "natural|close|none"),
    "special": ("specials?", r"(?<=[\s:])"),
    "proficiencies": ("proficienc(?:y|ies)", r"(?<=[\s:])"),
}
_LISTS = ("special", "proficiencies")
_LABELS = "|".join(label for label, _ in _STATS.values())
_JOIN = r"\**\s{0,9}[:=.]?\**\s{0,9}"
_STAT = re.compile(
    r"(?<![^\W\d])(?:"
    + "|".join(
        rf"(?:{label}){_JOIN}(?P<{key}>{value})"
        + ("" if key in _LISTS else rf"(?:(?![\w/]|[.,]\d)|(?=(?:{_LABELS})))")
        for key, (label, value) in _STATS.items()
    )
    + ")",
    re.IGNORECASE,
)
_ODD_STAT = re.compile(rf"({_LABELS}){_JOIN}(\S.*)", re.IGNORECASE)
_FILLER = " \t\xa0\u202f\u2009\u200b,;|·•.*()"
LONGEST = 2000
SAMPLE = "`Rat HD1 AC:None Str-1 Agl+1 Sz:T Mv12 ML5`"


def _stats(line: str) -> list[re.Match[str]]:
    """The stats of a line, less any that the name only happens to spell."""
    found = list(_STAT.finditer(line)) if len(line) <= LONGEST else []
    while len(found) > 1 and (
        (found[0].lastgroup in {later.lastgroup for later in found[1:]} and _gap(line, *found[:2]))
        or (found[0].lastgroup in _LISTS and ":" not in found[0][0])
    ):
        del found[0]
    return found


def _gap(line: str, before: re.Match[str], after: re.Match[str] | None) -> str:
    return line[before.end() : after.start() if after else None].strip(_FILLER)


def is_statline(line: str) -> bool:
    """Prose may mention a stat or two, but does not run them together."""
    found = [stat for stat in _stats(line) if stat.lastgroup not in _LISTS]
    adjoining = sum(not _gap(line, a, b) for a, b in pairwise(found))
    has_hd = any(stat.lastgroup == "hd" for stat in found)
    return (
        adjoining >= 2
        or len(found) >= 5
        or (has_hd and adjoining == 1 and not _gap(line, found[-1], None))
    )


@dataclass
class Entry:
    """A creature as found in a file being imported. `label` is how messages name it."""

    pairs: Pairs
    label: str
    report: Report = field(default_factory=Report)
    id: str = ""
    # Keys whose fault is already in `report`.
    excused: set[str] = field(default_factory=set)

    def add(self, key: str, text: str, line: int, start: int, end: int) -> None:
        source = self.pairs.source
        self.pairs.pairs.append((
            Scalar(source, (line, start), (line, end), key),
            Scalar(source, (line, start), (line, end), text),
        ))  # fmt: skip

    def has(self, key: str | None) -> bool:
        return any(isinstance(k, Scalar) and k.text == key for k, _ in self.pairs.pairs)

    def checked(self) -> Document:
        """The creature's document, with one message for all its missing stats."""
        read = from_node(self.pairs, "creature", Report(), self.excused)
        missing = [found for found in read.report if found.problem.endswith("is missing")]
        self.report.extend(found for found in read.report if found not in missing)
        if missing:
            keys = listed(found.problem.split()[0] for found in missing)
            problem = f"{keys} {'are' if missing[1:] else 'is'} missing, and no stat is invented"
            self.report.error(self.pairs.place, "missing-key", problem, f"write it like {SAMPLE}")
        read.reading.report = self.report
        return read


def _name(text: str) -> str:
    text = re.sub(r"^\s*(?:[-•*]|#+|[Nn]ame:)\s+", "", text).rstrip(" \t\xa0\u202f,;|·:–—-(")
    return text.strip("*").strip().rstrip(":") if text.startswith("**") else text.strip()


def _add_stats(entry: Entry, number: int, line: str) -> None:
    found = _stats(line)
    for stat, after in zip(found, [*found[1:], None], strict=True):
        key, rest = str(stat.lastgroup), _gap(line, stat, after)
        start = line.find(rest, stat.end())
        if key in _LISTS:
            entry.add(key, re.sub(r"\s(and|&)\s", ", ", rest), number, start, start + len(rest))
            continue
        entry.add(key, stat[key], number, *stat.span(key))
        if rest:
            _add_oddity(entry, number, rest, start)


def _add_oddity(entry: Entry, number: int, text: str, start: int) -> None:
    """A label with a bad value is handed on, for the schema to say what the value should be."""
    if re.match(r"(swim|fly|climb|burrow)[ :]*\d", text, re.IGNORECASE):
        entry.add("speeds", text, number, start, start + len(text))
    elif odd := _ODD_STAT.fullmatch(text):
        key = next(k for k, (label, _) in _STATS.items() if re.fullmatch(label, odd[1], re.I))
        entry.add(key, odd[2], number, start + odd.start(2), start + len(text))
    else:
        place = entry.pairs.source.place(number, start, len(text))
        remedy = "delete it, or move it to a line of its own to keep it as description"
        entry.report.error(place, "bad-statline", f"{quoted(text)} is not a stat", remedy)


def read_statline(source: Source, number: int = 0) -> Entry:
    line = source.lines[number]
    entry = Entry(Pairs(source, (number, 0), (number, len(line))), f"line {number + 1}")
    found = _stats(line)
    head = line[: found[0].start()] if found else line
    odd = re.search(r"\b(HD|AC)\b[\s:]+\S+\s*$|\b(HD|AC:)\S+\s*$", head[:LONGEST])
    if odd and all(stat.lastgroup != odd[0][:2].lower() for stat in found):
        _add_oddity(entry, number, odd[0].strip(), odd.start())
        head = head[: odd.start()]
    if name := _name(head):
        entry.add("name", name, number, 0, len(head.rstrip()))
    if found:
        _add_stats(entry, number, line)
    return entry


def _opening_stat(line: str) -> str | None:
    """The first key of a line that has stats and nothing else."""
    found = _stats(line)
    if not found or line[: found[0].start()].strip(_FILLER + "-"):
        return None
    if found[0].lastgroup in _LISTS:
        return found[0].lastgroup if ":" in found[0][0] else None
    is_bare = not _gap(line, found[0], found[1] if found[1:] else None) or ":" in found[0][0]
    return found[0].lastgroup if is_bare else None


def read_statlines(source: Source, report: Report) -> list[Entry]:
    """Every statline of a text. The prose under each becomes its description."""
    entries: list[Entry] = []
    prose: list[list[int]] = [[]]
    for number, line in enumerate(source.lines):
        key, below = _opening_stat(line), source.lines[number + 1 : number + 2]
        if key and entries and not prose[-1] and not entries[-1].has(key):
            _add_stats(entries[-1], number, line)
        elif is_statline(line) or (key and any(map(_opening_stat, below))):
            entries.append(entry := read_statline(source, number))
            above = [n for n in prose[-1] if source.lines[n].strip()]
            if not entry.has("name") and above and len(heading := source.lines[above[-1]]) <= 60:
                entry.add("name", _name(heading), above[-1], 0, len(heading))
                prose[-1].remove(above[-1])
            prose.append([])
        elif line.strip() or prose[-1]:
            prose[-1].append(number)
    for entry, numbers in zip(entries, prose[1:], strict=True):
        if numbers:
            text = "\n".join(source.lines[n].strip() for n in numbers)
            entry.add("description", text, numbers[0], 0, len(source.lines[numbers[0]]))
    if entries and (skipped := [n for n in prose[0] if source.lines[n].strip()]):
        problem = "the text above the first statline belongs to no creature, and is left out"
        report.warn(source.place(skipped[0]), "skipped-text", problem, "move it under a statline")
    return entries
