"""markdown-it, with rules for our own spellings and for those of Obsidian, Homebrewery and pandoc.

Each rule of ours gives a token whose `meta["typed"]` is the text that it took.
"""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from jorune.text.markdown.tags import BLOCK_TAGS, are_attributes

# markdown-it drops whatever lies deeper than its limit, so we stop nesting a little sooner.
DEEPEST = 40
_BREW_WORDS = "note|descriptive|monster|wide|artist|footnote|pageNumber|watermark|attribution|quote"
_BREW_STYLE = r"""(?>(?:[\w#.,:;%()/!=-]|"[^"\n]{0,200}"){1,400})"""
_TAGS = rf"(?>(?:</?(?:{'|'.join(BLOCK_TAGS)})(?:\s[^<>]*)?/?>\s*)+)"

# Lines that stand alone, whatever is above or below them. Those marked True are for chapters only.
_LINES = [
    ("break", True, r"\\(?:new|clear)?(?P<what>page|column)(?:break(?:Num)?)?"
        r"(?: +(?P<side>left|right))? *(?:\{.*\})?"),
    ("box", False, rf"\{{\{{(?P<name>{_BREW_STYLE})?"),
    ("box", False, r":{3,}+ *+(?P<name>\{.*\}|[\w-]++)"
        r"(?:\[(?P<label>.*)\]| +(?P<title>[^:]+))? *:*"),
    ("box_end", False, r"\}\}|:+"),
    ("paragraph", False, rf"!\[.*[\])}}]|(?i:{_TAGS})"),
]  # fmt: skip

_INDENTED_BOX = re.compile(
    r"""(?:(?:!!!|\?\?\?\+?) *+(?P<name>[\w-]++)|===(?= "))(?P<words>(?: [^"]*?)??)"""
    r"""(?: "(?P<title>.*)")?"""
)

# By their first letter. `inner` is read as Markdown, and makes the token a span.
_SPANS = [
    ("[", "callout", r"\A\[!(?P<name>[^\[\]|\n]{1,60})(?P<more>\|[^\]\n]{0,80})?\][+-]?"),
    ("[", "task", r"\A\[(?P<done>[ xX])\](?=\s|$)"),
    ("![", "wiki", r"!?\[\[(?P<target>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<label>[^\[\]]{0,300}))?\]\]"),
    ("[", "span", r"\[(?P<inner>[^\[\]]{0,2000})\](?=\{[.#][^{}]{0,200}\}|\{\w+=[^{}]{0,200}\})"),
    ("=", "mark", r"(?<!=)==(?P<inner>[^\s=](?:[^=]{0,2000}?[^\s=])?)==(?!=)"),
    ("^", "sup", r"(?<=\S)\^(?P<inner>[^\W_]{1,10})\^(?!\w)"),
    ("^", "anchor", r"(?<![^\s\]])\^(?P<name>(?!\d{1,3}\s*$)[A-Za-z0-9-]{1,80})\s*$"),
    ("~", "sub", r"(?<=[^\W\d])~(?P<inner>[^\W_]{1,6})~(?!~)"),
    ("~", "s", r"(?<![\w~])~(?P<inner>[^\W\d][^~]{0,200}(?<=\S))~(?![\w~])"),
    ("{", "span", rf"\{{\{{(?=(?:{_BREW_WORDS})\b|[^\s{{}}]*[,:#]|[a-z]+[A-Z]\w* +\S)"
        rf"(?P<name>{_BREW_STYLE})"
        r"(?:\s+(?P<inner>(?>(?:[^{}]|\{\{[^{}]*\}\}){0,2000})))?\}\}"),
    (":", "term", r"(?:(?<=[^\W_])(?P<colon>:)|:):(?!:)(?:(?<=[\s*_]::)|(?=\s))|(?<=\n): +"),
]  # fmt: skip
# What people type that CommonMark would not take, tried only after it has refused.
_LOOSE_PICTURE = re.compile(
    r"!\[(?P<label>[^\[\]]{0,500})\]\(\s*(?P<target>(?:[^()\n\"]|\([^()\n]*\)){1,300}?)"
    r"(?:\s+=(?P<size>\d+x\d*))?(?:\s+\"(?P<title>[^\"\n]{0,300})\")?\s*\)"
)
_LOOSE_LINK = re.compile(
    r"\[(?P<inner>[^\[\]]{1,300})\]\((?P<target>[^():\n]{0,300}\.md(#[^()]*)?|#[^()]{1,300})\)"
)
_BRACES = re.compile(r"\{(?P<inside>[^{}]{0,400})\}")


