"""Reading statlines as they are pasted: wrapped, under headings, and among their prose."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from jorune.diagnostics import Report, quoted
from jorune.exchange.cells import with_bullets
from jorune.load import limits
from jorune.load.source import Source
from jorune.load.statline import (
    FILLER,
    LABELS,
    LISTS,
    LONGEST,
    SIGN,
    Entry,
    bare_name,
    gap,
    is_statline,
    read_statline,
    stats_in,
    unbolded,
)
from jorune.text.names import folded

LONGEST_HEADING = 60
_DANGLING = re.compile(rf"(?<![^\W\d])({LABELS})\s*[:=.]?\s*{SIGN}?$", re.IGNORECASE)
_MODIFIER = re.compile(rf"{SIGN}\s?\d+\**")
_FURNITURE = re.compile(r"\s*((```|~~~).*|([-*_=]\s*){3,})")
_NOT_A_NAME = {"stats", "statblock", "statistics", "statline"}

IsTrait = Callable[[str], bool]


@dataclass
class _Joined:
    """Lines that may be one statline. `offsets` has where each begins in `text`."""

    text: str
    numbers: list[int]
    offsets: list[int] = field(default_factory=lambda: [0])

    def add(self, number: int, line: str) -> None:
        self.offsets.append(len(self.text) + 1)
        self.numbers.append(number)
        self.text += f" {line.rstrip()}"

    def locate(self, offset: int) -> tuple[int, int]:
        index = bisect_right(self.offsets, offset) - 1
        return self.numbers[index], offset - self.offsets[index]


def _cleaned(line: str) -> str:
    """With spaces for the marks of bold type, a list or a quotation."""
    return re.sub(
        r"^\s*([-*•>]\s+)+(?=\D)", lambda marks: " " * len(marks[0]), unbolded(line)
    ).rstrip()


def _opening_stat(line: str) -> str | None:
    """The first key of a line that starts with a stat, and is not a sentence about it."""
    found = stats_in(line)
    if not found or line[: found[0].start()].strip(FILLER):
        return None
    first = found[0]
    if first.lastgroup in LISTS:
        return first.lastgroup if ":" in first[0] else None
    rest = gap(line, first, found[1] if found[1:] else None)
    is_bare = not rest or ":" in first[0] or _DANGLING.fullmatch(rest) or is_statline(line)
    return first.lastgroup if is_bare else None


def _goes_on(text: str, below: str, is_trait: IsTrait, *, after_a_gap: bool) -> bool:
    """Whether `below` is more of the statline that `text` begins."""
    had = stats_in(text)
    if key := _opening_stat(below):
        return key not in {stat.lastgroup for stat in had} and bool(had or _DANGLING.search(text))
    if (
        stats_in(below)[3:]
        and is_statline(below)
        and is_statline(text)
        and not _DANGLING.search(text)
    ):
        return False  # the next creature's
    if _DANGLING.search(text):
        joined = stats_in(f"{text} {below}")
        return any(stat.start() < len(text) < stat.end() + 1 for stat in joined)
    if not had:
        return False
    last, rest = had[-1], text[had[-1].end() :].strip()
    if last.lastgroup in LISTS:
        if re.search(r"([,;&]|\band)$", rest) or below.lstrip().startswith((",", "and ", "& ")):
            return not after_a_gap or is_trait(below.split(",")[0])
        first_name = below.split(",")[0].strip(FILLER)
        is_split_name = not is_trait(rest.split(",")[-1]) and is_trait(
            f"{rest.split(',')[-1]} {first_name}"
        )
        return not after_a_gap and is_split_name
    modifier = _MODIFIER.match(below.strip())
    if last.lastgroup == "hd" and not rest and modifier:
        more = below.strip()[modifier.end() :]
        return not more.strip(FILLER) or bool(
            _opening_stat(more) or _DANGLING.fullmatch(more.strip())
        )
    return not after_a_gap and text.count("(") > text.count(")") and ")" in below


def _is_list_of_traits(line: str, is_trait: IsTrait) -> bool:
    return all(
        is_trait(word) for word in re.split(r",|\band\b|&", line.strip(FILLER)) if word.strip()
    )


def _statlines(lines: list[str], is_trait: IsTrait) -> Iterator[_Joined]:
    number = 0
    while number < len(lines):
        if len(lines[number]) > LONGEST or not re.search(LABELS, lines[number], re.IGNORECASE):
            number += 1
            continue
        joined, at = _Joined(_cleaned(lines[number]), [number]), number + 1
        while at < len(lines) and len(joined.text) < LONGEST and at <= joined.numbers[-1] + 2:
            below, after_a_gap = _cleaned(lines[at]), at > joined.numbers[-1] + 1
            if below.strip():
                if _goes_on(joined.text, below, is_trait, after_a_gap=after_a_gap):
                    joined.add(at, below)
                elif (
                    _ends_in_a_list(joined.text)
                    and not after_a_gap
                    and _is_list_of_traits(below, is_trait)
                ):
                    joined.text += ","
                    joined.add(at, below)
                else:
                    break
            at += 1
        is_block = len(joined.numbers) > 1 and _opening_stat(joined.text)
        if is_statline(joined.text) or is_block:
            yield joined
            number = joined.numbers[-1]
        number += 1


def _ends_in_a_list(text: str) -> bool:
    found = stats_in(text)
    return bool(found) and found[-1].lastgroup in LISTS


def _is_marked_heading(line: str) -> bool:
    return bool(re.match(r"#{1,6} \S|(\*\*|__)[^*]+\1:?\s*$|\**[Nn]ame\**\s*:", line.strip()))


def _is_plain_heading(line: str) -> bool:
    line = line.strip()
    return len(line) <= LONGEST_HEADING and bool(re.fullmatch(r"[^-*•>|].*[^.!?,;…\"”]", line))


def _heading(lines: list[str], above: list[int], name: str) -> int | None:
    """The line at which this creature begins, among those since the last statline."""
    above = [
        n for n in above if lines[n].strip() and folded(bare_name(lines[n])) not in _NOT_A_NAME
    ]
    if name:
        return next(
            (n for n in reversed(above) if folded(bare_name(lines[n])) == folded(name)), None
        )
    if above and _is_plain_heading(lines[above[-1]]) and ": " not in lines[above[-1]]:
        return above[-1]
    marked = [n for n in above if _is_marked_heading(lines[n])]
    # Without marks, a heading is a short line that starts a paragraph and is no sentence.
    plain = [
        n
        for n in above
        if _is_plain_heading(lines[n]) and ":" not in lines[n] and not (n and lines[n - 1].strip())
        if len(lines[n].split()) <= 5
    ]
    return max(marked or plain, default=None)


def _add_prose(entry: Entry, source: Source, numbers: list[int]) -> None:
    lines = []
    for number in numbers:
        line = source.lines[number]
        if _opening_stat(_cleaned(line)) or _MODIFIER.fullmatch(line.strip()):
            problem = f"{quoted(line)} looks like part of a statline, but is cut off from it"
            remedy = "join it to its statline, or reword it if it is prose"
            entry.report.error(source.place(number, 0, len(line)), "bad-statline", problem, remedy)
        elif not _FURNITURE.fullmatch(line) and folded(bare_name(line)) not in _NOT_A_NAME:
            lines.append(line.lstrip() if line.endswith("  ") else line.strip())
    if text := re.sub(r"\n{3,}", "\n\n", with_bullets("\n".join(lines))).strip():
        first = next(number for number in numbers if source.lines[number].strip())
        entry.add("description", text, (first, 0), (first, len(source.lines[first])))


def read_statlines(source: Source, report: Report, is_trait: IsTrait) -> list[Entry]:
    """The prose under each, and between it and its heading, becomes its description."""
    entries: list[Entry] = []
    prose: list[list[int]] = [[]]
    lines, done = source.lines, 0
    for joined in _statlines(lines, is_trait):
        entries.append(
            entry := read_statline(source, joined.numbers[0], joined.text, joined.locate)
        )
        if len(entries) > limits.CREATURES:
            return entries
        above = list(range(done, joined.numbers[0]))
        name = (
            bare_name(joined.text[: stats_in(joined.text)[0].start()]) if entry.has("name") else ""
        )
        heading = _heading(lines, above, name)
        if heading is not None and not name:
            entry.add(
                "name", bare_name(lines[heading]), (heading, 0), (heading, len(lines[heading]))
            )
        split = len(above) if heading is None else above.index(heading)
        prose[-1] += above[:split]
        prose.append(above[split + 1 :])
        done = joined.numbers[-1] + 1
    prose[-1] += range(done, len(lines))
    for entry, numbers in zip(entries, prose[1:], strict=True):
        _add_prose(entry, source, numbers)
    skipped = [n for n in prose[0] if lines[n].strip() and not _FURNITURE.fullmatch(lines[n])]
    if entries and skipped:
        problem = "the text above the first creature belongs to none, and is left out"
        report.warn(source.place(skipped[0]), "skipped-text", problem, "move it under a statline")
    return entries
