"""The list of the editor's changes to a book, and which of them Undo and Redo take back."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from jorune.editor.paths import read_private
from jorune.editor.transaction import Version

MOST_CHANGES = 1000
# Saves to one place that come within so many seconds of each other are undone together.
UNDO_MERGE_SECONDS = 5
# A save that takes out more bytes than this is undone on its own, so that they can be had back.
UNDO_MERGE_BYTES = 12


def is_slight(old: bytes, new: bytes) -> bool:
    """Return whether little of `old` lies between its first change and its last."""

    def alike(one: bytes, other: bytes) -> int:
        pairs = enumerate(zip(one, other, strict=False))
        return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))

    head = alike(old, new)
    return len(old) - head - alike(old[head:][::-1], new[head:][::-1]) <= UNDO_MERGE_BYTES


@dataclass
class Change:
    """One step: each path's version before and after, and the id of any step that it `undoes`."""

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


def read_history(root: Path) -> list[Change]:
    with suppress(TypeError, ValueError, AttributeError):
        changes = [Change(**one) for one in read_private(root, "history.json")]
        versions = (x for one in changes for pair in one.files.values() for x in pair)
        return changes if all(re.fullmatch("([0-9a-f]{64})?", x) for x in versions) else []
    return []


def with_change(history: list[Change], change: Change, *, may_merge: bool) -> list[Change]:
    """Return the history with a change added, or merged into the last if it goes on from it."""
    last = history[-1] if history else Change(0, "", 0, {})
    change.id = last.id + 1
    goes_on = last.label == change.label and last.files.keys() == change.files.keys()
    goes_on = goes_on and not last.undoes
    goes_on = goes_on and all(last.files[x][1] == was for x, (was, _) in change.files.items())
    if goes_on and may_merge and not change.undoes and change.time - last.time < UNDO_MERGE_SECONDS:
        change.files = {x: [last.files[x][0], now] for x, (_, now) in change.files.items()}
        history.pop()
    undone, by_id = change.undoes, {one.id: one for one in history}
    while undone in by_id:  # to undo an undoing puts back what that undid
        one = by_id.pop(undone)
        one.is_undone, undone = not one.is_undone, one.undoes
    return [*history, change][-MOST_CHANGES:]