def _line_at(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _push_paragraph(state: StateBlock, number: int) -> None:
    state.push("paragraph_open", "p", 1).map = [number, number + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = _line_at(state, number), [number, number + 1], []
    state.push("paragraph_close", "p", -1)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.level < DEEPEST:
        return False
    _push_paragraph(state, start)
    state.tokens[-3].meta["too_deep"], state.line = True, start + 1
    return True


def _own_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = _line_at(state, start)
    if silent and state.parentType == "table" and "|" not in line:
        return _line_at(state, start - 1).startswith("|")  # or it would be one more row
    for kind, is_for_chapters, pattern in _LINES if line[:1] in "\\{}:!<" else ():
        found = re.fullmatch(pattern, line)
        if found and (state.env["is_chapter"] or not is_for_chapters):
            if not silent and kind == "paragraph":
                _push_paragraph(state, start)
            elif not silent:
                token = state.push(kind, "", 0)
                token.meta, token.map = found.groupdict("") | {"typed": line}, [start, start + 1]
            state.line = state.line if silent else start + 1
            return True
    return False


def _short_indent(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Let two spaces put a line inside a list's item, where CommonMark asks for up to five."""
    item = state.tokens[-1] if state.tokens else None
    if item and item.type == "list_item_open" and item.map and not item.meta:
        line = item.map[0]
        text_at = state.bMarks[line] + state.tShift[line]
        marker = state.src[state.bMarks[line] : text_at].expandtabs(4)
        marker_end = state.sCount[line] - (len(marker) - len(marker.rstrip()))
        item.meta["column"] = marker_end - len(item.info + item.markup)
        state.blkIndent = min(state.blkIndent, item.meta["column"] + 2)
        state.bMarks[line], state.tShift[line] = text_at, 0  # or the marker's end would be text
    return False


def _drawn_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start not in state.env["tables"] or _line_at(state, start) != "+":
        return False
    if not silent:
        state.push("drawn_table", "", 0).map = [start, start + 1]
        state.line = start + 1
    return True


def _indented_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """MkDocs' boxes. The plug-in for them lets a secret out after two blank lines."""
    if not (found := _INDENTED_BOX.fullmatch(_line_at(state, start))):
        return False
    below = state.skipEmptyLines(start + 1)
    is_indented = below < end and state.sCount[below] > state.sCount[start]
    has_text = below == start + 1 < end and not found["words"]
    if silent or not (is_indented or has_text or found["title"]):
        return bool(is_indented or has_text or found["title"])
    facts = found.groupdict("") | {"typed": found[0]}
    words = re.sub(r"\binline( end)?\b", "", facts["words"]).strip()
    if found["title"] is None and words:
        facts["title"] = words if facts["name"].islower() else f"{facts['name']} {words}"
    facts["name"] = facts["name"].removeprefix("ad-") + facts["words"]
    opening = state.push("box_open", "", 1)
    opening.meta, opening.map, outer = facts, [start, start + 1], state.blkIndent
    if is_indented:
        state.blkIndent = state.sCount[start] + 1
    else:  # it has the lines that follow with no gap
        end = next((n for n in range(start, end) if state.isEmpty(n)), end)
    state.line = start + 1
    state.md.block.tokenize(state, start + 1, end)
    state.blkIndent = outer
    state.push("box_close", "", -1)
    return True


def _definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Outside a chapter, a line such as `[GM]: Hush` is text unless a link uses its label."""
    if not state.env["is_chapter"]:
        label = re.match(r"\[[^\]^]+\]", _line_at(state, start))
        if not label or state.src.lower().count(label[0].lower()) < 2:
            return False
    return rules_block.reference(state, start, end, silent)


def _push(state: StateInline, kind: str, found: re.Match[str], silent: bool) -> bool:
    if not silent:
        facts = found.groupdict("") | {"typed": found[0]}
        if "inner" in facts:
            start, end = found.span("inner") if facts["inner"] else (found.end(), found.end())
            marks = state.src[found.start() : start] + " " + state.src[end : found.end()]
            state.push(f"{kind}_open", kind, 1).meta = facts | {"typed": marks}
            limit, state.pos, state.posMax = state.posMax, start, end
            state.md.inline.tokenize(state)
            state.push(f"{kind}_close", kind, -1)
            state.posMax = limit
        else:
            state.push(kind, "", 0).meta = facts
    state.pos = found.end()
    return True


_SPAN_PATTERNS = [(first, kind, re.compile(pattern)) for first, kind, pattern in _SPANS]


def _own_span(state: StateInline, silent: bool) -> bool:
    letter = state.src[state.pos]
    for first, kind, pattern in _SPAN_PATTERNS:
        if letter in first and (found := pattern.match(state.src, state.pos, state.posMax)):
            return _push(state, kind, found, silent)
    if not silent and (found := _BRACES.match(state.src, state.pos, state.posMax)):
        last = state.tokens[-1].type if state.tokens and len(state.pending) < 2 else ""
        follows_picture = last in ("image", "picture", "wiki") and not state.pending.strip()
        if follows_picture or are_attributes(found["inside"]):
            return _push(state, "attributes", found, silent)
    return False


def _picture(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if rules_inline.image(state, silent):
        if not silent:
            state.tokens[-1].meta["typed"] = state.src[start : state.pos]
        return True
    found = _LOOSE_PICTURE.match(state.src, start, state.posMax)
    return bool(found and _push(state, "picture", found, silent))


def _loose_link(state: StateInline, silent: bool) -> bool:
    found = _LOOSE_LINK.match(state.src, state.pos, state.posMax)
    return bool(found and _push(state, "link", found, silent))


class _Reader(MarkdownIt):
    """A parser that keeps addresses as typed. Which may be followed is decided later."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


@cache
def _reader(is_chapter: bool) -> MarkdownIt:
    options = {"html": True, "maxNesting": DEEPEST + 4, "store_labels": True}
    made = _Reader("commonmark", options).enable(["table", "strikethrough"])
    # Indented prose stays prose, and the Markdown between HTML tags is read like any other.
    made.disable(["code", "html_block", "text_join"]).use(gfm_autolink_plugin)
    made.block.ruler.before("table", "too_deep", _too_deep)
    interrupts = ["paragraph", "reference", "blockquote"]
    made.block.ruler.before("table", "short_indent", _short_indent)
    made.block.ruler.before("table", "drawn_table", _drawn_table, {"alt": interrupts})
    made.block.ruler.before("table", "indented_box", _indented_box, {"alt": interrupts})
    made.block.ruler.before("lheading", "own_line", _own_line, {"alt": interrupts})
    made.block.ruler.at("reference", _definition)
    made.inline.ruler.before("link", "own_span", _own_span)
    made.inline.ruler.after("link", "loose_link", _loose_link)
    made.inline.ruler.at("image", _picture)
    return made.use(footnote_plugin, move_to_end=False) if is_chapter else made


def tokens_of(markdown: str, environment: dict[str, Any]) -> list[Token]:
    """`environment` has `is_chapter` and the drawn `tables`, and gains definitions and notes."""
    return _reader(environment["is_chapter"]).parse(markdown, environment)


def inline_tokens_of(markdown: str) -> list[Token]:
    return _reader(False).parseInline(markdown, {"is_chapter": False})[0].children or []
