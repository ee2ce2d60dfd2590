"""Finding a file that a book names, without ever leaving the book."""

import os
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import chain
from pathlib import Path

from jorune.diagnostics import Place, fault, quoted
from jorune.files import absolute, is_inside
from jorune.text.names import closest, same_id


def digest(content: bytes) -> str:
    """Return a short hash that names a file's content, the same wherever the book lies."""
    return sha256(content).hexdigest()[:20]


def _existing(path: Path) -> Path | None:
    """Find a file, allowing for case and accents that another system would not tell apart."""
    try:
        if path.exists():
            return path
        folder = _existing(path.parent) if path.parent != path else None
        entries = folder.iterdir() if folder else ()
        alike = [one for one in entries if same_id(one.name) == same_id(path.name)]
    except OSError:
        return None
    return alike[0] if len(alike) == 1 else None


def locate(name: str, folders: Sequence[Path], root: Path, place: Place, what: str) -> Path:
    """Return the file `name` from the first of `folders` that has it.

    Raises `BookError` if it is missing, or lies outside `root`.
    """
    remedy = f"copy the {what} into the book, and give its path from the book's folder"
    if "://" in name or name.lower().startswith(("data:", "file:")):
        raise fault(place, "outside-book", "nothing is fetched from an address", remedy)
    paths = [folder / name.replace("\\", "/") for folder in folders]
    paths = [path for path in map(absolute, paths) if path.parts[: len(root.parts)] == root.parts]
    found = next(chain(filter(os.path.isfile, paths), filter(None, map(_existing, paths))), None)
    if not paths or name[0] in "/\\" or not is_inside(found or paths[-1], root):
        raise fault(place, "outside-book", f"{quoted(name)} lies outside the book", remedy)
    if found and found.is_file():
        return found
    folder = next(filter(None, (_existing(path.parent) for path in reversed(paths))), None)
    beside = folder.iterdir() if folder and folder.is_dir() else ()
    nearby = [one.name for one in beside if not one.is_dir()]
    if guess := closest(paths[-1].name, nearby, 0.8):
        remedy = f"did you mean {quoted(name.removesuffix(paths[-1].name) + guess)}?"
    raise fault(place, f"missing-{what}", f"there is no {what} at {quoted(name)}", remedy)


def every_file(root: Path) -> list[str]:
    """List a book's files, apart from hidden folders, `build/` and npm's packages."""
    found = []
    for folder, inner, files in os.walk(root):
        inner[:] = sorted(x for x in inner if x[0] != "." and x not in ("build", "node_modules"))
        found += [folder + os.sep + file for file in sorted(files)]
    return found


@cache
def _by_name(root: Path) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for file in map(Path, every_file(root)):
        found[same_id(file.name)].append(file)
    return found


def forget_files() -> None:
    _by_name.cache_clear()


def anywhere(name: str, root: Path) -> list[Path]:
    """Return the folders of the book from which this name leads to a file."""
    steps = same_id(name).split("/")
    files = _by_name(root).get(steps[-1], [])
    ends = (file for file in files if list(map(same_id, file.parts[-len(steps) :])) == steps)
    return [file.parents[len(steps) - 1] for file in ends]
