"""The files that start a book or a creature."""

import os
from pathlib import Path

from jorune.diagnostics import Refusal, listed, quoted
from jorune.files import SHIPPED, absolute, shown, write_all
from jorune.library import folders
from jorune.library.importer import file_id
from jorune.library.shelf import Shelf
from jorune.library.source import UNPRINTABLE
from jorune.library.yaml_out import spelled

STARTER = SHIPPED / "starter"


def _schemas(root: Path) -> dict[Path, bytes]:
    """Editors complete a file from a schema that they can find beside the book."""
    return {
        root / "schema" / f.name: f.read_bytes() for f in sorted((SHIPPED / "schema").iterdir())
    }


def init_book(root: Path) -> list[Path]:
    root = absolute(root)
    files = _schemas(root)
    for file in sorted((STARTER / "book").rglob("*")):
        if file.is_file():
            # Stored without their dots, so that git and packaging tools don't act on them.
            name = file.relative_to(STARTER / "book").as_posix().replace("dot-", ".")
            files[root / name] = file.read_bytes()
    clashes = [*folders.book_files(root), *(path for path in files if os.path.lexists(path))]
    # A repository made on a hosting site comes with these, and they are the user's to keep.
    keep = {root / "README.md", root / ".gitignore"}
    if fatal := sorted({shown(path) for path in clashes if path not in keep}):
        raise Refusal(
            f"{listed(fatal[:3])} already there, so nothing was written; name a new or empty folder".replace(
                " already", " is already" if len(fatal) == 1 else " are already"
            )
        )
    files = {path: content for path, content in files.items() if path not in clashes}
    write_all(files)
    return list(files)


def new_creature(name: str, root: Path) -> Path:
    shelf, name = Shelf(root), " ".join(name.split())
    if not name or len(name) > 120 or UNPRINTABLE.search(name):
        raise Refusal("a creature's name takes 1 to 120 printable characters")
    if taken := shelf.creatures.get(file_id(name)):
        raise Refusal(f"{shown(taken[0])} already exists; choose a name other than {quoted(name)}")
    folder = (folders.named(shelf.root, "creatures") or [shelf.root / "creatures"])[0]
    path = folder / f"{file_id(name)}.yaml"
    text = (STARTER / "creature.yaml").read_text("utf-8").replace("NAME", spelled("name", name), 1)
    missing = {file: content for file, content in _schemas(shelf.root).items() if not file.exists()}
    write_all({path: text.encode(), **missing})
    return path
