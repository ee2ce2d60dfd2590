"""Which of a book's files and settings have changed, apart from its creatures' own."""

from dataclasses import dataclass, field
from pathlib import Path

from jorune.compare.version import Version, changed_keys, trait_values
from jorune.engine.plain import plain_rulings
from jorune.files import SHIPPED
from jorune.load import document, folders
from jorune.load.traits import FOLDERS
from jorune.text.names import folded

BookChanges = dict[str, tuple[object, object]]


@dataclass(frozen=True)
class FileChange:
    """A file that differs. `review` is rule, template or output if a reviewer must read it.

    `keys` are those that differ in a trait's file or a character's, each before and after.
    """

    file: str
    change: str
    review: str = ""
    keys: BookChanges = field(default_factory=dict)


def changed_settings(old: Version, new: Version) -> BookChanges:
    """Return each key of book.yaml that differs in effect, with each ruling on its own."""
    if not (old.has_book and new.has_book):
        return {}
    one, other = old.book.settings, new.book.settings
    changes: BookChanges = {
        key: (old.settings.get(key), new.settings.get(key))
        for key in changed_keys(old.settings, new.settings)
        if key not in ("format", "rulings") and getattr(one, key, 0) != getattr(other, key, 1)
    }
    before, after = plain_rulings(one.rulings), plain_rulings(other.rulings)
    keys = changed_keys(before, after)
    return changes | {f"rulings.{key}": (before[key], after[key]) for key in keys}


def _review(path: str, old: Version, new: Version) -> str:
    top, id = path.split("/")[0].lower(), folded(Path(path).stem)
    if top == "templates":
        return "template"
    rules = {folded(x.stem) for name in FOLDERS.values() for x in (SHIPPED / name).glob("*.yaml")}
    if top not in FOLDERS.values() or id not in rules:
        return ""
    before, after = (trait_values(side.folder.traits.get(id)) for side in (old, new))
    return "rule" if changed_keys(before, after) else ""


def _keys(path: str, old: Version, new: Version) -> BookChanges:
    if path.split("/")[0].lower() not in (*FOLDERS.values(), "characters"):
        return {}
    if Path(path).suffix.lower() not in folders.YAML_SUFFIXES:
        return {}
    kind = folders.kind_of(new.root / path)
    before, after = (
        document.read(side.root / path, kind).values if side.content(path) else {}
        for side in (old, new)
    )
    return {key: (before.get(key), after.get(key)) for key in changed_keys(before, after)}


def changed_files(old: Version, new: Version) -> list[FileChange]:
    found = []
    for path in sorted(old.files() | new.files()):
        before, after = old.content(path), new.content(path)
        if before == after:
            continue
        change = "added" if before is None else "removed" if after is None else "changed"
        if change == "changed":
            is_settings = new.root / path in folders.book_files(new.root)
            if is_settings and not (old.folder.settings_faulty or new.folder.settings_faulty):
                if not changed_settings(old, new):
                    continue
            elif not changed_keys(old.meaning(path), new.meaning(path)):
                continue
        found.append(FileChange(path, change, _review(path, old, new), _keys(path, old, new)))
    for path, digest in new.outputs.items():
        if digest != old.outputs.get(path) and Path(path).name != ".gitkeep":
            found.append(FileChange(path, "changed" if path in old.outputs else "added", "output"))
    return found
