"""Reading creatures from Markdown notes that hold YAML, in front matter or in fenced blocks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise

from jorune.diagnostics import BookError, Place, Report, listed, quoted
from jorune.exchange.cells import plain_name, with_bullets
from jorune.exchange.spreadsheet import columns_of
from jorune.load import limits
from jorune.load.folders import YAML_SUFFIXES
from jorune.load.schema import check
from jorune.load.schema.normalise import Normaliser, key_name
from jorune.load.source import FRONT_MATTER, Source, without_front_matter
from jorune.load.statline import FoundCreature, FoundTrait, bare_name, is_statline, keys_in
from jorune.load.yaml import parse
from jorune.load.yaml.nodes import Items, Node, Pairs, Scalar
from jorune.text.markdown.fences import STATBLOCK_SETTINGS, with_boxes_unfenced
from jorune.text.markdown.tags import SECRECY, is_marked_secret
from jorune.text.names import folded

HIT_DICE = re.compile(r"(?im)^(hd|hit[ _]?dice|extends) *: *\S+( \S+){0,4} *(#.*)?$")
# Obsidian's own properties, which say nothing of the creature.
_HOUSEKEEPING = STATBLOCK_SETTINGS | {
    "tags", "tag", "aliases", "cssclasses", "cssclass", "obsidianuimode", "title", "date",
    "created", "modified", "updated", *SECRECY,
}  # fmt: skip
# The keys under which traits may come with their text, and the keys of that text.
LISTS_OF_TRAITS = re.compile(r"(?i)specials?|[\w -]*(traits|actions|abilities)")
TEXT_KEYS = ("desc", "description", "text")


def _front_matter(source: Source) -> range:
    """Return the range of the front matter's lines, without the two that enclose it."""
    found = FRONT_MATTER.match(source.text)
    if not found:
        return range(0)
    return range(found[1].count("\n"), found[0].rstrip("\n").count("\n"))


def _blocks(source: Source) -> list[range]:
    """Return the lines of each YAML document or fenced block that gives hit dice."""
    blocks: Iterable[tuple[int, int]] = ()
    if source.name.lower().endswith(YAML_SUFFIXES):
        breaks = [n for n, line in enumerate(source.lines) if line.rstrip() == "---"]
        blocks = pairwise([-1, *breaks, len(source.lines)])
    elif "```" in source.text or "~~~" in source.text:
        fences = [n for n, line in enumerate(source.lines) if line.startswith(("```", "~~~"))]
        blocks = zip(fences[::2], fences[1::2], strict=False)
    inner = (range(opening + 1, closing) for opening, closing in blocks)
    found = (one for one in inner if HIT_DICE.search(_text_of(source, one)))
    return list(islice(found, limits.CREATURES + 1))


def _text_of(source: Source, block: range) -> str:
    return "\n".join(source.lines[block.start : block.stop]) + "\n"


def _unlinked(node: Node) -> Node:
    """Unwrap `[[name]]`, which is how an Obsidian property names a note or a picture."""
    if isinstance(node, Items):
        inner = node.items[0] if len(node.items) == 1 else None
        if isinstance(inner, Items) and len(inner.items) == 1:  # without quotes, it reads as lists
            return inner.items[0]
        return Items(node.source, node.start, node.end, list(map(_unlinked, node.items)))
    if isinstance(node, Scalar) and (link := re.fullmatch(r"!?\[\[([^|\]]+)[^\]]*\]\]", node.text)):
        return Scalar(node.source, node.start, node.end, link[1])
    return node


def warn_of_other_keys(keys: Iterable[str], place: Place, report: Report) -> None:
    """Warn of a trait's keys that are neither its name, nor its text, nor a mark of secrecy."""
    if others := [quoted(key) for key in keys if key not in ("name", *TEXT_KEYS, *SECRECY)]:
        problem = f"a trait is imported as a name and a text, without its {listed(others)}"
        report.warn(place, "skipped-text", problem, "put that in its text to keep it")


def _without_texts(node: Node, entry: FoundCreature) -> list[Node]:
    """Return a list's bare names, and give the entry each trait that has a name and a text."""
    if isinstance(node, Pairs):  # of each name and its text
        items: list[Node] = [
            replace(node, pairs=[pair], start=pair[0].start) for pair in node.pairs
        ]
    else:
        items = node.items if isinstance(node, Items) else [node]
    names: list[Node] = []
    for item in items:
        pairs = item.pairs if isinstance(item, Pairs) else []
        given = {k.text: v for k, v in pairs if isinstance(k, Scalar) and isinstance(v, Scalar)}
        name, text = given.pop("name", None), next(filter(None, map(given.get, TEXT_KEYS)), None)
        if len(pairs) == 1 and given and not text:
            ((title, text),) = given.items()
            name = replace(text, text=title)
        if name and text and text.text.strip():
            is_secret = is_marked_secret({key: value.text for key, value in given.items()})
            entry.traits.append(FoundTrait(name.text, text.text, is_secret, item.place))
            keys = [key.text for key, _ in pairs if isinstance(key, Scalar)]
            warn_of_other_keys(keys if keys[1:] else [], item.place, entry.report)
        else:
            names.append(name or item)
    return names


