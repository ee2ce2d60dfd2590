"""The list of the editor's changes to a book, and which of them Undo and Redo take back."""

import re
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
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


def taken_back(before: bytes, after: bytes, now: bytes) -> bytes | None:
    """Return `now` without the change from `before` to `after`, or None if their lines overlap."""
    lines, changes = after.splitlines(keepends=True), []
    for other in before.splitlines(keepends=True), now.splitlines(keepends=True):
        steps = SequenceMatcher(None, lines, other).get_opcodes()
        changes += [(at, end, other[a:b]) for step, at, end, a, b in steps if step != "equal"]
    changes.sort()
    if any(two[0] < one[1] or two[0] == one[0] for one, two in pairwise(changes)):
        return None
    for at, end, new in reversed(changes):
        lines[at:end] = new
    return b"".join(lines) if all(x.endswith((b"\n", b"\r")) for x in lines[:-1]) else None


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


def changes_since(
    history: list[Change], change: Change, now: dict[str, Version]
) -> tuple[list[Change], list[str]]:
    """Return the later changes to the files in `now`, and which of those others have changed."""
    later = [one for one in history if one.id > change.id and one.files.keys() & now.keys()]
    by_others = []
    for path, version in now.items():
        versions = [x for one in (change, *later) for x in one.files.get(path, ())]
        if versions[1::2] != [*versions[2::2], version]:
            by_others.append(path)
    return [one for one in later if not (one.is_undone or one.undoes > change.id)], by_others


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
