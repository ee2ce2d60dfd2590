"""Where the shipped book lies, and how files are written without loss."""

import os
from collections.abc import Mapping
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the shipped book inside the package; in a checkout it is the repository.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parents[1]


def absolute(path: Path) -> Path:
    """Links are not followed: a link's own place counts, and its target is checked apart."""
    if path.is_absolute() and ".." not in path.parts:
        return path
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` is in `folder` once every link has been followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def shown(path: Path) -> str:
    """A path as messages give it: from the working folder when it lies there."""
    here = os.getcwd().replace(os.sep, "/").rstrip("/") + "/"  # noqa: PTH109 - a tenth of the time
    return os.fsencode(absolute(path).as_posix().removeprefix(here)).decode(errors="replace")


def write_all(contents: Mapping[Path, bytes]) -> None:
    """Write each file beside its place, then swap them in: a failure leaves the old ones whole."""
    staged: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(contents.items()):
            if path.is_dir():
                raise IsADirectoryError(21, "A folder is in the way", str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".jorune-{os.urandom(4).hex()}-{number}.tmp")
            with draft.open("xb") as stream:
                staged[draft] = path
                stream.write(content)
            if path.is_file():
                draft.chmod(path.stat().st_mode)
        for draft, path in staged.items():
            draft.replace(path)
    finally:
        for draft in staged:
            draft.unlink(missing_ok=True)
