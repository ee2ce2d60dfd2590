"""The book as it now stands on disk, with the last good version of whatever is broken."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Place, Report
from jorune.editor.scanning import Scan
from jorune.files import SHIPPED, shown
from jorune.load.book import read_book
from jorune.load.book_folder import BookFolder
from jorune.load.fonts import shipped_faces
from jorune.load.settings.templates import read_templates
from jorune.model.book import Book, Settings
from jorune.model.creature import Creature
from jorune.publish.edition import Edition
from jorune.text.names import same_id


@dataclass(frozen=True)
class LiveBook:
    """One reading of a book, from its `files` as they then were. Each has a new `version`.

    If it `is_last_good`, something is faulty, and is here as it was in an earlier reading.
    """

    edition: Edition
    files: Scan = field(default_factory=dict)
    diagnostics: tuple[Diagnostic, ...] = ()
    is_last_good: bool = False
    version: str = ""

    @classmethod
    def unread(cls, root: Path) -> "LiveBook":
        """Return an empty book, which stands in until the real one can be read."""
        yardsticks = {character.id: character for character in BookFolder(SHIPPED).yardsticks()}
        settings = Settings(root.name, fonts=shipped_faces())
        empty = Book(settings, {}, yardsticks, {}, root)
        return cls(Edition(empty, read_templates(SHIPPED, settings, Report())))

    @property
    def root(self) -> Path:
        return self.edition.book.root

    def read_again(self, files: Scan) -> "LiveBook":
        """Return the book as it now is. Faults go into `diagnostics`, and are not raised."""
        report, edition, is_current = Report(), self.edition, False
        try:
            folder = BookFolder(self.root)
            sound = read_book(folder, map(self._as_it_was, self._faulty_in(folder)))
            book = self._with_last_good(sound, folder)
            report = Report([*folder.report, *folder.party_report])
            edition = Edition(book, read_templates(self.root, book.settings, report))
            is_current = (
                book.settings is sound.settings
                and book.characters == sound.characters
                and not any(same_id(id) in folder.faulty for id in book.creatures)
                and len(book.parties) == len(sound.parties)
            )
        except BookError as error:
            report.extend(error.diagnostics)
        except OSError as error:  # a file may vanish between being listed and being read
            place = Place(shown(Path(error.filename or self.root)))
            report.error(place, "unreadable", str(error.strerror), "save it again")
        is_last_good = bool(self.version) and not is_current
        return LiveBook(edition, files, tuple(report), is_last_good, str(time.time_ns()))

    def _faulty_in(self, folder: BookFolder) -> Iterator[Creature]:
        """Yield the last good version of each creature that the folder has found to be faulty."""
        for creature in self.edition.book.creatures.values():
            if same_id(creature.id) in folder.faulty:
                yield creature

    def _with_last_good(self, new: Book, folder: BookFolder) -> Book:
        """Return the new book, with the last good version of each part that is now faulty."""
        old = self.edition.book
        if folder.settings_faulty and self.version:
            fonts = tuple(face for face in old.settings.fonts if face.file.is_file())
            creatures = {name: self._as_it_was(one) for name, one in old.creatures.items()}
            return replace(old, settings=replace(old.settings, fonts=fonts), creatures=creatures)
        all_sound = len(new.characters) == len(folder.characters)
        parties = {id: one for id, one in old.parties.items() if same_id(id) in folder.party_files}
        return replace(
            new,
            characters=new.characters if all_sound else old.characters,
            parties={same_id(id): one for id, one in (parties | new.parties).items()},
            warnings=(),
        )

    def _as_it_was(self, creature: Creature) -> Creature:
        """Return a creature without any picture whose file has gone.

        The creature is then drawn afresh when that file comes back.
        """
        image = creature.image if creature.image and self._has(creature.image.path) else None
        pictures = tuple(pair for pair in creature.pictures if self._has(pair[1].path))
        return replace(creature, image=image, pictures=pictures)

    def _has(self, path: str) -> bool:
        return (self.root / path).is_file()
