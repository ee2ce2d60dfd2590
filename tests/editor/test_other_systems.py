"""The editor where a browser blocks, or where a folder answers to more than one name."""

import os
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from jorune.editor.scanning import scan
from tests.support import JORUNE, PATIENCE, RAT, make_book

# As a text browser does, it returns only when its user has done with the page.
BROWSER = "import os, time\nparent = os.getppid()\nwhile os.getppid() == parent: time.sleep(0.1)"


@pytest.mark.parametrize("command", [["edit"], ["serve", "--open"]])
def test_it_serves_while_the_browser_has_not_returned(tmp_path, command):
    book = make_book(tmp_path, {"browser.py": BROWSER})
    env = os.environ | {"BROWSER": f'"{sys.executable}" browser.py %s'}
    words = [*JORUNE, *command, "--port", "0"]
    with subprocess.Popen(words, cwd=book, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as page:
                assert page.status == 200
        finally:
            server.terminate()


def test_a_change_is_seen_through_another_name_for_the_folder(tmp_path):
    """A link stands in for the name in another case, where the disk tells those apart."""
    book, typed = make_book(tmp_path / "book", {"creatures/rat.yaml": RAT}), tmp_path / "BOOK"
    if not typed.exists():
        typed.symlink_to(book)
    before = scan(typed, {})
    (book / "creatures/rat.yaml").write_text(RAT + "hp: 2\n")
    assert [x for x, mark in scan(typed, before).items() if mark != before[x]] == [
        "creatures/rat.yaml"
    ]
