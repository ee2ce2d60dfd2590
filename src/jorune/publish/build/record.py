"""A record, in the output folder, of what was built from what.

It lets a build skip a product whose inputs are the same, and replace or delete only what it wrote.
A record can come with a contribution, so an unsealed entry says only which files to replace.
So does the list of unfinished files, by which a build knows what a killed one wrote.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from itertools import count, starmap
from pathlib import Path
from typing import Any

from jorune.diagnostics import NOWHERE, Report
from jorune.engine.refusal import Refusal
from jorune.files import DRAFTS, is_inside, locked, patiently, shown, write_files
from jorune.jobs.cache import Cache, seal
from jorune.publish.products.product import ProductFiles
from jorune.publish.warnings import BuildWarning
from jorune.text.numbers import counted

NAME, UNFINISHED, EDITED = ".jorune-build.json", ".jorune-unfinished.json", "edited"
_UNREADABLE = (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError)
# A product, one of its files, and a digest that the file has been given.
Written = set[tuple[str, str, str]]
_NOT_OURS = "no build wrote it as it now is, so choose another --out, or add --force to replace it"


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


@dataclass(frozen=True)
class BuiltProduct:
    """The record's entry for one product.

    `inputs` is the fingerprint of the book, and `draft` that of the pages that it gave. `files` has
    each file's digest.
    """

    inputs: str
    draft: str
    files: dict[str, str]
    summary: str
    warnings: list[BuildWarning]
    remarks: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the keys in the cache that it was made from


class Record:
    """The record of one output folder, through which a build writes its files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries, self.warnings = self._read(), Report()
        self._unfinished = self._read_unfinished()

    def _read(self) -> dict[str, BuiltProduct]:
        with suppress(*_UNREADABLE):
            stored = json.loads((self.folder / NAME).read_bytes())
            return {name: _unsealed(name, entry) for name, entry in stored.items()}
        return {}

    def _read_unfinished(self) -> Written:
        with suppress(*_UNREADABLE):
            stored = json.loads((self.folder / UNFINISHED).read_bytes())
            return {(str(name), str(file), str(digest)) for name, file, digest in stored}
        return set()

    def _keep_unfinished(self, written: Written) -> None:
        path = self.folder / UNFINISHED
        if written:
            write_files({path: json.dumps(sorted(written)).encode()}, replacing=[path])
        elif os.path.lexists(path):
            patiently(path.unlink)

    def _digest_of(self, file: str) -> str | None:
        path = self.folder / file
        is_there = is_inside(path, self.folder) and path.is_file()
        return _digest(path.read_bytes()) if is_there else None

    def _is_intact(self, file: str, digest: str) -> bool:
        return self._digest_of(file) == digest

    def intact(self, name: str) -> BuiltProduct | None:
        """Return a product's entry if all its files are as they were written, or else None."""
        entry = self.entries.get(name)
        is_whole = entry and entry.files and all(starmap(self._is_intact, entry.files.items()))
        return entry if is_whole and all(one[0] != name for one in self._unfinished) else None

    def write(
        self, made: Mapping[str, ProductFiles], drafts: Mapping[str, str],
        caches: Mapping[str, Cache],
        inputs: Mapping[str, str], *, force: bool, is_own_folder: bool,
    ) -> None:  # fmt: skip
        """Write the new files and the record, and delete the files that are no longer made.

        `inputs` names every product that was looked at, and `made` those that were made anew.
        """
        self.folder.mkdir(parents=True, exist_ok=True)
        with locked(self.folder):
            known, self.entries = self.entries, self._read()  # another build may have written since
            self._unfinished = self._read_unfinished()
            contents = dict(pair for one in made.values() for pair in one.files.items())
            replaceable = contents if force else self._replaceable(contents, is_own_folder)
            stale = self._stale(made, is_own_folder)
            if is_own_folder:
                replaced = {} if force else {file: contents[file] for file in replaceable}
                contents |= self._set_aside(replaced | dict.fromkeys(stale, b""))
            before = self._written()
            for name in inputs:
                built = _entry(made[name], drafts[name]) if name in made else known[name]
                self.entries[name] = replace(built, inputs=inputs[name])
                if name in caches:
                    kept = {*caches[name].used, *(() if name in made else known[name].kept)}
                    self.entries[name] = replace(self.entries[name], kept=sorted(kept))
            record = {name: _sealed(name, self.entries[name]) for name in sorted(self.entries)}
            files = {self.folder / file: content for file, content in contents.items()}
            self._make_way(files)
            files[self.folder / NAME] = json.dumps(record, indent=1).encode()
            replacing = [self.folder / file for file in (*replaceable, NAME)]
            begun = {one for one in before | self._written() if one[0] in made}
            self._keep_unfinished(self._unfinished | begun)
            try:
                write_files(files, replacing=replacing, remedy=_NOT_OURS)
            except (Refusal, OSError):  # nothing has changed
                self._keep_unfinished(self._unfinished)
                raise
            for file in stale:
                patiently((self.folder / file).unlink)
            self._unfinished -= begun
            self._keep_unfinished(self._unfinished)
            for cache in list(caches.values())[:1]:  # they all share one store
                cache.keep_only({key for entry in self.entries.values() for key in entry.kept})

    def _replaceable(self, contents: Mapping[str, bytes], is_own_folder: bool) -> list[str]:
        """Return the files that may be overwritten, which are those that a build wrote.

        Outside the book's own `build/`, they must also be unchanged since. Inside it, a changed
        one is set aside.
        """
        if is_own_folder and not self.entries:
            return list(contents)
        ours = ((file, digest) for _, file, digest in self._written() if file in contents)
        return [file for file, digest in ours if is_own_folder or self._is_intact(file, digest)]

    def _written(self) -> Written:
        finished = {(name, *x) for name, one in self.entries.items() for x in one.files.items()}
        return finished | self._unfinished

    def _set_aside(self, contents: Mapping[str, bytes]) -> dict[str, bytes]:
        """Return a copy, in a new folder, of each of these files that someone has changed.

        One that was only cut short holds nothing of theirs.
        """
        names = (f"{EDITED}-{number}" for number in count(1))
        spare = next(name for name in names if not os.path.lexists(self.folder / name))
        written, copies = {one[1:] for one in self._written()}, {}
        for file, content in contents.items():
            path = self.folder / file
            if is_inside(path, self.folder) and path.is_file():
                old = path.read_bytes()
                if (file, _digest(old)) not in written and not content.startswith(old):
                    copies[f"{spare}/{file}"] = old
        if copies:
            first, *others = (file.removeprefix(f"{spare}/") for file in sorted(copies))
            which = f"{first} and {counted(len(others), 'other file')}" if others else first
            problem = f"{which} had been changed by hand, and could not stay as it was"
            where = shown(self.folder / spare)
            remedy = f"your version is in {where}; delete it if it is not needed"
            self.warnings.warn(NOWHERE, "edited-output", problem, remedy)
        return copies

    def _stale(self, made: Mapping[str, ProductFiles], is_own_folder: bool) -> set[str]:
        """Return the files that these products had last time and no longer have.

        In the book's own `build/` that includes changed ones, as one may be a page that is secret.
        The record may be a stranger's, so it is trusted only for a product's own file names.
        """
        return {
            file
            for name, file, digest in self._written()
            if name in made and file not in made[name].files
            if file.startswith(f"{name}/") or file == "cover.pdf"
            if ".." not in file and (found := self._digest_of(file))
            if is_own_folder or found == digest
        }

    def _make_way(self, files: Mapping[Path, bytes]) -> None:
        """Refuse a folder that links out of the output, and delete leftover temporary files."""
        folders = {path.parent for path in files}
        for folder in folders:
            if not is_inside(folder, self.folder):
                raise Refusal(f"{shown(folder)} is a link out of the output folder; remove it")
        recorded = {(self.folder / file).parent for _, file, _ in self._written()}
        for folder in {self.folder} | folders | {f for f in recorded if is_inside(f, self.folder)}:
            for draft in folder.glob(DRAFTS):  # left by a build that was killed
                draft.unlink()


def _sealed(name: str, entry: BuiltProduct) -> dict[str, Any]:
    values = asdict(entry)
    return values | {"seal": seal(name, json.dumps(values).encode()).hex()}


def _unsealed(name: str, stored: dict[str, Any]) -> BuiltProduct:
    """Return a stored entry. One from elsewhere matches no book, so its product is made anew."""
    values = {key: value for key, value in stored.items() if key != "seal"}
    if stored.get("seal") == seal(name, json.dumps(values).encode()).hex():
        values["warnings"] = list(starmap(BuildWarning, values["warnings"]))
        return BuiltProduct(**values)
    return BuiltProduct("", "", {str(x): str(y) for x, y in stored["files"].items()}, "", [])


def _entry(made: ProductFiles, draft: str) -> BuiltProduct:
    digests = {file: _digest(content) for file, content in made.files.items()}
    return BuiltProduct("", draft, digests, made.summary, made.warnings, made.remarks)
