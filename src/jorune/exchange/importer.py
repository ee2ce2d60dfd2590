"""Turning statlines or a table into creature files."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from jorune.diagnostics import BookError, Diagnostic, Place, Report, fault, quoted
from jorune.exchange.spreadsheet import read_csv, read_json, read_xlsx
from jorune.files import absolute, shown, write_all
from jorune.load import document, folders, limits
from jorune.load.assets.locate import locate
from jorune.load.book import Shelf
from jorune.load.schema import check
from jorune.load.source import decode, read_bytes
from jorune.load.statline import SAMPLE, Entry, read_statlines
from jorune.load.traits import FOLDERS
from jorune.load.yaml import write
from jorune.text.names import same_id, slug

_DEFAULTS = {"weapon": "natural", "rideable": False, "origin": "original"}
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass
class Imported:
    report: Report = field(default_factory=Report)
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)


def file_id(name: str) -> str:
    """An id that is safe as a file's name on any system."""
    stem = slug(name).encode()[:150].decode(errors="ignore") or "creature"
    return f"{stem}-creature" if _DEVICES.fullmatch(stem) else stem


def read_entries(name: str, content: bytes, report: Report) -> list[Entry]:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        problem = "this is an old or password-protected workbook"
        raise fault(Place(name), "unreadable", problem, "save it again as xlsx or CSV")
    if content.startswith(b"PK\x03\x04"):
        entries = read_xlsx(name, content, report)
    else:
        source = decode(name, content)
        is_json = source.text.lstrip().startswith("{")
        rows = read_json(source, report) if is_json else read_csv(source, report)
        entries = read_statlines(source, report) if rows is None else rows
    if not entries:
        remedy = f"give lines like {SAMPLE}, or a table with a column for each stat"
        raise fault(Place(name), "nothing-to-import", "no creature was found here", remedy)
    if len(entries) > limits.CREATURES:
        problem = f"there are more creatures here than the limit of {limits.CREATURES:,}"
        raise fault(Place(name), "too-large", problem, "split them between books")
    return entries


def _labelled(found: Diagnostic, entry: Entry) -> Diagnostic:
    label = f"{entry.label}: " if "row" in entry.label else ""
    return replace(found, problem=label + found.problem)


class _Import:
    def __init__(self, root: Path, lender: Path, overwrite: bool) -> None:
        self.root, self.overwrite = root, overwrite
        self.shelf, self.lender = Shelf(root), Shelf(lender)
        self.result = Imported()
        self.files: dict[Path, bytes] = {}
        self.taken: dict[str, str] = {}

    def add(self, entry: Entry) -> None:
        read = entry.checked()
        if not entry.report.failed and (path := self._path(entry, read)):
            values = self._tidy(read)
            on_disk = document.read(path, "creature") if path.exists() else None
            if on_disk and not on_disk.report.failed and self._tidy(on_disk) == values:
                self.result.unchanged.append(path)
            elif on_disk and not self.overwrite:
                problem = f"{shown(path)} already exists, and is left as it is"
                remedy = "add --force to replace it, or give this one another name"
                entry.report.error(read.place("name"), "file-exists", problem, remedy)
            else:
                self._bring_along(read, entry.report)
                self.files[path] = write.dump(values).encode()
        self.result.report.extend(_labelled(found, entry) for found in entry.report)

    def _path(self, entry: Entry, read: document.Document) -> Path | None:
        is_safe = re.fullmatch(r"\w[\w .()'-]{0,60}", entry.id) and not _DEVICES.match(entry.id)
        name = entry.id if is_safe else file_id(entry.id or read.values.get("name", ""))
        if (first := self.taken.setdefault(same_id(name), entry.label)) != entry.label:
            problem = f"this and {first} would both be {quoted(name + '.yaml')}"
            entry.report.error(read.place("name"), "duplicate-id", problem, "rename one of them")
            return None
        folder = folders.creature_folder(self.root)
        return self.shelf.creatures.get(same_id(name), [folder / f"{name}.yaml"])[0]

    def _tidy(self, read: document.Document) -> dict[str, Any]:
        """Keys in order, proficiencies in their own list, and defaults left unsaid."""
        values = dict(read.values)
        words = dict.fromkeys(values.pop("special", []) + values.pop("proficiencies", []))
        for word in words:
            trait = self.shelf.traits.get(word) or self.lender.traits.get(word)
            is_trait = trait.kind == "trait" if trait else word in read.values.get("special", ())
            key = "special" if is_trait else "proficiencies"
            values.setdefault(key, []).append(trait.id if trait else word)
        return {
            key: values[key]
            for key in check.schema("creature")["properties"]
            if key in values and ("extends" in values or values[key] != _DEFAULTS.get(key))
        }

    def _bring_along(self, read: document.Document, report: Report) -> None:
        """Copy the traits and the image that the book lacks from the lender, or warn of them."""
        missing = Report()
        for key in ("special", "proficiencies"):
            for number, word in enumerate(read.values.get(key, ())):
                if not self.shelf.traits.get(word) and (trait := self.lender.traits.get(word)):
                    target = self.root / FOLDERS[trait.kind] / f"{trait.id}.yaml"
                    self._copy(self.lender.traits.files[trait.id], target)
                else:
                    self.shelf.traits.find(word, key, read.place(key, number), missing)
        if image := read.values.get("image"):
            for root in (self.root, self.lender.root):
                try:
                    file = locate(image, [root], root, read.place("image"), "image")
                except BookError as error:
                    lacking = error.diagnostics
                    continue
                self._copy(file, self.root / absolute(file).relative_to(root))
                break
            else:
                missing.extend(lacking)
        report.extend(replace(found, severity="warning") for found in missing)

    def _copy(self, file: Path, target: Path) -> None:
        is_image = file.suffix.lower() in folders.IMAGE_SUFFIXES
        if not target.exists() and (is_image or file in self.lender.traits.files.values()):
            self.files[target] = read_bytes(file, limits.IMAGE_BYTES)


def import_file(file: Path, into: Path, lender: Path, *, overwrite: bool = False) -> Imported:
    """Write the sound creatures and report the rest. `lender` is the book they came from."""
    job = _Import(absolute(into), lender, overwrite)
    content = read_bytes(file, limits.TABLE_BYTES)
    for entry in read_entries(shown(file), content, job.result.report):
        job.add(entry)
    if job.files and not folders.book_around(job.root):
        title = {"format": 1, "title": job.root.name or "Bestiary"}
        job.files[job.root / "book.yaml"] = write.dump(title).encode(errors="replace")
    write_all(job.files)
    job.result.written = list(job.files)
    return job.result
