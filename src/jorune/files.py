"""Where the shipped book lies, and the one way in which any command writes a file."""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from jorune.engine.refusal import Refusal

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the shipped book inside the package; in a checkout it is the repository.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parents[1]
# A book's folder for what belongs to one machine, which git and the build ignore.
PRIVATE = ".jorune"
DRAFTS, LOCK = ".jorune-*.tmp", ".jorune-lock"
# The seconds to wait before each new try at a file that is in use.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)

_STEM = re.compile(r"\.jorune-[0-9a-f]{12}")
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE | re.DOTALL)


def absolute(path: Path) -> Path:
    """Return an absolute path without following links.

    A link's own place counts, and its target is checked apart.
    """
    if path.is_absolute() and ".." not in path.parts:
        return path
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_inside(path: Path, folder: Path) -> bool:
    """Return whether `path` is in `folder` once every link has been followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def shown(path: Path) -> str:
    """Return a path as messages give it: from the working folder when it lies there."""
    here = os.getcwd().replace(os.sep, "/").rstrip("/") + "/"  # noqa: PTH109 - a tenth of the time
    return os.fsencode(absolute(path).as_posix().removeprefix(here)).decode(errors="replace")


def windows_refuses(name: str) -> bool:
    """Return whether Windows can have no file or folder of this name."""
    return bool(_DEVICE.fullmatch(name) or re.search(r'[<>:"|?*\\\x00-\x1f]|[. ]$', name))


def write_files(
    contents: Mapping[Path, bytes],
    *,
    replacing: Collection[Path] = (),
    remedy: str = "add --force to replace it",
) -> None:
    """Write all of these files or none. One with other content must be listed in `replacing`.

    A link is itself replaced, never followed; pass a resolved path to write through one.
    """
    changed = {path: content for path, content in contents.items() if not _holds(path, content)}
    for path in changed:
        if path.is_dir() and not path.is_symlink():
            raise IsADirectoryError(21, "A folder is in the way", str(path))
        if os.path.lexists(path) and path not in replacing:
            raise Refusal(f"{shown(path)} already exists, so nothing was written; {remedy}")
    drafts: dict[Path, Path] = {}
    originals: dict[Path, Path] = {}
    stems: dict[Path, Path] = {}
    with ExitStack() as tidying:
        for number, (path, content) in enumerate(changed.items()):
            with errors_naming(path):
                if path.parent not in stems:
                    stems[path.parent] = tidying.enter_context(_drafting_in(path.parent))
                drafts[path] = Path(f"{stems[path.parent]}-{number}.tmp")
                drafts[path].write_bytes(content)
                if path.is_file():
                    drafts[path].chmod(path.stat().st_mode)
                    originals[path] = Path(f"{stems[path.parent]}-{number}-old.tmp")
                    keep_spare(path, originals[path])
        _swap_in(drafts, originals)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


@contextmanager
def _drafting_in(folder: Path) -> Iterator[Path]:
    """Yield the start of a name for temporary files in a folder, and delete them afterwards.

    Their writer holds a lock of that name, so any whose lock is free were left by a killed command.
    """
    from filelock import FileLock  # slow to load, and many commands write nothing

    def delete(stem: str) -> None:
        for leftover in folder.glob(f"{stem}*.tmp"):
            with suppress(OSError):
                leftover.unlink()

    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
    stem = f".jorune-{os.urandom(6).hex()}"
    names = [draft.name for draft in folder.glob(DRAFTS)]
    for other in {found[0] for name in names if (found := _STEM.match(name))}:
        with suppress(OSError):  # which is also what a lock that is held gives
            with FileLock(folder / f"{other}.tmp", timeout=0):
                pass  # Windows can't delete a lock that is held
            delete(other)
    try:
        with FileLock(folder / f"{stem}.tmp"):
            yield folder / stem
    finally:
        delete(stem)


def keep_spare(path: Path, spare: Path) -> None:
    try:
        spare.hardlink_to(path)
    except OSError:  # a memory stick has no hard links
        shutil.copy2(path, spare)


def patiently(change: Callable[..., object], *paths: Path) -> None:
    """Rename or delete a file, which a scanner or a sync client may hold for a moment."""
    for pause in (*PAUSES, None):
        try:
            change(*paths)
            return
        except OSError as error:
            if not pause or not (isinstance(error, PermissionError) or error.errno == errno.EBUSY):
                raise
            time.sleep(pause)


def _swap_in(drafts: Mapping[Path, Path], originals: Mapping[Path, Path]) -> None:
    """Move each draft into place and, if one fails, put the originals back.

    On Windows, a file that a viewer holds open can't be replaced.
    """
    swapped = []
    try:
        for path, draft in drafts.items():
            with errors_naming(path):
                patiently(draft.replace, path)
            swapped.append(path)
    except BaseException:
        for path in swapped:
            with suppress(OSError):
                if path in originals:
                    patiently(originals[path].replace, path)
                else:
                    patiently(path.unlink)
        raise


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Make an `OSError` name `path`, the file that the user knows, and not a draft of it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), shown(path)) from None


def write_named_file(path: Path, content: bytes, *, force: bool) -> None:
    """Write to a place that the user has named, which may be a link, a pipe or a device."""
    if path.exists() and not path.is_file() and not path.is_dir():
        with errors_naming(path), path.open("wb") as stream:
            stream.write(content)
        return
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    is_empty = target.is_file() and target.stat().st_size == 0
    write_files({target: content}, replacing=[target] if force or is_empty else [])


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Keep other jorunes out of a folder. The system lets go if this one is killed.

    Without `wait`, raises TimeoutError if another has it.
    """
    from filelock import FileLock  # slow to load, and many commands write nothing

    with FileLock(folder / LOCK, timeout=-1 if wait else 0):
        yield
