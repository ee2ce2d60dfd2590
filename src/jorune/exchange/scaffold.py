"""The files that start a book or a creature."""

import json
import os
import re
from importlib.metadata import distribution
from pathlib import Path

from jorune.diagnostics import Refusal, quoted
from jorune.exchange.importer import file_id
from jorune.files import SHIPPED, absolute, shown, write_all
from jorune.load import folders
from jorune.load.book import Shelf
from jorune.load.source import UNPRINTABLE
from jorune.load.yaml.write import spelled

STARTER = SHIPPED / "starter"


def _schemas(root: Path) -> dict[Path, bytes]:
    """Editors complete a file from a schema that they can find beside the book."""
    return {
        root / "schema" / f.name: f.read_bytes() for f in sorted((SHIPPED / "schema").iterdir())
    }


def own_address() -> str:
    """The public git address from which this jorune came, as pip takes it, if that is known."""
    origin = json.loads(distribution("jorune").read_text("direct_url.json") or "{}")
    url = origin.get("url", "") if "vcs_info" in origin else ""
    config = SHIPPED / ".git" / "config"
    if not url and config.is_file():
        remote = re.search(r'remote "origin"\]\s*url = (\S+)', config.read_text("utf-8", "replace"))
        url = remote[1] if remote else ""
    # Any user name or token in the address is left behind.
    found = re.fullmatch(r"(?:https://(?:[^/@]*@)?|git@)([\w.-]+)[:/]([\w./-]+)", url)
    return f"git+https://{found[1]}/{found[2]}" if found else ""


def init_book(root: Path) -> list[Path]:
    root = absolute(root)
    files = _schemas(root)
    source = f'JORUNE_SOURCE: "{own_address()}"'.encode()
    for file in sorted((STARTER / "book").rglob("*")):
        if file.is_file():
            # Stored without their dots, so that git and packaging tools don't act on them.
            name = file.relative_to(STARTER / "book").as_posix().replace("dot-", ".")
            files[root / name] = file.read_bytes().replace(b'JORUNE_SOURCE: ""', source)
    clashes = [*folders.book_files(root), *(path for path in files if os.path.lexists(path))]
    # A repository made on a hosting site comes with these, and they are the user's to keep.
    keep = {root / "README.md", root / ".gitignore"}
    if clash := next((path for path in clashes if path not in keep), None):
        raise Refusal(f"{shown(clash)} already exists, so nothing was written; name a new folder")
    files = {path: content for path, content in files.items() if path not in clashes}
    write_all(files)
    return list(files)


def new_creature(name: str, root: Path) -> Path:
    shelf, name = Shelf(root), " ".join(name.split())
    if not name or len(name) > 120 or UNPRINTABLE.search(name):
        raise Refusal("a creature's name takes 1 to 120 printable characters")
    if taken := shelf.creatures.get(file_id(name)):
        raise Refusal(f"{shown(taken[0])} already exists; choose a name other than {quoted(name)}")
    path = folders.creature_folder(shelf.root) / f"{file_id(name)}.yaml"
    text = (STARTER / "creature.yaml").read_text("utf-8").replace("NAME", spelled("name", name), 1)
    missing = {file: content for file, content in _schemas(shelf.root).items() if not file.exists()}
    write_all({path: text.encode(), **missing})
    return path
