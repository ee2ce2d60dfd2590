"""A record, in the output folder, of what was built from what.

It lets a build skip a product whose inputs are the same, and delete only files that it wrote.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from jorune.diagnostics import Refusal
from jorune.files import PACKAGE, is_inside, shown, write_all
from jorune.publish.build.warnings import Caution
from jorune.publish.edition import Edition
from jorune.publish.products.registry import Made
from jorune.version import __version__

NAME = ".jorune-build.json"
_LIBRARIES = (
    "weasyprint",
    "pikepdf",
    "pypdfium2",
    "pillow",
    "jinja2",
    "markdown-it-py",
    "fonttools",
)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def fingerprint(edition: Edition) -> str:
    """Of all that a product can depend on. The book's images and fonts are in it by digest."""
    book = edition.book
    templates = {name: _digest(content) for name, (_, content) in edition.template_files.items()}
    code = [_digest(file.read_bytes()) for file in sorted(PACKAGE.rglob("*.py"))]
    program = __version__, code, [version(library) for library in _LIBRARIES]
    return _digest(ascii((book, edition.print_ready, templates, program)).encode())


@dataclass(frozen=True)
class Record:
    inputs: str
    files: dict[str, str]
    summary: str
    cautions: list[Caution]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.records: dict[str, Record] = {}
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self.records = {
                name: Record(
                    str(entry["inputs"]),
                    {str(file): str(digest) for file, digest in entry["files"].items()},
                    str(entry["summary"]),
                    [Caution(*map(str, caution)) for caution in entry["cautions"]],
                )
                for name, entry in json.loads((folder / NAME).read_bytes()).items()
            }

    def _is_intact(self, file: str, digest: str) -> bool:
        path = self.folder / file
        return (
            is_inside(path, self.folder) and path.is_file() and _digest(path.read_bytes()) == digest
        )

    def is_current(self, name: str, inputs: str) -> bool:
        record = self.records.get(name)
        if not record or record.inputs != inputs or not record.files:
            return False
        return all(self._is_intact(*file) for file in record.files.items())

    def write(self, made: Mapping[str, Made], inputs: str, *, overwrite: bool) -> None:
        """`overwrite` allows replacing files in a folder where no build has been before."""
        contents = {self.folder / f: c for one in made.values() for f, c in one.files.items()}
        is_ours = overwrite or (self.folder / NAME).exists()
        for path, content in contents.items():
            if not is_inside(path.parent, self.folder):
                raise Refusal(f"{shown(path.parent)} is a link out of the output folder; remove it")
            if not is_ours and path.is_file() and path.read_bytes() != content:
                raise Refusal(
                    f"{shown(path)} exists, and no build wrote it; "
                    "choose another --out, or add --force to replace it"
                )
        stale = [
            self.folder / file
            for name in made.keys() & self.records.keys()
            for file, digest in self.records[name].files.items()
            if file not in made[name].files and file.startswith(f"{name}/")
            if self._is_intact(file, digest)
        ]
        for name, one in made.items():
            digests = {file: _digest(content) for file, content in one.files.items()}
            self.records[name] = Record(inputs, digests, one.summary, one.cautions)
        record = {name: asdict(self.records[name]) for name in sorted(self.records)}
        write_all({**contents, self.folder / NAME: json.dumps(record, indent=1).encode()})
        for path in stale:
            path.unlink()
