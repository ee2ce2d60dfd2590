"""Checking what prose and chapters name and hold: pictures, links, statlines and dice tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from jorune.diagnostics import BookError, Place, Report, Severity, listed, quoted
from jorune.load import limits
from jorune.load.assets.locate import anywhere
from jorune.load.assets.pictures import embedded_picture, picture
from jorune.load.source import Source
from jorune.model.assets import Picture
from jorune.model.contents import Chapter, Placement
from jorune.model.prose import ProseNode, TextSlip
from jorune.text.dice_tables import wrong_rolls
from jorune.text.names import closest, folded
from jorune.text.rooms import is_a_statline
from jorune.text.sizes import INK_CLASSES, length, placement, placing_classes, point

if TYPE_CHECKING:
    from jorune.text.links import Destinations

Found = tuple[ProseNode, Place]
MAY_HAVE_MARKUP = re.compile(r"[\[\\<{}|`]|([*~#:%!?=/+^$-])\1|\n +[-*+\d]")
_NEED_THE_PAGE = set(Placement) - {Placement.LEFT, Placement.RIGHT}
_PICTURES_ELSEWHERE = ("missing-image", "outside-book")


def place_of(typed: str, source: Source, line: int, reach: int = 1) -> Place:
    """Return where something is typed, on this line of a file or within `reach` lines of it."""
    opening = typed.split("\n")[0].split("|")[0][:200]
    lines = enumerate(source.lines[line : line + reach], line)
    number, column = next(((n, x.find(opening)) for n, x in lines if opening in x), (line, 0))
    whole_line = len(source.place(number).excerpt) - column
    return source.place(number, column, min(len(typed.split("\n")[0]) or whole_line, whole_line))


def report_slip(slip: TextSlip, place: Place, report: Report) -> None:
    if slip.is_error:
        report.error(place, slip.code, slip.problem, slip.remedy)
        return
    like = re.sub(r"`.*`|\d+", "", slip.problem)
    report.warn(place, slip.code, slip.problem, slip.remedy, like=like)


def check_dice_table(table: ProseNode, place: Place, report: Report) -> None:
    if wrong := wrong_rolls(table):
        die, *kinds = wrong
        faults = [
            f"{verb} {listed([*map(str, totals[:5]), *(['more'] if totals[5:] else [])])}"
            for verb, totals in zip(("has no row for", "has two rows for"), kinds, strict=True)
            if totals
        ]
        problem = f"this table on {quoted(die)} {listed(faults)}"
        report.warn(place, "dice-table", problem, "mend its rolls, or its die", like="rolls")


def check_placement(node: ProseNode, place: Place, report: Report, severity: Severity) -> None:
    names = [f"{{.{one}}}" for one in (*Placement, "map", *INK_CLASSES)]
    typed = " ".join(placing_classes(node))
    if not placement(node) and folded(typed) not in ("", "center", "centre"):
        guess = closest(typed, names)
        remedy = f"did you mean `{guess}`?" if guess else f"use {listed(names, 'or')}"
        problem = f"{quoted('{.' + typed + '}')} is no place for a picture"
        if guess and severity == "error":
            report.error(place, "bad-value", problem, remedy)
        else:
            report.warn(place, "bad-value", problem, remedy, like="placement")
    for side in ("width", "height"):
        if (size := node.keys.get(side, "auto")) != "auto" and not length(size):
            problem = f"a picture's {side} can't be {quoted(size)}, so it has its usual size"
            report.warn(place, "bad-value", problem, "write 40%, 2in, 5cm or 120", like="size")
    if "focus" in node.keys and not point(node.keys["focus"]):
        problem = f"a picture's focus can't be {quoted(node.keys['focus'])}, so it has none"
        remedy = "give the percent across and down, each from 0 to 100, as in {focus=30,60}"
        report.warn(place, "bad-value", problem, remedy, like="focus")


def misplaced_pictures(root: ProseNode, *, is_the_text: bool = True) -> Iterator[ProseNode]:
    """Yield the pictures whose placement can't be had where they are, as in a box or a table."""
    for block in root.children:
        in_the_open = block.children if is_the_text and block.kind == "paragraph" else []
        can_float = is_the_text and block.kind not in ("table", "heading")
        for node in block.walk():
            if node.kind != "picture" or not (where := placement(node)):
                continue
            is_free = any(node is one or one.children == [node] for one in in_the_open)
            if not is_free and (where in _NEED_THE_PAGE or not can_float):
                yield node


