"""Turning statlines, notes or a table into creature files."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from jorune.diagnostics import Diagnostic, Place, Report, fault, listed, quoted
from jorune.exchange import cells
from jorune.exchange.editing import edited
from jorune.exchange.lending import Loan
from jorune.exchange.notes import read_notes, without_front_matter
from jorune.exchange.pasted import IsTrait, read_statlines
from jorune.exchange.scaffold import creature_text, file_id, schema_files, without_defaults
from jorune.exchange.spreadsheet import json_in, read_csv, read_json, read_xlsx
from jorune.files import absolute, shown, windows_refuses, write_files
from jorune.load import document, folders, limits
from jorune.load.book import BookFolder, default_root
from jorune.load.creatures import GOES_WITH, TRAIT_LISTS, as_values
from jorune.load.document import Document
from jorune.load.schema import check
from jorune.load.source import Source, decode, read_bytes
from jorune.load.statline import SAMPLE, Entry
from jorune.load.yaml import write
from jorune.text.names import same_id, unligated

# What a variant must say to be rid of a value that it inherits. Text can't be got rid of.
_CLEARED: dict[str, Any] = {
    "special": [], "proficiencies": [], "habitat": [], "speeds": {}, "facts": {},
    "weapon": "natural", "rideable": False, "secret": False,
}  # fmt: skip


@dataclass
class Imported:
    report: Report = field(default_factory=Report)
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)


def _entries_in_text(source: Source, report: Report, is_trait: IsTrait) -> list[Entry]:
    if (text := json_in(source)) is not None:
        return read_json(source.name, text, report)
    if (entries := read_csv(source, report)) is not None:
        return entries
    if (entries := read_notes(source, report)) is not None:
        return entries
    source = without_front_matter(source)
    if len(source.text) < limits.HTML_CHARACTERS and cells.has_html(source.text):
        is_page = re.search(r"</(p|div|table|h\d)>", source.text, re.IGNORECASE)
        pieces = [source.text] if is_page else source.lines
        source = Source(source.name, "\n".join(map(cells.without_html, pieces)))
        if (entries := read_csv(source, report)) is not None:
            return entries
    return read_statlines(Source(source.name, unligated(source.text)), report, is_trait)


def read_entries(
    name: str, content: bytes, report: Report, is_trait: IsTrait = lambda word: False
) -> list[Entry]:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        problem = "this is an old or password-protected workbook"
        raise fault(Place(name), "unreadable", problem, "save it again as xlsx or CSV")
    if content.startswith(b"PK\x03\x04"):
        entries = read_xlsx(name, content, report)
    else:
        source = decode(name, content)
        report.extend(source.doubts)
        entries = _entries_in_text(source, report, is_trait)
    if not entries:
        remedy = f"give lines like {SAMPLE}, or a table with a column for each stat"
        raise fault(Place(name), "nothing-to-import", "no creature was found here", remedy)
    if len(entries) > limits.CREATURES:
        problem = f"there are more creatures here than the limit of {limits.CREATURES:,}"
        raise fault(Place(name), "too-large", problem, "split them between books")
    return entries


def _as_reported(found: Diagnostic, entry: Entry) -> Diagnostic:
    """Only a book's own YAML may have what could be a range, since it always could."""
    if found.code == "hd-range":
        found = replace(found, severity="error")
    return replace(found, problem=f"{entry.row}: {found.problem}") if entry.row else found


