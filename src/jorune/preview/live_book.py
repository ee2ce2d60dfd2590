"""The book as it now stands on disk, with the last good version of whatever is broken."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Place, Report
from jorune.files import SHIPPED, absolute, shown
from jorune.load.book import read_book
from jorune.load.book_folder import BookFolder
from jorune.load.document import remember_files
from jorune.load.fonts import shipped_faces
from jorune.load.settings.templates import read_templates
from jorune.model.book import Book, Settings
from jorune.model.creature import Creature
from jorune.preview.renames import Renames
from jorune.publish.edition import Edition
from jorune.text.names import same_id


class LiveBook:
    """The book that the preview shows, read again whenever a file is saved.

    Whatever is now faulty is shown as it last was, and `kept` has the ids of those things.
    `version` changes at each reload.
    """

    def __init__(self, root: Path) -> None:
        remember_files()
        self.root = absolute(root)
        yardsticks = {character.id: character for character in BookFolder(SHIPPED).yardsticks()}
        settings = Settings("Preview", fonts=shipped_faces())
        empty = Book(settings, {}, yardsticks, {}, self.root)
        # An empty edition for the preview's own pages, so that no fault in the book can stop them
        # showing.
        self.plain = Edition(empty, read_templates(SHIPPED, settings, Report()))
        self.edition = self.plain
        self.diagnostics: list[Diagnostic] = []
        self.kept: set[str] = set()
        self.is_last_good = False
        self.renames = Renames()
        self.version = ""
        self.reload()

    def reload(self) -> None:
        """Read the book again. Faults go into `diagnostics`, and are not raised."""
        report, kept, is_current = Report(), set(self.edition.book.creatures), False
        try:
            folder = BookFolder(self.root)
            sound = read_book(folder, map(self._as_it_was, self._faulty_in(folder)))
            book = self._with_last_good(sound, folder)
            report = Report([*folder.report, *folder.party_report])
            self.edition = Edition(book, read_templates(self.root, book.settings, report))
            if is_current := book.settings is sound.settings:
                kept = {id for id in book.creatures if same_id(id) in folder.faulty}
                stale = book.parties.keys() - set(map(same_id, sound.parties))
                kept |= {f"parties/{name}" for name in stale}
        except BookError as error:
            report.extend(error.diagnostics)
        except OSError as error:  # a file may vanish between being listed and being read
            place = Place(shown(Path(error.filename or self.root)))
            report.error(place, "unreadable", str(error.strerror), "save it again")
        self.renames.remember(self.edition.book)
        self.diagnostics, self.kept = list(report), kept
        self.is_last_good = bool(kept) or not is_current
        self.version = str(time.time_ns())

    def _faulty_in(self, folder: BookFolder) -> Iterator[Creature]:
        """Yield the last good version of each creature that the folder has found to be faulty."""
        for creature in self.edition.book.creatures.values():
            if same_id(creature.id) in folder.faulty:
                yield creature

    def _with_last_good(self, new: Book, folder: BookFolder) -> Book:
        """Return the new book, with the last good version of each part that is now faulty."""
        old = self.edition.book
        if folder.settings_faulty and self.edition is not self.plain:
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
