"""Checking what a file is about to become, so that no save adds an error to the book."""

from functools import partial
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Report
from jorune.engine.effects import effect_from
from jorune.engine.effects.presence import ITS_OWN_KIND, Summon
from jorune.engine.refusal import Refusal
from jorune.files import shown
from jorune.load import document, folders, limits
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import CreatureReader
from jorune.load.document import Document
from jorune.load.settings.reader import read_settings
from jorune.load.source import decode
from jorune.load.traits import check_effect


def _check_names(read: Document, file: Path, folder: BookFolder, report: Report) -> None:
    """Report a trait, a picture or a parent that a creature names, and that is not there."""
    reader = CreatureReader(folder.settings, folder.traits, report)
    reader.own_fields(read, [file.parent, folder.root])
    word, seen = read.values.get("extends"), {file}
    while word:
        if not (parents := folder.files_for(word)) or parents[0] in seen:
            unknown = f"there is no creature `{word}`"
            problem = "a creature can't extend itself" if parents else unknown
            report.error(read.place("extends"), "unknown-creature", problem, "choose another")
            return
        seen.add(parents[0])
        word = document.read(parents[0], "creature").values.get("extends")


def _check_effects(read: Document, folder: BookFolder, report: Report) -> None:
    """Report what a schema can't see in a trait, such as a name that is not in the book."""
    for number, effect in enumerate(map(effect_from, read.values.get("effects", ()))):
        place = partial(read.place, "effects", number)
        check_effect(effect, place, report)
        if effect.unless:
            folder.traits.find(effect.unless, "special", place("unless"), report)
        if isinstance(effect, Summon) and effect.creature != ITS_OWN_KIND:
            folder.file_to("summon", effect.creature, place("creature"), report)


def errors_in(root: Path, file: Path, content: bytes) -> list[Diagnostic]:
    kind, report = folders.kind_of(file), Report()
    if kind in ("chapter", "template"):
        with report.gathering():
            decode(shown(file), content)
        return report.errors
    read = document.from_bytes(shown(file), content, kind)
    report.extend(read.report)
    if kind == "book":
        read_settings(read, root, report)
    elif kind in ("trait", "proficiency"):
        _check_effects(read, BookFolder(root), report)
    elif kind in ("creature", "party"):
        members = [read.within("members", n) for n in range(len(read.values.get("members", ())))]
        folder = BookFolder(root)
        for one in members if kind == "party" else [read]:
            _check_names(one, file, folder, report)
    return report.errors


def checked(root: Path, file: Path, old: bytes | None, new: bytes) -> bytes:
    """Return the new content, unless it has an error that the old had not."""
    if len(new) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 10**6
        raise Refusal(f"This is over the limit of {megabytes} MB; split it in two.")
    if errors := errors_in(root, file, new):
        known = {one.problem for one in errors_in(root, file, old)} if old else set()
        if errors := [one for one in errors if one.problem not in known]:
            raise BookError(errors)
    return new
