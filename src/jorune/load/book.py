"""A book's folder, whose creatures are read only when they are asked for."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from jorune.diagnostics import BookError, Place, Report, quoted
from jorune.engine.trait import Trait
from jorune.files import SHIPPED, absolute, shown
from jorune.load import document, folders, limits
from jorune.load.assets.locate import forget_files
from jorune.load.creatures import PROSE, CreatureFields, CreatureReader
from jorune.load.document import Document
from jorune.load.habitats import mistyped
from jorune.load.parties import read_party
from jorune.load.references import Found, check_links
from jorune.load.settings.reader import book_document, read_settings
from jorune.load.traits import KnownTraits
from jorune.model.book import Book
from jorune.model.contents import USUAL_CONTENTS, Chapter, Contents
from jorune.model.creature import Creature
from jorune.model.party import Party
from jorune.text.names import closest, how_to_name, same_id
from jorune.text.sorting import sort_key

_FAULTY = CreatureFields(sound=False)


def default_root(near: Path | None = None) -> Path:
    """The book around a file or the working folder, else the shipped one."""
    return (near and folders.book_around(near)) or folders.book_around(Path.cwd()) or SHIPPED


def _unpublished(traits: Iterable[Trait], everyone: list[Creature]) -> tuple[str, ...]:
    used = {trait.id for one in everyone for trait in one.special if not trait.shipped}
    telltale = used - {trait.id for one in everyone if not one.secret for trait in one.special}
    return tuple(one.id for one in traits if one.secret or one.id in telltale)


class BookFolder:
    """`creatures`, `characters` and `files` give the files that have each id."""

    def __init__(self, root: Path) -> None:
        self.root, self.report = absolute(root), Report()
        self._document = book_document(self.root, self.report)
        self.settings = settings = read_settings(self._document, self.root, self.report)
        self.settings_faulty = self.report.failed
        self.traits = KnownTraits(self.root, settings.fonts, self.report, settings.language)
        self.creatures = self._index("creatures", limits.CREATURES, self.report)
        self.characters = self._index("characters", limits.CHARACTERS, self.report)
        for name in self.creatures.keys() & self.characters.keys():
            folders.report_twin(self.characters[name][0], self.creatures[name][0], self.report)
        shipped = folders.index(SHIPPED, "characters", self.report)
        self.characters = self.characters or shipped
        # The shipped characters can be named even where a book's own replace them in its tables.
        self.files = shipped | self.characters | self.creatures
        self.reader = CreatureReader(settings, self.traits, self.report)
        # Kept apart, so that a slip in a GM's party never stops the bestiary from printing.
        self.party_report = Report()
        self._fields: dict[Path, tuple[CreatureFields, Place]] = {}
        self._links: list[Found] = []
        self.faulty: set[str] = set()  # the ids of creatures, once the whole book has been read

    def _index(self, folder: str, limit: int, report: Report) -> dict[str, list[Path]]:
        """Return a folder's files by id. Too many creatures stop the reading at once."""
        found = folders.index(self.root, folder, report)
        if len(found) > limit:
            problem = f"there are {len(found):,} {folder}, over the limit of {limit:,}"
            place = Place(shown(self.root / folder))
            report.error(place, "too-large", problem, "split them between books")
            if folder == "creatures":
                raise BookError(report)
        return dict(islice(found.items(), 2 * limit))

    def creature_at(self, path: Path) -> Creature | None:
        """The creature in a file, in the book or loose. None if it or what it uses is faulty."""
        path = absolute(path)
        return self.reader.finish(folders.id_of(path), *self._fields_at(path))

    def _fields_at(self, path: Path) -> tuple[CreatureFields, Place]:
        # A loop rather than recursion: a line of variants may be as long as the book.
        line: dict[Path, Document] = {}
        parents: dict[Path, str] = {}
        current, parent = path, CreatureFields()
        while current not in self._fields:
            read = line[current] = document.read(current, "creature")
            if "extends" not in read.values:
                break
            if not (above := self._parent(current, line)):
                parent = _FAULTY
                break
            parents[current], current = folders.id_of(above), above
        else:
            parent = self._fields[current][0]
        for file, read in reversed(line.items()):
            is_in_book = file.parts[: len(self.root.parts)] == self.root.parts
            homes = [file.parent, self.root if is_in_book else file.parent]
            parent = self.reader.fields(read, parent, homes)
            parent.fields["parent"] = parents.get(file, "")
            self._links += read.check_prose(PROSE, self.report)
            self._fields[file] = parent, read.place("name" if "name" in read.values else "extends")
        return self._fields[path]

    def _extended(self, word: str, place: Place, report: Report) -> Path | None:
        if found := self.files_for(word):
            return found[0]
        problem = f"this book has no creature {quoted(word)} to extend"
        renamed = "if its file was renamed, put the new id here; " if how_to_name(word) else ""
        report.error(place, "unknown-creature", problem, renamed + self.suggestion(word))
        return None

    def _parent(self, path: Path, line: dict[Path, Document]) -> Path | None:
        place = line[path].place("extends")
        found = self._extended(line[path].values["extends"], place, self.report)
        if found not in line:
            return found
        assert found
        circle = [folders.id_of(file) for file in [*list(line)[list(line).index(found) :], found]]
        circle = circle if len(circle) < 10 else [*circle[:4], "…", *circle[-4:]]
        problem = f"`extends` goes round in a circle ({' → '.join(circle)})"
        self.report.error(place, "extends-cycle", problem, "give one of them its own stats")
        return None

    def files_for(self, word: str) -> list[Path]:
        """The files with this id, which may be typed as a name is: `Giant Python`."""
        return by_id(self.files, word)

    def suggestion(self, word: str, others: tuple[str, ...] = ()) -> str:
        names = [*self.files, *others]
        if advice := how_to_name(word):
            return advice
        partial = [name for name in names if len(word) > 2 and same_id(word) in name]
        if guess := (partial[0] if partial else closest(word, names)):
            return f"did you mean `{guess}`?"
        return "an id is the name of a file in `creatures/` or `characters/`, without `.yaml`"

    def require(self, creature: Creature | None) -> Creature:
        if creature is None or self.settings_faulty:
            raise BookError(self.report)
        return creature

    @cached_property
    def party_files(self) -> dict[str, list[Path]]:
        found = self._index("parties", limits.PARTIES, self.party_report)
        for name in found.keys() & (self.creatures.keys() | self.characters.keys()):
            folders.report_twin(found[name][0], self.files[name][0], self.party_report)
        return found

    def party_at(self, path: Path) -> Party | None:
        def extended(word: str, place: Place) -> CreatureFields:
            file = self._extended(word, place, self.party_report)
            return self._fields_at(file)[0] if file else _FAULTY

        reader = CreatureReader(self.settings, self.traits, self.party_report)
        return read_party(absolute(path), self.root, reader, extended, self.creatures)

    @cached_property
    def parties(self) -> dict[str, Party]:
        """The sound ones."""
        found = (self.party_at(files[0]) for files in self.party_files.values())
        return {party.id: party for party in found if party}

    def party_called(self, word: str) -> Party | None:
        """Raises `BookError` if there is one, but it is faulty."""
        if not (files := by_id(self.party_files, word)):
            return None
        if len(files) > 1 or not (party := self.party_at(files[0])):
            raise BookError([*self.party_report, *self.report.errors])
        return party

    def _all(self, files: dict[str, list[Path]]) -> list[Creature]:
        found = [self.creature_at(path) for paths in files.values() for path in paths]
        by_name: dict[str, Creature] = {}
        for creature in filter(None, found):
            first = by_name.setdefault(same_id(creature.name), creature)
            if same_id(first.id) != same_id(creature.id):
                other, remedy = first.place.file, "give each its own"
                problem = f"{quoted(creature.name)} is also the name in {other}"
                self.report.warn(creature.place, "duplicate-name", problem, remedy, other=other)
        return list(filter(None, found))

    def _check_habitats(self, creatures: list[Creature]) -> None:
        for creature, habitat, meant in mistyped(creatures):
            read = document.read(self.files_for(creature.id)[0], "creature")
            problem = f"no other creature lives in {quoted(habitat)}"
            remedy = f"did you mean {quoted(meant)}?"
            self.report.warn(read.place("habitat"), "lone-habitat", problem, remedy)

    def yardsticks(self) -> list[Creature]:
        """The characters, from weakest to strongest."""
        return sorted(
            self._all(self.characters), key=lambda c: (c.hit_points.mean, c.strength, c.id)
        )

    def _contents(
        self, creatures: list[Creature]
    ) -> tuple[Contents, dict[str, tuple[Creature, int]]]:
        """Return the book's parts and the statlines that it quotes, and check all its links."""
        read, contents = self._document, USUAL_CONTENTS
        sound = {same_id(creature.id) for creature in creatures}

        def is_faulty(word: str) -> bool:
            """Whether this creature is, or with no word whether any is."""
            if not word:
                return len(sound) < len(self.creatures)
            return any(same_id(folders.id_of(f)) not in sound for f in by_id(self.creatures, word))

        own = read.check_prose(("introduction", "blurb", "licence"), self.report) if read else []
        found: dict[Chapter | None, list[Found]] = {None: self._links + self.traits.links + own}
        if read and "contents" in read.values:
            from jorune.load.contents.reader import (
                ContentsReader,
            )  # Markdown's parser is slow to load

            words = enumerate(read.values["contents"])
            items = [(word, read.place("contents", n)) for n, word in words]
            reader = ContentsReader(self.root, self.settings, creatures, is_faulty, self.report)
            contents = reader.read(items, read.place("contents"))
            found.update(reader.found.items())
        elif read and not read.excuses("contents"):
            folders.report_unlisted_chapters(self.root, (), self.report)
        if not any(found.values()):
            return contents, {}
        from jorune.load.contents.statlines import statlines_among
        from jorune.text.links import Destinations

        destinations = Destinations(creatures, contents, self.traits.sound.values())
        for here, links in found.items():
            check_links(links, destinations, is_faulty, self.report, here)
        everything = [one for links in found.values() for one in links]
        return contents, statlines_among(everything, self, destinations)

    def book(self, last_good: Iterable[Creature] = ()) -> Book:
        """Read everything. What is faulty is left out, and is in `report` or `party_report`.

        Any of `last_good` whose file is now faulty stands in for it, for a preview.
        """
        forget_files()
        if self.root.is_dir():
            folders.report_strays(self.root, self.report)
        language, creatures = self.settings.language, self._all(self.creatures)
        self.faulty = self.creatures.keys() - {same_id(one.id) for one in creatures}
        creatures += [one for one in last_good if same_id(one.id) in self.faulty]
        creatures.sort(key=lambda c: (sort_key(c.name, language), c.id))
        self._check_habitats(creatures)
        characters, (contents, statlines) = self.yardsticks(), self._contents(creatures)
        used = {trait.id for one in creatures + characters for trait in one.special}
        traits = self.traits.sound
        unused = {name: one for name, one in traits.items() if one.example and name not in used}
        everyone = [*creatures, *characters, *(one for one, _ in statlines.values())]
        everyone += [member for party in self.parties.values() for member in party.members]
        book = Book(
            self.settings,
            {creature.id: creature for creature in creatures},
            {character.id: character for character in characters},
            {name: trait for name, trait in traits.items() if name not in unused},
            self.root,
            contents=contents,
            parties=self.parties,
            examples=unused,
            statlines=statlines,
            trait_places=self.traits.places,
            unpublished_traits=_unpublished(traits.values(), everyone),
        )
        for path in {picture.path for picture in book.pictures()} - {""}:
            folders.check_name(self.root / path, self.root, self.report)
        return replace(book, warnings=tuple(f for f in self.report if f.severity == "warning"))

    def checked_book(self) -> Book:
        book = self.book()
        self.report.raise_errors()
        return book


def by_id(files: dict[str, list[Path]], word: str) -> list[Path]:
    return files.get(same_id(word)) or files.get(same_id("-".join(word.split())), [])


def load_book(path: str | os.PathLike[str]) -> Book:
    """The book in a folder. Raises `BookError` with every fault of every file."""
    folder = Path(path)
    return BookFolder(folder.parent if folder.is_file() else folder).checked_book()


def load_creature(path: str | os.PathLike[str]) -> Creature:
    """The creature in a file, with the traits and rulings of the book around it."""
    folder = BookFolder(default_root(Path(path)))
    return folder.require(folder.creature_at(Path(path)))
