"""Copying a book out of a git revision, without touching the repository or running any filter."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from jorune.diagnostics import quoted
from jorune.engine.refusal import Refusal
from jorune.files import PRIVATE, shown
from jorune.load import limits

_LINK = b"120000"


def _git(book: Path, *words: str, given: bytes = b"") -> bytes | None:
    """Return what git prints, or None if it fails."""
    try:
        # A stranger's repository could name a program as its monitor.
        command = ["git", "-c", "core.fsmonitor=", *words]
        done = subprocess.run(command, cwd=book, input=given, capture_output=True)
    except FileNotFoundError:
        raise Refusal("to compare with a revision, install git; or else name two folders") from None
    return None if done.returncode else done.stdout


def _found_tree(book: Path, revision: str) -> bytes | None:
    tree = f"{revision}^{{tree}}"
    return _git(book, "rev-parse", "--verify", "--quiet", "--end-of-options", tree)


def is_revision(book: Path, word: str) -> bool:
    return bool(shutil.which("git") and _found_tree(book, word))


def _tree(book: Path, revision: str) -> str:
    if _git(book, "rev-parse", "--git-dir") is None:
        where = f"{shown(book)} is in no git repository"
        raise Refusal(f"there is no folder {quoted(revision)}, and {where}; name a book's folder")
    if not (found := _found_tree(book, revision)):
        advice = "name a book's folder, or a branch, tag or commit such as main or HEAD"
        raise Refusal(f"there is no folder or revision {quoted(revision)}; {advice}")
    return found.decode().strip()


def outputs_in_git(book: Path, revision: str | None) -> dict[str, bytes]:
    """Return the digest of each file that git has in `build/` or the private folder.

    With no revision they are those of the index. A book that is in no repository has none.
    """
    asked = ["ls-tree", "-r", _tree(book, revision)] if revision else ["ls-files", "--stage"]
    listing = shutil.which("git") and _git(book, asked[0], "-z", *asked[1:], "--", "build", PRIVATE)
    entries = (entry.partition(b"\t") for entry in (listing or b"").split(b"\0")[:-1])
    return {name.decode(errors="replace"): max(info.split(), key=len) for info, _, name in entries}


def _is_wanted(path: Path) -> bool:
    """A stranger's revision may name any path at all."""
    is_outside = path.anchor or any(part.lower() in ("..", ".git") for part in path.parts)
    return not is_outside and path.parts[0] != "build"


def copy_out(book: Path, revision: str, folder: Path) -> None:
    """Write the files that the book's folder had at a revision into an empty folder."""
    listing = _git(book, "ls-tree", "-r", "-l", "-z", _tree(book, revision)) or b""
    files = []
    for entry in listing.split(b"\0")[:-1]:
        about, _, name = entry.partition(b"\t")
        (mode, kind, digest, length), path = about.split(), Path(os.fsdecode(name))
        if kind == b"blob" and int(length) <= limits.IMAGE_BYTES and _is_wanted(path):
            files.append((mode, digest, int(length), folder / path))
    # Links come last, so that nothing is written through one.
    files.sort(key=lambda file: file[0] == _LINK)
    asked = b"".join(digest + b"\n" for _, digest, _, _ in files)
    if (contents := _git(book, "cat-file", "--batch", given=asked)) is None:
        raise Refusal(f"git could not read {quoted(revision)}; fetch it, and try again")
    for _, _, _, path in files:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
    end = -1
    for mode, _, size, path in files:
        start = contents.index(b"\n", end + 1) + 1
        content = contents[start : (end := start + size)]
        # What this system can't name is left out, and is reported as missing if the book needs it.
        with suppress(OSError, ValueError):
            if mode == _LINK:
                path.symlink_to(os.fsdecode(content))
            else:
                path.write_bytes(content)
