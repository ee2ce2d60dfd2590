"""The history and drafts that release 2de1c26's editor left in a book and in a browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from jorune.editor.history import next_to_redo, next_to_undo
from jorune.editor.store import Store
from tests.editor.driving import comes_to, running
from tests.support import IN_USE, codes, files_in


@pytest.fixture
def book(tmp_path):
    return shutil.copytree(IN_USE / "book", tmp_path / "book")


def test_every_stored_change_can_be_redone_and_undone(book):
    store = Store(book)
    assert codes(book) == [] and len(store.history()) == 5
    store.undo(next_to_redo(store.history()))
    assert "under the third plank" in (book / "chapters/weir.md").read_text()
    while change := next_to_undo(store.history()):
        store.undo(change)
    store.undo(next_to_redo(store.history()))
    assert b"morale: 5\r\n" in (book / "creatures/rat.yaml").read_bytes()
    store.undo(next_to_undo(store.history()))
    assert files_in(book) == files_in(IN_USE / "before")
    assert "a few" in next(book.glob(".jorune/set-aside/*")).read_text()


def test_drafts_open_from_the_book_and_from_the_browser(book, tab):
    with running(book) as server:
        tab.open(server).side("Boa")
        expect(tab.field("Hit dice")).to_have_value("lots")
        tab.side("Adder")
        comes_to(tab.text, (book / "creatures/adder.yaml").read_text() + "habitat: [Reeds")
        tab.side("History")
        expect(tab.locator("main")).to_contain_text("Rename Rat as Vole")

        # A key names its book by a digest of the folder's path, which is another here.
        here = server.state()["outline"]["id"]
        for key, draft in json.loads((IN_USE / "editor-browser.json").read_text()).items():
            key = key.replace(key.split()[1], here)
            tab.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [key, draft])
        tab.reload()
        text = "# The Weir\n\nA [[vole]] lives here. Typed with no server.\n"
        comes_to((book / "chapters/weir.md").read_text, text)
        tab.side("Boa")
        expect(tab.field("Hit dice")).to_have_value("lots")
        tab.field("Hit dice").fill("4")
        comes_to(
            lambda: [one["path"] for one in server.state()["drafts"]], ["creatures/adder.yaml"]
        )
