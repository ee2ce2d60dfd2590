"""Every change that the editor makes to a book, each made whole and able to be undone."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from jorune.diagnostics import listed
from jorune.editor.history import (
    Change,
    changes_since,
    is_slight,
    read_history,
    taken_back,
    with_change,
)
from jorune.editor.paths import book_file, is_text, private_file, write_private
from jorune.editor.transaction import Transaction, Version, version_of
from jorune.engine.refusal import Refusal
from jorune.files import LOCK, PRIVATE, locked
from jorune.load import limits
from jorune.load.source import read_bytes


class Conflict(Refusal):
    """A file is not as it was when the author last saw it."""


class Overtaken(Exception):
    """A change can't be taken back alone. Its arguments are what `changes_since` returns."""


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

    def _kept(self, version: Version) -> bytes | None:
        return private_file(self.root, "versions", version).read_bytes() if version else None

    def undo(self, id: int, *, anyway: bool = False) -> list[str]:
        """Take one change back, as a change of its own, and return the paths of its files.

        Later changes to other lines stay. If there are any to the same lines, raise `Overtaken`,
        or else `anyway` put those files back as they were.
        """
        history = self.history()
        if not (change := next((one for one in history if one.id == id), None)):
            raise Refusal("That change is no longer in the history.")
        contents, expected, stuck = {}, {}, {}
        for path, versions in change.files.items():
            before, after, now = *map(self._kept, versions), self.read(path)
            contents[path], expected[path] = before, version_of(now)
            if now not in (before, after):
                can_merge = before and after and now and is_text(path)
                if can_merge and (merged := taken_back(before or b"", after or b"", now or b"")):
                    contents[path] = merged
                else:
                    stuck[path] = expected[path]
        if stuck and not anyway:
            raise Overtaken(*changes_since(history, change, stuck))
        what = re.sub("^(Undo|Redo): ", "", change.label)
        label = f"{'Redo' if change.label.startswith('Undo: ') else 'Undo'}: {what}"
        self.commit(label, contents, expected, undoes=id)
        return list(contents)
