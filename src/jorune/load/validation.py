"""Checking whatever paths a user names: books, folders in them, or single files."""

from collections.abc import Sequence
from pathlib import Path

from jorune.diagnostics import Place, Report
from jorune.files import absolute, shown
from jorune.load import document, folders
from jorune.load.book import default_root, read_book
from jorune.load.book_folder import BookFolder
from jorune.load.settings.templates import read_templates
from jorune.model.book import USUAL_DESIGN


def validate(paths: Sequence[Path]) -> tuple[Report, int]:
    """Check these paths. Return every diagnostic, and how many creatures were checked."""
    report, count = Report(), 0
    parts: dict[Path, list[Path]] = {}
    for path in map(absolute, paths):
        root = folders.book_around(path)
        if root and path in folders.book_files(root):
            path = root
        if path == root or (path.is_dir() and folders.named(path, "creatures")):
            with report.gathering():
                count += _validate_book(path, report)
            continue
        files = folders.files_at(path, root, report)
        if path.is_dir() and not files:
            problem, remedy = "there is no book or YAML file here", "start one with `jorune init`"
            report.error(Place(shown(path)), "no-book", problem, remedy)
        for file in files:
            parts.setdefault(default_root(file), []).append(file)
    for root, files in parts.items():
        with report.gathering():
            count += _validate_part(root, files, report)
    return report, count


def _validate_book(root: Path, report: Report) -> int:
    folder = BookFolder(root)
    settings = read_book(folder).settings
    if folders.named(root, "templates") or settings.design != USUAL_DESIGN:
        read_templates(folder.root, settings, report)
    report.extend([*folder.report, *folder.party_report])
    return len(folder.creatures)


def _validate_part(root: Path, files: list[Path], report: Report) -> int:
    """Report on these files, and on the errors of whatever keeps them from loading."""
    folder, names = BookFolder(root), {shown(file) for file in files}
    kinds = {file: folders.kind_of(file) for file in files}
    loaded = [folder.creature_at(file) for file, kind in kinds.items() if kind == "creature"]
    parties = [folder.party_at(file) for file, kind in kinds.items() if kind == "party"]
    for file, kind in kinds.items():
        if kind in ("chapter", "template") and not file.exists():
            problem = "there is no such file"
            report.error(Place(shown(file)), "unreadable", problem, "check its name")
        elif kind not in ("creature", "party", "chapter", "template"):
            report.extend(document.read(file, kind).report)
    if "template" in kinds.values():
        read_templates(root, folder.settings, folder.report)
    if not all([*loaded, *parties]) or folder.settings_faulty:
        report.extend(folder.report.errors)
    if any(file.is_relative_to(root) for file in files):
        read_book(folder)  # a clash of ids or names shows only beside the others
    found = [*folder.report, *folder.party_report]
    report.extend(one for one in found if one.place.file in names or one.other_file in names)
    return len(loaded)
