"""Every change that the editor makes to a book, each made whole and able to be undone."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from jorune.diagnostics import listed
from jorune.editor.history import Change, is_slight, read_history, with_change
from jorune.editor.paths import book_file, private_file, write_private
from jorune.editor.transaction import Transaction, Version, version_of
from jorune.engine.refusal import Refusal
from jorune.files import LOCK, PRIVATE, locked
from jorune.load import limits
from jorune.load.source import read_bytes


class Conflict(Refusal):
    """A file is not as it was when the author last saw it."""


class Store:
    """A book's files and history. Making one finishes any change that was cut short."""

    def __init__(self, root: Path) -> None:
        self.root = root
        with suppress(Refusal, OSError):  # which the next change will meet again, and report
            if Transaction(root).folder.exists():
                with self._transaction():
                    pass

    @contextmanager
    def _transaction(self) -> Iterator[Transaction]:
        write_private(self.root, {})
        with locked(private_file(self.root, LOCK).parent):
            (transaction := Transaction(self.root)).recover()
            yield transaction

    def read(self, path: str) -> bytes | None:
        file = book_file(self.root, path)
        return read_bytes(file, limits.IMAGE_BYTES) if file.exists() else None

    def history(self) -> list[Change]:
        return read_history(self.root)

    def commit(
        self,
        label: str,
        contents: Mapping[str, bytes | None],
        expected: Mapping[str, Version],
        undoes: int = 0,
    ) -> None:
        """Write these files, of which None is a deletion. One not in `expected` must be new."""
        before = {path: self.read(path) for path in contents}
        if moved := [x for x, old in before.items() if version_of(old) != expected.get(x, "")]:
            if moved[0] not in expected:
                raise Refusal(f"{moved[0]} is already there; choose another name.")
            raise Conflict(f"{listed(moved)} has been changed since.")
        contents = {path: new for path, new in contents.items() if new != before[path]}
        if not (contents or undoes):
            return
        pairs = {x: [version_of(before[x]), version_of(new)] for x, new in contents.items()}
        may_merge = all(is_slight(before[x] or b"", new or b"") for x, new in contents.items())
        kept = (x for x in (*contents.values(), *map(before.get, contents)) if x is not None)
        files: dict[str, bytes | None] = {f"{PRIVATE}/versions/{version_of(x)}": x for x in kept}
        with self._transaction() as transaction:
            if any(self.read(path) != before[path] for path in contents):
                raise Conflict("A file was changed just now.")
            change = Change(0, label, time.time(), pairs, undoes)
            history = with_change(self.history(), change, may_merge=may_merge)
            files[f"{PRIVATE}/history.json"] = json.dumps(list(map(asdict, history))).encode()
            # A deletion goes last, so that a file which is moved is always somewhere.
            transaction.run(files | dict(sorted(contents.items(), key=lambda x: x[1] is None)))
            self._drop_versions_not_in(history)

    def _drop_versions_not_in(self, history: list[Change]) -> None:
        needed = {version for one in history for pair in one.files.values() for version in pair}
        for file in private_file(self.root, "versions").glob("[0-9a-f]" * 64):
            if file.name not in needed:
                with suppress(OSError):
                    file.unlink()

    def undo(self, id: int, *, anyway: bool = False) -> list[str]:
        """Put a change's files back, as a change of its own. Return their paths."""
        if not (change := next((one for one in self.history() if one.id == id), None)):
            raise Refusal("That change is no longer in the history.")
        contents = {
            path: private_file(self.root, "versions", was).read_bytes() if was else None
            for path, (was, _) in change.files.items()
        }
        expected = {
            path: version_of(self.read(path)) if anyway else after
            for path, (_, after) in change.files.items()
        }
        what = re.sub("^(Undo|Redo): ", "", change.label)
        label = f"{'Redo' if change.label.startswith('Undo: ') else 'Undo'}: {what}"
        self.commit(label, contents, expected, undoes=id)
        return list(contents)
