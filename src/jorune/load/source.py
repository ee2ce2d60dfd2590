"""A file's text, in whichever encoding it was saved."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from jorune.diagnostics import Diagnostic, Place, fault
from jorune.files import shown
from jorune.load import encodings

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
FRONT_MATTER = re.compile(
    r"\A(\n*--- *\n)(?:#.*\n|\n)*(?:[\w -]+:.*\n)(?:.*\n){0,500}?(?:---|\.\.\.) *(?:\n|\Z)"
)


@dataclass(frozen=True)
class Source:
    """`doubts` has a warning if the encoding was a guess that may be wrong."""

    name: str
    text: str
    doubts: tuple[Diagnostic, ...] = ()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int = 0, column: int = 0, width: int = 1) -> Place:
        """From a line and column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.name, line + 1, column + 1, max(1, width), self.lines[line])

    def place_at(self, offset: int) -> Place:
        start = self.text.rfind("\n", 0, offset) + 1
        return self.place(self.text.count("\n", 0, offset), offset - start)


def without_front_matter(source: Source) -> Source:
    """Blank lines take its place, so that the others keep their numbers."""
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    return Source(source.name, text)


def read_bytes(path: Path, limit: int) -> bytes:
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
    return content


def decode(name: str, content: bytes) -> Source:
    encoding = encodings.guess(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = Source(name, error.object[: error.start].decode(encoding, "replace") + "\ufffd")
        raise fault(
            before.place_at(len(before.text) - 1),
            "encoding",
            "the file's encoding can't be told, so this letter could be misread",
            "save the file again as UTF-8",
        ) from None
    if "\r" in text:
        text = re.sub("\r{1,2}\n|\r", "\n", text)
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", " ", text.lstrip("\ufeff").removesuffix("\x1a"))
    text = text.replace("\n\ufeff", "\n")  # where two files were joined
    source = Source(name, text)
    if found := UNPRINTABLE.search(text):
        raise fault(
            source.place_at(found.start()),
            "control-character",
            f"there is an invisible control character (U+{ord(found[0]):04X}) here",
            "delete it, or save the file again as plain text",
        )
    if encoding == encodings.WESTERN and (letter := encodings.doubtful_letter(content)):
        problem = f"this file is not UTF-8; read as Windows-1252, it has {letter} here"
        remedy = "check that its accented letters are right, and save it again as UTF-8"
        doubt = Diagnostic(
            source.place_at(text.find(letter)), "warning", "encoding", problem, remedy
        )
        return Source(name, text, (doubt,))
    return source
