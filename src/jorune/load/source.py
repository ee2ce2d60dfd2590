"""A file's text, in whichever encoding it was saved."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from bs4 import UnicodeDammit

from jorune.diagnostics import Diagnostic, Place, fault
from jorune.files import shown

# Latin-1 reads any bytes at all, so nothing is ever guessed from statistics.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
# What git has in place of a file that is kept in LFS. Its group is the file's SHA-256.
LFS_POINTER = re.compile(rb"version https://git-lfs\S+\s+(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\s")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
FRONT_MATTER = re.compile(
    r"\A(\n*--- *\n)(?:#.*\n|\n)*(?:[\w -]+:.*\n)(?:.*\n){0,500}?(?:---|\.\.\.) *(?:\n|\Z)"
)


@dataclass(frozen=True)
class Source:
    """A file's name and text. `doubts` has a warning if the file was not Unicode."""

    name: str
    text: str
    doubts: tuple[Diagnostic, ...] = ()
    encoding: str = "utf-8"

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def has_a_hash_after_text(self) -> bool:
        return " #" in self.text

    def place(self, line: int = 0, column: int = 0, width: int = 1) -> Place:
        """Return the place at a line and column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.name, line + 1, column + 1, max(1, width), self.lines[line])

    def place_at(self, offset: int) -> Place:
        start = self.text.rfind("\n", 0, offset) + 1
        return self.place(self.text.count("\n", 0, offset), offset - start)


def without_front_matter(source: Source) -> Source:
    """Replace the front matter with blank lines, so that the other lines keep their numbers."""
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    return Source(source.name, text)


def read_bytes(path: Path, limit: int) -> bytes:
    """Read an ordinary file of at most `limit` bytes, or raise `BookError`."""
    try:
        if not path.is_file():
            problem = "this is not an ordinary file" if path.exists() else "there is no such file"
            raise fault(Place(shown(path)), "unreadable", problem, "check its name")
        with path.open("rb") as stream:
            content = stream.read(min(path.stat().st_size, limit) + 1)
    except OSError as error:
        problem = f"this file can't be read ({error.strerror})"
        raise fault(Place(shown(path)), "unreadable", problem, "check its permissions") from None
    if len(content) > limit:
        problem = f"this file is over the limit of {limit // 10**6} MB"
        raise fault(Place(shown(path)), "too-large", problem, "make it smaller")
    if LFS_POINTER.match(content):
        problem = "this file is kept in Git LFS, and has not been fetched"
        remedy = "run `git lfs pull`; in a workflow on GitHub, give the checkout `lfs: true`"
        raise fault(Place(shown(path)), "unreadable", problem, remedy)
    return content


def decode(name: str, content: bytes) -> Source:
    """Read a file as Unicode or, with a warning, as Windows-1252. Every line then ends in LF."""
    if content in (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE):  # the library takes these for faults
        return Source(name, "")
    read = UnicodeDammit(content, user_encodings=_ENCODINGS)
    text, encoding = read.unicode_markup or "", read.original_encoding or "utf-8"
    if "\r" in text:
        text = re.sub("\r{1,2}\n|\r", "\n", text)
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", " ", text.lstrip("\ufeff").removesuffix("\x1a"))
    text = text.replace("\n\ufeff", "\n")  # where two files were joined
    source, remedy = Source(name, text, (), encoding), "save the file again as UTF-8"
    if found := UNPRINTABLE.search(text):
        place = source.place_at(found.start())
        if encoding == "latin-1":
            problem = "the file's encoding can't be told, so this letter could be misread"
            raise fault(place, "encoding", problem, remedy)
        problem = f"there is an invisible control character (U+{ord(found[0]):04X}) here"
        raise fault(place, "control-character", problem, f"delete it, or {remedy}")
    if encoding.startswith("utf") or not (letter := re.search("[^\0-~]", text)):
        return source
    problem = f"this file is not UTF-8; read as Windows-1252, it has {letter[0]} here"
    remedy = f"check that its accented letters are right, and {remedy}"
    doubt = Diagnostic(source.place_at(letter.start()), "warning", "encoding", problem, remedy)
    return replace(source, doubts=(doubt,))
