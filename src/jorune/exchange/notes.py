"""Reading creatures from Markdown notes that hold YAML, in front matter or in fenced blocks."""

import re
from itertools import pairwise
from pathlib import Path

from jorune.diagnostics import BookError, Report, listed, quoted
from jorune.exchange.cells import with_bullets
from jorune.load import limits
from jorune.load.schema import check
from jorune.load.schema.normalise import key_name
from jorune.load.source import Source
from jorune.load.statline import Entry, bare_name
from jorune.load.yaml import parse
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.text.names import folded

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n)(?:.*\n){0,500}?--- *(?:\n|\Z)")
_HIT_DICE = re.compile(r"(?im)^(hd|hit[ _]?dice|extends) *: *\S+( \S+){0,3} *$")
# Obsidian's own, which say nothing of the creature.
_HOUSEKEEPING = {"tags", "tag", "aliases", "cssclasses", "cssclass", "statblock", "layout"}


def without_front_matter(source: Source) -> Source:
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    return Source(source.name, text)


def _blocks(source: Source) -> list[range]:
    """The lines of each piece of YAML that gives hit dice, without the lines that enclose it."""
    if source.name.lower().endswith((".yaml", ".yml")):
        blocks = [range(len(source.lines))]
    else:
        front = _FRONT_MATTER.match(source.text)
        blocks = [range(1, front[0].rstrip("\n").count("\n"))] if front else []
        fences = [n for n, line in enumerate(source.lines) if line.startswith(("```", "~~~"))]
        blocks += [range(a + 1, b) for a, b in zip(fences[::2], fences[1::2], strict=False)]
    return [
        one for one in blocks if _HIT_DICE.search("\n".join(source.lines[one.start : one.stop]))
    ]


def _unlinked(node: Node) -> Node:
    """Obsidian writes a property that names a note or a picture as `[[name]]`."""
    if isinstance(node, Items):
        inner = node.items[0] if len(node.items) == 1 else None
        if isinstance(inner, Items) and len(inner.items) == 1:  # without quotes, it reads as lists
            return inner.items[0]
        return Items(node.source, node.start, node.end, list(map(_unlinked, node.items)))
    if isinstance(node, Scalar) and (link := re.fullmatch(r"!?\[\[([^|\]]+)[^\]]*\]\]", node.text)):
        return Scalar(node.source, node.start, node.end, link[1])
    return node


def _entry(source: Source, block: range, report: Report) -> Entry:
    entry = Entry.on_line(source, block.start)
    text = "\n" * block.start + "\n".join(source.lines[block.start : block.stop]) + "\n"
    try:
        root, _ = parse.parse(source, check.key_spellings("creature"), entry.report, text)
    except BookError as error:
        entry.report.extend(error.diagnostics)
        entry.excused.add("extends")  # so that nothing more is said to be missing
        return entry
    left_out = []
    for key, value in root.pairs if isinstance(root, Pairs) else ():
        word = key.text if isinstance(key, Scalar) else ""
        if key_name(word, check.schema("creature")["properties"]):
            entry.pairs.pairs.append((key, _unlinked(value)))
        elif word.lower() not in _HOUSEKEEPING:
            left_out.append((word, key))
    if left_out:
        names = listed((quoted(word) for word, _ in left_out), "or")
        problem = f"no key is called {names}, so that is left out"
        report.warn(
            left_out[0][1].place, "unknown-column", problem, "put it under `facts` to keep it"
        )
    return entry


def _add_prose(entry: Entry, lines: list[str], numbers: list[int], fallback_name: str) -> None:
    numbers = [n for n in numbers if not lines[n].startswith(("```", "~~~"))]
    title = next((n for n in numbers if lines[n].strip()), None)
    heading = bare_name(lines[title]) if title is not None and lines[title].startswith("#") else ""
    values = {k.text.lower(): v for k, v in entry.pairs.pairs if isinstance(k, Scalar)}
    name = values.get("name")
    if name is None:
        entry.add("name", heading or fallback_name, entry.pairs.start, entry.pairs.end)
    if heading and not (isinstance(name, Scalar) and folded(name.text) != folded(heading)):
        numbers.remove(title or 0)
    text = re.sub(r"\n{3,}", "\n\n", with_bullets("\n".join(lines[n] for n in numbers))).strip()
    if text and isinstance(given := values.get("description"), Scalar):
        given.text = f"{given.text.strip()}\n\n{text}"
    elif text:
        entry.add("description", text, (numbers[0], 0), (numbers[0], 0))


def read_notes(source: Source, report: Report) -> list[Entry] | None:
    """None if no YAML here gives a creature. Each takes the prose under its heading."""
    if not (blocks := _blocks(source)[: limits.CREATURES + 1]):
        return None
    lines = without_front_matter(source).lines
    starts = [0]
    for before, block in pairwise(blocks):
        headings = [n for n in range(before.stop, block.start) if lines[n].startswith("#")]
        starts.append(headings[-1] if headings else block.start)
    entries = []
    for block, start, stop in zip(blocks, starts, [*starts[1:], len(lines)], strict=True):
        entries.append(entry := _entry(source, block, report))
        numbers = [number for number in range(start, stop) if number not in block]
        _add_prose(entry, lines, numbers, Path(source.name).stem)
    return entries
