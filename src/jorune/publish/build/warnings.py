"""Warnings that arise while printing.

They name their subject rather than a file and line, so that a skipped product's can be kept
and given again at wherever the subject now stands.
"""

from typing import NamedTuple

from jorune.diagnostics import Diagnostic
from jorune.model.book import Book


class Caution(NamedTuple):
    """`about` is creature, image, trait, cover or book; `id` says which."""

    about: str
    id: str
    code: str
    problem: str
    remedy: str

    def placed_in(self, book: Book) -> Diagnostic:
        place = book.settings.cover_place if self.about == "cover" else book.settings.place
        if self.about == "trait" and self.id in book.traits:
            place = book.traits[self.id].place
        elif creature := book.creatures.get(self.id):
            place = creature.image_place if self.about == "image" else creature.place
        return Diagnostic(place, "warning", self.code, self.problem, self.remedy)
