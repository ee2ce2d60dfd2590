"""What the site's search looks through: the filters, each creature's stats, and the chapters."""

from collections.abc import Iterator
from typing import Any

from jorune.engine.creature import SIZES
from jorune.model.contents import Chapter, Part
from jorune.publish.views.indexes import Group
from jorune.publish.views.medium import Medium
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases
from jorune.text.links import Destination, Heading
from jorune.text.names import slug


def _stats(medium: Medium) -> dict[str, list[tuple[list[str], list[str]]]]:
    """Return each creature's stats, each as the words for its label and those for its value."""
    say, found = medium.say, {}
    for one in medium.creatures:
        labels = {"size": [say("site.size")]}
        values = {"size": [say(f"size-word.{one.size}")], "ac": [str(one.ac)]}
        values["hd"] = [str(one.hd.canonical), *["0.5", ".5"] * (not one.hd.count)]
        found[one.id] = [
            ([key, label, *labels.get(key, ())], [value, *values.get(key, ())])
            for key, (label, value) in phrases.stats(say, one).items()
        ]
    return found


def finder(data: TemplateData, shared: dict[str, Any]) -> dict[str, Any]:
    """Return the search filters' options, and for each creature the options that it matches."""
    say, creatures = data.say, data.creatures
    book = data.edition.book
    by_size = {s: [c for c in creatures if book.creatures[c.id].size == s] for s in SIZES}
    sizes = [Group(f"{say(f'size.{s}')} ({say(f'size-word.{s}')})", by_size[s]) for s in SIZES]
    traits = [Group(one.trait.name, one.creatures) for one in shared["glossary"]]
    groups: dict[str, tuple[str, list[Group]]] = {
        "hd": ("stat.hd", shared["by_hd"]),
        "size": ("site.size", sizes),
        "habitat": ("entry.habitat", shared["by_habitat"]),
        "trait": ("site.trait", traits),
    }
    filters, tags = [], {view.id: "" for view in creatures}
    for name, (label, members) in groups.items():
        # Named by their words, so that a bookmark outlasts a change to the book.
        options = {f"{name}-{slug(g.title) or n}": g for n, g in enumerate(members) if g.creatures}
        filters.append((name, say(label), [(tag, group.title) for tag, group in options.items()]))
        for tag, group in options.items():
            for view in group.creatures:
                tags[view.id] += f" {tag}"
    return {"filters": filters, "tags": tags, "stat_words": _stats(data.medium)}


def _sections(medium: Medium, chapter: Chapter) -> Iterator[dict[str, str]]:
    title, address, words = chapter.title, medium.address(Destination(chapter)), []
    for node in [*chapter.root.children, *chapter.notes.values()]:
        if node.kind != "heading":
            words.append(node.words)
        elif words or node.words != title:
            yield {"title": title, "address": address, "text": " ".join(words)}
            title, words = " · ".join(filter(None, [chapter.title, node.words])), []
            address = medium.address(Destination(chapter, Heading("", node.keys["anchor"])))
    yield {"title": title, "address": address, "text": " ".join(words)}


def passages(data: TemplateData) -> list[dict[str, str]]:
    """Return the introduction and each section of the chapters, with its title and address."""
    medium, found = data.medium, []
    if Part.INTRODUCTION in medium.parts:
        title = data.say("part.introduction")
        address = medium.address(Destination(Part.INTRODUCTION))
        text = data.variables["book"]["introduction"].striptags()
        found.append({"title": title, "address": address, "text": text})
    for part in medium.parts:
        if isinstance(part, Chapter):
            found += _sections(medium, part)
    return found
