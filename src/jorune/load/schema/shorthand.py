"""Expanding one line of text into the list or the pairs that it is short for."""

import re

from jorune.load.yaml.nodes import Node, Pairs, Scalar


def _part(node: Scalar, found: re.Match[str], group: int = 0) -> Scalar:
    """Return a piece of a scalar, at its own column if the file has the text just as it reads."""
    line, column = node.start
    at = node.source.place(line).excerpt.find(node.text, column)
    if at < 0:
        return Scalar(node.source, node.start, node.end, found[group])
    start, end = found.span(group)
    return Scalar(node.source, (line, at + start), (line, at + end), found[group])


def as_items(node: Node) -> list[Node]:
    """Split a scalar at commas and the like, and at list dashes that lack their space."""
    if not isinstance(node, Scalar) or node.exact or len(node.text) > 5000:
        return [node]
    if re.match(r"-\w.* -\w", node.text):
        return [_part(node, found, 1) for found in re.finditer(r"-(.+?)(?= -|$)", node.text)]
    if not re.search("[,;\n]", node.text):
        return [node]
    return [_part(node, found) for found in re.finditer(r"[^,;\s][^,;\n]*", node.text)]


def as_pairs(node: Scalar, key: str) -> Node:
    """Expand shorthand into pairs: `swim 18, fly 12`, an effect's bare name, or lines of facts."""
    mapping = Pairs(node.source, node.start, node.end)
    if key == "effects":
        mapping.pairs.append((Scalar(node.source, node.start, node.start, "effect"), node))
        return mapping
    if key == "facts":
        lines = list(re.finditer(r"(?m)^(.+?): (.*)$", node.text))
        mapping.pairs += [(_part(node, line, 1), _part(node, line, 2)) for line in lines]
        return mapping if len(lines) == len(node.text.strip().split("\n")) else node
    if key != "speeds":
        return node
    for part in as_items(node):
        assert isinstance(part, Scalar)
        if not (found := re.fullmatch(r"([^\W\d]+)[ :]*(\S+)\s*", part.text)):
            return node
        mapping.pairs.append((_part(part, found, 1), _part(part, found, 2)))
    return mapping
