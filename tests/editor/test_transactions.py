"""A change is made whole, with its place in the history, or not at all."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from jorune.editor.history import next_to_undo
from jorune.editor.operations import Operation
from jorune.editor.saving import opened, save
from jorune.editor.store import Store
from jorune.editor.transaction import Transaction
from tests.support import RAT, files_in, make_book

FILES = {
    "creatures/rat.yaml": RAT,
    "creatures/king.yaml": "extends: rat\nname: King\n",
    "chapters/fen.md": "# Fen\n\n[[rat]]\n",
}
CHANGES = {
    "rename": lambda store: Operation(store).rename("creatures/rat.yaml", "Vole"),
    "delete": lambda store: Operation(store).delete(
        "chapters/fen.md", opened(store, "chapters/fen.md")["version"]
    ),
    "save": lambda store: save(
        store, "chapters/fen.md", {"base": opened(store, "chapters/fen.md")["version"], "text": "x"}
    ),
}
WRITES = ("write_bytes", "write_text", "replace", "unlink", "hardlink_to")


def at_write(number, patch, happening):
    """Make something happen in place of the write with this number, and of all later ones."""
    writes = count()

    def watched(name, real):
        def write(*args, **options):
            if next(writes) >= number:
                happening(name)
            return real(*args, **options)

        return write

    for name in WRITES:
        patch.setattr(Path, name, watched(name, getattr(Path, name)))


@pytest.fixture(params=CHANGES)
def trial(request, tmp_path):
    """A change, fresh copies of a book to make it in, and the book before and after it."""
    book = make_book(tmp_path / "book", FILES, "contents: [chapters/fen.md, creatures]\n")
    Operation(Store(book)).make("party", "Us")
    copies = (shutil.copytree(book, tmp_path / str(number)) for number in count())
    CHANGES[request.param](Store(done := next(copies)))
    return CHANGES[request.param], copies, files_in(book), files_in(done)


def assert_whole(book, before, after):
    """Return whether the change was made, having checked that it can then be undone."""
    store = Store(book)
    is_made = len(store.history()) == 2
    assert files_in(book) == (after if is_made else before)
    assert not [*book.rglob("*.tmp"), *book.glob(".jorune/staged")]
    if is_made:
        store.undo(next_to_undo(store.history()))
        assert files_in(book) == before
    return is_made


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs a process that can be cut off")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_write_is_finished_or_dropped_at_the_next_start(trial):
    change, copies, before, after = trial
    made = []
    for number, book in enumerate(copies):
        if not (child := os.fork()):
            try:
                at_write(number, pytest.MonkeyPatch(), lambda _: os._exit(9))
                change(Store(book))
            finally:
                os._exit(0)
        was_killed = os.waitpid(child, 0)[1]
        made.append(assert_whole(book, before, after))
        if not was_killed:
            break
    assert made == sorted(made) and made.count(False) > 3 and made.count(True) > 3


@pytest.mark.parametrize("trouble", ["a full disk", "a file held open"])
def test_a_change_that_is_refused_has_changed_nothing(trial, trouble):
    change, copies, before, after = trial
    for number, book in enumerate(copies):
        faults = []

        def fail(write, faults=faults):
            is_full = trouble == "a full disk" and write.startswith("write")
            if is_full or (trouble == "a file held open" and not faults):
                faults.append(write)
                raise OSError(errno.ENOSPC if is_full else errno.EACCES, trouble)

        with pytest.MonkeyPatch.context() as patch:
            at_write(number, patch, fail)
            patch.setattr("jorune.files.PAUSES", ())
            try:
                change(Store(book))
                is_refused = False
            except OSError:
                is_refused = True
        assert files_in(book) == (before if is_refused else after)
        assert assert_whole(book, before, after) != is_refused
        if not faults:
            break
    assert number > 3


def test_a_file_that_was_changed_after_the_kill_is_left_as_it_is(tmp_path, monkeypatch):
    book = make_book(tmp_path, FILES)
    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "finish", lambda _: None)
        CHANGES["rename"](Store(book))
    (book / "creatures/rat.yaml").write_text(f"{RAT}hp: 2\n")
    assert len(Store(book).history()) == 1 and "vole" in (book / "chapters/fen.md").read_text()
    assert (book / "creatures/rat.yaml").read_text().endswith("hp: 2\n")


@pytest.mark.parametrize("path", ["../out.md", ".jorune/../../out.md", ".git/config", 7])
def test_a_strangers_plan_can_reach_nothing(tmp_path, path):
    plan = {
        ".jorune/staged/forward.json": json.dumps([[path, "", "x"]]),
        ".jorune/staged/0.new": "x",
    }
    book = make_book(tmp_path / "book", FILES | plan)
    before = files_in(tmp_path)
    Store(book)
    assert files_in(tmp_path) == before and not (book / ".jorune/staged").exists()
