"""Creatures' views, kept from one draft of a book to the next. They are over half of its cost."""

from dataclasses import replace

from jorune.model.contents import Chapter
from jorune.publish.views.creature import CreatureView, creature_view
from jorune.publish.views.medium import Medium


def _surroundings(medium: Medium) -> object:
    """Return all of a medium, less the chapters' prose and all of each creature but its name."""
    edition = medium.edition
    book = replace(edition.book, creatures={}, contents=(), parties={})
    names = [(one.id, one.name, one.secret) for one in edition.book.creatures.values()]
    parts = [
        [(x.only_its_headings(), x.placed, x.secret) if isinstance(x, Chapter) else x for x in each]
        for each in (edition.book.contents, medium.parts)
    ]
    return (
        replace(edition, book=book),
        names,
        parts,
        medium.stock,
        medium.page,
        medium.hides_secrets,
    )


class RememberedViews:
    """The views that were last made. Each is used again if nothing that it reads has changed."""

    def __init__(self) -> None:
        self._surroundings: object = None
        self._views: dict[str, tuple[object, CreatureView]] = {}

    def of(self, medium: Medium) -> list[CreatureView]:
        if (surroundings := _surroundings(medium)) != self._surroundings:
            self._surroundings, self._views = surroundings, {}
        for creature in medium.creatures:
            sources = creature, medium.edition.ratings.get(creature.id)
            if self._views.get(creature.id, (None,))[0] != sources:
                self._views[creature.id] = sources, creature_view(creature, medium)
        return [self._views[creature.id][1] for creature in medium.creatures]
