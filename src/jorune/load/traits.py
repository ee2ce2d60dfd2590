"""The traits and proficiencies that a book knows: the shipped ones and its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.dice.roll import Roll
from jorune.files import SHIPPED
from jorune.load import document, folders
from jorune.load.assets.fonts import check_glyphs
from jorune.model.book import Face
from jorune.rules.effects import EFFECTS, Effect, Trait
from jorune.text.names import closest, folded, slug, sort_key

FOLDERS: dict[Literal["trait", "proficiency"], str] = {
    "trait": "traits",
    "proficiency": "proficiencies",
}


def _effect(values: dict[str, Any]) -> Effect:
    fields = {key: value for key, value in values.items() if key != "effect"}
    if "roll" in fields:
        fields["roll"] = Roll.parse(fields["roll"]) or fields["roll"]
    return EFFECTS[values["effect"]](**fields)


class TraitShelf:
    """A faulty file is kept as None, so that those who use it get no second message."""

    def __init__(self, root: Path, faces: Sequence[Face], report: Report) -> None:
        self.files: dict[str, Path] = {}
        self._traits: dict[str, Trait | None] = {}
        own: dict[str, Path] = {}
        for kind, folder in FOLDERS.items():
            # Only the top of the shipped folders is the rules'; beneath lies one book's homebrew.
            for path in sorted((SHIPPED / folder).glob("*.yaml")):
                if folded(path.stem) not in own:
                    self._add(path, kind, faces, report)
            for path, *_ in folders.index(root, folder, report).values():
                if (first := own.setdefault(folded(folders.id_of(path)), path)) != path:
                    folders.report_twin(path, first, report)
                self._add(path, kind, faces, report)
        self._by_name: dict[str, Trait] = {}
        for trait in self.sound.values():
            if (first_named := self._by_name.setdefault(folded(trait.name), trait)) != trait:
                # Point at the file that the book's author can change.
                mine, other = (
                    (trait, first_named) if folded(trait.id) in own else (first_named, trait)
                )
                problem = f"{quoted(mine.name)} is also the name of `{other.id}`"
                report.warn(mine.place, "duplicate-name", problem, "give it a name of its own")

    def _add(
        self,
        path: Path,
        kind: Literal["trait", "proficiency"],
        faces: Sequence[Face],
        report: Report,
    ) -> None:
        read, name = document.read(path, kind), slug(folders.id_of(path))
        report.extend(read.report)
        check_glyphs(read, faces, report)
        self.files[name] = path
        self._traits[folded(name)] = None
        if not read.report.failed:
            values = dict(read.values)
            values["effects"] = tuple(map(_effect, values.get("effects", ())))
            self._traits[folded(name)] = Trait(name, kind=kind, place=read.place("name"), **values)

    @property
    def sound(self) -> dict[str, Trait]:
        traits = sorted(filter(None, self._traits.values()), key=lambda t: sort_key(t.name))
        return {trait.id: trait for trait in traits}

    def get(self, word: str) -> Trait | None:
        return self._traits.get(folded(word), self._by_name.get(folded(word)))

    def find(self, word: str, key: str, place: Place, report: Report) -> Trait | None:
        """By id or by name. `key` is the creature's key that lists it."""
        if (trait := self.get(word)) or folded(word) in self._traits:
            return trait
        kind: Literal["trait", "proficiency"] = "trait" if key == "special" else "proficiency"
        if guess := closest(word, self.files):
            remedy = f"did you mean `{guess}`?"
        else:
            known = [trait.id for trait in self.sound.values() if trait.kind == kind][:12]
            file = quoted(f"{FOLDERS[kind]}/{word}.yaml")
            remedy = f"describe it in {file}, or use {listed(known, 'or')}"
        report.error(place, f"unknown-{kind}", f"unknown {kind} {quoted(word)}", remedy)
        return None
