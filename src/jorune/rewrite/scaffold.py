"""The files that start a book or a creature, and copies of ours for an author to change."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.engine.refusal import Refusal
from jorune.files import PRIVATE, SHIPPED, absolute, shown, windows_refuses, write_files
from jorune.load import folders
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import as_values
from jorune.load.lookup import Roster
from jorune.load.settings.templates import DESIGNS, MEASUREMENTS
from jorune.load.source import UNPRINTABLE
from jorune.model import pyodide
from jorune.model.book import USUAL_DESIGN
from jorune.rewrite import spelling
from jorune.rewrite.copying import Copier
from jorune.text.catalogue import shipped_languages, shipped_locale
from jorune.text.names import did_you_mean, same_id, slug, tidied

STARTER = SHIPPED / "starter"
SCHEMA_LINE = "# yaml-language-server: $schema="
_DEFAULTS = {"weapon": "natural", "rideable": False, "origin": "original", "secret": False}
# Of the standard design, the files that a new design most often starts from.
_STANDARD_DESIGN = (MEASUREMENTS, "*/style.css.j2", "bestiary/entry.html.j2")


def file_id(name: str) -> str:
    """Return an id for this name that is safe as a file's name on any system."""
    stem = slug(name).encode()[:150].decode(errors="ignore") or "creature"
    return f"{stem}-creature" if windows_refuses(stem) else stem


def schema_files(root: Path) -> dict[Path, bytes]:
    """Return the schemas to write into a book, from which editors complete its files."""
    schemas = sorted((SHIPPED / "schema").iterdir())
    return {root / "schema" / file.name: file.read_bytes() for file in schemas}


def schema_line(file: Path, root: Path, kind: str) -> str:
    """Return the comment that tells an editor where a file's schema is."""
    way_up = "../" * (len(file.relative_to(root).parts) - 1)
    return f"{SCHEMA_LINE}{way_up}schema/{kind}.schema.json"


def without_defaults(values: dict[str, Any]) -> dict[str, Any]:
    return {key: x for key, x in values.items() if x not in ([], {}, _DEFAULTS.get(key))}


def creature_text(values: dict[str, Any], file: Path, root: Path) -> str:
    """Return the text of a new creature's file."""
    return f"{schema_line(file, root, 'creature')}\n{spelling.dump(values)}"


def _from_git(*words: str) -> str:
    """Return what git says of the clone that this jorune runs from, if it runs from one."""
    if not ((SHIPPED / ".git").exists() and shutil.which("git")):
        return ""
    done = subprocess.run(["git", *words], cwd=SHIPPED, capture_output=True, text=True)
    return done.stdout.strip()


