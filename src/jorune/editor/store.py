"""Every write that the editor makes: a change to the book, which can be undone, or a draft."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from jorune.diagnostics import listed
from jorune.editor.paths import book_file, private_file
from jorune.editor.transaction import Transaction, Version, version_of
from jorune.engine.refusal import Refusal
from jorune.files import LOCK, PRIVATE, locked, write_files
from jorune.load import limits
from jorune.load.source import read_bytes

MOST_CHANGES = 1000
# Saves to one place that come within so many seconds of each other are undone together.
ONE_SITTING = 5
# A save that takes out more bytes than this is undone on its own, so that they can be had back.
A_SLIP = 12


def _bytes_taken_out(old: bytes, new: bytes) -> int:
    """Return the length of the stretch of `old` between its first change and its last."""

    def alike(one: bytes, other: bytes) -> int:
        pairs = enumerate(zip(one, other, strict=False))
        return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))

    head = alike(old, new)
    return len(old) - head - alike(old[head:][::-1], new[head:][::-1])


class Conflict(Refusal):
    """A file is not as it was when the author last saw it."""


@dataclass
class Change:
    """`files` has each path's version before and after. `undoes` is the id of an earlier one."""

    id: int
    label: str
    time: float
    files: dict[str, list[Version]]
    undoes: int = 0
    is_undone: bool = False


def next_to_undo(history: list[Change]) -> int:
    return next((one.id for one in reversed(history) if not (one.is_undone or one.undoes)), 0)


def next_to_redo(history: list[Change]) -> int:
    """Return the id of the latest undoing that still holds, if nothing has been edited since."""
    lately = takewhile(lambda one: one.undoes, reversed(history))
    return next((one.id for one in lately if one.label[:4] == "Undo" and not one.is_undone), 0)


class Store:
    """A book's files, history and drafts. Making one finishes any change that was cut short."""

    def __init__(self, root: Path) -> None:
        self.root = root
        with suppress(Refusal, OSError):  # which the next change will meet again, and report
            if Transaction(root).folder.exists():
                with self._transaction():
                    pass

    @contextmanager
    def _transaction(self) -> Iterator[Transaction]:
        self._keep({})
        with locked(private_file(self.root, LOCK).parent):
            (transaction := Transaction(self.root)).recover()
            yield transaction

    def read(self, path: str) -> bytes | None:
        file = book_file(self.root, path)
        return read_bytes(file, limits.IMAGE_BYTES) if file.exists() else None

    def _keep(self, files: Mapping[str, bytes]) -> None:
        """Write files of our own, by their paths in the private folder."""
        named = {private_file(self.root, *x.split("/")): content for x, content in files.items()}
        named[private_file(self.root, ".gitignore")] = b"*\n"
        write_files(named, replacing=named)

    def _kept(self, *parts: str) -> Any:
        with suppress(OSError, ValueError, RecursionError):
            return json.loads(private_file(self.root, *parts).read_bytes())
        return None

    def history(self) -> list[Change]:
        with suppress(TypeError, ValueError, AttributeError):
            changes = [Change(**one) for one in self._kept("history.json")]
            versions = (x for one in changes for pair in one.files.values() for x in pair)
            return changes if all(re.fullmatch("([0-9a-f]{64})?", x) for x in versions) else []
        return []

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
        is_slight = all(
            _bytes_taken_out(before[x] or b"", new or b"") <= A_SLIP for x, new in contents.items()
        )
        kept = (x for x in (*contents.values(), *map(before.get, contents)) if x is not None)
        files: dict[str, bytes | None] = {f"{PRIVATE}/versions/{version_of(x)}": x for x in kept}
        with self._transaction() as transaction:
            if any(self.read(path) != before[path] for path in contents):
                raise Conflict("A file was changed just now.")
            history = self._history_with(
                Change(0, label, time.time(), pairs, undoes), may_merge=is_slight
            )
            files[f"{PRIVATE}/history.json"] = json.dumps(list(map(asdict, history))).encode()
            # A deletion goes last, so that a file which is moved is always somewhere.
            transaction.run(files | dict(sorted(contents.items(), key=lambda x: x[1] is None)))
            self._drop_versions_not_in(history)

    def _history_with(self, change: Change, *, may_merge: bool) -> list[Change]:
        history = self.history()
        last = history[-1] if history else Change(0, "", 0, {})
        change.id = last.id + 1
        goes_on = (last.label, last.files.keys(), last.undoes) == (
            change.label,
            change.files.keys(),
            0,
        )
        goes_on = goes_on and all(last.files[x][1] == was for x, (was, _) in change.files.items())
        if goes_on and may_merge and not change.undoes and change.time - last.time < ONE_SITTING:
            change.files = {x: [last.files[x][0], now] for x, (_, now) in change.files.items()}
            history.pop()
        undone, by_id = change.undoes, {one.id: one for one in history}
        while undone in by_id:  # to undo an undoing puts back what that undid
            one = by_id.pop(undone)
            one.is_undone, undone = not one.is_undone, one.undoes
        return [*history, change][-MOST_CHANGES:]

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

    def _draft_name(self, path: str) -> str:
        return f"{version_of(path.encode())[:16]}.json"

    def draft(self, path: str) -> dict[str, Any] | None:
        """Return what was typed for a file and could not yet be saved."""
        found = self._kept("drafts", self._draft_name(path))
        return found if isinstance(found, dict) else None

    def with_drafts(self, paths: list[str]) -> list[str]:
        """Return those of these files that have a draft."""
        kept = {file.name for file in private_file(self.root, "drafts").glob("*.json")}
        return [path for path in paths if kept and self._draft_name(path) in kept]

    def keep_draft(self, path: str, draft: Mapping[str, Any] | None) -> None:
        if draft:
            self._keep(
                {f"drafts/{self._draft_name(path)}": json.dumps({"path": path, **draft}).encode()}
            )
        else:
            private_file(self.root, "drafts", self._draft_name(path)).unlink(missing_ok=True)

    def set_aside(self, path: str, text: str) -> str:
        """Keep typing that the author has chosen not to use, and return where it is."""
        name = f"set-aside/{time.strftime('%Y-%m-%d %H.%M.%S')} {Path(path).name}.txt"
        self._keep({name: text.encode(errors="replace")})
        self.keep_draft(path, None)
        return private_file(self.root, name).relative_to(self.root).as_posix()
