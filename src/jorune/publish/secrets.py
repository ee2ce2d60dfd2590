"""Keeping a book's secret creatures and traits from those who may not know of them."""

from dataclasses import dataclass, replace

from jorune.engine.trait import Trait
from jorune.model.book import Book
from jorune.model.contents import Chapter
from jorune.model.creature import Creature
from jorune.model.prose import ProseNode
from jorune.publish.edition import Edition
from jorune.text.catalogue import catalogue
from jorune.text.links import Destinations
from jorune.text.names import folded
from jorune.text.numbers import counted


def has_a_secret_trait(creature: Creature) -> bool:
    return any(trait.secret for trait in creature.traits)


def without_secret_traits(creature: Creature) -> Creature:
    return creature.with_traits([trait for trait in creature.traits if not trait.secret])


def destinations_in(book: Book) -> Destinations:
    traits = [*book.traits.values(), *book.examples.values()]
    return Destinations(book.creatures.values(), book.contents, traits)


@dataclass(frozen=True)
class Redactor:
    """A rewriter of prose, which puts `unnamed` wherever a link or a statline names a secret."""

    book: Book
    destinations: Destinations
    unnamed: str

    def _secret_in(self, node: ProseNode) -> Creature | Trait | None:
        subject: object = None
        if node.kind == "link" and (found := self.destinations.find(node)):
            subject = found.subject
        elif node.kind == "embed" and node.target in self.book.statlines:
            subject, _ = self.book.statlines[node.target]
        elif node.kind in ("embed", "entry"):
            subject = self.destinations.creature(node.target)
        return subject if isinstance(subject, Creature | Trait) and subject.secret else None

    def _redacted(self, node: ProseNode) -> list[ProseNode]:
        if not (secret := self._secret_in(node)):
            return [self.tree(node)]
        if node.kind == "entry":
            return []
        names = [name for name in map(folded, (secret.name, secret.id)) if name]
        if node.children and not any(name in folded(node.words) for name in names):
            return self.tree(node).children  # the author's own words for it
        return [ProseNode("text", text=self.unnamed, line=node.line)]

    def tree(self, node: ProseNode) -> ProseNode:
        new = replace(node, children=[x for one in node.children for x in self._redacted(one)])
        if "anchor" in node.keys and new.words != node.words:  # an anchor is made of the words
            new.keys = node.keys | {"anchor": node.keys["anchor"].partition("-")[0]}
        return new

    def chapter(self, chapter: Chapter) -> Chapter:
        headings = (node for node in chapter.root.children if node.kind == "heading")
        titles = (self.tree(node).words for node in headings if node.words == chapter.title)
        return replace(
            chapter,
            title=next(titles, chapter.title),
            root=self.tree(chapter.root),
            notes={label: self.tree(note) for label, note in chapter.notes.items()},
        )


def for_the_web(edition: Edition) -> Edition:
    """Return the edition as the site and its downloads have it."""
    book = edition.book
    everything: list[Creature | Trait] = [*book.creatures.values(), *book.traits.values()]
    if book.settings.publish_secrets or not any(one.secret for one in everything):
        return edition
    redactor = Redactor(book, destinations_in(book), catalogue(book.settings)("unnamed"))
    contents = (redactor.chapter(x) if isinstance(x, Chapter) else x for x in book.contents)
    return replace(edition, book=replace(book, contents=tuple(contents)), hides_secrets=True)


def what_is_left_off(edition: Edition) -> list[str]:
    """Return the build's remark on the secrets that the web edition leaves out, if it has any."""
    counts = {
        "secret creature": sum(one.secret for one in edition.creatures),
        "secret trait": sum(one.secret for one in edition.book.traits.values()),
    }
    kinds = " and ".join(counted(count, kind) for kind, count in counts.items() if count)
    how = "To publish secrets too, put `publish_secrets: true` in book.yaml."
    is_hidden = kinds and not edition.book.settings.publish_secrets
    return [f"The site leaves out {kinds}. {how}"] if is_hidden else []
