"""Checking whatever paths a user names: books, folders in them, or single files."""

from collections.abc import Sequence
from pathlib import Path

from jorune.diagnostics import BookError, Place, Report
from jorune.files import absolute, shown
from jorune.load import document, folders
from jorune.load.assets.templates import read_templates
from jorune.load.book import Shelf, default_root


def validate(paths: Sequence[Path]) -> tuple[Report, int]:
    """Every diagnostic, and how many creatures were checked."""
    report, count = Report(), 0
    parts: dict[Path, list[Path]] = {}
    for path in map(absolute, paths):
        root = folders.book_around(path)
        if root and path in folders.book_files(root):
            path = root
        try:
            if path == root or (path.is_dir() and folders.named(path, "creatures")):
                shelf = Shelf(path)
                shelf.book()
                if folders.named(path, "templates"):
                    read_templates(shelf.root, report)
                report.extend(shelf.report)
                count += len(shelf.creatures)
                continue
        except BookError as error:
            report.extend(error.diagnostics)
            continue
        files = folders.files_at(path, root, report)
        if path.is_dir() and not files:
            problem, remedy = "there is no book or YAML file here", "start one with `jorune init`"
            report.error(Place(shown(path)), "no-book", problem, remedy)
        for file in files:
            parts.setdefault(default_root(file), []).append(file)
    for root, files in parts.items():
        try:
            count += _validate_part(root, files, report)
        except BookError as error:
            report.extend(error.diagnostics)
    return report, count


def _validate_part(root: Path, files: list[Path], report: Report) -> int:
    """Report on these files, and on the errors of whatever keeps them from loading."""
    shelf, names = Shelf(root), {shown(file) for file in files}
    creatures = [file for file in files if folders.kind_of(file) == "creature"]
    for file in set(files) - set(creatures):
        report.extend(document.read(file, folders.kind_of(file)).report)
    loaded = [shelf.creature_at(file) for file in creatures]
    if not all(loaded) or shelf.settings_faulty:
        report.extend(found for found in shelf.report if found.severity == "error")
    if any(file.is_relative_to(root) for file in creatures):
        shelf.book()  # a clash of ids or names shows only beside the others
    report.extend(
        found
        for found in shelf.report
        if found.place.file in names
        or (found.code.startswith("duplicate-") and found.problem.split(" ")[-1] in names)
    )
    return len(creatures)
