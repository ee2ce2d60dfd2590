"""A book's folder, whose creatures are read only when they are asked for."""

import os
from pathlib import Path

from jorune.diagnostics import BookError, Place, Report, fault, quoted
from jorune.files import SHIPPED, absolute, shown
from jorune.load import document, folders, limits
from jorune.load.creatures import Draft, Drafter
from jorune.load.document import Document
from jorune.load.settings import read_settings
from jorune.load.traits import TraitShelf
from jorune.model.book import Book
from jorune.model.creature import Creature
from jorune.text.names import closest, same_id, sort_key

_FAULTY = Draft(sound=False)


def default_root(near: Path | None = None) -> Path:
    """The book around a file or the working folder, else the shipped one."""
    return (near and folders.book_around(near)) or folders.book_around(Path.cwd()) or SHIPPED


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root, self.report = absolute(root), Report()
        self.settings = read_settings(self.root, self.report)
        self.settings_faulty = self.report.failed
        self.traits = TraitShelf(self.root, self.settings.fonts, self.report)
        self.creatures = self._index("creatures", limits.CREATURES)
        self.characters = self._index("characters", limits.CHARACTERS)
        for name in self.creatures.keys() & self.characters.keys():
            folders.report_twin(self.characters[name][0], self.creatures[name][0], self.report)
        shipped = folders.index(SHIPPED, "characters", self.report)
        self.characters = self.characters or shipped
        # The shipped characters can be named even where a book's own replace them in its tables.
        self.files = shipped | self.characters | self.creatures
        self._drafter = Drafter(self.settings, self.traits, self.report)
        self._drafts: dict[Path, tuple[Draft, Place]] = {}

    def _index(self, folder: str, limit: int) -> dict[str, list[Path]]:
        found = folders.index(self.root, folder, self.report)
        if len(found) > limit:
            problem = f"there are {len(found):,} {folder}, over the limit of {limit:,}"
            place = Place(shown(self.root / folder))
            raise fault(place, "too-large", problem, "split them between books")
        return found

    def creature_at(self, path: Path) -> Creature | None:
        """The creature in a file, in the book or loose. None if it or what it uses is faulty."""
        path = absolute(path)
        # A loop rather than recursion: a line of variants may be as long as the book.
        line: dict[Path, Document] = {}
        current, parent = path, Draft()
        while current not in self._drafts:
            read = line[current] = document.read(current, "creature")
            if "extends" not in read.values:
                break
            if not (above := self._parent(current, line)):
                parent = _FAULTY
                break
            current = above
        else:
            parent = self._drafts[current][0]
        for file, read in reversed(line.items()):
            fence = (
                self.root if file.parts[: len(self.root.parts)] == self.root.parts else file.parent
            )
            parent = self._drafter.draft(read, parent, [file.parent, fence])
            self._drafts[file] = parent, read.place("name" if "name" in read.values else "extends")
        return self._drafter.finish(folders.id_of(path), *self._drafts[path])

    def _parent(self, path: Path, line: dict[Path, Document]) -> Path | None:
        word, place = line[path].values["extends"], line[path].place("extends")
        if not (found := self.files_for(word)):
            problem = f"this book has no creature {quoted(word)} to extend"
            self.report.error(place, "unknown-creature", problem, self.suggestion(word))
        elif found[0] in line:
            circle = [
                folders.id_of(file)
                for file in [*list(line)[list(line).index(found[0]) :], found[0]]
            ]
            circle = circle if len(circle) < 10 else [*circle[:4], "…", *circle[-4:]]
            problem = f"`extends` goes round in a circle ({' → '.join(circle)})"
            self.report.error(place, "extends-cycle", problem, "give one of them its own stats")
        else:
            return found[0]
        return None

    def files_for(self, word: str) -> list[Path]:
        """The files with this id, which may be typed as a name is: `Giant Python`."""
        return self.files.get(same_id(word)) or self.files.get(same_id("-".join(word.split())), [])

    def suggestion(self, word: str) -> str:
        partial = [name for name in self.files if len(word) > 2 and same_id(word) in name]
        if guess := (partial[0] if partial else closest(word, self.files)):
            return f"did you mean `{guess}`?"
        return "an id is the name of a file in `creatures/` or `characters/`, without `.yaml`"

    def creature_from(self, read: Document, name: str) -> Creature | None:
        """The creature that a statline describes."""
        draft = self._drafter.draft(read, Draft(), [self.root])
        return self._drafter.finish(name, draft, read.place("name"))

    def require(self, creature: Creature | None) -> Creature:
        if creature is None or self.settings_faulty:
            raise BookError(self.report)
        return creature

    def _all(self, files: dict[str, list[Path]]) -> list[Creature]:
        found = [self.creature_at(path) for paths in files.values() for path in paths]
        by_name: dict[str, Creature] = {}
        for creature in filter(None, found):
            first = by_name.setdefault(same_id(creature.name), creature)
            if same_id(first.id) != same_id(creature.id):
                problem = f"{quoted(creature.name)} is also the name in {first.place.file}"
                self.report.warn(creature.place, "duplicate-name", problem, "give each its own")
        return list(filter(None, found))

    def yardsticks(self) -> list[Creature]:
        """The characters, from weakest to strongest."""
        return sorted(
            self._all(self.characters), key=lambda c: (c.hit_points.mean, c.strength, c.id)
        )

    def book(self) -> Book:
        """Read everything. What is faulty is left out, and is in `report`."""
        if self.root.is_dir():
            folders.report_strays(self.root, self.report)
        creatures = sorted(self._all(self.creatures), key=lambda c: (sort_key(c.name), c.id))
        return Book(
            self.settings,
            {creature.id: creature for creature in creatures},
            {character.id: character for character in self.yardsticks()},
            self.traits.sound,
            self.root,
            tuple(found for found in self.report if found.severity == "warning"),
        )


def load_book(path: str | os.PathLike[str]) -> Book:
    """The book in a folder. Raises `BookError` with every fault of every file."""
    folder = Path(path)
    shelf = Shelf(folder.parent if folder.is_file() else folder)
    book = shelf.book()
    shelf.report.raise_errors()
    return book


def load_creature(path: str | os.PathLike[str]) -> Creature:
    """The creature in a file, with the traits and rulings of the book around it."""
    shelf = Shelf(default_root(Path(path)))
    return shelf.require(shelf.creature_at(Path(path)))
