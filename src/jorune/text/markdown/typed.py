"""Markdown as people type it, made to print as they typed it.

Strict Markdown takes `- 2` for a bullet, `>50%` for a quotation and the stars of `2*d6` for
emphasis, drops a table's surplus cells, and joins lines that were meant apart. Every line stays
at its own number, so that messages can point at it.
"""

import re
from itertools import groupby

# Those of word processors too, which paste as letters of a symbol font.
BULLET = re.compile(
    "(?m)^([ \t>]*)(?:[•◦▪▫●○■‣⁃➢➤\uf0b7\uf0a7\uf076\uf0d8\uf0fc][ \t\xa0]*|·[ \t\xa0]+|[o§]\t+)"
)
# Shorter than this, a line was not ended by the edge of a window.
SHORT_LINE = 40
# Someone who types a line this long never wraps by hand, so their shorter lines are meant apart.
UNWRAPPED, VERSE_LINE = 200, 60

# A web page has non-breaking spaces after them, where Markdown needs ordinary ones.
_MARKS = re.compile(r"(?m)^(?:[ \xa0]*+(?:[-*>]|#+|\d+[.)])[ \xa0])+")
FENCE = re.compile(r"[ \t>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_QUOTED = re.compile(r"(?: {0,3}> ?)*")
_SIGNED = re.compile(r"( *)([-+]) +(?=d?\d)")
_TIMES = re.compile(r"(?<=[^\W_]|\))\*(?=[^\W_]|\()|(?<=\()\*(?=\))")
_RANGE = r"\d+\s?[-–]\s?\d+"
_OWN_LINE = re.compile(
    rf"\s*({_RANGE}([.):]\s|\s+[^\sa-z])|\d+\\?[.):]\s|\\?[-+−<>]\s?\d|[–—]\s|\|"
    r"|(?<=\s)([a-h]|[ivx]{1,4})[.)]\s"
    r"|(\*\*)?[A-ZÀ-Þ][\w’' ]{0,24}(:\*\*|\*\*:|:)\s|\*\*[A-ZÀ-Þ][^*]{0,30}\.\*\*\s)"
)
# Word processors turn its hyphens into dashes.
RULE_ROW = re.compile(r" *\|? *:?[-–—]+:? *(\| *:?[-–—]+:? *)*\|? *")
# Code, addresses, and a word in italics that has an ending: *boglin*s.
_AS_IT_IS = re.compile(r"(`+[^`]*`+|\]\([^)\s]*\)|(?<![\w*])\*[^\W\d_]+\*(?=[^\W\d_]{1,3}\b))")


def as_markdown(text: str) -> str:
    if "\xa0" in text:
        text = _MARKS.sub(lambda marks: marks[0].replace("\xa0", " "), text)
    typed = text.split("\n")
    lines = BULLET.sub(r"\1* ", text).split("\n")
    is_code = fenced(lines)
    quotes = [""] * len(lines)
    for number, line in enumerate(lines):
        if not is_code[number]:
            below = lines[number + 1 : number + 2]
            quotes[number], lines[number] = _unquoted(line, quotes[number - 1], below)
    # The code is put back at the end; meanwhile it only parts what is above from what is below.
    prose = ["" if code else line for line, code in zip(lines, is_code, strict=True)]
    prose = [_with_signs_kept(prose, number) for number in range(len(prose))]
    prose = _with_even_tables(_with_ranges_kept(prose))
    is_unwrapped = any(len(line) > UNWRAPPED and "|" not in line for line in prose)
    for number in range(len(prose) - 1):
        is_verse = is_unwrapped and 0 < len(prose[number].strip()) < VERSE_LINE
        if _stands_apart(prose[number], prose[number + 1], is_verse=is_verse):
            prose[number] += "  "
    rows = zip(typed, is_code, quotes, prose, strict=True)
    return "\n".join(line if code else quote + kept for line, code, quote, kept in rows)


def fenced(lines: list[str]) -> list[bool]:
    """Return whether each line is code, or one of the fences round it."""
    marks, fence = [], ""
    for line in lines:
        found = FENCE.match(line)
        marks.append(bool(fence or found))
        if found and not fence:
            fence = found[1]
        elif found and found[1].startswith(fence) and not found[2].strip():
            fence = ""
    return marks


def _unquoted(line: str, quote_above: str, below: list[str]) -> tuple[str, str]:
    """A line's marks of quotation and its text. A `>` before a figure means more than."""
    is_quoted_below = bool(below) and below[0].startswith("> ")
    is_sign = re.match(r" *>[\d=]| *> \d+ ?%", line)
    is_sign = is_sign or (None if is_quoted_below else re.match(r" *> \d", line))
    if is_sign and not quote_above:
        return "", line.replace(">", "\\>", 1)
    marks = _QUOTED.match(line)
    assert marks
    return marks[0], line[marks.end() :]


def _with_signs_kept(lines: list[str], number: int) -> str:
    line = lines[number]
    if (sign := _SIGNED.match(line)) and not _is_a_bullet(lines, number, sign[2]):
        line = f"{sign[1]}\\{line.lstrip()}"
    line = re.sub(r"^( *)#(?= (of|appearing|encountered)\b)", r"\1\\#", line)
    pieces = _AS_IT_IS.split(line)
    pieces[::2] = [_TIMES.sub(r"\\*", piece) for piece in pieces[::2]]
    return "".join(pieces)


def _is_a_bullet(lines: list[str], number: int, mark: str) -> bool:
    """Before a figure, a dash is a bullet only among others, and a plus only among words."""
    near = lines[max(0, number - 6) : number] + lines[number + 1 : number + 7]
    others = [line for line in near if re.match(rf" *{re.escape(mark)} ", line)]
    if mark == "+":
        return not all(map(_SIGNED.match, others))
    above = lines[number - 1] if number else ""
    runs_on = re.match(r"[^-\s#].*[a-z,]$", above) and len(above.split()) > 3
    return bool(others) and not runs_on


def _with_ranges_kept(lines: list[str]) -> list[str]:
    """A dice table with a line such as `2-5. Flees` is no list to Markdown, so none of it is."""
    kept = []
    for _, group in groupby(lines, key=lambda line: not line.strip()):
        paragraph = list(group)
        if any(re.match(rf"{_RANGE}[.)]\s", line) for line in paragraph):
            paragraph = [re.sub(r"^(\d+)([.)]\s)", r"\1\\\2", line) for line in paragraph]
        kept += paragraph
    return kept


def _cells(row: str) -> int:
    inner = re.sub(r"\\\|", "", row.strip())
    return inner.removeprefix("|").removesuffix("|").count("|") + 1


def _with_even_tables(lines: list[str]) -> list[str]:
    """Headings are padded to the longest row, and a link's own bar is kept from ending a cell."""
    end = 0
    for number, line in enumerate(lines):
        has_bars = number > end and "|" in line and "|" in lines[number - 1]
        if not (has_bars and RULE_ROW.fullmatch(line)):
            continue
        lines[number] = re.sub("[–—]", "-", line)
        end = next((n for n in range(number, len(lines)) if "|" not in lines[n]), len(lines))
        for row in range(number - 1, end):
            lines[row] = re.sub(r"(\[\[[^\[\]|\\]+)\|", r"\1\\|", lines[row])
        widest = max(map(_cells, lines[number - 1 : end]))
        for row, filler in ((number - 1, " |"), (number, "-|")):
            if missing := widest - _cells(lines[row]):
                lines[row] = lines[row].rstrip().removesuffix("|") + "|" + filler * missing
    return lines


def _stands_apart(line: str, below: str, *, is_verse: bool) -> bool:
    if not line.strip() or not below.strip() or line.endswith(("\\", "  ")):
        return False
    if is_verse or (_OWN_LINE.match(line) and _OWN_LINE.match(below)):
        return True
    if len(line) < SHORT_LINE and (below.lstrip()[0].isupper() or below.lstrip()[0].isdigit()):
        return not re.search(r"\b(the|an?|of|to|and|or|in|by|for|with)$|,$", line)
    ends_a_sentence = line.rstrip("*_")[-1:] in ".:!?)" or line[-1].isdigit()
    return bool(_OWN_LINE.match(below) and ends_a_sentence)
