"""Following a file that has been renamed, in the editor or by another program."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from jorune.editor.history import Change


def _top(path: str) -> str:
    return PurePosixPath(path).parts[0].lower()


def _in_the_history(history: Iterable[Change]) -> dict[str, str]:
    moves: dict[str, str] = {}
    for change in history:
        gone = [path for path, (_, after) in change.files.items() if not after]
        new = [path for path, (before, _) in change.files.items() if not before]
        moves = {old: path for old, path in moves.items() if old not in new}
        if len(gone) == len(new) == 1:
            moves[gone[0]] = new[0]
    return moves


class Renames:
    """A memory of the files that have gone, to know each one if it comes back under a new name."""

    def __init__(self) -> None:
        self._present: Mapping[str, set[str]] = {}
        self._gone: dict[str, set[str]] = {}
        self._moves: dict[str, str] = {}

    def follow(self, present: Mapping[str, set[str]], history: Iterable[Change]) -> dict[str, str]:
        """Return the new path for each old one.

        `present` has each file's signs, which are its version and the name of what it holds.
        """
        self._gone |= {path: signs for path, signs in self._present.items() if path not in present}
        for path in present.keys() - self._present.keys():
            self._gone.pop(path, None)
            self._moves.pop(path, None)
            alike = (old for old, signs in self._gone.items() if signs & present[path])
            if old := next((one for one in alike if _top(one) == _top(path)), None):
                self._moves[old] = path
                del self._gone[old]
        self._present, moves = present, _in_the_history(history) | self._moves

        def last(path: str) -> str:
            for _ in moves:  # which may lead round in a circle
                if path in present or path not in moves:
                    break
                path = moves[path]
            return path

        return {old: new for old in moves if old != (new := last(old)) and new in present}
