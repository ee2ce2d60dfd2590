"""Copying a book out of a git revision, without touching the repository or running any filter."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from jorune.diagnostics import quoted, shortened
from jorune.engine.refusal import Refusal
from jorune.files import PRIVATE, shown
from jorune.load import limits
from jorune.load.source import LFS_POINTER
from jorune.model.assets import IMAGE_SUFFIXES

_LINK = b"120000"
_STAND_IN = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100"><text x="10" y="55" '
    'font-size="14">Not fetched from Git LFS: {:.12}</text></svg>'
)


def _run_git(book: Path, *words: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        # A stranger's repository could name a program as its monitor.
        command, in_english = ["git", "-c", "core.fsmonitor=", *words], os.environ | {"LC_ALL": "C"}
        return subprocess.run(command, cwd=book, input=given, capture_output=True, env=in_english)
    except FileNotFoundError:
        raise Refusal("to compare with a revision, install git; or else name two folders") from None


def _git(book: Path, *words: str, given: bytes = b"") -> bytes | None:
    """Return what git prints, or None if it fails."""
    done = _run_git(book, *words, given=given)
    return None if done.returncode else done.stdout


def _git_folder(book: Path, revision: str) -> Path:
    """Return the folder of a book's repository, or refuse with git's own reason."""
    done = _run_git(book, "rev-parse", "--git-common-dir")
    if not done.returncode:
        return book / os.fsdecode(done.stdout.rstrip(b"\r\n"))
    if b"not a git repository (or any" in done.stderr:
        where = f"{shown(book)} is in no git repository"
        raise Refusal(f"there is no folder {quoted(revision)}, and {where}; name a book's folder")
    why = shortened(done.stderr.decode(errors="replace").removeprefix("fatal: "), 1000)
    raise Refusal(f"git will not read the repository of {shown(book)}, and says: {why}")


def _found_tree(book: Path, revision: str) -> bytes | None:
    tree = f"{revision}^{{tree}}"
    return _git(book, "rev-parse", "--verify", "--quiet", "--end-of-options", tree)


def is_revision(book: Path, word: str) -> bool:
    return bool(shutil.which("git") and _found_tree(book, word))


def _tree(book: Path, revision: str) -> str:
    if not (found := _found_tree(book, revision)):
        _git_folder(book, revision)  # which refuses if the fault is the repository's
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


def _from_lfs(pointer: re.Match[bytes], repository: Path, today: Path) -> bytes:
    """Return a file that is kept in LFS, from LFS's own store or from the book as it is `today`.

    A checkout on GitHub fetches only its own commit's files, so an older picture has a stand-in.
    """
    name = pointer[1].decode()
    for file in repository / "lfs/objects" / name[:2] / name[2:4] / name, today:
        is_there = file.is_file() and file.stat().st_size <= limits.IMAGE_BYTES
        if is_there and sha256(content := file.read_bytes()).hexdigest() == name:
            return content
    is_a_picture = today.suffix.lower() in IMAGE_SUFFIXES
    return _STAND_IN.format(name).encode() if is_a_picture else pointer.string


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
    end, repository = -1, _git_folder(book, revision)
    for mode, _, size, path in files:
        start = contents.index(b"\n", end + 1) + 1
        content = contents[start : (end := start + size)]
        # What this system can't name is left out, and is reported as missing if the book needs it.
        with suppress(OSError, ValueError):
            if mode == _LINK:
                path.symlink_to(os.fsdecode(content))
            elif pointer := LFS_POINTER.match(content):
                path.write_bytes(_from_lfs(pointer, repository, book / path.relative_to(folder)))
            else:
                path.write_bytes(content)
