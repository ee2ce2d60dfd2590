"""The book as it now stands on disk, with the last good version of whatever is broken."""

import time
from dataclasses import replace
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Place, Report
from jorune.files import SHIPPED, absolute, shown
from jorune.load.assets.fonts import shipped_faces
from jorune.load.assets.templates import read_templates
from jorune.load.book import Shelf
from jorune.model.book import Book, Settings
from jorune.publish.edition import Edition
from jorune.text.names import same_id, sort_key


class Workshop:
    def __init__(self, root: Path) -> None:
        self.root = absolute(root)
        yardsticks = {character.id: character for character in Shelf(SHIPPED).yardsticks()}
        empty = Book(Settings("Preview", fonts=shipped_faces()), {}, yardsticks, {}, self.root)
        # The preview's own pages use this, so that no fault in the book can keep them from showing.
        self.plain = Edition(empty, read_templates(SHIPPED, Report()))
        self.edition = self.plain
        self.diagnostics: list[Diagnostic] = []
        self.version = ""
        self.reload()

    def reload(self) -> None:
        report = Report()
        try:
            shelf = Shelf(self.root)
            book = self._mended(shelf)
            report = shelf.report
            self.edition = Edition(book, read_templates(self.root, report))
        except BookError as error:
            report.extend(error.diagnostics)
        except OSError as error:  # a file may vanish between being listed and being read
            place = Place(shown(Path(error.filename or self.root)))
            report.error(place, "unreadable", str(error.strerror), "save it again")
        self.diagnostics = list(report)
        self.version = str(time.time_ns())

    def _mended(self, shelf: Shelf) -> Book:
        old, new = self.edition.book, shelf.book()
        if shelf.settings_faulty and self.edition is not self.plain:
            return old
        still_there = {id: c for id, c in old.creatures.items() if same_id(id) in shelf.creatures}
        creatures = sorted((still_there | new.creatures).values(), key=lambda c: sort_key(c.name))
        all_sound = len(new.characters) == len(shelf.characters)
        return replace(
            new,
            creatures={creature.id: creature for creature in creatures},
            characters=new.characters if all_sound else old.characters,
            warnings=(),
        )