def _own_address() -> str:
    """Return the public address and the commit of this jorune, as pip takes them, or ""."""
    from importlib.metadata import distribution

    origin = json.loads(distribution("jorune").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        url, commit = origin["url"], origin["vcs_info"].get("commit_id", "")
    else:
        url, commit = _from_git("config", "remote.origin.url"), _from_git("rev-parse", "HEAD")
    # Any user name or token in the address is left out.
    found = re.fullmatch(r"(?:(?:https|ssh)://(?:[^/@]*@)?|git@)([\w.-]+)[:/]([\w./-]+)", url)
    is_known = found and re.fullmatch("[0-9a-f]{40,64}", commit)
    return f"git+https://{found[1]}/{found[2]}@{commit}" if found and is_known else ""


def what_is_left_blank() -> str:
    """Return what an author must still do to the starter for GitHub, if there is anything."""
    return (
        ""
        if _own_address()
        else "Before you use GitHub, fill in JORUNE_SOURCE in .github/workflows/book.yml with the "
        "address and the commit that you got jorune from, as git+https://ADDRESS@COMMIT."
    )


def init_book(root: Path) -> list[Path]:
    """Write the starter book into a folder, and return the files written."""
    root = absolute(root)
    files = schema_files(root)
    blanks = {"JORUNE_SOURCE": _own_address(), "PYODIDE_VERSION": pyodide.VERSION}
    for file in sorted((STARTER / "book").rglob("*")):
        if file.is_file():
            # Stored without their dots, so that git and packaging tools don't act on them.
            path = root / file.relative_to(STARTER / "book").as_posix().replace("dot-", ".")
            files[path] = file.read_bytes()
            for key, value in blanks.items():
                blank, filled = f'{key}: ""', f'{key}: "{value}"'
                files[path] = files[path].replace(blank.encode(), filled.encode())
    # For the hook, where jorune is not on the path.
    files[root / PRIVATE / "python"] = os.fsencode(Path(sys.executable).as_posix())
    files[root / PRIVATE / ".gitignore"] = b"*\n"
    if books := folders.book_files(root):
        problem = f"{shown(books[0])} already exists, so nothing was written"
        raise Refusal(f"{problem}; name a new folder")
    # A repository made on a hosting site comes with these, and they are the user's to keep.
    for name in ("README.md", "CONTRIBUTING.md", ".gitignore", ".gitattributes"):
        if os.path.lexists(root / name):
            del files[root / name]
    write_files(files, remedy="name a new folder")
    return [path for path in files if path.parent.name != PRIVATE]


def new_creature(name: str, root: Path, model: str | None = None) -> tuple[list[Path], Report]:
    """Write a new creature's file. Return the files written, that one first, and a report.

    `model` is a WHO to copy, from this book or else the shipped one.
    """
    book, name, report = BookFolder(root), " ".join(tidied(name).split()), Report()
    if not name or len(name) > 120 or UNPRINTABLE.search(name):
        raise Refusal("a creature's name takes 1 to 120 printable characters")
    remedy = f"choose a name other than {quoted(name)}"
    taken = book.files.get(same_id(file_id(name)), [])
    if taken and taken[0].is_relative_to(book.root):
        raise Refusal(f"{shown(taken[0])} already exists; {remedy}")
    path = folders.creature_folder(book.root) / f"{file_id(name)}.yaml"
    if model is None:
        blank = (STARTER / "creature.yaml").read_text("utf-8")
        files = {path: blank.replace("NAME", spelling.spelled("name", name), 1).encode()}
    else:
        files = _copy_of(model, name, path, book, report)
    schemas = {file: text for file, text in schema_files(book.root).items() if not file.exists()}
    write_files(files | schemas, remedy=remedy)
    return list(files), report


def _copy_of(
    model: str, name: str, path: Path, book: BookFolder, report: Report
) -> dict[Path, bytes]:
    is_file = re.search(r"\.ya?ml(\s|$)", model, re.IGNORECASE)
    roster = Roster([model], None if is_file else book.root)
    try:
        creature = roster.one(model)
    except Refusal as own_refusal:
        roster = Roster([model], SHIPPED)
        try:
            creature = roster.one(model)
        except Refusal as shipped_refusal:
            raise Refusal(f"{own_refusal}\nAnd {shipped_refusal}") from None
    copier, place = Copier(roster.folder, book), Place(shown(path))
    for trait in creature.traits:
        copier.trait(trait.id, "special", place, report, insist=False)
    values = as_values(creature) | {"name": name, "origin": "original"}
    for target, picture in creature.pictures:
        values["description"] = values["description"].replace(f"({target}", f"({picture.path}")
    values = copier.pictures(without_defaults(values), lambda key: place, report)
    return {path: creature_text(values, path, book.root).encode(), **copier.files}


def design_files(root: Path, design: str, name: str) -> dict[Path, bytes]:
    """Return the files that copy a shipped design into a book, under a new name."""
    templates = SHIPPED / "templates"
    known = [USUAL_DESIGN, *sorted(folder.name for folder in (templates / DESIGNS).iterdir())]
    if design not in known:
        raise Refusal(f"there is no shipped design {quoted(design)}; use {listed(known, 'or')}")
    is_standard = design == USUAL_DESIGN
    home = templates if is_standard else templates / DESIGNS / design
    patterns = _STANDARD_DESIGN if is_standard else ("**/*.*",)
    files = sorted(file for pattern in patterns for file in home.glob(pattern))
    target = root / "templates" / DESIGNS / file_id(name)
    return {target / file.relative_to(home): file.read_bytes() for file in files}


def template_file(root: Path, name: str) -> dict[Path, bytes]:
    """Return the file that copies one shipped template into a book."""
    templates = SHIPPED / "templates"
    files = {f.relative_to(templates).as_posix(): f for f in templates.rglob("*") if f.is_file()}
    name = name.replace("\\", "/").removeprefix("templates/")
    if name not in files:
        hint = did_you_mean(name, files, "docs/templates.md lists them", 0.4)
        raise Refusal(f"there is no template {quoted(name)}; {hint}")
    return {root / "templates" / name: files[name].read_bytes()}


def wording_file(root: Path, language: str) -> dict[Path, bytes]:
    """Return a book's starting file for a language: our phrases in it, or else in English."""
    if not re.fullmatch("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", language):
        raise Refusal(f"{quoted(language)} is not a language's code, such as de or pt-BR")
    start = language if language in shipped_languages() else "en"
    return {root / "locales" / f"{language}.yaml": shipped_locale(start).encode()}
