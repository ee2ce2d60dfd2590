"""WHO on a command line: an id, a path to a creature's file, or a statline."""

import os
from dataclasses import replace
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Refusal, quoted
from jorune.files import SHIPPED, shown
from jorune.load import folders
from jorune.load.book import Shelf, default_root
from jorune.load.source import Source
from jorune.load.statline import is_statline, read_statline
from jorune.model.creature import Creature
from jorune.text.names import slug


def _is_path(who: str) -> bool:
    return Path(who).suffix.lower() in folders.YAML_SUFFIXES


class Roster:
    """All the WHOs of one command share one book, and so one set of traits and rulings."""

    def __init__(self, whos: list[str], book: Path | None, *, riding: bool = False) -> None:
        around = (folders.book_around(Path(who)) for who in whos if _is_path(who))
        self.shelf = Shelf(book or next(filter(None, around), None) or default_root())
        self.riding = riding
        self._files: set[str] = set()

    def find(self, who: str) -> Creature:
        creature = self.shelf.require(self._look_up(who))
        self._files.add(creature.place.file)
        return creature

    @property
    def warnings(self) -> list[Diagnostic]:
        """Those that concern the creatures found."""
        return [found for found in self.shelf.report if found.place.file in self._files]

    def _look_up(self, who: str) -> Creature | None:
        shelf = self.shelf
        if files := shelf.files_for(who):
            if len(files) > 1:
                raise BookError(shelf.report)
            return shelf.creature_at(files[0])
        if _is_path(who) or os.path.isfile(who):  # noqa: PTH113 - Path.is_file raises on long text
            return shelf.creature_at(Path(who))
        line = " ".join(who.split("\n"))
        if is_statline(line):
            read = read_statline(Source("statline", line)).checked()
            creature = shelf.creature_from(read, slug(read.values.get("name", "")))
            # A statline has no way to say that a beast is rideable, so it is taken to be.
            return creature and replace(creature, rideable=self.riding)
        book = "the shipped book" if shelf.root == SHIPPED else f"the book in {shown(shelf.root)}"
        raise Refusal(f"{book} has no creature {quoted(who)}; {shelf.suggestion(who)}")
