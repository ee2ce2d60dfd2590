"""A file's values as a form holds them, and what a form holds as a file's values.

The two differ in small ways. A form has blank fields and rows. It keeps an author's own labels as
a list of pairs, since a browser would reorder those that are numbers, and merge those that repeat.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jorune.diagnostics import quoted
from jorune.editor.messages import Plain
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import as_values, not_inherited
from jorune.load.schema import check, old_school
from jorune.load.schema.normalise import Trail
from jorune.load.schema.spellings import Schema
from jorune.rewrite.spelling import spelled
from jorune.text.names import tidied


class FieldFault(Exception):
    """Something in a form that no file could hold. Its arguments are a problem and its remedy."""

    def __init__(self, trail: Trail, problem: str, remedy: str) -> None:
        super().__init__(problem, remedy)
        self.trail = trail


def for_a_form(value: Any, rules: Schema, key: str = "") -> Any:
    if isinstance(value, list):
        return [for_a_form(item, rules["items"]) for item in value]
    if not isinstance(value, dict):
        return spelled(key, value) if key == "hd" and isinstance(value, str) else value
    if not (known := rules["properties"]):
        return list(map(list, value.items()))
    return {name: for_a_form(one, known[name], name) for name, one in value.items()}


def _labelled(pairs: list[list[str]], trail: Trail) -> dict[str, str]:
    found: dict[str, str] = {}
    for typed, text in pairs:
        if (label := " ".join(tidied(typed).split())) in found:
            raise FieldFault(trail, f"two have the label {quoted(label)}", "change one of them")
        if text.strip() and not label:
            raise FieldFault(trail, f"{quoted(text)} has no label", "give it one")
        found |= {label: text} if label else {}
    return found


def for_a_file(value: Any, rules: Schema, trail: Trail) -> Any:
    """Return a field's value without its blanks, or None if it is blank. Raises `FieldFault`."""
    if isinstance(value, list) and rules.get("properties") == {}:
        return _labelled(value, trail)
    if isinstance(value, list) and "items" in rules:
        items = (for_a_file(one, rules["items"], (*trail, n)) for n, one in enumerate(value))
        return [item for item in items if item is not None]
    if isinstance(value, dict) and (known := rules.get("properties")):
        own = {x: for_a_file(one, known.get(x, {}), (*trail, x)) for x, one in value.items()}
        own = {key: one for key, one in own.items() if one is not None}
        return own if own or isinstance(trail[-1], int) else None
    if not isinstance(value, str):
        return value
    if trail[-1] == "hd" and old_school.may_be_a_range(dice := value.strip()):
        remedy = f"pick one number, or write {dice.replace('-', 'd6-')} to take away"
        raise FieldFault(trail, f"{quoted(dice)} may be a range of hit dice", remedy)
    return value if value.strip() else None


def inherited(root: Path, kind: str, values: Mapping[str, Any]) -> Plain:
    """Return what a variant takes from its parent, or what each of a party's members does."""
    everyone = values.get("members", []) if kind == "party" else [values]
    folder = BookFolder(root) if any("extends" in one for one in everyone) else None

    def taken_by(own: Mapping[str, Any]) -> Any:
        files = folder.files_for(own["extends"]) if folder and "extends" in own else []
        if not (folder and files and (parent := folder.creature_at(files[0]))):
            return {}
        dropped = not_inherited(own, parent.frequency)
        kept = {key: value for key, value in as_values(parent).items() if key not in dropped}
        return for_a_form(kept, check.schema("creature"))

    found = list(map(taken_by, everyone))
    return {"members": found} if kind == "party" else found[0]
