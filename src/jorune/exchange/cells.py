"""Converting a spreadsheet's cell or a web page: prose to Markdown, and the rest to plain words."""

import html
import re
from itertools import pairwise

from jorune.load.creatures import PROSE
from jorune.load.statline import BOLD
from jorune.text.markdown.typed import BULLET

_INLINE = "b|strong|i|em|a|u|s|del|strike|span|font|sup|sub|small|code"
_BLOCK = "p|div|ul|ol|li|table|h[1-6]|blockquote"
_OTHER = (
    "br|hr|img|tr|td|th|thead|tbody|tfoot|caption|col|colgroup|html|head|body|meta|link|title|"
    "style|script|section|article|main|header|footer|nav|figure|figcaption|center|pre|o:p"
)
_SIMPLE_TAG = re.compile(rf"</({_INLINE}|{_BLOCK})>|<(br|p)\s*/?>", re.IGNORECASE)
_BLOCK_TAG = re.compile(rf"</({_BLOCK})>|<p>", re.IGNORECASE)
# Text in angle brackets that is not a tag, such as `<50%>` or `<Name>`, is kept as typed.
_NO_TAG = re.compile(rf"<(?!!|/?({_INLINE}|{_BLOCK}|{_OTHER})[\s/>])", re.IGNORECASE)
# A word processor ends a run of bold and starts another wherever the text was once edited.
_SEAM = re.compile(r"</(b|strong|i|em)>(\s*)<\1>|<(b|strong|i|em)>(\s*)</\3>", re.IGNORECASE)
# Markdown can't end emphasis between a colon and a word.
_TIGHT_END = re.compile(r"([:.])(</(?:b|strong|i|em)>)(?=\w)", re.IGNORECASE)
_OWN_BLOCK = re.compile(r"\s*([-*+] |[#>|]|\d+[.)] )")
_WHOLE_CELL = re.compile(
    r"(\*{1,3}|__?|`)(?P<marked>[^*_`]+\**)\1|!?\[\[(?:[^|\]]*\|)?(?P<note>[^\]]+)\]\]"
    r"|\[(?P<linked>[^\[\]]+)\]\(\S*\)"
)


def has_html(text: str) -> bool:
    return bool(_SIMPLE_TAG.search(text))


def is_laid_out_in_html(text: str) -> bool:
    """Return whether tags mark the text's paragraphs, so that its line breaks mean nothing."""
    return bool(_BLOCK_TAG.search(text))


def without_tags(text: str) -> str:
    """Strip the HTML tags from a name or a stat, which can't be in bold."""
    if not has_html(text):
        return text
    return html.unescape(re.sub(r"<[^<>]*>", "", _NO_TAG.sub("&lt;", text)))


def unmarked(cell: str) -> str:
    """Return a cell's text, without the markup if it is all bold, all italic or all one link."""
    cell = cell.strip()
    while whole := _WHOLE_CELL.fullmatch(cell):
        cell = whole["marked"] or whole["note"] or whole["linked"]
    return cell


def plain_name(name: str) -> str:
    return BOLD.sub(r"\2", unmarked(without_tags(name)))


def as_value(key: str, cell: str) -> str:
    """Convert a cell to what a creature's file has for this key."""
    if key in PROSE:
        return as_prose(cell)
    return plain_name(cell) if key in ("name", "special") else unmarked(without_tags(cell))


def without_html(text: str) -> str:
    """Convert any HTML in the text to Markdown."""
    if not has_html(text):
        return text
    from markdownify import markdownify

    page = _SEAM.sub(r"\2\4", _TIGHT_END.sub(r"\2\1", _NO_TAG.sub("&lt;", text)))
    try:
        markdown = markdownify(
            re.sub(r"(?is)<title>.{0,300}?</title>|(?<=<br>)\s+", "", page),
            heading_style="atx",
            bullets="-",
            escape_asterisks=False,
            escape_underscores=False,
            table_infer_header=True,
        )
    except RecursionError:
        return text
    return re.sub(r"\n{3,}", "\n\n", markdown).strip()


def with_bullets(text: str) -> str:
    """Replace typed bullets with Markdown's list marker."""
    return BULLET.sub(r"\1* ", text)


def as_prose(cell: str) -> str:
    """Convert a cell to Markdown, keeping each line break, since no one wraps a cell by hand."""
    paragraphs = re.sub("\r\n?", "\n", cell).split("\n\n")
    if is_laid_out_in_html(paragraphs[0]):
        return without_html(cell)
    each = (without_html(x) if is_laid_out_in_html(x) else _with_lines_apart(x) for x in paragraphs)
    return "\n\n".join(each).strip()


def _with_lines_apart(text: str) -> str:
    # A row of a table has no other way to break a line than by its tag.
    lines = [line if line.startswith("|") else without_html(line) for line in text.split("\n")]
    lines = with_bullets("\n".join(lines)).split("\n")
    for number, (line, below) in enumerate(pairwise(lines)):
        if line.strip() and below.strip() and not _OWN_BLOCK.match(below) and line[0] not in "#|":
            lines[number] = line.rstrip() + ("\n" if _OWN_BLOCK.match(line) else "  ")
    return "\n".join(lines)
