"""Choosing a book to open, or starting one."""

from pathlib import Path

from jorune.diagnostics import quoted
from jorune.editor.messages import Plain
from jorune.engine.refusal import Refusal
from jorune.files import SHIPPED, absolute, write_files
from jorune.load import document, folders
from jorune.rewrite.scaffold import file_id, init_book, what_is_left_blank
from jorune.rewrite.values import with_values

MOST_LOOKED_AT = 500


def book_to_open(given: Path | None) -> Path | None:
    """Return the book that is meant, or None if the author must choose."""
    if given:
        folder = absolute(given.parent if given.is_file() else given)
        return folder if folders.book_files(folder) else None
    found = folders.book_around(Path.cwd())
    # In a copy of our own repository, a newcomer is not likely to mean the shipped book.
    return None if found and (found == SHIPPED or (found / "src/jorune").is_dir()) else found


def _title_of(root: Path) -> str:
    return str(document.read(folders.book_files(root)[0], "book").values.get("title", root.name))


def welcome(given: Path | None) -> Plain:
    """Return where a new book would go, and the books that lie near."""
    here = Path.cwd()
    homes = here, here.parent
    near = [one for home in homes for one in folders.subfolders(home)[:MOST_LOOKED_AT]]
    shipped = folders.book_around(here)
    books = [one for one in dict.fromkeys(near) if folders.book_files(one) and one != shipped]
    return {
        "folder": str(absolute(given or here)),
        "is_given": bool(given),
        "advice": what_is_left_blank(),
        "books": [{"folder": str(one), "title": _title_of(one)} for one in books],
        "shipped": str(shipped or ""),
    }


def start_book(given: Path | None, title: str) -> Path:
    """Write the starter under this title: in the folder that was given, or in a new one here."""
    title = " ".join(title.split())
    root = absolute(given or Path(file_id(title)))
    if not given and root.exists():
        name = quoted(root.name)
        raise Refusal(f"There is already a folder called {name}; choose another title.")
    with_values("the title", b"title: x\n", "book", {("title",): title})  # to refuse it first
    init_book(root)
    file = root / "book.yaml"
    titled = with_values("book.yaml", file.read_bytes(), "book", {("title",): title})
    write_files({file: titled}, replacing=[file])
    return root


def named_book(words: str) -> Path:
    folder = Path(words.strip().strip("\"'")).expanduser()
    if not (root := book_to_open(folder)):
        raise Refusal(f"There is no book in {quoted(folder, 200)}; give a book's own folder.")
    return root
