"""Checking the pictures and links that prose and chapters name."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from jorune.diagnostics import BookError, Place, Report, Severity, listed, quoted
from jorune.load import limits
from jorune.load.assets.locate import anywhere
from jorune.load.assets.pictures import picture
from jorune.load.source import Source
from jorune.model.assets import Picture
from jorune.model.contents import Chapter, Placement
from jorune.text.names import closest

if TYPE_CHECKING:
    from jorune.text.links import Destinations
    from jorune.text.markdown import Reference

Found = tuple["Reference", Place]
_ONLY_IN_CHAPTERS = re.compile(
    r"(?P<note>(?<!\\)\[\^[^\]\s]{1,50}\])|^\\(page|column)(break)?$", re.MULTILINE
)


def references_in(
    text: str, source: Source, first_line: int = 0, *, is_chapter: bool = False
) -> Iterator[Found]:
    """Each with its place in `source`, where the text begins at or after `first_line`."""
    if "[[" not in text and "](" not in text:
        return  # most prose has none, and the parser is slow to load
    from jorune.text.markdown import references

    for reference in references(text, is_chapter=is_chapter):
        start = first_line + reference.line if is_chapter else first_line
        yield reference, _place_of(reference.typed, source, start)


def _place_of(typed: str, source: Source, start: int) -> Place:
    first_line = typed.split("\n")[0]
    opening = first_line.split("|")[0]
    lines = enumerate(source.lines[start : start + 1000], start)
    number, column = next(
        ((n, line.find(opening)) for n, line in lines if opening in line), (start, 0)
    )
    return source.place(number, column, len(first_line))


def check_for_chapter_spellings(text: str, source: Source, first_line: int, report: Report) -> None:
    """Outside a chapter there are no footnotes and no breaks. One warning does for a text."""
    if found := _ONLY_IN_CHAPTERS.search(re.sub(r"`[^`]*`", "", text)):
        problem = f"{quoted(found[0])} works only in a chapter, so here it prints as typed"
        remedy = "put the note in brackets where it belongs" if found["note"] else "delete it"
        report.warn(_place_of(found[0], source, first_line), "as-typed", problem, remedy)


def warn_of_pictures(found: Sequence[Found], key: str, report: Report) -> None:
    for reference, place in found:
        if reference.kind == "picture":
            problem = f"`{key}` can't hold a picture, so this prints as typed"
            remedy = "move it to a chapter, or to a creature's `description`"
            report.warn(place, "misplaced", problem, remedy)


def pictures_among(
    found: Sequence[Found], folders: Sequence[Path], report: Report, severity: Severity
) -> tuple[tuple[str, Picture], ...]:
    """By the words that name each. The last of `folders` is the one that none may leave."""
    pictures, root = {}, folders[-1]
    wanted = [(reference, place) for reference, place in found if reference.kind == "picture"]
    if len(wanted) > limits.PICTURES:
        problem = f"there are more pictures here than the limit of {limits.PICTURES}"
        report.error(wanted[limits.PICTURES][1], "too-large", problem, "split the text in two")
        return ()
    for reference, place in wanted:
        from jorune.text.links import placement

        if reference.attributes and not placement(reference):
            names = [f"{{.{one}}}" for one in Placement]
            guess = closest(reference.attributes, names)
            remedy = f"did you mean `{guess}`?" if guess else f"use {listed(names, 'or')}"
            problem = f"{quoted('{' + reference.attributes + '}')} is no place for a picture"
            report.add(place, severity, "bad-value", problem, remedy)
        try:
            # Obsidian finds a picture by its name alone, wherever it lies.
            homes = anywhere(reference.target, root) if reference.typed[1:3] == "[[" else []
            pictures[reference.target] = picture(reference.target, [*folders, *homes], root, place)
        except BookError as error:
            report.extend(replace(fault, severity=severity) for fault in error.diagnostics)
    return tuple(pictures.items())


def check_links(
    found: Sequence[Found],
    destinations: "Destinations",
    is_faulty: Callable[[str], bool],
    report: Report,
    here: Chapter | None = None,
) -> None:
    """`is_faulty` tells of a creature that is missing for a reason which is already reported."""
    for reference, place in found:
        target = reference.target
        if (
            reference.kind == "link"
            and not destinations.find(target, here)
            and not is_faulty(target)
        ):
            guess = closest(target, destinations.names())
            remedy = f"did you mean `{guess}`?" if guess else "name a creature, chapter or heading"
            problem = f"this link leads nowhere: the book has no {quoted(target)}"
            report.add(place, "error" if here else "warning", "unknown-link", problem, remedy)
        elif reference.kind == "embed" and not here:
            problem = "only a chapter can place a creature, so this prints as typed"
            report.warn(place, "misplaced", problem, "take off the ! to make it a link")
