"""The traits and proficiencies that a book knows: its own, the rules' and the shipped examples."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.engine.effects import effect_from
from jorune.engine.effects.effect import Effect
from jorune.engine.effects.trigger import On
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

# The examples that only adjust a beast. The others are a library, and are read when asked for.
_ADJUSTMENTS = (
    "armoured-hide", "pounce", "regeneration", "skittish", "spit", "tiring", "venom", "wins-ties",
)  # fmt: skip

# From an effect and the place of a name in it: the effect with what that names, and whether that is
# a secret. None means that it is faulty or unknown, which has been reported.
Linker = Callable[[Effect, Place], tuple[Effect, bool] | None]


def check_effect(effect: Effect, place: Callable[[str], Place], report: Report) -> None:
    """Make the checks that no schema can."""
    if effect.trigger and (chance := effect.trigger.odds) and chance.most > chance.sides:
        problem = f"no die of {chance.sides} sides has {chance.most} that count"
        report.error(place("chance"), "bad-value", problem, "put the smaller first, as in 2 in 6")
    if effect.trigger and not effect.trigger.to and effect.is_a_boon:
        problem = "this helps its opponent, who is the target unless `to` names another"
        remedy = "write `to: self`, or `to: opponent` if that is meant"
        report.warn(place("on"), "bad-value", problem, remedy)
    if not (when := effect.when) or when.to_round is None:
        return
    has_no_opening = effect.trigger and effect.trigger.on != On.DROP
    rounds = range(
        max(when.from_round, 1 if when.every or has_no_opening else 0), when.to_round + 1
    )
    if when.to_round < when.from_round:
        problem = f"no round is from {when.from_round} to {when.to_round}, so this never acts"
        report.error(place("when"), "bad-value", problem, "make `to_round` the later of the two")
    elif all(number % (when.every or 1) for number in rounds):
        problem = f"it is over by round {when.to_round}, before it could first act"
        report.warn(place("when"), "idle-trait", problem, "make `to_round` later")


def _trait(read: Document, kind: TraitKind, path: Path, report: Report) -> Trait | None:
    found, name = Report(read.report), slug(folders.id_of(path))
    effects = tuple(map(effect_from, read.values.get("effects", ())))
    for number, effect in enumerate(effects):
        check_effect(effect, partial(read.place, "effects", number), found)
    report.extend(found)
    if found.failed:
        return None
    is_example = path.parent == EXAMPLES
    values: dict[str, Any] = {**read.values, "effects": effects, "kind": kind}
    values["shipped"] = is_example or path.parent == SHIPPED / FOLDERS[kind]
    values["in_library"] = is_example and name not in _ADJUSTMENTS
    return Trait(name, example=is_example, is_named=is_example and not effects, **values)


@cache
def _from_the_library(path: Path) -> Trait:
    trait = _trait(document.read(path, "trait"), "trait", path, Report())
    assert trait
    return trait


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
        self._documents: dict[str, Document] = {}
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
        taken = self._traits.keys() | self._by_name.keys()
        examples = {folded(path.stem): path for path in sorted(EXAMPLES.glob("*.yaml"))}
        self._library = {name: path for name, path in examples.items() if name not in taken}
        for name in filter(self._library.__contains__, map(folded, _ADJUSTMENTS)):
            self._add(self._library.pop(name), "trait")
        self.link("unless", self._with_what_it_spares)
        for name in {x.unless for one in self.sound.values() for x in one.effects if x.unless}:
            if named := self.get(name):
                self._traits[folded(name)] = replace(named, is_named=True)

    def _add(self, path: Path, kind: TraitKind) -> None:
        read, name = document.read(path, kind), slug(folders.id_of(path))
        check_glyphs(read, self._faces, self._report)
        self.links += read.check_prose(("text", "ruling"), self._report)
        self.files[name], self._documents[name] = path, read
        if trait := _trait(read, kind, path, self._report):
            self.places[name] = read.place("name")
        self._traits[folded(name)] = trait

    def link(self, key: str, linked: Linker) -> None:
        """Have each effect that names something by this key replaced, once that has been found.

        A trait that would give a secret away is a secret too.
        """
        for trait in list(filter(None, self._traits.values())):
            self._link(trait, key, linked)

    def _link(self, trait: Trait, key: str, linked: Linker) -> None:
        place = partial(self._documents[trait.id].place, "effects")
        found = [
            linked(effect, place(at, key)) if getattr(effect, key, None) else (effect, False)
            for at, effect in enumerate(trait.effects)
        ]
        sound = list(filter(None, found))
        effects, secrets = tuple(one for one, _ in sound), [secret for _, secret in sound]
        trait = replace(trait, effects=effects, secret=trait.secret or any(secrets))
        self._traits[folded(trait.id)] = trait if all(found) else None

    def _with_what_it_spares(self, effect: Effect, place: Place) -> tuple[Effect, bool] | None:
        if not (other := self.find(effect.unless or "", "special", place, self._report)):
            return None
        return replace(effect, unless=other.id, unless_name=other.name), other.secret

    @property
    def library(self) -> dict[str, Trait]:
        """The library's examples that nothing has asked for, by id."""

        def named(effect: Effect) -> Effect:
            path = self._library.get(folded(effect.unless or ""))
            other = _from_the_library(path) if path else self.get(effect.unless or "")
            return replace(effect, unless=other.id, unless_name=other.name) if other else effect

        traits = map(_from_the_library, self._library.values())
        return {one.id: replace(one, effects=tuple(map(named, one.effects))) for one in traits}

    @property
    def sound(self) -> dict[str, Trait]:
        """The traits whose files have no error, by id, in order of name."""
        traits = filter(None, self._traits.values())
        return {t.id: t for t in sorted(traits, key=lambda t: sort_key(t.name, self._language))}

    def get(self, word: str) -> Trait | None:
        if path := self._library.pop(name := folded(word), None):
            self._add(path, "trait")
            self._link(_from_the_library(path), "unless", self._with_what_it_spares)
        if name not in self._traits and name in self._by_name:
            name = folded(self._by_name[name].id)
        return self._traits.get(name)

    def find(self, word: str, key: str, place: Place, report: Report) -> Trait | None:
        """Return the trait with this id or name, or None. An unknown one is reported.

        `key` is the creature's key that lists it.
        """
        if (trait := self.get(word)) or folded(word) in self._traits.keys() | self._by_name.keys():
            return trait
        kind: TraitKind = "trait" if key == "special" else "proficiency"
        known = listed([trait.id for trait in self.sound.values() if trait.kind == kind][:20], "or")
        file = quoted(f"{FOLDERS[kind]}/{word}.yaml")
        remedy = did_you_mean(
            word,
            [*self.files, *(x.stem for x in self._library.values())],
            f"describe it in {file}, or use {known}",
        )
        report.error(place, f"unknown-{kind}", f"unknown {kind} {quoted(word)}", remedy)
        return None
