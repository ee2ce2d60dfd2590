"""Reading back the Markdown that `show` and `export` write."""

import re
from itertools import groupby, pairwise

from jorune.load import limits
from jorune.load.source import Source
from jorune.load.statline import FoundCreature, read_statline

_ENTRY = re.compile(r"(?m)^## (.+)\n\n    .* HD\S+ AC:.*\n")
_ITEM = re.compile(r"- \*\*(.+?):\*\* ?(.*)")
_LAST_OF_THE_SUMS = "Automatic damage"
_KEYS = {
    "Other moves": "speeds",
    "Rideable": "rideable",
    "Habitat": "habitat",
    "Appearing": "appearing",
    "Kept secret": "secret",
    "Credit": "credit",
}


def _unescaped(text: str) -> str:
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text)


def _add_prose(entry: FoundCreature, lines: list[str], numbers: range) -> None:
    runs = groupby(numbers, lambda n: lines[n][:1] == ">")
    quotes = [list(run) for is_quoted, run in runs if is_quoted]
    texts: dict[str, tuple[str, int]] = {}
    for quote in quotes:
        text = "\n".join(re.sub(r"^##(?=#+ )", "", lines[n][2:]) for n in quote)
        label = re.match(r"(Appearance|Habit):\s*", text)
        key = label[1].lower() if label else "description"
        text = re.sub(r"\\([`\[\]<#&~$@:])", r"\1", text[label.end() if label else 0 :])
        texts[key] = f"{texts[key][0]}\n\n{text}" if key in texts else text, quote[0]
    for key, (text, line) in texts.items():
        entry.add(key, text, (line, 0), (line, len(lines[line])))


def _add_items(entry: FoundCreature, lines: list[str], numbers: range, statline: str) -> None:
    """Add what the list gives, but not what is worked out from the stats, nor the traits' text."""
    matches = ((n, _ITEM.fullmatch(lines[n].rstrip())) for n in numbers)
    items = [(n, _unescaped(found[1]), _unescaped(found[2])) for n, found in matches if found]
    _, _, traits = statline.rstrip().partition(" Special: ")
    while items and traits.endswith(items[-1][1]):
        traits = traits.removesuffix(items.pop()[1]).removesuffix(", ")
    facts, is_a_sum = [], True
    for line, label, text in items:
        place = (line, 0), (line, len(lines[line]))
        if is_a_sum and label == "Hit points" and text.isdecimal():
            entry.add("hp", text, *place)
        elif is_a_sum and label == "Wound":
            weapon = text.rpartition(", ")[2].removesuffix(" weapon").replace("unarmed", "none")
            entry.add("weapon", weapon, *place)
        elif not is_a_sum and label in _KEYS and not entry.has(_KEYS[label]):
            entry.add(_KEYS[label], text, *place)
        elif not is_a_sum:
            facts.append(f"{label}: {text}")
        is_a_sum = is_a_sum and label != _LAST_OF_THE_SUMS
    if facts:
        entry.add("facts", "\n".join(facts), (numbers[0], 0), (numbers[0], 0))


def read_shown(source: Source) -> list[FoundCreature]:
    """Return the creatures in our own Markdown, or none if the text is anything else."""
    if f"- **{_LAST_OF_THE_SUMS}:**" not in source.text:
        return []
    lines = source.lines
    titles = (n for n, line in enumerate(lines) if line[:3] == "## ")
    starts = [
        n for n in titles if _ENTRY.match("\n".join([*map(str.rstrip, lines[n : n + 3]), ""]))
    ]
    limits.check_creatures(source.name, len(starts))
    entries = []
    for start, end in pairwise([*starts, len(lines)]):
        statline, body = lines[start + 2], range(start + 3, end)
        stats = statline.rindex(" HD", 0, statline.rindex(" AC:"))
        entry = read_statline(source, start + 2, " " * stats + statline[stats:])
        entry.add("name", _unescaped(lines[start][3:]), (start, 3), (start, len(lines[start])))
        _add_prose(entry, lines, body)
        _add_items(entry, lines, body, statline[stats:])
        entries.append(entry)
    return entries
