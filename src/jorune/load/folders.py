"""Finding a book, and the files that belong to it."""

import os
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

from jorune.diagnostics import Place, Report, quoted
from jorune.files import absolute, is_inside, shown, windows_refuses
from jorune.model.assets import IMAGE_SUFFIXES
from jorune.text.names import closest, same_id

YAML_SUFFIXES = (".yaml", ".yml")
CHAPTER_SUFFIXES = (".md", ".markdown")
FOLDER_KINDS = {
    "creatures": "creature",
    "characters": "creature",
    "traits": "trait",
    "proficiencies": "proficiency",
    "parties": "party",
}
_EDITOR_BACKUPS = re.compile(
    r"[.#].*|~\$.*|.*(~|\.(bak|orig|swp|swo|tmp|rej))|thumbs\.db|desktop\.ini|__macosx|icon\r"
    r"|.*:zone\.identifier",
    re.IGNORECASE | re.DOTALL,
)


def is_editor_backup(name: str) -> bool:
    """Return whether an editor or a desktop left this file, rather than a person."""
    return bool(_EDITOR_BACKUPS.fullmatch(name))


def id_of(path: Path) -> str:
    """Return a file's id, which is its name without the suffix."""
    # macOS decomposes accents in file names, and elsewhere a name need not be Unicode at all.
    return unicodedata.normalize("NFC", os.fsencode(path.stem).decode(errors="replace"))


def named(folder: Path, *names: str) -> list[Path]:
    """Return the entries of `folder` that have one of these names, in any case."""
    try:
        return sorted(folder / e.name for e in os.scandir(folder) if e.name.lower() in names)
    except OSError:
        return []


def subfolders(folder: Path) -> list[Path]:
    try:
        entries = (entry for entry in os.scandir(folder) if entry.is_dir())
        return sorted(folder / entry.name for entry in entries if entry.name[0] != ".")
    except OSError:
        return []


def book_files(folder: Path) -> list[Path]:
    """Return a folder's `book.yaml` and `book.yml`, whichever exist."""
    return named(folder, "book.yaml", "book.yml")


def creature_folder(root: Path) -> Path:
    """Return the folder for a new creature: the book's `creatures/`, however it is spelled."""
    return (named(root, "creatures") or [root / "creatures"])[0]


def book_around(path: Path) -> Path | None:
    """Return the folder of the nearest book at or above a path, or None."""
    path = absolute(path)
    for folder in filter(book_files, (path, *path.parents)):
        # A creature may be called `book`.
        if not (folder.name in FOLDER_KINDS and book_files(folder.parent)):
            return folder
    return None


def kind_of(file: Path) -> str:
    """Return the kind of thing that a file holds, by where it lies. A loose file is a creature."""
    root = book_around(file)
    if root and file in book_files(root):
        return "book"
    folder = top_folder(file, root) if root else file.parent.name.lower()
    if root and folder == "templates":
        return "design" if file.name == "design.yaml" else "template"
    if root and (file.suffix.lower() in CHAPTER_SUFFIXES or folder == "chapters"):
        return "chapter"
    return (FOLDER_KINDS | {"locales": "locale"}).get(folder, "creature")


def top_folder(path: Path, root: Path) -> str:
    """Return the name, in lower case, of the book's top-level folder that holds a path."""
    return "".join(path.relative_to(root).parts[:1]).lower()


def check_name(path: Path, root: Path, report: Report) -> None:
    """Warn of a name that Windows refuses, since the book could not be checked out there."""
    for name in filter(windows_refuses, path.parts[len(root.parts) :]):
        problem = f"Windows can have no file or folder called {quoted(name)}"
        remedy = 'rename it, avoiding < > : " | ? *, a final dot, and names such as aux and con'
        report.warn(Place(shown(path)), "file-name", problem, remedy)


def stays_inside(path: Path, root: Path, report: Report) -> bool:
    """Return whether a path may be read. A link that leaves the book is reported."""
    if path.is_symlink() and not is_inside(path, root):
        problem = "this link leads outside the book, so it is not read"
        report.error(Place(shown(path)), "outside-book", problem, "copy the file itself here")
        return False
    return True


