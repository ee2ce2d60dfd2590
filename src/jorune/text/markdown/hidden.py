"""Taking out what is not for readers: notes, hidden HTML, scripts, styles and Jekyll's tags.

Every line keeps its number. Wherever it is unclear how much is private, the slip is an error.
"""

import re
from bisect import bisect_left
from collections.abc import Mapping

from jorune.diagnostics import quoted
from jorune.model.prose import TextSlip
from jorune.text.markdown.tags import read_attributes, read_tag
from jorune.text.styles import Styles, is_invisible, is_not_drawn, is_zero

_FENCE = r"^[ >]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?P<language>[\w-]*)"
_JEKYLL = (
    r"\{%-?\s*+(?P<liquid>#|if false\b|\w+)\s*+"
    r"(?P<argument>(?>(?:[^%{]|%(?!\})|\{(?!%)){0,4000}))%\}"
    r"""|\{\{-? *+(?P<output>"[^"\n]{0,300}"|'[^'\n]{0,300}'|[a-z_][\w.\[\]'"-]{0,200}+)"""
    r" *+(?P<filters>\|[^{}]{1,400}+)?-?\}\}|(?P<kramdown>\{::comment\})"
    r"|^ *(?:[-*+]|1\.) [^\n{]{0,200}+\n *\{: ?toc\}"
)
_OPENING = re.compile(
    rf"{_FENCE}|\\[<%`]|(?P<ticks>`+)|<!(?:--|[–—])|%%|<(?P<tag>style|script)(?=[\s>])"
    r"|^ *(?P<idle_link>\[(?://|comment|_)\]: *(?:#|<>) .*)"
    r"""|<(?P<element>[a-z][\w:-]*+)(?>(?:"[^"]{0,2000}+"|'[^']{0,2000}+'|[^<>"']++){0,60})>"""
    rf"|(?P<jekyll>{_JEKYLL})"
    r"|(?:\{\{|^ *:::+ *)(?P<box>[^\s{}]{1,400})|\{(?P<attributes>[^{}\n%<]{1,400})\}",
    re.MULTILINE | re.IGNORECASE,
)
_PERCENTILE = re.compile(r"(?<![^\W\d])[dD]%%")
_STYLE_SHEET = re.compile(r"<style[^<>]*+>([^<]*+)", re.IGNORECASE)
_HIDING_CLASSES = {"hidden", "is-hidden", "d-none", "invisible"}
_AS_MEANT = str.maketrans("\xa0“”‘’", " \"\"''")  # a tag that has been through a word processor
_HAVE_NO_END = ("img", "br", "hr", "input")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LOOK_ADVICE = "delete it; a book's look is set in book.yaml"


def _path(opening: re.Match[str]) -> str:
    """Return the address that a Jekyll tag spells out, which stays when the tag is left out."""
    if opening["liquid"] in ("link", "post_url"):
        return opening["argument"].strip("- \n") + ("" if opening["liquid"] == "link" else ".md")
    is_an_address = re.fullmatch(
        r"\| *(\w+_url|prepend: *site\.\w+)[ -]*", opening["filters"] or ""
    )
    return opening["output"][1:-1] if is_an_address and opening["output"][0] in "'\"" else ""


def _has_a_hiding_class(keys: Mapping[str, str]) -> bool:
    return not _HIDING_CLASSES.isdisjoint(keys.get("class", "").lower().split())


