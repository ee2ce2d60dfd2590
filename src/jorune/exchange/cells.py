"""Prose as it comes from a spreadsheet's cell or a web page, as Markdown."""

import re
from itertools import pairwise

from jorune.text.typed import BULLET

_SIMPLE_TAG = re.compile(
    r"</(b|strong|i|em|p|div|span|ul|ol|li|table|h[1-6]|a|u|s|del|blockquote)>|<(br|p)\s*/?>",
    re.IGNORECASE,
)
_OWN_BLOCK = re.compile(r"\s*([-*+#>|]|\d+[.)] )")


def has_html(text: str) -> bool:
    return bool(_SIMPLE_TAG.search(text))


def without_html(text: str) -> str:
    if not has_html(text):
        return text
    from markdownify import markdownify

    # What stands between angle brackets but is no tag, such as `<50%>`, is the author's text.
    text = re.sub(r"<(?![a-zA-Z/!])", "&lt;", text)
    try:
        markdown = markdownify(
            text,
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
    return BULLET.sub(r"\1* ", text)


def with_lines_apart(text: str) -> str:
    """No one wraps the lines of a cell, so each break there was meant."""
    lines = with_bullets(re.sub("\r\n?", "\n", text)).strip().split("\n")
    for number, (line, below) in enumerate(pairwise(lines)):
        if line.strip() and below.strip() and not _OWN_BLOCK.match(below) and line[0] not in "#|":
            lines[number] = line.rstrip() + ("\n" if _OWN_BLOCK.match(line) else "  ")
    return "\n".join(lines)
