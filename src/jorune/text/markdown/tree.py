"""markdown-it's tokens to a tree of `ProseNode`s."""

import re
from collections.abc import Mapping
from typing import Any

from markdown_it.token import Token

from jorune.model.prose import INLINE_KINDS, ProseNode, TextSlip
from jorune.text.markdown import proof
from jorune.text.markdown.fences import statblock_markdown
from jorune.text.markdown.nesting import MARKDOWN
from jorune.text.markdown.spans import SpanBuilder, mark_as_secret
from jorune.text.markdown.tags import (
    box_look,
    is_a_box,
    secrecy,
)
from jorune.text.markdown.tokens import inline_tokens_of, tokens_of
from jorune.text.markdown.typed import as_markdown

_BLOCKS = {
    "bullet_list": "list", "ordered_list": "list", "list_item": "item", "blockquote": "quote",
    "heading": "heading", "table": "table", "tr": "row", "th": "cell", "td": "cell",
}  # fmt: skip
_LANGUAGE = re.compile(r"\s*([a-z][\w+#-]*|\{.*\})?\s*")


class TreeBuilder(SpanBuilder):
    """A tree as it is built, block by block. `slips` has its doubts about their shape."""

    def __init__(self, markdown: str, environment: dict[str, Any]) -> None:
        super().__init__(markdown, environment)
        self.slips: list[TextSlip] = []
        self._headings = 0

    def read(self, markdown: str) -> ProseNode:
        tokens = tokens_of(as_markdown(markdown), self.environment)
        self.slips += proof.of_blocks(tokens)
        for token in tokens:
            self._line = token.map[0] if token.map else self._line
            self._block(token, token.type.rpartition("_")[0])
        for node in self.nesting.root.walk() if self._secret_lines else ():
            if node.line in self._secret_lines and node.kind not in INLINE_KINDS:
                mark_as_secret(node)
        return self.nesting.root

    def _read_inner(self, markdown: str, line: int) -> None:
        """Add the blocks of a cell or a statblock, whose lines are not the file's."""
        tokens = tokens_of(as_markdown(markdown), self.environment | {"tables": {}})
        for token in tokens:
            token.hidden |= self.nesting.is_in("cell")
            token.level, self._line = token.level + 1, line
            token.meta["is_inner"] = True
            self._block(token, token.type.rpartition("_")[0])

    def _block(self, token: Token, name: str) -> None:
        nesting, facts = self.nesting, token.meta
        self.marks += [facts.get("typed", ""), facts.get("label", ""), token.info]
        if token.type == "inline":
            self._spans(token.children or [])
        elif name == "paragraph":
            self._paragraph_edge(token)
        elif token.nesting < 0 and name in (*_BLOCKS, "footnote_reference", "box"):
            nesting.close(MARKDOWN)
        elif name == "footnote_reference":
            nesting.open_apart(note := self._node("root"))
            self.notes.setdefault(facts["label"], note)
        elif name in _BLOCKS:
            nesting.open(self._node(_BLOCKS[name], keys=self._keys_of(token, name)), MARKDOWN)
        elif token.type == "hr":
            nesting.add(self._node("rule"))
        elif token.type == "fence":
            self._fence(token)
        elif token.type == "drawn_table":
            self._drawn_table()
        elif token.type == "break":
            nesting.close_loose_blocks()
            nesting.add(self._node("break", target=facts["what"], keys={"side": facts["side"]}))
        elif token.type == "box":
            self._open_box(facts, ":::" if facts["typed"].startswith(":") else "}}")
        elif token.type == "box_open":
            self._open_box(facts, MARKDOWN)
        elif token.type == "box_end":  # or else a colon, with which a brew leaves a space
            nesting.end_paragraph()
            nesting.close(facts["typed"][:3])

    def _paragraph_edge(self, token: Token) -> None:
        if self.nesting.top.kind == "pre":
            self._add_text("\n")
        self.nesting.end_paragraph()
        self.nesting.close("callout")
        self.nesting.is_tight = token.hidden

    def _fence(self, token: Token) -> None:
        is_a_statblock = token.info.strip() == "statblock" and "is_inner" not in token.meta
        if is_a_statblock and (statblock := statblock_markdown(token.content)):
            self.marks.append(token.content)
            self._open_box(statblock[0], MARKDOWN)
            self._read_inner(statblock[1], self._line)
            self.nesting.close(MARKDOWN)
            return
        # One word after the fence names a language. Anything more is the author's text.
        heading = "" if _LANGUAGE.fullmatch(token.info) else token.info
        if text := f"{heading.strip()}\n{token.content}".strip("\n"):
            self.nesting.add(self._node("pre", children=[self._node("text", text=text)]))

    def _drawn_table(self) -> None:
        nesting, rows = self.nesting, self.environment["tables"][self._line]
        nesting.open(self._node("table"), MARKDOWN)
        for row in rows:
            nesting.open(self._node("row"), MARKDOWN)
            for text, self._line, keys in row:
                nesting.open(self._node("cell", keys=keys), MARKDOWN)
                self._read_inner(text, self._line)
                nesting.close(MARKDOWN)
            nesting.close(MARKDOWN)
        nesting.close(MARKDOWN)

    def _keys_of(self, token: Token, name: str) -> dict[str, str]:
        if name == "heading":
            # The site's addresses hold this number, which leaves out headings in lists and quotes.
            self._headings += token.level == 0
            number = {"number": str(self._headings)} if token.level == 0 else {}
            return {"level": token.tag[1], **number}
        if name == "list_item" and token.info:
            return {"number": token.info, "sign": token.markup}
        align = str(token.attrs.get("style", "")).removeprefix("text-align:")
        return ({"align": align} if align else {}) | ({"head": ""} if name == "th" else {})

    def _open_box(self, facts: Mapping[str, str], by: str) -> None:
        kind = "box" if is_a_box(facts["name"], if_unknown=by != "}}") else "group"
        box = self._node(kind, keys={"look": box_look(facts["name"]), "loose": ""})
        box.keys |= secrecy(facts["name"])
        if kind == "group" and re.search(r"\bcent(er|re)\b", facts["name"]):
            box.keys["centred"] = ""
        self.nesting.open(box, by)
        if title := facts.get("title") or facts.get("label"):
            self.nesting.add(self._node("title", children=self._apart(inline_tokens_of(title))))
