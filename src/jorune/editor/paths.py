"""Which files the editor may read and write: the book's own kinds, inside it, through no link."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from jorune.diagnostics import quoted
from jorune.engine.refusal import Refusal
from jorune.files import PRIVATE, is_inside, windows_refuses, write_files
from jorune.load.folders import CHAPTER_SUFFIXES, FOLDER_KINDS, YAML_SUFFIXES
from jorune.model.assets import IMAGE_SUFFIXES

FONT_SUFFIXES, PROFILE_SUFFIXES = (".ttf", ".otf"), (".icc", ".icm")
_TEXT_IN = dict.fromkeys([*FOLDER_KINDS, "locales"], YAML_SUFFIXES) | {
    "templates": (".j2", ".css", ".js", ".svg", *YAML_SUFFIXES)
}


def is_text(path: str) -> bool:
    """Return whether this is a kind of file that a book is written in."""
    name = path.lower()
    top = name.partition("/")[0]
    if name in ("book.yaml", "book.yml") or name.endswith(CHAPTER_SUFFIXES):
        return True
    return "/" in name and name.endswith(_TEXT_IN.get(top, ()))


def _without_links(root: Path, parts: list[str]) -> Path:
    file = root
    for part in parts:
        file /= part
        if file.is_symlink() or not is_inside(file, root):  # the second is for Windows's junctions
            path = quoted("/".join(parts))
            raise Refusal(f"{path} is reached by a link, so the editor leaves it alone.")
    return file


def book_file(root: Path, path: str) -> Path:
    """Return the file at a path from the top of the book, or refuse the path."""
    parts = path.split("/")
    is_plain = all(part and part[0] != "." and not windows_refuses(part) for part in parts)
    is_asset = path.lower().endswith(IMAGE_SUFFIXES + FONT_SUFFIXES + PROFILE_SUFFIXES)
    if not is_plain or parts[0].lower() == "build" or not (is_text(path) or is_asset):
        raise Refusal(f"{quoted(path)} is not one of a book's own files.")
    return _without_links(root, parts)


def private_file(root: Path, *parts: str) -> Path:
    """Return a file in the folder that git and the build ignore."""
    return _without_links(root, [PRIVATE, *parts])


def write_private(root: Path, files: Mapping[str, bytes]) -> None:
    """Write files of our own, by their paths in the private folder."""
    named = {private_file(root, *x.split("/")): content for x, content in files.items()}
    named[private_file(root, ".gitignore")] = b"*\n"
    write_files(named, replacing=named)


def read_private(root: Path, *parts: str) -> Any:
    """Return the JSON in a file of our own, or None if it is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError):
        return json.loads(private_file(root, *parts).read_bytes())
    return None