def warn_of_placement(node: ProseNode, place: Place, report: Report) -> None:
    where = placement(node)
    problem = f"a picture in a box, list, table or note can't be `{where}`, so it stays there"
    report.warn(place, "misplaced", problem, "give it a paragraph of its own", like="picture")


def picture_at(
    node: ProseNode, folders: Sequence[Path], place: Place, report: Report, severity: Severity
) -> Picture | None:
    """Find and check a picture. The last of `folders` is the one that it may not leave.

    One that is missing, or on the web, is only ever a warning.
    """
    check_placement(node, place, report, severity)
    name, root = node.target, folders[-1]
    try:
        if name.startswith("data:"):
            return embedded_picture(name, place)
        name = re.sub(r"(?<=\.\w{3})(\w?)[#?][^./]*$", r"\1", name)  # as in map.png?raw=true
        # A website's paths start at its top, and Obsidian finds a picture by its name alone.
        tops = [root, *(x for x in folders[0].parents if x.is_relative_to(root)), folders[0]]
        for top in tops if re.match("/[^/].{0,200}$", name) else ():
            if (top / name[1:]).is_file():
                name, folders = name[1:], [top, *folders]
                break
        is_near = any((folder / name).is_file() for folder in folders) if len(name) < 200 else True
        homes = [] if is_near or "://" in name else anywhere(name, root)
        return picture(name or "?", [*folders, *homes], root, place)
    except BookError as error:
        for one in error.diagnostics:
            if one.code in _PICTURES_ELSEWHERE or severity == "warning":
                like = "address" if "://" in name else "picture"
                report.warn(place, one.code, one.problem, one.remedy, like=like)
            else:
                report.extend([one])
        return None


def has_too_many_pictures(found: Sequence[Found], report: Report) -> bool:
    places = [place for node, place in found if node.kind == "picture"]
    if len(places) > limits.PICTURES:
        problem = f"there are more pictures here than the limit of {limits.PICTURES}"
        report.error(places[limits.PICTURES], "too-large", problem, "split the text in two")
    return len(places) > limits.PICTURES


def pictures_among(
    found: Sequence[Found], folders: Sequence[Path], report: Report
) -> tuple[tuple[str, Picture], ...]:
    """Return the pictures of a creature's or the book's prose, by the target that names each."""
    if has_too_many_pictures(found, report):
        return ()
    named = ((node, place) for node, place in found if node.kind == "picture")
    pictures = {x.target: picture_at(x, folders, place, report, "warning") for x, place in named}
    return tuple((target, one) for target, one in pictures.items() if one)


def check_links(
    found: Sequence[Found],
    destinations: "Destinations",
    is_faulty: Callable[[str], bool],
    report: Report,
    here: Chapter | None = None,
) -> None:
    """`is_faulty` tells of a creature that is missing for a reason which is already reported."""
    from jorune.text.links import web_address

    guesses: dict[str, str | None] = {}
    for node, place in found:
        target = node.target
        if node.kind == "embed" and not is_a_statline(node):
            problem = "only a chapter can place a creature, so this prints as typed"
            report.warn(place, "misplaced", problem, "take off the ! to make it a link")
        if node.kind != "link" or web_address(target) or destinations.find(node, here):
            continue
        if target not in guesses:  # a guess is slow, and only the first few are shown
            guesses[target] = closest(target, destinations.names()) if len(guesses) < 10 else None
        if not is_faulty(target or "?"):
            guess = guesses[target]
            remedy = f"did you mean `{guess}`?" if guess else "name a creature, chapter or heading"
            problem = f"the book has no {quoted(target)}, so this link prints only its words"
            report.warn(place, "unknown-link", problem, remedy, like="link")
