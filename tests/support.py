"""Books, commands and PDFs, as the tests use them."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from math import hypot
from pathlib import Path

import pypdfium2
import pytest

from jorune.load.validation import validate
from jorune.rewrite import spelling

ROOT = Path(__file__).resolve().parents[1]
# A book, a browser's storage and a sheet's addresses, as release 2de1c26 left them.
IN_USE = ROOT / "tests/books/in-use"
JORUNE = [sys.executable, "-m", "jorune"]
RAT = "name: Rat\nhd: 1\nac: none\nstr: -1\nagl: +1\nsize: T\nmove: 12\nmorale: 5\n"
TIGER = "Sabre Tooth Tiger HD4 AC:Lt Str+2 Agl+2 Sz:L Mv18 ML7 Special: Maul, Ferocious"
PYTHON = "Giant Python HD3 AC:Lt Str+1 Agl+0 SizeL MV9 ML6 Special: Constrict, Swallow"
PARTY = """\
name: The Tuesday Table
members:
  - {name: Bruna, hp: 14, str: +2, agl: -1}
  - {name: Ishi, hd: 2, str: 0, agl: +2, weapon: none, proficiencies: [chuko]}
"""
# In seconds. It only ends a test that hangs, and no test passes or fails by how long it took.
PATIENCE = 120
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">{}</svg>'


def creature(name="Rat", **keys):
    stats = {"hd": 1, "ac": "none", "str": 0, "agl": 0, "size": "M", "move": 12, "morale": 7}
    return spelling.dump({"name": name, **stats, **keys})


def make_book(folder, files=(), settings=""):
    for name, content in {"book.yaml": f"title: Test Book\n{settings}", **dict(files)}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def files_in(folder):
    """Every file's bytes by its path, but for the editor's own."""
    found = (x for x in folder.rglob("*") if x.is_file() and ".jorune" not in x.parts)
    return {x.relative_to(folder).as_posix(): x.read_bytes() for x in found}


def faults(path):
    return list(validate([path])[0])


def codes(path):
    return [found.code for found in faults(path)]


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*args, status=0, command=JORUNE, **options):
    """Run jorune as a user does, in a process of its own."""
    done = subprocess.run(
        [*command, *map(str, args)], capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


def with_modules_from(folder):
    """The environment for a process that imports from this folder before anywhere else."""
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def with_the_machines_fonts():
    """The environment for a browser. Loading WeasyPrint hides the fonts, and it would crash."""
    return {name: value for name, value in os.environ.items() if "no-fonts.conf" not in value}


def pyodide_folder():
    """The npm package, which `.ci/run` installs. Its absence is a failure under CI."""
    if (folder := ROOT / ".npm-packages/node_modules/pyodide").is_dir():
        return folder
    advice = "needs Pyodide from npm, as .ci/run installs it"
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def program(names, advice):
    """A program that can't be installed by pip. Its absence is a failure under CI."""
    search = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools" / "bin")])
    if found := next(filter(None, (shutil.which(name, path=search) for name in names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]}. {advice}")


class Page:
    def __init__(self, page):
        self._page, self._text = page, page.get_textpage()
        self.text, self.box = squeezed(self._text.get_text_range()), page.get_mediabox()

    @cached_property
    def letters(self):
        """Each one with its box and size, in points from the page's origin."""
        text, letters, matrix = self._text, [], pypdfium2.raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if not (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).isspace():
                pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
                letters.append((letter, text.get_charbox(index), size))
        return letters

    def text_in(self, left, bottom, right, top):
        inside = (
            c
            for c, (a, b, x, y), _ in self.letters
            if left < a and x < right and bottom < b and y < top
        )
        return squeezed("".join(inside))


def squeezed(text):
    """Without the spaces and line breaks, which layout is free to change."""
    text = unicodedata.normalize("NFC", text).replace("\ufffe", "-").replace("\x02", "-")
    return "".join(text.split())


def read_pdf(path):
    return [Page(page) for page in pypdfium2.PdfDocument(Path(path).read_bytes())]


def text_of(path):
    return "".join(page.text for page in read_pdf(path))


def eventually(holds):
    """Wait for something that another process does, such as a save that has yet to land."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)
