"""What the layout found, as warnings at the author's own files and lines."""

import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from jorune.diagnostics import NOWHERE, BookError, Place, fault, listed, quoted, shortened
from jorune.publish.edition import Edition, distinct_slugs
from jorune.publish.warnings import About, BuildWarning
from jorune.typeset.art import Purpose
from jorune.typeset.measures import PRESS_PPI
from jorune.typeset.weasy.loading import SUBSET_COMMANDS
from jorune.typeset.weasy.placing import Placed

# The code, problem and remedy for each kind of finding.
_FINDINGS = {
    "lost": (
        "lost-text",
        "is missing from the page, in whole or in part",
        "move it, or make the table, box or picture round it smaller",
    ),
    "repeated": ("lost-text", "is printed more than once", "start a new page before it"),
    "outside": (
        "overflow",
        "runs out of its place, and may be cut off or overprinted",
        "shorten it, or use narrower fonts or a larger size",
    ),
    "covered": (
        "overflow",
        "is printed under other text or a picture",
        "move it, or make what is beside it smaller",
    ),
    "faint": (
        "low-contrast",
        "is hard to read against what is behind it",
        "change its colour or its place, or use `panel: true`, under `cover_text`",
    ),
}


def _in_own_template(message: str, edition: Edition) -> str | None:
    """Return the name and line of a template of the book's that has what the message quotes."""
    for quotation in re.findall(r"[`'\"]([^`'\"]{3,})[`'\"]", message):
        wanted = re.sub(r"\s", "", quotation)
        for name, file in edition.templates.files.items():
            lines = file.content.decode(errors="replace").split("\n") if file.is_own else ()
            for number, line in enumerate(lines, 1):
                if wanted in re.sub(r"\s", "", line):
                    return f"{name}:{number}"
    return None


def _complaint(message: str, edition: Edition) -> BuildWarning | None:
    if ".notdef" in message:
        return None  # a missing glyph has been reported already, with its line
    if edition.excerpt and message.startswith("No anchor"):
        return None  # the link leads to another part of the book
    if "instead of HarfBuzz-Subset" in message:
        command = SUBSET_COMMANDS.get(sys.platform, SUBSET_COMMANDS["linux"])
        problem = "the library HarfBuzz-Subset is not installed; the PDFs are sound, but slower"
        remedy = f"install it with `{command}`"
        return BuildWarning(About.NOTHING, "", "missing-library", f"{problem} to make", remedy)
    for picture in edition.book.pictures():
        if picture.digest in message:
            name, remedy = quoted(picture.path), "export it as a PNG"
            problem = f"the image {name} could not be drawn in full ({shortened(message, 200)})"
            return BuildWarning(About.PICTURE, picture.digest, "bad-image", problem, remedy)
    spot = _in_own_template(message, edition)
    about = (About.TEMPLATE, spot) if spot else (About.NOTHING, "")
    remedy = "check the book's templates and images"
    problem = f"the page layout reports: {shortened(message, 300)}"
    return BuildWarning(*about, "layout", problem, remedy)


def subject_of(at: str, id: str, edition: Edition) -> tuple[str, str]:
    """Return what made a place on a page, from its line if it has one, or else from its id."""
    kind, _, slug = id.split("_")[0].partition("-")
    if at:
        return About.LINE, at
    if kind == "chapter":
        chapters = distinct_slugs([chapter.id for chapter in edition.book.chapters], "chapter")
        return About.CHAPTER, next((name for name, one in chapters.items() if one == slug), "")
    if creature := next((name for name, one in edition.slugs.items() if one == slug), None):
        return About.CREATURE, creature
    if id in ("cover", "back-cover"):
        keys = "cover_text", "title" if id == "cover" else "blurb"
        return About.SETTING, next(filter(edition.book.settings.place_of, keys), "")
    return About.SETTING, id if id == "introduction" else "fonts"


def _coarse_pictures(placed: list[Placed], edition: Edition) -> list[BuildWarning]:
    warnings, widths = {}, {one.digest: one.width for one in edition.book.pictures()}
    for digest, pixels, inches in sorted(placed, key=lambda one: one[2]):
        if (ppi := pixels / inches) < PRESS_PPI - 0.5:
            problem = f"this image prints at {int(ppi)} ppi, under the {PRESS_PPI} that print needs"
            # A background's sides may have been cut off.
            cropping = widths.get(digest, pixels) / max(1, pixels)
            remedy = f"use one at least {int(inches * PRESS_PPI * cropping) + 1} pixels wide"
            remedy += ", or one nearer to the page's shape" if cropping > 1.1 else ""
            about = About.PICTURE, digest
            warnings[digest] = BuildWarning(*about, "low-resolution", problem, remedy)
    return list(warnings.values())


def _unloaded_fonts(families: set[str], edition: Edition) -> list[BuildWarning]:
    faces = edition.book.settings.fonts
    names = [face.file.name for face in faces if f"book-{face.family}" in families]
    if not names:
        return []
    problem = f"{listed(names[:4])} did not load, so another font was printed instead"
    remedy = (
        "if the path of your temporary folder has an accented letter, set the environment variable "
        "TEMP to a folder with none; then delete the output folder and build again"
    )
    return [BuildWarning(About.SETTING, "fonts", "unloaded-font", problem, remedy)]


def layout_warnings(
    portions: Sequence[Mapping[str, Any]], edition: Edition, purpose: Purpose
) -> list[BuildWarning]:
    messages = dict.fromkeys(message for facts in portions for message in facts["complaints"])
    found: dict[object, BuildWarning] = {}
    for kind, words, at, within, _ in (one for facts in portions for one in facts["findings"]):
        code, problem, remedy = _FINDINGS[kind]
        about = subject_of(at, within, edition)
        warning = BuildWarning(*about, code, f"{quoted(words, 30)} {problem}", remedy)
        found.setdefault((about, code, words if kind == "faint" else ""), warning)
    is_for_print = purpose.value.ppi == PRESS_PPI
    placed = [one for facts in portions for one in facts["placed"] if is_for_print]
    logged = dict.fromkeys(filter(None, (_complaint(message, edition) for message in messages)))
    fonts = _unloaded_fonts({name for facts in portions for name in facts["unloaded"]}, edition)
    return [*fonts, *logged, *found.values(), *_coarse_pictures(placed, edition)]


def layout_failure(error: str, product: str, part: str, edition: Edition) -> BookError:
    """Return the error for a part that WeasyPrint could not lay out at all."""
    own = [file.path for file in edition.templates.files.values() if file.is_own]
    chapter = next((one for one in edition.book.chapters if one.title == part), None)
    what = f"{quoted(part)} in the {product}" if part else f"the {product}"
    remedy = "simplify what is unusual in it, and please report this fault"
    if own:
        remedy = f"look first at the book's own templates: {listed(own[:6])}"
    place = chapter.place if chapter else Place(own[0]) if own else NOWHERE
    return fault(place, "layout", f"{what} could not be laid out ({error})", remedy)