def walk(folder: Path, root: Path, report: Report) -> list[Path]:
    """Return every file at any depth, except editor backups and links that leave the book."""
    found, pending = [], [folder] if stays_inside(folder, root, report) else []
    while pending:
        current = pending.pop()
        try:
            entries = [entry for entry in os.scandir(current) if not is_editor_backup(entry.name)]
        except OSError as error:
            problem = f"this folder can't be read ({error.strerror})"
            report.error(Place(shown(current)), "unreadable", problem, "check what it is")
            continue
        for entry in entries:
            path = current / entry.name
            if entry.is_symlink() and not stays_inside(path, root, report):
                continue
            if entry.is_symlink() and path.is_dir():
                problem = "a link to a folder is not followed"
                report.warn(Place(shown(path)), "skipped-file", problem, "move the files here")
            elif entry.is_dir(follow_symlinks=False):
                pending.append(path)
            else:
                found.append(path)
                if current != folder or windows_refuses(entry.name):
                    check_name(path, root, report)
    return sorted(found, key=str)


def yaml_files(folder: Path, root: Path, report: Report) -> list[Path]:
    """Return the YAML files at any depth, and warn of others that may have been meant as YAML."""
    found = walk(folder, root, report)
    for path in found:
        if path.suffix.lower() not in (*YAML_SUFFIXES, ".md", *IMAGE_SUFFIXES):
            problem = "this file is not read, because its name does not end in .yaml"
            remedy = "rename it, or move it out of this folder"
            report.warn(Place(shown(path)), "skipped-file", problem, remedy)
    return [path for path in found if path.suffix.lower() in YAML_SUFFIXES]


def files_at(path: Path, root: Path | None, report: Report) -> list[Path]:
    """Return the files that a path on the command line stands for.

    `root` is the book around it, if there is one.
    """
    if not path.is_dir():
        return [path] if not root or stays_inside(path, root, report) else []
    if root and top_folder(path, root) in ("chapters", "templates"):
        return walk(path, root, report)
    return yaml_files(path, root or path, report)


def chapter_files(root: Path, report: Report) -> list[Path]:
    files = [file for home in named(root, "chapters") for file in walk(home, root, report)]
    return [file for file in files if file.suffix.lower() in CHAPTER_SUFFIXES]


def report_unlisted_chapters(root: Path, listed: Collection[Path], report: Report) -> None:
    for file in chapter_files(root, report):
        if Path(os.path.realpath(file)) not in listed:
            problem = "this chapter is not printed, because `contents` does not list it"
            name = file.relative_to(root).as_posix()
            remedy = f"add `{name}` to `contents` in book.yaml, or move it elsewhere"
            report.warn(Place(shown(file)), "skipped-file", problem, remedy, like="chapter")


def index(root: Path, folder_name: str, report: Report) -> dict[str, list[Path]]:
    """Return a folder's files by id. An id with several files is reported."""
    by_id: dict[str, list[Path]] = {}
    for folder in named(root, folder_name):
        for path in yaml_files(folder, root, report):
            by_id.setdefault(same_id(id_of(path)), []).append(path)
    for first, *others in by_id.values():
        for path in others:
            report_twin(path, first, report)
    return by_id


def report_twin(path: Path, first: Path, report: Report) -> None:
    """Report that a file has the same id as `first`."""
    problem = f"the id {quoted(id_of(path))} is already taken by {shown(first)}"
    remedy = "rename one of the files; an id is a file's name, whatever its case and folder"
    report.error(Place(shown(path)), "duplicate-id", problem, remedy, other=shown(first))


def report_strays(root: Path, report: Report) -> None:
    """Warn of creatures that lie where nothing looks for them."""
    for path in root.iterdir():
        name = path.name.lower()
        is_ours = name in (*FOLDER_KINDS, "book.yaml", "book.yml")
        if is_ours or is_editor_backup(name) or path.is_symlink():
            continue
        if path.is_dir() and (meant := _folder_meant(path)):
            problem, remedy = "this folder is not read", f"did you mean `{meant}`?"
        elif path.suffix.lower() in YAML_SUFFIXES and path.is_file() and _has_key(path, b"hd"):
            problem, remedy = "this creature is not part of the book", "move it into `creatures/`"
        else:
            continue
        report.warn(Place(shown(path)), "skipped-file", problem, remedy)


def _folder_meant(path: Path) -> str | None:
    meant = closest(path.name, FOLDER_KINDS, 0.8)
    if meant == "parties" or path.name.lower() == "party":
        # A folder such as `parts` may well hold something else.
        files = [file for file in path.glob("*.y*ml") if file.is_file() and not file.is_symlink()]
        return "parties" if any(_has_key(file, b"members") for file in files) else None
    return meant


def _has_key(path: Path, key: bytes) -> bool:
    with path.open("rb") as stream:
        return bool(re.search(rb"(?im)^" + key + b" *:", stream.read(4096)))
