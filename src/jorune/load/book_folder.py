"""A book's folder, whose creatures are read only when they are asked for."""

from dataclasses import fields, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from jorune.diagnostics import BookError, Place, Report, quoted
from jorune.engine.creature import Statblock
from jorune.engine.effects.effect import Effect
from jorune.engine.effects.presence import ITS_OWN_KIND, Summon
from jorune.files import SHIPPED, absolute, shown
from jorune.load import document, folders, limits
from jorune.load.creatures import PROSE, CreatureFields, CreatureReader
from jorune.load.document import Document
from jorune.load.parties import read_party
from jorune.load.references import Found
from jorune.load.settings.reader import book_document, read_settings
from jorune.load.traits import KnownTraits
from jorune.model.creature import Creature
from jorune.model.party import Party
from jorune.text.names import closest, how_to_name, same_id

_FAULTY = CreatureFields(sound=False)


class BookFolder:
    """A book's settings, traits and files. `creatures`, `characters` and `files` are by id."""

    def __init__(self, root: Path) -> None:
        self.root, self.report = absolute(root), Report()
        self.document = book_document(self.root, self.report)
        self.settings = settings = read_settings(self.document, self.root, self.report)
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
        self.links: list[Found] = []
        self.faulty: set[str] = set()  # the ids of creatures, once the whole book has been read
        self.traits.link("creature", self._with_what_it_summons)
        self._fields, self.links = {}, []  # which were read before their traits were linked

    def _with_what_it_summons(self, effect: Effect, place: Place) -> tuple[Effect, bool] | None:
        assert isinstance(effect, Summon)
        if effect.creature == ITS_OWN_KIND:
            return effect, False
        file = self.file_to("summon", effect.creature, place, self.report)
        if not (one := file and self.creature_at(file)):
            return None
        stats = Statblock(**{key.name: getattr(one, key.name) for key in fields(Statblock)})
        is_secret = one.secret or any(trait.secret for trait in one.traits)
        return replace(effect, creature=one.id, summoned=stats.summoning_no_one()), is_secret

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
            self.links += read.check_prose(PROSE, self.report)
            self._fields[file] = parent, read.place("name" if "name" in read.values else "extends")
        return self._fields[path]

    def file_to(self, verb: str, word: str, place: Place, report: Report) -> Path | None:
        """Return the file of the creature to extend or summon. An unknown one is reported."""
        if found := self.files_for(word):
            return found[0]
        problem = f"this book has no creature {quoted(word)} to {verb}"
        renamed = "if its file was renamed, put the new id here; " if how_to_name(word) else ""
        report.error(place, "unknown-creature", problem, renamed + self.suggestion(word))
        return None

    def _parent(self, path: Path, line: dict[Path, Document]) -> Path | None:
        place = line[path].place("extends")
        found = self.file_to("extend", line[path].values["extends"], place, self.report)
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
            file = self.file_to("extend", word, place, self.party_report)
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

    def sound_ones(self, files: dict[str, list[Path]]) -> list[Creature]:
        found = [self.creature_at(path) for paths in files.values() for path in paths]
        by_name: dict[str, Creature] = {}
        for creature in filter(None, found):
            first = by_name.setdefault(same_id(creature.name), creature)
            if same_id(first.id) != same_id(creature.id):
                other, remedy = first.place.file, "give each its own"
                problem = f"{quoted(creature.name)} is also the name in {other}"
                self.report.warn(creature.place, "duplicate-name", problem, remedy, other=other)
        return list(filter(None, found))

    def yardsticks(self) -> list[Creature]:
        """The characters, from weakest to strongest."""
        everyone = self.sound_ones(self.characters)
        return sorted(everyone, key=lambda one: (one.hit_points.mean, one.strength, one.id))


def by_id(files: dict[str, list[Path]], word: str) -> list[Path]:
    spellings = word, "-".join(word.split()), word.replace("-", " ")
    return next(filter(None, (files.get(same_id(one)) for one in spellings)), [])
