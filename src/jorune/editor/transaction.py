"""Changing several files together or not at all, even if the disk fills or the editor is killed.

All that needs room is first written into the private folder, and then a plan that lists it. Only
renames and deletions follow. So a plan that is found at the start can always be carried through.
"""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jorune.editor.paths import book_file, private_file
from jorune.engine.refusal import Refusal
from jorune.files import PRIVATE, errors_naming, keep_spare, patiently

# What a file held: the digest of its bytes, or nothing if there was no such file.
Version = str


def version_of(content: bytes | None) -> Version:
    return "" if content is None else sha256(content).hexdigest()


def _version_at(file: Path) -> Version:
    return version_of(file.read_bytes() if file.is_file() else None)


def _put(staged: Path | None, file: Path) -> None:
    if staged:
        patiently(staged.replace, file)
    else:
        patiently(file.unlink)


class _Step(NamedTuple):
    """One file's change, with the staged files that hold its `new` and its `old` bytes."""

    file: Path
    before: Version
    after: Version
    new: Path
    old: Path


class Transaction:
    """The one change that may be under way in a book. Its caller holds the lock."""

    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, private_file(root, "staged")
        # The plan has one of these names, by the way in which it is going.
        self.forward, self.back = self.folder / "forward.json", self.folder / "back.json"

    def _file(self, path: str) -> Path:
        is_ours = re.fullmatch(rf"{re.escape(PRIVATE)}/(history\.json|versions/\w+)", path)
        inside = path.split("/")[1:]
        return private_file(self.root, *inside) if is_ours else book_file(self.root, path)

    def _steps(self, plan: Path) -> Iterator[_Step]:
        for number, (path, before, after) in enumerate(json.loads(plan.read_bytes())):
            new, old = (private_file(self.root, "staged", f"{number}.{x}") for x in ("new", "old"))
            yield _Step(self._file(path), before, after, new, old)

    def _stage(self, contents: Mapping[str, bytes | None]) -> None:
        self.folder.mkdir()
        draft = self.folder / "plan"
        plan = [[x, _version_at(self._file(x)), version_of(new)] for x, new in contents.items()]
        draft.write_text(json.dumps(plan))
        for step, content in zip(self._steps(draft), contents.values(), strict=True):
            with errors_naming(step.file):
                if step.before:
                    keep_spare(step.file, step.old)
                if content is not None:
                    step.file.parent.mkdir(parents=True, exist_ok=True)
                    step.new.write_bytes(content)
                if step.before and content is not None:
                    shutil.copymode(step.file, step.new)
        patiently(draft.replace, self.forward)

    def _go_forward(self) -> None:
        """A file that is not as the plan found it is done already, or has been changed since."""
        for step in list(self._steps(self.forward)):
            with errors_naming(step.file):
                if _version_at(step.file) == step.before != step.after:
                    _put(step.new if step.after else None, step.file)

    def _go_back(self) -> None:
        for step in reversed(list(self._steps(self.back))):
            if _version_at(step.file) == step.after != step.before:
                _put(step.old if step.before else None, step.file)

    def finish(self) -> None:
        """Carry through any plan. If a file can't be changed, put the others back, and raise."""
        try:
            if self.forward.exists():
                self._go_forward()
        except OSError:
            patiently(self.forward.replace, self.back)
            raise
        finally:
            if self.back.exists():
                self._go_back()
            shutil.rmtree(self.folder, ignore_errors=True)

    def recover(self) -> None:
        """Finish what a killed editor began. A plan that can't be followed is dropped."""
        with suppress(Refusal, ValueError, TypeError, AttributeError, RecursionError):
            self.finish()

    def run(self, contents: Mapping[str, bytes | None]) -> None:
        """Write these files in this order, by their paths in the book. None is a deletion."""
        try:
            self._stage(contents)
        finally:
            self.finish()
