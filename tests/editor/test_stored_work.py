"""The history and drafts that release 2de1c26's editor left in a book and in a browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from jorune.editor.history import next_to_redo, next_to_undo
from jorune.editor.store import Store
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


def test_drafts_open_from_the_book_and_from_the_browser(book, editing, page):
    with editing(book) as editor:
        page.goto(editor.url)
        page.side("Boa")
        expect(page.get_by_label("Hit dice")).to_have_value("lots")
        page.side("Adder")
        adder = (book / "creatures/adder.yaml").read_text()
        expect(page.get_by_label("The text of")).to_have_value(adder + "habitat: [Reeds")
        page.side("History")
        expect(page.locator("#work")).to_contain_text("Rename creatures/rat.yaml as Vole")

        # A key names its book by a digest of the folder's path, which is another here.
        here = json.loads(editor.post("/ask/state", "{}")[1])["outline"]["id"]
        for key, draft in json.loads((IN_USE / "editor-browser.json").read_text()).items():
            key = key.replace(key.split()[1], here)
            page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [key, draft])
        page.reload()
        page.side("The Weir")
        expect(page.get_by_label("The text of")).to_have_value(
            "# The Weir\n\nA [[vole]] lives here. Typed with no server.\n"
        )