class _Import:
    def __init__(self, loan: Loan, *, overwrite: bool, insist: bool) -> None:
        self.loan, self.book, self.overwrite, self.insist = loan, loan.borrower, overwrite, insist
        self.result = Imported()
        self.files: dict[Path, bytes] = {}
        self.asides: list[tuple[str, Place]] = []
        self._taken: dict[str, Entry] = {}

    def is_trait(self, word: str) -> bool:
        return bool(self.book.traits.get(word) or self.loan.lender.traits.get(word))

    def add(self, entry: Entry) -> None:
        read = entry.checked()
        report = Report(_as_reported(found, entry) for found in entry.report)
        if not report.failed:
            more, lent = Report(), dict(self.loan.files)
            self._file(entry, read, more)
            report.extend(_as_reported(found, entry) for found in more)
            if more.failed:
                self.loan.files = lent
            else:
                self.asides += read.reading.asides
        self.result.report.extend(report)

    def _file(self, entry: Entry, read: Document, report: Report) -> None:
        if not (path := self._path(entry, read, report)):
            return
        values = self.loan.pictures(self._tidy(read.values), read.place("image"), report)
        for key in TRAIT_LISTS:
            for number, word in enumerate(read.values.get(key, ())):
                self.loan.trait(word, key, read.place(key, number), report, insist=self.insist)
        text: str | None = creature_text(values, path, self.book.root)
        if path.exists():
            changes = self._changes(path, values, entry.covers)
            if changes == {}:
                self.result.unchanged.append(path)
                return
            if not self.overwrite:
                what = f", with another {listed(f'`{key}`' for key in changes)}" if changes else ""
                problem = f"{shown(path)} already exists{what}, and is left as it is"
                remedy = "add --force to change it, or give this one another name"
                report.error(read.place("name"), "file-exists", problem, remedy)
            elif changes:
                text = self._changed(path, values, changes, read.place("name"), report)
        if text and not report.failed:
            self.files[path] = text.encode()

    def _path(self, entry: Entry, read: Document, report: Report) -> Path | None:
        is_known = same_id(entry.id) in self.book.creatures
        is_safe = re.fullmatch(r"\w[\w .()'-]{0,60}", entry.id) and not windows_refuses(entry.id)
        name = entry.id if is_known or is_safe else file_id(entry.id or read.values.get("name", ""))
        if (first := self._taken.setdefault(same_id(name), entry)) is not entry:
            problem = f"this and {first.label} would both be {quoted(name + '.yaml')}"
            report.error(read.place("name"), "duplicate-id", problem, "rename one of them")
            return None
        folder = folders.creature_folder(self.book.root)
        return self.book.creatures.get(same_id(name), [folder / f"{name}.yaml"])[0]

    def _tidy(self, given: dict[str, Any]) -> dict[str, Any]:
        """Keys in order, proficiencies in their own list, and defaults left unsaid."""
        values = {key: value for key, value in given.items() if key not in TRAIT_LISTS}
        for word in dict.fromkeys(given.get("special", []) + given.get("proficiencies", [])):
            trait = self.book.traits.get(word) or self.loan.lender.traits.get(word)
            is_trait = trait.kind == "trait" if trait else word in given.get("special", ())
            key = "special" if is_trait else "proficiencies"
            values.setdefault(key, []).append(trait.id if trait else word)
        values = {k: values[k] for k in check.schema("creature")["properties"] if k in values}
        return values if "extends" in values else without_defaults(values)

    def _changes(
        self, path: Path, values: dict[str, Any], covers: set[str]
    ) -> dict[str, Any] | None:
        """The keys in which the source differs from the book. None if the book's file is faulty."""
        read = document.read(path, "creature")
        if read.report.failed:
            return None
        creature = None if "extends" in values else self.book.creature_at(path)
        before = self._tidy(as_values(creature) if creature else read.values)
        if creature and values.get("image") == read.values.get("image") and "image" in values:
            before["image"] = values["image"]  # the same picture, by another path
        keys = [key for key in before | values if key in values or key in covers - {"extends"}]
        return {key: values.get(key) for key in keys if values.get(key) != before.get(key)}

    def _changed(
        self,
        path: Path,
        values: dict[str, Any],
        changes: dict[str, Any],
        place: Place,
        report: Report,
    ) -> str | None:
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
                    problem = f"`{key}` is blank here, but {shown(path)} inherits it"
                    report.error(place, "bad-row", problem, "give it one of its own")
        if text := edited(read, changes):
            return text
        problem = f"{shown(path)} can't be changed in place, so it is left as it is"
        report.error(place, "unformattable", problem, "make this change by hand")
        return None


def import_file(
    file: Path, into: Path, lender: Path | None = None, *, overwrite: bool = False
) -> Imported:
    """Write the sound creatures and report the rest. `lender` is the book that they came from."""
    book = BookFolder(absolute(into))
    source = lender or folders.book_around(file) or folders.book_around(Path.cwd())
    lending = BookFolder(source or default_root())
    loan = Loan(book if lending.root == book.root else lending, book, absolute(file).parent)
    job = _Import(loan, overwrite=overwrite, insist=bool(source) and not overwrite)
    content = read_bytes(file, limits.TABLE_BYTES)
    for entry in read_entries(shown(file), content, job.result.report, job.is_trait):
        job.add(entry)
    document.say_what_was_set_aside(job.asides, job.result.report)
    files = loan.files | job.files
    if files and not folders.book_around(book.root):
        title = {"format": 1, "title": book.root.name or "Bestiary"}
        files[book.root / "book.yaml"] = write.dump(title).encode(errors="replace")
    job.result.written = list(files)
    if job.files:
        files |= {path: text for path, text in schema_files(book.root).items() if not path.exists()}
    # A creature's file may be a link to another place in the book.
    files = {path.resolve() if path in job.files else path: text for path, text in files.items()}
    write_files(files, replacing=[path.resolve() for path in job.files] if overwrite else [])
    return job.result
