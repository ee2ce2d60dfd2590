"""`jorune serve`, as a process of its own, watched from Chromium."""

import http.client
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from jorune.load.assets.fonts import shipped_faces
from tests.publish.pages import png
from tests.support import JORUNE, PARTY, RAT, creature, make_book

expect.set_options(timeout=25_000)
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


@dataclass
class Preview:
    book: Path
    url: str
    process: subprocess.Popen

    def save(self, files, settings=""):
        make_book(self.book, files, SETTINGS + settings)

    def rename(self, old, new):
        (self.book / old).rename(self.book / new)

    def ask(self, path, **headers):
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)
        connection.request("GET", path, headers=headers)
        return connection

    def get(self, path, **headers):
        response = self.ask(path, **headers).getresponse()
        return response.status, response.read().decode(errors="replace")


@pytest.fixture
def preview(tmp_path):
    book = make_book(tmp_path / "book", FILES, SETTINGS)
    command = [*JORUNE, "serve", book, "--port", "0"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    yield Preview(book, process.stdout.readline().strip(), process)
    process.terminate()
    assert "Traceback" not in process.communicate(timeout=60)[1]


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert not errors