def _entry(source: Source, block: range, report: Report) -> FoundCreature:
    entry = FoundCreature.on_line(source, block.start)
    text = "\n" * block.start + _text_of(source, block)
    try:
        root, _ = parse.parse(source, check.key_spellings("creature"), entry.report, text)
    except BookError as error:
        entry.report.extend(error.diagnostics)
        entry.excused.add("extends")  # so that nothing more is said to be missing
        return entry
    pairs = root.pairs if isinstance(root, Pairs) else []
    words = [key.text if isinstance(key, Scalar) else "" for key, _ in pairs]
    left_out, specials, first = [], [], dict[str, tuple[str, Node]]()
    rows = zip(words, columns_of(words), pairs, strict=True)
    # Where a key is given in two spellings, as with `hit_dice` beside `hd`, ours counts.
    for word, name, (key, value) in sorted(rows, key=lambda row: row[0] != row[1]):
        if LISTS_OF_TRAITS.fullmatch(word) and (name or isinstance(value, Items | Pairs)):
            specials.append((key, _without_texts(_unlinked(value), entry)))
        elif name and (other := first.setdefault(name, (word, value)))[0] != word:
            if _meaning(name, value) != _meaning(name, other[1]):
                problem = f"{quoted(other[0])} says otherwise, so {quoted(word)} is left out"
                report.warn(value.place, "skipped-text", problem, "make the two agree")
        elif name:
            value = _unlinked(value)
            if name == "name" and isinstance(value, Scalar):
                value.text = plain_name(value.text)
            entry.pairs.pairs.append((Scalar(source, key.start, key.end, name), value))
        elif word.lower() not in _HOUSEKEEPING:
            left_out.append((word, key))
    for key, _ in specials[:1]:
        items = Items(source, key.start, key.end, [x for _, some in specials for x in some])
        entry.pairs.pairs.append((Scalar(source, key.start, key.end, "special"), items))
    if left_out:
        names = listed((quoted(word) for word, _ in left_out), "or")
        problem = f"no key is called {names}, so that is left out"
        remedy = "put it under `facts` to keep it"
        report.warn(left_out[0][1].place, "unknown-column", problem, remedy)
    return entry


def _values(entry: FoundCreature) -> dict[str | None, Node]:
    known = check.schema("creature")["properties"]
    return {key_name(k.text, known): v for k, v in entry.pairs.pairs if isinstance(k, Scalar)}


def _meaning(key: str, node: Node) -> object:
    return Normaliser(Report()).read(node, check.schema("creature")["properties"][key], (key,), key)


def add_front_matter(entry: FoundCreature, source: Source, report: Report) -> None:
    """Give a note's only creature those of the note's properties that it lacks."""
    if not (block := _front_matter(source)):
        return
    front, own = _entry(source, block, report), _values(entry)
    report.extend(replace(found, severity="warning") for found in front.report)
    entry.traits = entry.traits or front.traits
    for name, value in _values(front).items():
        mine = own.get(name)
        if mine is None:
            entry.pairs.pairs.append((Scalar(source, value.start, value.start, str(name)), value))
        elif isinstance(mine, Scalar) and isinstance(value, Scalar):
            if name == "description":
                mine.text = f"{value.text.strip()}\n\n{mine.text}"
            elif _meaning(str(name), value) != _meaning(str(name), mine):
                problem = f"`{name}` is {quoted(mine.text)} further down, so this is left out"
                report.warn(value.place, "skipped-text", problem, "make the two agree")


def _add_prose(entry: FoundCreature, lines: list[str], numbers: list[int]) -> None:
    numbers = [n for n in numbers if not lines[n].startswith(("```", "~~~"))]
    for number in [n for n in numbers if is_statline(lines[n])]:
        problem = "this statline is left out, since the note gives its creatures in YAML"
        place = entry.pairs.source.place(number, 0, len(lines[number]))
        entry.report.warn(place, "skipped-text", problem, "import it from a file of its own")
        numbers.remove(number)
    title = next((n for n in numbers if lines[n].strip()), None)
    values = _values(entry)
    name = values.get("name")
    if title is not None and lines[title].startswith("#"):
        heading = bare_name(lines[title])
        if name is None:
            entry.add("name", heading, (title, 0), (title, len(lines[title])))
        if not isinstance(name, Scalar) or folded(name.text) == folded(heading):
            numbers.remove(title)
    text = re.sub(r"\n{3,}", "\n\n", with_bullets("\n".join(lines[n] for n in numbers))).strip()
    if text and isinstance(given := values.get("description"), Scalar):
        given.text = f"{given.text.strip()}\n\n{text}"
    elif text:
        entry.add("description", text, (numbers[0], 0), (numbers[0], 0))


def read_fenced(source: Source, report: Report) -> list[FoundCreature]:
    """Read the creatures in fenced blocks or YAML documents.

    In a note, each takes the prose under its heading as its description.
    """
    source = replace(source, text=with_boxes_unfenced(source.text))
    if not (blocks := _blocks(source)):
        return []
    limits.check_creatures(source.name, len(blocks))
    entries = [_entry(source, block, report) for block in blocks]
    if source.name.lower().endswith(YAML_SUFFIXES):
        return entries
    lines, starts = without_front_matter(source).lines, [0]
    for before, block in pairwise(blocks):
        headings = [n for n in range(before.stop, block.start) if lines[n].startswith("#")]
        starts.append(headings[-1] if headings else block.start)
    for entry, block, span in zip(entries, blocks, pairwise([*starts, len(lines)]), strict=True):
        _add_prose(entry, lines, [number for number in range(*span) if number not in block])
    return entries


def read_front_matter(source: Source, report: Report) -> list[FoundCreature]:
    """Read the creature whose stats are a note's properties. Return none if they are not stats."""
    block = _front_matter(source)
    text = _text_of(source, block)
    if not (HIT_DICE.search(text) or re.search("(?m)^statblock: *true", text)):
        return []
    lines = with_boxes_unfenced(without_front_matter(source).text).split("\n")
    has_all = len(keys_in(text.replace("\n", " "))) > 4 or "extends" in text
    if not has_all and any(map(is_statline, lines[:200])):
        return []  # the properties only repeat a few stats, for searches
    entry = _entry(source, block, report)
    _add_prose(entry, lines, list(range(len(lines))))
    return [entry]
