"""Turning statlines, notes or a table into creature files."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from jorune.diagnostics import BookError, Diagnostic, Place, Report, fault, listed, quoted
from jorune.exchange.formats import read_entries
from jorune.exchange.prose_traits import ProseTraits
from jorune.exchange.web_pictures import warn_of_web_pictures, with_web_pictures_as_notes
from jorune.files import absolute, shown, windows_refuses, write_files
from jorune.load import document, folders, limits
from jorune.load.book import default_root
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import GOES_WITH, PROSE, TRAIT_LISTS, as_values
from jorune.load.document import Document
from jorune.load.schema import check
from jorune.load.source import read_bytes
from jorune.load.statline import FoundCreature
from jorune.rewrite import spelling
from jorune.rewrite.copying import Copier
from jorune.rewrite.link_targets import name_in
from jorune.rewrite.scaffold import creature_text, file_id, schema_files, without_defaults
from jorune.rewrite.values import with_values
from jorune.text.names import same_id

# The value with which a variant clears a key that it inherits. Text can't be cleared.
_CLEARED: dict[str, Any] = {
    "special": [], "proficiencies": [], "habitat": [], "speeds": {}, "facts": {},
    "weapon": "natural", "rideable": False, "secret": False, "frequency": "common",
}  # fmt: skip


@dataclass
class Imported:
    """The result of an import: its diagnostics, the files written and those already the same."""

    report: Report = field(default_factory=Report)
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)


def _as_reported(found: Diagnostic, entry: FoundCreature) -> Diagnostic:
    """Adapt a diagnostic for an import, by naming its row."""
    return replace(found, problem=f"{entry.row}: {found.problem}") if entry.row else found


def _is_same(key: str, one: Any, other: Any) -> bool:
    """Return whether two values are equal, ignoring spaces at the ends of lines of prose.

    Those spaces are all that tells a cell's line breaks from a file's wrapping.
    """
    if key in PROSE and one and other:
        one, other = ([line.rstrip() for line in text.split("\n")] for text in (one, other))
    return bool(one == other)


class _Import:
    """One import in progress. `files` gathers the creature files to be written."""

    def __init__(self, copier: Copier, folder: Path, *, overwrite: bool, insist: bool) -> None:
        self.copier, self.book = copier, copier.target
        self.overwrite, self.insist = overwrite, insist
        self.folder, self.result = folder, Imported()
        top = folder.relative_to(self.book.root).parts[0].lower()
        self._known = folders.index(self.book.root, top, Report())
        # The keys that change in each file, and the rows of those that were there already.
        self._changing: dict[Path, set[str]] = {}
        self._rows: dict[Path, tuple[dict[str, Any], FoundCreature]] = {}
        self.files: dict[Path, bytes] = {}
        self.traits = ProseTraits(copier, overwrite=overwrite)
        self.asides: list[tuple[str, Place]] = []
        self._taken: dict[str, FoundCreature] = {}

    def is_trait(self, word: str) -> bool:
        return bool(self.book.traits.get(word) or self.copier.source.traits.get(word))

    def _named(self, path: Path) -> str:
        return path.relative_to(self.book.root).as_posix()

    def add(self, entry: FoundCreature) -> None:
        """Check one creature and, if it is sound, add its file and what it needs to be copied."""
        read = entry.checked()
        report = Report(_as_reported(found, entry) for found in entry.report)
        if not report.failed:
            more, lent = Report(), dict(self.copier.files)
            self._file(entry, read, more)
            report.extend(_as_reported(found, entry) for found in more)
            if more.failed:
                self.copier.files = lent
            else:
                self.asides += read.reading.asides
        self.result.report.extend(report)

    def _file(self, entry: FoundCreature, read: Document, report: Report) -> None:
        if not (path := self._path(entry, read, report)):
            return
        for key in TRAIT_LISTS:
            for number, word in enumerate(read.values.get(key, ())):
                self.copier.trait(word, key, read.place(key, number), report, insist=self.insist)
        special, owner = list(read.values.get("special", ())), read.values.get("name", path.stem)
        special += [self.traits.id_for(trait, owner, report) for trait in entry.traits]
        values = self._tidy(read.values | {"special": special})
        warn_of_web_pictures(read, report)
        values = self.copier.pictures(values, read.place, report)
        content: bytes | None = creature_text(values, path, self.book.root).encode()
        if path.exists():
            changes = self._changes(path, values, entry.covers)
            self._rows[path] = values, entry
            if changes == {}:
                self.result.unchanged.append(path)
                return
            if not self.overwrite:
                what = f", with another {listed(f'`{key}`' for key in changes)}" if changes else ""
                problem = f"{self._named(path)} already exists{what}, and is left as it is"
                remedy = "add --force to change it, or give this one another name"
                report.error(read.place("name"), "file-exists", problem, remedy)
            elif changes:
                content = self._changed(path, values, changes, read.place("name"), report)
                self._changing[path] = set() if report.failed else set(changes)
        if content and not report.failed:
            self.files[path] = content

    def warn_of_inherited_changes(self) -> None:
        """Warn of each variant that will change because its parent does.

        A variant's row shows what it inherits, so a change in its parent's row may override it.
        """
        for path, (values, entry) in self._rows.items():
            settled, keys, seen = self._changing.get(path, set()), [], {path}
            own = document.read(path, "creature").values
            while (above := self.book.files_for(own.get("extends", ""))) and above[0] not in seen:
                settled = settled | own.keys()
                changed = self._changing.get(above[0], set()) - settled - {"origin"}
                keys += [
                    k for k in sorted(changed) if self._rows[above[0]][0].get(k) != values.get(k)
                ]
                settled, own = settled | changed, document.read(above[0], "creature").values
                seen.add(above[0])
            if keys:
                names = listed(f"`{key}`" for key in keys)
                problem = f"{self._named(path)} inherits {names}, so it changes with its parent"
                remedy = "to keep what this row says, import it again with --force"
                self.result.report.warn(entry.pairs.place, "inherited", problem, remedy)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {id: same_id(name_in(files[0])) for id, files in self._known.items()}

    def _path(self, entry: FoundCreature, read: Document, report: Report) -> Path | None:
        is_known = same_id(entry.id) in self._known
        is_safe = re.fullmatch(r"\w[\w .()'-]{0,60}", entry.id) and not windows_refuses(entry.id)
        name = entry.id if is_known or is_safe else file_id(entry.id or read.values.get("name", ""))
        called = same_id(read.values.get("name", ""))
        namesakes = [] if entry.id else [id for id, one in self._names.items() if one == called]
        if namesakes and same_id(name) not in namesakes:
            name, *others = namesakes
            if others:
                problem = f"this could be {listed(map(quoted, namesakes), 'or')}, by its name"
                report.error(read.place("name"), "duplicate-id", problem, "rename one of them")
                return None
        if (first := self._taken.setdefault(same_id(name), entry)) is not entry:
            problem = f"this and {first.label} would both be {quoted(name + '.yaml')}"
            report.error(read.place("name"), "duplicate-id", problem, "rename one of them")
            return None
        return self._known.get(same_id(name), [self.folder / f"{name}.yaml"])[0]

    def _tidy(self, given: dict[str, Any]) -> dict[str, Any]:
        """Put keys in order and proficiencies in their own list, and leave defaults out."""
        given = with_web_pictures_as_notes(given)
        values = {key: value for key, value in given.items() if key not in TRAIT_LISTS}
        for word in dict.fromkeys(given.get("special", []) + given.get("proficiencies", [])):
            trait = self.book.traits.get(word) or self.copier.source.traits.get(word)
            is_trait = trait.kind == "trait" if trait else word in given.get("special", ())
            key = "special" if is_trait else "proficiencies"
            values.setdefault(key, []).append(trait.id if trait else word)
        values = {k: values[k] for k in check.schema("creature")["properties"] if k in values}
        return values if "extends" in values else without_defaults(values)

    def _changes(
        self, path: Path, values: dict[str, Any], covers: set[str]
    ) -> dict[str, Any] | None:
        """Return the imported values that differ from the book's, or None if its file is faulty."""
        read = document.read(path, "creature")
        if read.report.failed:
            return None
        creature = None if "extends" in values else self.book.creature_at(path)
        before = self._tidy(as_values(creature) if creature else read.values)
        if creature and values.get("image") == read.values.get("image") and "image" in values:
            before["image"] = values["image"]  # the same picture, by another path
        keys = [key for key in before | values if key in values or key in covers - {"extends"}]
        changed = (key for key in keys if not _is_same(key, values.get(key), before.get(key)))
        return {key: values.get(key) for key in changed}

    def _changed(
        self,
        path: Path,
        values: dict[str, Any],
        changes: dict[str, Any],
        place: Place,
        report: Report,
    ) -> bytes | None:
        """Return an existing file with these changes made, or None if they can't be."""
        read, changes = document.read(path, "creature"), dict(changes)
        for key, owner in GOES_WITH.items():
            if owner in changes:
                changes[key] = values.get(key)
        if above := self.book.files_for(read.values.get("extends", "")):
            parent = self.book.creature_at(above[0])
            inherited = without_defaults(as_values(parent)) if parent else {}
            for key in [k for k, value in changes.items() if value is None and k in inherited]:
                if key in _CLEARED:
                    changes[key] = _CLEARED[key]
                elif key in GOES_WITH and GOES_WITH[key] in values:
                    changes[GOES_WITH[key]] = values[GOES_WITH[key]]
                elif key != "origin":
                    problem = f"`{key}` is blank here, but {self._named(path)} inherits it"
                    report.error(place, "bad-row", problem, "give it one of its own")
        if read.source.doubts:
            problem = f"{self._named(path)} is not UTF-8, and changing it could spoil its letters"
            report.error(place, "encoding", problem, "save that file again as UTF-8")
            return None
        try:
            by_path = {(key,): value for key, value in changes.items()}
            return with_values(shown(path), path.read_bytes(), "creature", dict(by_path.items()))
        except BookError as error:
            report.extend(replace(found, place=place) for found in error.diagnostics)
            return None


