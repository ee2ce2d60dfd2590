"""`book.yaml` to the settings of a book."""

from pathlib import Path

from jorune.diagnostics import BookError, Place, Report
from jorune.files import shown
from jorune.load import document, folders
from jorune.load.assets.fonts import check_glyphs, own_face, shipped_faces
from jorune.load.assets.pictures import picture
from jorune.load.document import Document
from jorune.model.book import CardSettings, Settings
from jorune.rules.rulings import Rulings


def _check_colours(read: Document, report: Report) -> None:
    """The tint lies behind text, and the other three are the colours of text on white."""
    for name, colour in read.values.get("colours", {}).items():
        red, green, blue = bytes.fromhex(colour[1:])
        is_pale = 299 * red + 587 * green + 114 * blue > 150_000
        if is_pale != (name == "tint"):
            problem = f"text will be hard to read with this `{name}`"
            remedy = f"choose a {'darker' if is_pale else 'paler'} colour"
            report.warn(read.place("colours", name), "low-contrast", problem, remedy)


def read_settings(root: Path, report: Report) -> Settings:
    """Whatever is faulty is reported and left at its default, so that checking can go on."""
    files = folders.book_files(root)
    if not files:
        remedy = "add one that says `title: …`, or start a book with `jorune init`"
        place = Place(shown(root / "book.yaml"))
        report.error(place, "no-book", "this folder has no book.yaml", remedy)
    for twin in files[1:]:
        folders.report_twin(twin, files[0], report)
    if not files or not folders.stays_inside(files[0], root, report):
        return Settings("", fonts=shipped_faces())
    read = document.read(files[0], "book")
    report.extend(read.report)
    values, faces, cover = read.values, [], None
    for family, names in values.get("fonts", {}).items():
        for number, name in enumerate(names):
            try:
                # Fallback fonts are unrelated to one another, so each is a family.
                role = f"fallback-{number}" if family == "fallback" else family
                faces.append(own_face(role, name, root, read.place("fonts", family, number)))
            except BookError as error:
                report.extend(error.diagnostics)
    if "cover" in values:
        try:
            cover = picture(values["cover"], [root], root, read.place("cover"))
        except BookError as error:
            report.extend(error.diagnostics)
    fonts = (*faces, *shipped_faces())
    check_glyphs(read, fonts, report)
    _check_colours(read, report)
    plain = ("subtitle", "language", "licence", "introduction", "paper", "theme")
    return Settings(
        title=values.get("title", ""),
        authors=tuple(values.get("authors", ())),
        cover=cover,
        colours=tuple(sorted(values.get("colours", {}).items())),
        fonts=fonts,
        cards=CardSettings(**values.get("cards", {})),
        rulings=Rulings().changed(values.get("rulings", {})),
        place=read.place("title"),
        cover_place=read.place("cover"),
        **{key: values[key] for key in plain if key in values},
    )
