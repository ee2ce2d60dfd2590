"""`jorune serve`, as a process of its own, watched from Chromium."""

import http.client
import subprocess
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from jorune.load.fonts import shipped_faces
from tests.publish.pages import png
from tests.support import JORUNE, PARTY, PATIENCE, RAT, creature, make_book, with_modules_from

# In seconds. A sum gives way to every other process, so a busy machine may all but stop it.
PATIENCE_WITH_A_SUM = 10 * PATIENCE
FILES = {
    "creatures/rat.yaml": RAT + "image: rat.png\n",
    "creatures/vole.yaml": creature("Vole"),
    "creatures/bear.yaml": creature("Bear", hd=4, size="L", special=["maul"], habitat=["Wood"]),
    "creatures/titan.yaml": creature("Titan", hd=100, str=3),
    "parties/tuesday.yaml": PARTY,
    "chapters/wood.md": "# The Wood\n\nSee [[vole]].\n\n![[encounters: Wood]]\n\n![[rat]]\n",
    "rat.png": png(40, 30),
    "own.ttf": shipped_faces()[-1].file.read_bytes(),
    "private.txt": "not for the web",
}
SETTINGS = "contents: [chapters/wood.md, creatures]\nfonts: {text: [own.ttf]}\n"
KEPT = {*FILES, "book.yaml"}


@dataclass
class Preview:
    book: Path
    url: str
    process: subprocess.Popen

    def save(self, files, settings=""):
        make_book(self.book, files, SETTINGS + settings)

    def rename(self, old, new):
        (self.book / old).rename(self.book / new)

    def restore(self):
        """Put the first files back, and wait until the server has read them all."""
        for path in list(self.book.rglob("*")):
            if path.is_file() and path.relative_to(self.book).as_posix() not in KEPT:
                path.unlink()
        self.save(FILES)
        title = uuid.uuid4().hex
        self.save({"book.yaml": f"title: Book {title}\n{SETTINGS}"})
        deadline = time.monotonic() + PATIENCE
        while title not in self.get("/")[1]:
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def ask(self, path, **headers):
        connection = http.client.HTTPConnection(
            urlsplit(self.url).netloc, timeout=PATIENCE_WITH_A_SUM
        )
        connection.request("GET", path, headers=headers)
        return connection

    def get(self, path, **headers):
        response = self.ask(path, **headers).getresponse()
        return response.status, response.read().decode(errors="replace")


@contextmanager
def serving(folder):
    book = make_book(folder, FILES, SETTINGS)
    process = subprocess.Popen(
        [*JORUNE, "serve", book, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=with_modules_from(Path(__file__).with_name("endless_sums")),
    )
    try:
        yield Preview(book, process.stdout.readline().strip(), process)
    finally:
        process.terminate()
    assert "Traceback" not in process.communicate(timeout=PATIENCE)[1]


@pytest.fixture(scope="module")
def shared_preview(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("book")) as started:
        yield started


@pytest.fixture
def preview(shared_preview):
    """The module's one server, with its book as it first was. It remembers earlier drawings."""
    shared_preview.restore()
    return shared_preview


@pytest.fixture
def own_preview(tmp_path):
    """For a test that stops the server, or needs one that has seen nothing."""
    with serving(tmp_path / "book") as started:
        yield started


@pytest.fixture
def page(new_page):
    page, errors = new_page(), []
    page.on("pageerror", errors.append)
    yield page
    assert not errors
