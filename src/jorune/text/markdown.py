"""A contributor's Markdown as HTML that can hold nothing but text, emphasis and web links."""

import html
import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

DEEPEST = 9
MOST_COLUMNS = 8


class _Reader(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"https?://|mailto:", url, re.IGNORECASE))


@cache
def _reader() -> MarkdownIt:
    reader = _Reader("commonmark", {"html": False}).enable("table")
    # Each of these would load a file, or leave some of what was typed unprinted.
    return reader.disable(["image", "reference", "fence", "code"])


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", html.unescape(text)))


@lru_cache(maxsize=512)
def prose(text: str) -> Markup:
    """Whatever Markdown would lose, or nest or spread beyond a page, is printed as typed."""
    reader = _reader()
    tokens = reader.parse(re.sub(r"(?<=\d)\*(?=\d)", r"\\*", text))  # 3d6*10 is not emphasis
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # under the entry's own heading
    rendered = reader.renderer.render(tokens, reader.options, {})
    columns = max((head.count("</th>") for head in rendered.split("</thead>")), default=0)
    printed = re.sub(r' title="[^"]*"', "", rendered)
    fits = columns <= MOST_COLUMNS and all(token.level <= DEEPEST for token in tokens)
    if fits and _words(text) <= _words(printed):
        return Markup(rendered.strip())
    return Markup("").join(Markup("<p>{}</p>").format(part) for part in text.split("\n\n"))


def run_in(text: str) -> Markup:
    """The same, less its first paragraph's tags, to follow a label on the label's line."""
    rendered = prose(text)
    if not rendered.startswith("<p>"):
        return rendered
    return Markup(str(rendered)[3:].replace("</p>", "", 1))
