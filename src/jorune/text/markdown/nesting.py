"""Putting nodes inside one another, for marks that may be unclosed or closed in the wrong order."""

from collections.abc import Callable
from dataclasses import dataclass

from jorune.model.prose import INLINE_KINDS, ProseNode

DEEPEST = 70
_HOLD_SPANS = INLINE_KINDS | {"paragraph", "heading", "title", "pre"}
_HOLD_ONLY = {"list": "item", "row": "cell"}
_ONLY_IN = {"item": "list", "cell": "row", "row": "table"}
MARKDOWN = "markdown"


@dataclass
class _Open:
    node: ProseNode
    by: str  # the tag or mark that will close it
    is_ended: bool = False


class Nesting:
    """The nodes that are open. Markdown's own blocks are always closed in order, and win."""

    def __init__(self) -> None:
        self.root = ProseNode("root")
        self._open = [_Open(self.root, MARKDOWN)]
        self.is_tight = False

    @property
    def top(self) -> ProseNode:
        return self._open[-1].node

    def has_open(self, by: str) -> bool:
        return any(one.by == by for one in self._open)

    def is_in(self, *kinds: str) -> bool:
        return any(one.node.kind in kinds for one in self._open)

    def outermost(self, *kinds: str) -> ProseNode | None:
        """Return the first open node of these kinds that Markdown's own marks have opened."""
        found = (one.node for one in self._open if one.by == MARKDOWN)
        return next((node for node in found if node.kind in kinds), None)

    def add(self, node: ProseNode) -> bool:
        """Add a node where it can go. False if it is a block, and no block can go here."""
        if node.kind in INLINE_KINDS and self.top.kind not in _HOLD_SPANS:
            if node.kind.endswith("break") or (node.kind == "text" and not node.text.strip(" \t")):
                return True
            is_tight = self.is_tight or self.top.kind == "cell"
            keys = {"tight": ""} if is_tight else {}
            self.open(ProseNode("paragraph", keys=keys, line=node.line))
        elif node.kind not in INLINE_KINDS:
            self.end_paragraph()
            if self.top.kind in _HOLD_SPANS:
                return False
            self._make_way_for(node)
        # Like a browser, put what strays into a table before it.
        if self.top.kind == "table" and node.kind != "row":
            self._open[-2].node.children.insert(-1, node)
        else:
            self.top.children.append(node)
        return True

    def _make_way_for(self, node: ProseNode) -> None:
        if home := _ONLY_IN.get(node.kind):
            for at in reversed(range(len(self._open))):
                if self._open[at].node.kind == home:
                    del self._open[at + 1 :]
                    return
                if self._open[at].by == MARKDOWN or self._open[at].node.kind == "table":
                    break
            self.open(ProseNode(home, line=node.line), home)
        elif inner := _HOLD_ONLY.get(self.top.kind):
            self.open(ProseNode(inner, line=node.line), inner)

    def open(self, node: ProseNode, by: str = "paragraph") -> None:
        is_needed = by in (MARKDOWN, "paragraph", *_ONLY_IN, *_HOLD_ONLY, "table")
        if is_needed or len(self._open) < DEEPEST:
            if not self.add(node) and by == MARKDOWN:  # as a list does, after an unclosed <h1>
                self._drop_to(lambda one: one.node.kind not in _HOLD_SPANS)
                self.add(node)
            elif node.kind not in INLINE_KINDS and self.top.kind in _HOLD_SPANS:
                return
            self._open.append(_Open(node, by))

    def open_apart(self, node: ProseNode) -> None:
        """Open a node that is no part of the text around it, as a footnote is."""
        self.end_paragraph()
        self._open.append(_Open(node, MARKDOWN))

    def _drop_to(self, is_kept: Callable[[_Open], bool]) -> None:
        while not is_kept(self._open[-1]) or self._open[-1].is_ended:
            self._open.pop()

    def end_paragraph(self) -> None:
        self._drop_to(lambda one: one.node.kind not in INLINE_KINDS and one.by != "paragraph")

    def close(self, by: str) -> None:
        """Close the last node that this opened, or let it close when the block above it does."""
        at = next((n for n in range(len(self._open) - 1, 0, -1) if self._open[n].by == by), None)
        if at is not None:
            self._open[at].is_ended = True
            if all(one.by != MARKDOWN for one in self._open[at + 1 :]):
                del self._open[at:]
                self._drop_to(lambda one: True)

    def close_loose_blocks(self) -> None:
        """Close what a brew leaves open at the end of its page. A secret stays one."""
        self._drop_to(lambda one: one.by in (MARKDOWN, ":::") or "secret" in one.node.keys)
