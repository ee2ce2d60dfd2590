"""A contributor's Markdown as blocks of tokens, for `load` to check and `publish` to print.

Raw HTML is never passed on. A block that Markdown would print with something missing, or nest
beyond a page, is marked to be printed as it was typed.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from jorune.model.assets import IMAGE_SUFFIXES
from jorune.text.typed import as_markdown

DEEPEST = 9
WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
BREAKS = ("\\page", "\\pagebreak", "\\column", "\\columnbreak")
LONGEST_FOOTNOTE = 2_000  # in letters, which fill about half of the smallest page

_ATTRIBUTES = r"(?:[ ]?\{(?P<attributes>[^{}\n]{0,80})\})?"
_WIKI = re.compile(
    r"(?P<bang>!?)\[\[(?P<target>[^\[\]|\n]{1,300})(?:\|(?P<label>[^\[\]]{0,300}))?\]\]"
)
_PICTURE = re.compile(
    r"!\[(?P<label>[^\[\]]{0,500})\]\(\s*(?:<(?P<enclosed>[^<>\n]{1,300})>|"
    r"(?P<target>(?:[^()\n\"]|\([^()\n]*\)){1,300}?))(?:\s+\"(?P<title>[^\"\n]{0,300})\")?\s*\)"
    + _ATTRIBUTES
)
_LOCAL_LINK = re.compile(
    r"\[(?P<label>[^\[\]]{1,300})\]\((?P<target>[^():\n]*\.md(#[^()]*)?|#[^()]+)\)"
)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?-->|(?<!\d)%%.*?%%", re.DOTALL)


class Reference(NamedTuple):
    """A `link`, a `picture` or an `embed`. `typed` is its whole spelling, and `line` is from 0."""

    kind: str
    target: str
    label: str
    typed: str
    attributes: str = ""
    credit: str = ""
    line: int = 0


@dataclass(frozen=True)
class Block:
    """One paragraph, list, table or the like, at the top level."""

    tokens: list[Token]
    typed: str
    line: int
    is_faithful: bool

    def references(self) -> Iterator[Reference]:
        for token in self.tokens:
            for child in token.children or ():
                if child.type == "reference":
                    yield child.meta["reference"]._replace(line=(token.map or [self.line])[0])

    @property
    def alone(self) -> Reference | None:
        """The picture or embed that is all there is in this block."""
        inline = self.tokens[1].children if self.tokens[0].type == "paragraph_open" else None
        if inline and len(inline) == 1 and inline[0].type == "reference":
            reference: Reference = inline[0].meta["reference"]
            return reference if reference.kind != "link" else None
        return None

    @property
    def is_too_long_for_a_footnote(self) -> bool:
        return len(words_of(self.tokens)) > LONGEST_FOOTNOTE

    @property
    def heading_level(self) -> int | None:
        return int(self.tokens[0].tag[1]) if self.tokens[0].type == "heading_open" else None


@dataclass(frozen=True)
class Parsed:
    blocks: list[Block]
    footnotes: dict[str, Block]
    repeated_footnotes: list[Block]


def words_of(tokens: list[Token]) -> str:
    """The text alone, as for a heading in the contents."""
    words = []
    for token in tokens:
        if token.children:
            words.append(words_of(token.children))
        elif token.type == "reference":
            words.append(token.meta["reference"].label or token.meta["reference"].target)
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return "".join(words)


def _reference(state: StateInline) -> Reference | None:
    text, at = state.src[: state.posMax], state.pos
    if found := _WIKI.match(text, at):
        target, label = found["target"].strip(), " ".join((found["label"] or "").split())
        if not (found["bang"] and target.lower().endswith(IMAGE_SUFFIXES)):
            return Reference("embed" if found["bang"] else "link", target, label, found[0])
        more = re.compile(_ATTRIBUTES).match(text, found.end())
        assert more
        label = re.sub(r"(^|\|)\d+(x\d+)?$", "", label)  # Obsidian's width in pixels
        return Reference("picture", target, label, found[0] + more[0], more["attributes"] or "")
    if found := _PICTURE.match(text, at):
        target = unquote(found["enclosed"] or found["target"])
        more_words = found["attributes"] or "", found["title"] or ""
        return Reference("picture", target, found["label"], found[0], *more_words)
    if found := _LOCAL_LINK.match(text, at):
        return Reference("link", unquote(found["target"]), found["label"], found[0])
    return None


def _own_spellings(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] == "<" and (found := _LINE_BREAK.match(state.src, state.pos)):
        if not silent:
            state.push("hardbreak", "br", 0)
        state.pos = found.end()
        return True
    if state.src[state.pos] in "![" and (reference := _reference(state)):
        if not silent:
            state.push("reference", "", 0).meta["reference"] = reference
        state.pos += len(reference.typed)
        return True
    return False


class _Reader(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return super().normalizeLink(f"https://{url}" if url.startswith("www.") else url)

    def validateLink(self, url: str) -> bool:
        return bool(WEB_ADDRESS.match(url))


@cache
def reader(is_chapter: bool) -> MarkdownIt:
    made = _Reader("commonmark", {"html": False, "maxNesting": 40})
    made.enable(["table", "strikethrough"]).disable(["image", "code"])
    made.inline.ruler.before("link", "own_spellings", _own_spellings)
    if is_chapter:
        return made.use(footnote_plugin, inline=False, move_to_end=False)
    return made.disable(["reference", "fence"])


def _marks(text: str) -> Counter[str]:
    """The letters and digits, and the signs that stand before digits."""
    return Counter(re.findall(r"[^\W_]|[-+−<>](?=\d)", text))


def _printed(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        if token.children:
            yield from _printed(token.children)
        elif token.type == "reference":
            yield token.meta["reference"].typed
        elif token.type == "link_open":
            yield unquote(str(token.attrs["href"])) + str(token.attrs["href"])
        else:
            yield f"{token.info} {token.content} {token.meta.get('label', '')}"


def _is_faithful(tokens: list[Token], typed: str) -> bool:
    if any(token.level > DEEPEST for token in tokens):
        return False
    typed = re.sub(r"(?m)^[ >]*>|\]\[[^\]]*\]", " ", _LINE_BREAK.sub(" ", typed))
    return not _marks(html.unescape(typed)) - _marks(" ".join(_printed(tokens)))


def _set_apart(text: str) -> tuple[str, list[int]]:
    """With blank lines round embeds, breaks and tables, and where each new line came from."""
    lines, origins, in_code = [""], [0], False
    for number, line in enumerate(text.split("\n")):
        in_code ^= line.startswith(("```", "~~~"))
        is_own = line.rstrip() in BREAKS or re.fullmatch(r"!\[.*[\])}]\s*", line)
        added = ["", line, ""] if is_own and not in_code else [line]
        if lines[-1].startswith("|") and "|" not in line and line.strip() and not in_code:
            added.insert(0, "")  # or it would be one more row
        lines += added
        origins += [number] * len(added)
    return "\n".join(lines), origins


def without_comments(text: str) -> str:
    pieces = re.split(r"(?ms)(^```.*?^```|`[^`\n]+`)", text)
    pieces[::2] = [_COMMENT.sub(lambda m: "\n" * m[0].count("\n"), one) for one in pieces[::2]]
    return "".join(pieces)


@lru_cache(maxsize=1024)
def parse(text: str, *, is_chapter: bool = False) -> Parsed:
    markdown, origins = _set_apart(as_markdown(text, has_fences=is_chapter))
    environment: dict[str, Any] = {}
    groups: list[list[Token]] = []
    depth, spaced = 0, markdown.split("\n")
    for token in reader(is_chapter).parse(markdown, environment):
        if depth == 0:
            groups.append([])
        groups[-1].append(token)
        depth += token.nesting
        if token.map:
            first, last = token.map[0], min(token.map[1], len(origins)) - 1
            while last > first and not spaced[last].strip():  # a list takes in the blanks below
                last -= 1
            token.map = [origins[first], origins[last] + 1]
    parsed, lines = Parsed([], {}, []), text.split("\n")
    for tokens in groups:
        first, last = tokens[0].map or (0, 0)
        typed = "\n".join(lines[first:last]).strip("\n")
        if tokens[0].type == "footnote_reference_open":
            note = Block(tokens[1:-1], typed, first, True)
            if parsed.footnotes.setdefault(tokens[0].meta["label"], note) is not note:
                parsed.repeated_footnotes.append(note)
        else:
            parsed.blocks.append(Block(tokens, typed, first, _is_faithful(tokens, typed)))
    return parsed


def references(text: str, *, is_chapter: bool = False) -> list[Reference]:
    if "[" not in text:
        return []
    parsed = parse(text, is_chapter=is_chapter)
    blocks = [*parsed.blocks, *parsed.footnotes.values()]
    return [one for block in blocks if block.is_faithful for one in block.references()]