def _destination(into: Path) -> tuple[Path, Path]:
    """Return the book's folder, and the folder for new creatures. `into` may be either."""
    root = folders.book_around(into)
    if root and folders.top_folder(into, root) in ("creatures", "characters"):
        return root, into
    return into, folders.creature_folder(into)


def files_to_import(
    file: Path, content: bytes, into: Path, lender: Path | None = None, *, overwrite: bool = False
) -> tuple[Imported, dict[Path, bytes], list[Path]]:
    """Return what importing would come to, the files to write, and those that they may replace.

    `lender` is the book that they came from, whose traits and pictures are copied as needed.
    """
    root, folder = _destination(absolute(into))
    book = BookFolder(root)
    around = [one for one in map(folders.book_around, (file, Path.cwd())) if one]
    source = lender or min(around, key=lambda one: one == root, default=None)
    lending = BookFolder(source or default_root())
    copier = Copier(book if lending.root == book.root else lending, book, absolute(file).parent)
    job = _Import(copier, folder, overwrite=overwrite, insist=bool(source) and not overwrite)
    for entry in read_entries(shown(file), content, job.result.report, job.is_trait):
        job.add(entry)
    job.warn_of_inherited_changes()
    document.say_what_was_set_aside(job.asides, job.result.report)
    files = copier.files | job.files
    if files and not folders.book_files(root):
        title = {"format": 1, "title": book.root.name or "Bestiary"}
        files[book.root / "book.yaml"] = spelling.dump(title).encode(errors="replace")
    job.result.written = list(files)
    if job.files:
        files |= {path: text for path, text in schema_files(book.root).items() if not path.exists()}
    # A creature's file may be a link to another place in the book.
    files = {path.resolve() if path in job.files else path: text for path, text in files.items()}
    replacing = [*(path.resolve() for path in job.files), *job.traits.replaced]
    return job.result, files, replacing if overwrite else []


def import_file(
    file: Path, into: Path, lender: Path | None = None, *, overwrite: bool = False
) -> Imported:
    """Write a file's sound creatures into a book, and report the rest."""
    if file.is_dir():
        raise fault(Place(shown(file)), "unreadable", "this is a folder", "import each file in it")
    content = read_bytes(file, limits.TABLE_BYTES)
    result, files, replacing = files_to_import(file, content, into, lender, overwrite=overwrite)
    write_files(files, replacing=replacing)
    return result