class _Scan:
    def __init__(self, text: str) -> None:
        self.text, self.styles = text, Styles("\n".join(_STYLE_SHEET.findall(text)))
        self.slips: list[TextSlip] = []
        self._line_ends = [found.start() for found in re.finditer("\n", text)]
        self._next: dict[str, re.Match[str] | None] = {}
        self._is_brew = self._has_a_loose_loop = False
        self._ends_of_prose: set[int] = set()  # the fences that close a block which is not code
        self._has_tags = "{%" in text
        self._raw_until, self._advised = 0, set[str]()

    def _find(self, pattern: str, start: int) -> re.Match[str] | None:
        """Search onward, remembering the answer, so that many openings cost no more than one."""
        known = self._next.get(pattern)
        if pattern not in self._next or (known and known.start() < start):
            self._next[pattern] = re.compile(pattern, re.I | re.M).search(self.text, start)
        return self._next[pattern]

    def _warn(self, opening: re.Match[str], code: str, problem: str, remedy: str) -> None:
        line = bisect_left(self._line_ends, opening.start())
        self.slips.append(TextSlip(line, code, problem, remedy, opening[0]))

    def _ask(self, opening: re.Match[str], problem: str, remedy: str) -> None:
        line = bisect_left(self._line_ends, opening.start())
        self.slips.append(TextSlip(line, "private-note", problem, remedy, opening[0], True))

    def _never_closed(self, opening: re.Match[str], closer: str) -> tuple[int, bool]:
        problem = f"{quoted(opening[0])} hides what follows it, and is never closed"
        remedy = f"put `{closer}` where the private part ends"
        remedy += "; or, to print it, a backslash before it"
        self._ask(opening, problem, remedy)
        return len(self.text), True

    def reach(self, opening: re.Match[str]) -> tuple[int, bool]:
        """Return where the thing that starts here ends, and whether it is hidden."""
        after = opening.end()
        if fence := opening["fence"]:
            if opening.start() in self._ends_of_prose:
                return after, False
            closing = self._find(rf"^[ >]*{fence}+[ \t]*$", after + 1)
            if opening["language"].startswith(("ad-", "statblock")):
                self._ends_of_prose.add(closing.start() if closing else -1)
                return after, False
            self._is_brew |= opening["language"] in ("metadata", "css") and not opening.start()
            if closing and self._is_brew and opening["language"] in ("metadata", "css"):
                return self._left_out(opening, closing.end(), "a brew's settings or styles")
            return closing.end() if closing else len(self.text), False
        if ticks := opening["ticks"]:
            closing = self._find(rf"(?<!`){ticks}(?!`)", after)
            blank = self._find(_BLANK_LINE.pattern, after)
            is_code = closing and (not blank or closing.start() < blank.start())
            return closing.end() if closing and is_code else after, False
        if tag := opening["tag"]:
            if closing := self._find(rf"</{tag.lower()}\s*>", after):
                return self._left_out(opening, closing.end(), "a script or a style sheet")
        elif opening[0].startswith("<!"):  # a word processor makes one dash of the two
            closing = self._find("-->|[–—]>", opening.start() + 2)
            return (
                self._comment(opening, closing) if closing else self._never_closed(opening, "-->")
            )
        elif opening[0] == "%%":
            return self._percent_signs(opening)
        elif opening["idle_link"]:  # plain Markdown's way to write a note
            return after, True
        elif opening["jekyll"]:
            return self._jekyll(opening)
        elif opening["element"]:
            return self._element(opening)
        elif marks := opening["box"] or opening["attributes"]:
            keys = read_attributes(marks)
            if opening["box"] or re.search("[.:=]", marks):  # else words between braces
                self._ask_if(opening, self._hides("", keys) or _has_a_hiding_class(keys))
            return opening.start() + (2 if opening["box"] else 1), False
        return after, False

    def _hides(self, name: str, keys: Mapping[str, str]) -> bool:
        style = self.styles.of(name, keys)
        is_unseen = is_not_drawn(style) or is_invisible(style) or is_zero(style.get("font-size"))
        return is_unseen or "hidden" in keys or name == "template"

    def _ask_if(self, opening: re.Match[str], is_marked: bool) -> None:
        if is_marked:
            problem = f"{quoted(opening[0])} marks something as hidden, which may or may not print"
            remedy = (
                "to keep it private, put it between `%%` and `%%`; to print it, take that mark off"
            )
            self._ask(opening, problem, remedy)

    def _element(self, opening: re.Match[str]) -> tuple[int, bool]:
        name, after = opening["element"].lower(), opening.end()
        tag = read_tag(opening[0].translate(_AS_MEANT), {name})
        if not tag or not self._hides(name, tag.keys):
            self._ask_if(opening, bool(tag and _has_a_hiding_class(tag.keys)))
            return opening.start() + 1, False
        bare_words = {key for key, value in tag.keys.items() if not value} - {"hidden"}
        if bare_words and "=" not in opening[0] and not self._find(f"</{name}", after):
            return opening.start() + 1, False  # words in angle brackets, as in `<a hidden door>`
        if name in _HAVE_NO_END or opening[0].endswith("/>"):
            return after, True
        end = self._matching_end(rf"<(/?){name}(?:\s[^<>]*)?>", after)
        return (end, True) if end else self._never_closed(opening, f"</{name}>")

    def _matching_end(self, pattern: str, start: int) -> int | None:
        """Return the end of what is open at `start`. The pattern's group is set in a closer."""
        depth = 1
        for found in re.compile(pattern, re.I).finditer(self.text, start):
            if not (depth := depth + (-1 if found[1] else 1)):
                return found.end()
        return None

    def _jekyll(self, opening: re.Match[str]) -> tuple[int, bool]:
        """A comment or a loop goes whole. Any other tag leaves the words that it encloses."""
        name, after = opening["liquid"] or "", opening.end()
        is_bare_word = (opening["output"] or "").isidentifier() and not opening["filters"]
        if opening.start() < self._raw_until or (is_bare_word and not self._has_tags):
            return opening.start() + 2, False
        if opening["kramdown"]:
            closing = self._find(r"\{:/(comment)?\}", after)
            return (closing.end(), True) if closing else self._never_closed(opening, "{:/}")
        ends = rf"\{{%-?\s*+(end)?{name.partition(' ')[0]}\b[^{{}}]*+\}}"
        if name in ("comment", "if false"):
            end, closer = self._matching_end(ends, after), f"{{% end{name.split()[0]} %}}"
            if not end:
                return self._never_closed(opening, closer)
            return (end, True) if name == "comment" else self._tag_left_out(opening, end)
        if name == "raw" and (closing := self._find(r"\{%-?\s*+endraw", after)):
            self._raw_until = closing.start()
        if name in ("for", "tablerow") and not self._has_a_loose_loop:
            end = self._matching_end(ends, after)
            self._has_a_loose_loop, after = not end, end or after
        is_silent = name in ("#", "raw", "endraw") or opening[0].endswith("toc}") or _path(opening)
        return (after, True) if is_silent else self._tag_left_out(opening, after)

    def _tag_left_out(self, opening: re.Match[str], end: int) -> tuple[int, bool]:
        remedy = "write out what it stands for; a loop goes whole, and all sides of an `if` print"
        return self._left_out(opening, end, "a Jekyll tag", remedy)

    def _left_out(
        self, opening: re.Match[str], end: int, what: str, advice: str = _LOOK_ADVICE
    ) -> tuple[int, bool]:
        if advice not in self._advised:
            self._advised.add(advice)
            problem = f"{what} has no effect, and is left out with any others"
            self._warn(opening, "skipped-text", problem, advice)
        return end, True

    def _percent_signs(self, opening: re.Match[str]) -> tuple[int, bool]:
        """`d%%` is a die, and `50%% or 60%%` are figures, but `5%%note%%` has a comment."""
        start, closing = opening.start(), self._find("%%", opening.end())
        if start and _PERCENTILE.match(self.text, start - 1):
            return opening.end(), False
        follows_a_figure = self.text[start - 1 : start].isdigit()
        inside = self.text[opening.end() : closing.start() if closing else opening.end()]
        is_a_note = closing and "\n" not in inside and not re.search(r"(\d|\b[dD])$", inside)
        runs_into_a_word = self.text[opening.end() : opening.end() + 1].isalpha()
        if follows_a_figure and not (is_a_note or runs_into_a_word):
            return opening.end(), False
        if not closing:
            return self._never_closed(opening, "%%")
        if follows_a_figure:
            problem = f"{quoted(inside)} is taken for a comment, and is not printed"
            self._warn(opening, "lost-text", problem, "put a space before `%%`, or use one `%`")
        return self._comment(opening, closing)

    def _comment(self, opening: re.Match[str], closing: re.Match[str]) -> tuple[int, bool]:
        """Doubt a comment of several paragraphs, unless it starts and ends with a line.

        A stray `%%` turns every later note inside out, so that is an error.
        """
        start, end = opening.start(), closing.end()
        if _BLANK_LINE.search(self.text, start, end):
            before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
            is_nested = opening[0] in self.text[opening.end() : closing.start()]
            if before.strip("> \t") or is_nested or re.compile(r"[ \t]*\S").match(self.text, end):
                last = bisect_left(self._line_ends, end) + 1
                problem = f"this comment runs on to line {last}, and none of that is printed"
                remedy = "close it sooner, or put each of its two marks on a line of its own"
                if opening[0] == "%%":
                    self._ask(opening, problem, remedy)
                else:
                    self._warn(opening, "lost-text", problem, remedy)
        return end, True


def without_hidden(text: str) -> tuple[str, list[TextSlip]]:
    """Return the text that is for readers, and a slip wherever that is in doubt."""
    scan, kept, at = _Scan(text), [], 0
    while opening := _OPENING.search(text, at):
        end, is_hidden = scan.reach(opening)
        if is_hidden:
            line_ends = "\n" * text.count("\n", opening.start(), end)
            kept += [text[at : opening.start()], _path(opening), line_ends]
        else:
            kept.append(text[at:end])
        at = end
    return "".join(kept) + text[at:], scan.slips
