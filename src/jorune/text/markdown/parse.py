"""A contributor's Markdown as a tree, with a warning wherever it may not print as it was meant."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import dropwhile, groupby

from jorune.model.prose import SECRET_NAMES, ProseNode, TextSlip
from jorune.text.markdown.drawn_tables import without_drawn_tables
from jorune.text.markdown.fences import with_boxes_unfenced
from jorune.text.markdown.hidden import without_hidden
from jorune.text.markdown.proof import lost_words, raw_markup
from jorune.text.markdown.tags import secrecy
from jorune.text.markdown.tree import TreeBuilder
from jorune.text.markdown.typed import BULLET
from jorune.text.names import slug

_LIFTED = ("break", "embed")


@dataclass(frozen=True)
class Parsed:
    """A text's tree, with its footnotes by the label that each call has as its target."""

    root: ProseNode
    notes: dict[str, ProseNode]
    slips: list[TextSlip]


def _trimmed(spans: list[ProseNode]) -> list[ProseNode]:
    def is_space(node: ProseNode) -> bool:
        return node.kind.endswith("break") or (node.kind == "text" and not node.text.strip(" \n"))

    spans = list(dropwhile(is_space, reversed(list(dropwhile(is_space, spans)))))[::-1]
    if spans and spans[0].kind == "text":
        spans[0].text = spans[0].text.lstrip(" ")
    if spans and spans[-1].kind == "text":
        spans[-1].text = spans[-1].text.rstrip(" ")
    return spans


def _is_bare(row: ProseNode) -> bool:
    return not any(cell.children for cell in row.children)


def _is_bold(cell: ProseNode) -> bool:
    return all(span.kind == "strong" for block in cell.children for span in block.children)


def _tidied(node: ProseNode) -> list[ProseNode]:
    """Return the node without what only held things together, and without anything empty."""
    node.children = children = [part for child in node.children for part in _tidied(child)]
    is_only_a_picture = len(children) == 1 and children[0].kind == "picture"
    for child in children if node.kind == "group" and "centred" in node.keys else ():
        child.keys["centred"] = ""
    level = ""  # of a heading that is marked as secret, and so has its whole section be
    for child in children:
        if child.kind == "heading" and not (level and child.keys["level"] > level):
            level = child.keys["level"] if secrecy(" ".join(child.classes)) else ""
        if level or "secret" in node.keys:
            child.keep_secret()
    if node.kind in ("group", "span") or (is_only_a_picture and node.kind in ("em", "strong")):
        return children
    if node.kind in ("paragraph", "heading", "title"):
        node.children = _trimmed(children)
    elif node.kind == "list" and "start" in node.keys:
        number = int(start[:9]) if (start := node.keys["start"]).isdecimal() else 1
        for item in children:
            number = int(item.keys.setdefault("number", str(number))) + 1
    elif node.kind == "table" and len(children) > 1 and _is_bare(children[0]):
        # Markdown demands a heading row, so people leave it empty and may type theirs in bold.
        del children[0]
        if all(map(_is_bold, children[0].children)):
            for cell in children[0].children:
                cell.keys["head"] = ""
    elif node.kind == "box":
        if children and children[0].kind == "heading" and "loose" in node.keys:
            children[0].kind = "title"
        if children and children[0].kind == "title" and slug(children[0].words) in SECRET_NAMES:
            for one in node, *children:
                one.keep_secret()
        return list(_split_box(node))
    can_be_empty = node.kind not in ("paragraph", "title", "table", "row", "list", "pre")
    is_a_bare_heading = node.kind == "heading" and node.keys.keys() <= {"level", "number"}
    return [node] if node.children or (can_be_empty and not is_a_bare_heading) else []


def _split_box(box: ProseNode) -> Iterator[ProseNode]:
    """A box of another dialect is ended by an entry or a break, and starts again after it."""

    def is_lifted(node: ProseNode) -> bool:
        return "loose" in box.keys and (node.alone or node).kind in _LIFTED

    for is_outside, group in groupby(box.children, is_lifted):
        nodes = list(group)
        yield from nodes if is_outside else [replace(box, children=nodes)]


@lru_cache(maxsize=4096)
def parse(text: str, *, is_chapter: bool = False) -> Parsed:
    """Read a text. The result is shared with other callers, so it must not be changed."""
    shown, slips = without_hidden(text)
    shown = with_boxes_unfenced(shown)
    rest, tables, more = without_drawn_tables(shown)
    builder = TreeBuilder(shown, {"is_chapter": is_chapter, "tables": tables})
    (root,) = _tidied(builder.read(rest))
    notes, waiting = {}, [root]
    while waiting:
        for node in waiting.pop().walk():
            if node.kind == "call" and node.target not in notes and node.target in builder.notes:
                (notes[node.target],) = _tidied(builder.notes[node.target])
                waiting.append(notes[node.target])
    slips += more + builder.slips + raw_markup(builder.texts, is_chapter=is_chapter)
    slips += lost_words(BULLET.sub("", shown), [root, *notes.values()], builder.marks)
    return Parsed(root, notes, slips)
