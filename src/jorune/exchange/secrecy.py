"""Keeping secret a creature that a note marks so, and passing over one that is commented out."""

import re
from dataclasses import replace
from itertools import groupby

from jorune.diagnostics import Report
from jorune.exchange.notes import HIT_DICE
from jorune.load.source import FRONT_MATTER, Source, without_front_matter
from jorune.load.statline import FoundCreature, is_statline
from jorune.model.prose import SECRET_NAMES
from jorune.text.markdown.hidden import without_hidden
from jorune.text.markdown.parse import parse
from jorune.text.markdown.tags import is_marked_secret

_PROPERTY = re.compile(r"(?m)^([\w-]+): *[\"']?(\w+)")
_MAY_BE_MARKED = re.compile("|".join(SECRET_NAMES).replace("-", "."), re.IGNORECASE)


def without_commented_creatures(source: Source, report: Report) -> Source:
    """Blank each note of whole lines that has stats in it. Other notes stay in the prose."""
    if not re.search(r"%%|<!--|comment", source.text):
        return source
    shown, slips = without_hidden(source.text)
    if any(slip.is_error for slip in slips):
        return source
    lines, is_blank = list(source.lines), [not line.strip() for line in shown.split("\n")]
    for is_hidden, run in groupby(range(len(lines)), is_blank.__getitem__):
        numbers = list(run) if is_hidden else []
        stats = (n for n in numbers if is_statline(lines[n]) or HIT_DICE.match(lines[n]))
        if (first := next(stats, None)) is not None:
            problem = "these stats are inside a note to yourself, so they are left out"
            report.warn(source.place(first), "skipped-text", problem, "to import them, move them")
            lines[numbers[0] : numbers[-1] + 1] = [""] * len(numbers)
    return replace(source, text="\n".join(lines))


def mark_secrets(entries: list[FoundCreature], source: Source) -> None:
    """Make secret each creature of a secret note, or of a secret section or box of one."""
    front = FRONT_MATTER.match(source.text)
    is_whole = front and is_marked_secret(dict(_PROPERTY.findall(front[0].lower())))
    # A spreadsheet is not Markdown, though its cells may be.
    entries = [x for x in entries if is_whole or not x.row or "|" in x.pairs.place.excerpt]
    lines: set[int] = set()
    if entries and not is_whole and _MAY_BE_MARKED.search(source.text):
        for node in parse(without_front_matter(source).text, is_chapter=True).root.walk():
            if "secret" in node.keys:
                inside = {one.line for one in node.walk()}
                lines |= inside | {node.line + 1}  # where a fence's stats start
    for entry in entries:
        if (is_whole or entry.pairs.start[0] in lines) and not entry.has("secret"):
            entry.add("secret", "true", entry.pairs.start, entry.pairs.end)
