"""Bringing the traits and pictures that a creature needs from one book into another."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jorune.diagnostics import BookError, Place, Report, quoted
from jorune.engine.effects import as_written
from jorune.engine.trait import Trait
from jorune.files import SHIPPED
from jorune.load import limits
from jorune.load.assets.locate import anywhere, locate
from jorune.load.assets.pictures import picture
from jorune.load.book_folder import BookFolder
from jorune.load.source import read_bytes
from jorune.load.traits import FOLDERS
from jorune.model.assets import IMAGE_SUFFIXES
from jorune.model.creature import Creature
from jorune.model.prose import ProseNode
from jorune.text.markdown.parse import parse


class Copier:
    """A copier of traits and pictures from the book `source` into the book `target`.

    It writes nothing: `files` gathers what must be written into the target, where nothing is ever
    replaced. `beside` is one more folder in which a picture may lie, such as that of an imported
    note.
    """

    def __init__(self, source: BookFolder, target: BookFolder, beside: Path | None = None) -> None:
        self.source, self.target, self.beside = source, target, beside
        self.files: dict[Path, bytes] = {}

    def trait(self, word: str, key: str, place: Place, report: Report, *, insist: bool) -> None:
        """Copy the trait that `word` names, unless the target has it already.

        If the target has a different trait of that name, that one is used with a warning. With
        `insist`, it is an error.
        """
        theirs, ours = self.source.traits.get(word), self.target.traits.get(word)
        if ours and theirs and theirs.example and not insist:
            return  # an example is only there for a book that has no trait of that name
        if not theirs:
            missing = Report()
            self.target.traits.find(word, key, place, missing)
            report.extend(replace(found, severity="warning") for found in missing)
        elif ours and _same_rules(ours, theirs):
            return
        elif self._can_be_copied(theirs, ours):
            content = read_bytes(self.source.traits.files[theirs.id], limits.FILE_BYTES)
            is_new = self._home_of(theirs) not in self.files
            self.files[self._home_of(theirs)] = content
            for effect in theirs.effects if is_new else ():
                if effect.unless:
                    self.trait(effect.unless, "special", place, report, insist=False)
                called = vars(effect).get("summoned")
                if called and not self.target.files_for(called.id):
                    problem = f"{quoted(theirs.name)} summons {quoted(called.id)}"
                    problem += ", which this book lacks"
                    report.warn(place, "unknown-creature", problem, "bring that creature in too")
        else:
            source = "jorune" if theirs.shipped else f"the book {quoted(self.source.root.name)}"
            problem = f"this book's {quoted(word)} differs from the one in {source}"
            remedy = "rename one of the two, or add --force to use this book's"
            if not insist:
                remedy = "this book's is used; to keep the other, copy it under a new name"
            (report.error if insist else report.warn)(place, "trait-differs", problem, remedy)

    def _home_of(self, trait: Trait) -> Path:
        return self.target.root / FOLDERS[trait.kind] / f"{trait.id}.yaml"

    def _can_be_copied(self, theirs: Trait, ours: Trait | None) -> bool:
        """Return whether the source's trait can be copied without changing the target's creatures.

        A copy would override a shipped trait, which is harmless only if no one in the target has
        that trait.
        """
        if self._home_of(theirs).exists() or theirs.shipped:
            return False
        if ours is None:
            return theirs.id not in self.target.traits.files
        return ours.shipped and not self.bearers(ours)

    def bearers(self, trait: Trait) -> list[Creature]:
        """Return the target's creatures and characters that have a trait."""
        files = (files[0] for files in self.target.files.values())
        everyone = [*filter(None, map(self.target.creature_at, files))]
        everyone += [member for party in self.target.parties.values() for member in party.members]
        return [creature for creature in everyone if trait in creature.traits]

    def pictures(
        self, values: dict[str, Any], place: Callable[[str], Place], report: Report
    ) -> dict[str, Any]:
        """Copy a creature's pictures, and return its values with the pictures' new paths.

        `place` gives the place of a key.
        """
        values = dict(values)
        if "image" in values:
            values["image"] = self._picture(values["image"], place("image"), report)
        for reference in parse(values.get("description", "")).root.walk():
            if reference.kind == "picture" and not reference.target.startswith("data:"):
                name = self._picture(reference.target, place("description"), report)
                values["description"] = _renamed(values["description"], reference, name)
        return values

    def _places(self) -> list[Path]:
        """Return the folders in which to look for a picture.

        The target's come last, since its own picture of that name may be a different one.
        """
        places = [self.source.root]
        if self.beside:
            vaults = [one for one in self.beside.parents if (one / ".obsidian").is_dir()]
            places += [self.beside, *vaults[:1]]
        root = self.target.root
        return sorted([*places, root], key=lambda x: (x.is_relative_to(root), x == SHIPPED))

    def _picture(self, name: str, place: Place, report: Report) -> str:
        lacking = Report()
        # Obsidian names a picture without its folder.
        for is_search, root in product([False] if "/" in name else [False, True], self._places()):
            homes = anywhere(name, root) if is_search and root != SHIPPED else []
            homes = [root / "creatures", root, *homes]
            try:
                file = locate(name, homes, root, place, "image")
                if file.suffix.lower() not in IMAGE_SUFFIXES:
                    picture(name, homes, root, place)  # only a picture is ever copied
                content = read_bytes(file, limits.IMAGE_BYTES)
            except BookError as error:
                lacking = Report(error.diagnostics)
                continue
            own = self.target.root
            if file.is_relative_to(own):
                is_as_named = file in (own / name, own / "creatures" / name)
                return name if is_as_named else file.relative_to(own).as_posix()
            wanted = file.relative_to(root) if root == self.source.root else Path("art", file.name)
            return self._room_for(wanted, content).as_posix()
        report.extend(replace(found, severity="warning") for found in lacking)
        return name

    def _room_for(self, wanted: Path, content: bytes) -> Path:
        """Claim `wanted` for a picture or, if a different one has it, the next free path."""
        for number in count(1):
            path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
            file = self.target.root / path
            if file.is_file() and file.read_bytes() == content:
                return path
            if not os.path.lexists(file) and self.files.setdefault(file, content) == content:
                return path
        raise AssertionError


def _renamed(text: str, picture: ProseNode, name: str) -> str:
    """Return the text with this picture's file named afresh, however it was spelled."""
    if name == picture.target:
        return text
    new = name if picture.typed.startswith("![[") else name.replace(" ", "%20")
    for old in (picture.target, picture.target.replace(" ", "%20"), quote(picture.target)):
        if old in picture.typed:
            head, _, tail = picture.typed.rpartition(old)
            return text.replace(picture.typed, head + new + tail)
    return re.sub(rf"(?m)(?<=\]:) *<?{re.escape(picture.target)}>?", lambda _: f" {new}", text)


def _same_rules(one: Trait, other: Trait) -> bool:
    ours, theirs = ([*map(as_written, trait.effects), trait.kind] for trait in (one, other))
    acts_alike = ours == theirs
    return acts_alike and one.text.split() == other.text.split()
