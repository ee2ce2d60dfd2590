"""The traits and proficiencies that a book knows: its own, the rules' and the shipped examples."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.engine.effects import effect_from
from jorune.engine.effects.effect import Effect
from jorune.engine.trait import Trait, TraitKind
from jorune.files import SHIPPED
from jorune.load import document, folders
from jorune.load.document import Document
from jorune.load.fonts import check_glyphs
from jorune.load.references import Found
from jorune.model.assets import Face
from jorune.text.names import did_you_mean, folded, slug
from jorune.text.sorting import sort_key

FOLDERS: dict[TraitKind, str] = {"trait": "traits", "proficiency": "proficiencies"}
EXAMPLES = SHIPPED / "traits" / "examples"


def _check_when(effect: Effect, place: Place, report: Report) -> None:
    if not (when := effect.when):
        return
    if effect.forbids_when():
        problem = "`when` means nothing to a roll at `opening`, which comes once, before round 1"
        report.error(place, "unknown-key", problem, "delete it")
    elif when.to_round is not None and when.to_round < when.from_round:
        problem = f"no round is from {when.from_round} to {when.to_round}, so this never acts"
        report.error(place, "bad-value", problem, "make `to_round` the later of the two")


class KnownTraits:
    """The traits and proficiencies that a book's creatures may list, by id and by name.

    A faulty file is kept as None, so that the creatures that use it get no second message.
    """

    def __init__(self, root: Path, faces: Sequence[Face], report: Report, language: str) -> None:
        self.files: dict[str, Path] = {}
        self.places: dict[str, Place] = {}
        self.links: list[Found] = []
        self._traits: dict[str, Trait | None] = {}
        self._faces, self._report, self._language = faces, report, language
        own: dict[str, Path] = {}
        for kind, folder in FOLDERS.items():
            # Only the top of the shipped folders is the rules'; beneath lies one book's homebrew.
            for path in sorted((SHIPPED / folder).glob("*.yaml")):
                if folded(path.stem) not in own:
                    self._add(path, kind)
            for path, *_ in folders.index(root, folder, report).values():
                if (first := own.setdefault(folded(folders.id_of(path)), path)) != path:
                    folders.report_twin(path, first, report)
                self._add(path, kind)
        self._by_name: dict[str, Trait] = {}
        for trait in self.sound.values():
            if (namesake := self._by_name.setdefault(folded(trait.name), trait)) != trait:
                # Point at the file that the book's author can change.
                mine, other = (trait, namesake) if folded(trait.id) in own else (namesake, trait)
                problem = f"{quoted(mine.name)} is also the name of `{other.id}`"
                remedy = "give it a name of its own"
                place, file = self.places[mine.id], self.places[other.id].file
                report.warn(place, "duplicate-name", problem, remedy, other=file)
        # An example's id is its name, so one test finds a trait of the book's that has either.
        for path in sorted(EXAMPLES.glob("*.yaml")):
            if folded(path.stem) not in self._traits.keys() | self._by_name.keys():
                self._add(path, "trait")

    def _add(self, path: Path, kind: TraitKind) -> None:
        read, name = document.read(path, kind), slug(folders.id_of(path))
        check_glyphs(read, self._faces, self._report)
        self.links += read.check_prose(("text", "ruling"), self._report)
        self.files[name] = path
        self._traits[folded(name)] = self._trait(read, name, kind, path)

    def _trait(self, read: Document, name: str, kind: TraitKind, path: Path) -> Trait | None:
        found = Report(read.report)
        effects = tuple(map(effect_from, read.values.get("effects", ())))
        for number, effect in enumerate(effects):
            _check_when(effect, read.place("effects", number, "when"), found)
        self._report.extend(found)
        if found.failed:
            return None
        is_example = path.parent == EXAMPLES
        is_shipped = is_example or path.parent == SHIPPED / FOLDERS[kind]
        values: dict[str, Any] = {**read.values, "effects": effects}
        self.places[name] = read.place("name")
        return Trait(name, kind=kind, shipped=is_shipped, example=is_example, **values)

    @property
    def sound(self) -> dict[str, Trait]:
        """The traits whose files have no error, by id, in order of name."""
        traits = filter(None, self._traits.values())
        return {t.id: t for t in sorted(traits, key=lambda t: sort_key(t.name, self._language))}

    def get(self, word: str) -> Trait | None:
        return self._traits.get(folded(word), self._by_name.get(folded(word)))

    def find(self, word: str, key: str, place: Place, report: Report) -> Trait | None:
        """Return the trait with this id or name, or None. An unknown one is reported.

        `key` is the creature's key that lists it.
        """
        if (trait := self.get(word)) or folded(word) in self._traits:
            return trait
        kind: TraitKind = "trait" if key == "special" else "proficiency"
        known = listed([trait.id for trait in self.sound.values() if trait.kind == kind][:20], "or")
        file = quoted(f"{FOLDERS[kind]}/{word}.yaml")
        remedy = did_you_mean(word, self.files, f"describe it in {file}, or use {known}")
        report.error(place, f"unknown-{kind}", f"unknown {kind} {quoted(word)}", remedy)
        return None
