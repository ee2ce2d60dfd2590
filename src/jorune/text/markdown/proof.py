"""The proof of a reading: every word that was typed is in the tree, and no markup is left raw.

It compares what went in with what came out, so it needs no list of the ways to lose a word.
"""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from markdown_it.token import Token

from jorune.diagnostics import quoted
from jorune.model.prose import ProseNode, TextSlip
from jorune.text.markdown.tags import BLOCK_TAGS, INLINE_TAGS

_WORD = re.compile(r"[^\W_]+|(?<![\w>'\"\\/-])[-+−<>](?=\d)")
MOST_SLIPS = 200
_NO_MARKUP = (
    "put a backslash before it to print it so, or see docs/chapters.md for what can be typed"
)
_TAGS = "|".join(name for name in BLOCK_TAGS | INLINE_TAGS if len(name) > 1)
_RAW = re.compile(
    r"(?P<note>\[\^[^\]\s]{1,50}\])|(?P<page>^\\(?:[a-z]{3,}))|(?P<bold>\*\*\S|\S\*\*|^\*\*)"
    r"|\]\([^\s)]|!\[|\[\[|\[![A-Za-z]|\{\{|\}\}|\{%|\{[.#][A-Za-z]|(?<![\ddD])%%|<!--|</\w+>|```"
    r"|^#{2,}\S|\|\s*:?-{3,}|~~\w|^:::|\]\[\w{1,40}\]"
    rf"|<(?:{_TAGS}|[?!]\w+)(?![\w-])"
    # MkDocs' and its extensions', then those of kramdown, CriticMarkup, Templater and the like.
    r'|^(?:!!!|\?\?\?\+?) ?[a-z"]|^=== "|^///|--8<--|^\[TOC\]|^\*\[[^\]]{1,40}\]:|\^\^\w'
    r"|(?<![\w:]):[a-z]+(?:[-_][a-z\d]+)+:|\+\+\w[\w+-]{0,40}\+\+|^\+[-=:]{3,}\+"
    r"|\{(?:::|\+\+|--|>>|~~|#)|<%|\$\$[^\s$]|\|\|\w[^|]{0,400}\|\|"
)


def words_in(text: str) -> list[str]:
    """Return the words and figures, and the signs that stand before figures."""
    return _WORD.findall(html.unescape(text).casefold())


def raw_markup(texts: Iterable[tuple[int, str]], *, is_chapter: bool) -> list[TextSlip]:
    """Warn once of each line whose plain text has something that looks like markup."""
    slips: dict[int, TextSlip] = {}
    for line, text in texts:
        if line in slips or not (found := _RAW.search(text)):
            continue
        typed = found[0] if found["note"] else text[found.start() :].split(" ")[0][:40]
        problem, remedy = f"{quoted(typed)} looks like markup, but prints as typed", _NO_MARKUP
        if not is_chapter and (found["note"] or re.match(r"\\(page|column)", found[0])):
            problem = f"{quoted(typed)} works only in a chapter, so here it prints as typed"
            remedy = "put the note in brackets where it belongs" if found["note"] else "delete it"
        elif found["note"]:
            problem = f"the footnote {quoted(typed)} has no text"
            remedy = f"add a line that starts {quoted(typed + ':')}"
        elif found[0].startswith(("!!!", "???")):
            remedy = 'for a box, put any title in "quotes", and indent its text below'
        elif found["bold"]:
            remedy = "put the stars tight against the bold words, with a space or a stop outside"
        slips[line] = TextSlip(line, "as-typed", problem, remedy, typed)
    return list(slips.values())


@cache
def _languages() -> set[str]:
    """Return the words that say a fenced block is code or plain text, and meant as it stands."""
    from pygments.lexers import get_all_lexers

    known = {name for _, names, _, _ in get_all_lexers(plugins=False) for name in names}
    return known | {"txt", "plain", "plaintext", "none", "yml", "csv", "ascii"}


def of_blocks(tokens: Iterable[Token]) -> Iterator[TextSlip]:
    """Warn of blocks that have all their words, but may not have the shape that was meant."""
    last_items: dict[int, Token] = {}
    is_too_deep = False
    for token in tokens:
        line, language = token.map[0] if token.map else 0, token.info.strip()
        if token.type == "fence" and language == "statblock":
            problem = "this block from Fantasy Statblocks prints only as text, with no odds or card"
            remedy = "run `jorune import` on this file, and put `![[its-name]]` in its place"
            yield TextSlip(line, "as-typed", problem, remedy)
        elif token.type == "fence" and re.fullmatch(r"[a-z][\w-]*", language):
            if language not in _languages():
                problem = (
                    f"this {quoted(language)} block is for another program, so prints as typed"
                )
                remedy = f"write out what it shows, or delete {quoted(language)} to print it so"
                yield TextSlip(line, "as-typed", problem, remedy)
        elif token.meta.get("too_deep") and not is_too_deep:
            is_too_deep, problem = True, "this is nested too deeply to print as it is nested"
            yield TextSlip(line, "as-typed", problem, "nest it less deeply")
        elif token.type == "list_item_open" and token.meta:
            above, last_items[token.level] = last_items.get(token.level, token), token
            is_next = above.map and above.map[1] >= line
            is_flush_right = 0 < len(token.info) < len(above.info)
            if is_next and token.meta["column"] > above.meta["column"] and not is_flush_right:
                problem = (
                    "this is indented by only one space, so it prints level with the item above"
                )
                remedy = "indent it by two to put it under that item, or else not at all"
                yield TextSlip(line, "as-typed", problem, remedy)


def _why_lost(line: str, words: Sequence[str], above: str) -> tuple[str, str]:
    if note := re.match(r"[\s>]*(\[\^[^\]]+\]):", line):
        if f"{note[1]}:" in above:
            problem = "an earlier footnote has this label, so this one is not printed"
            return problem, "give each its own"
        problem = "nothing in the text calls for this footnote, so it is not printed"
        return problem, f"put {quoted(note[1])} where it belongs"
    if re.match(r"[\s>]*\[[^\]]+\]:", line):
        problem = "Markdown takes this line for a link's address, and does not print all of it"
        return problem, "put a backslash before its [ to print it"
    problem = f"{quoted(' '.join(words))} is typed here, but is not printed"
    return problem, "move it out of the markup round it; a link's title, for one, can't be printed"


def lost_words(typed: str, trees: Iterable[ProseNode], marks: Iterable[str]) -> list[TextSlip]:
    """Warn of typed words that are neither in the trees nor in markup that was understood."""
    parts = list(marks)
    for tree in trees:
        for node in tree.walk():
            parts.append(node.text)
    lost = Counter(words_in(typed))
    lost -= Counter(words_in(" ".join(parts)))
    if not lost:
        return []
    # The same word may also stand elsewhere, so blame the lines that are most nearly all lost.
    lines = typed.split("\n")
    words = list(map(words_in, lines))
    shares = [sum(word in lost for word in own) / (len(own) or 1) for own in words]
    blamed: dict[int, list[str]] = {}
    for number in sorted(range(len(lines)), key=lambda n: -shares[n]):
        for word in words[number]:
            if lost[word] > 0:
                lost[word] -= 1
                blamed.setdefault(number, []).append(word)
    slips = []
    for number in [n for n in sorted(blamed) if n - 1 not in blamed][:MOST_SLIPS]:
        why = _why_lost(lines[number], blamed[number], "\n".join(lines[:number]))
        slips.append(TextSlip(number, "lost-text", *why))
    return slips
