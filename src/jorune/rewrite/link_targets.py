"""What each name in a book leads to, by its files alone, so that a faulty file has a name too."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from jorune.engine.creature import stand_in
from jorune.engine.trait import Trait
from jorune.load import document, folders
from jorune.load.book import read_book
from jorune.load.book_folder import BookFolder, by_id
from jorune.load.yaml.nodes import Scalar
from jorune.model.contents import Chapter, Part
from jorune.model.creature import Creature
from jorune.model.prose import ProseNode
from jorune.text.links import Destinations
from jorune.text.names import folded, same_id, slug

# A file, or a part of the book.
Target = Path | Part


def name_in(file: Path) -> str:
    """Return the name that a file gives, even a faulty one, or else its id."""
    node = document.read(file, folders.kind_of(file)).reading.nodes.get(("name",))
    return node.text.strip() if isinstance(node, Scalar) else folders.id_of(file)


class LinkTargets:
    """The files that can be named, each with its name or title. `notes` are not in the contents."""

    def __init__(
        self, root: Path, names: dict[Path, str], parts: list[Part], notes: set[Path]
    ) -> None:
        self.root, self.names, self.parts, self.notes = root, names, parts, notes

    @staticmethod
    def of(folder: BookFolder) -> "LinkTargets":
        book, root = read_book(folder), folder.root
        files = [*(files[0] for files in folder.files.values()), *folder.traits.files.values()]
        names = {file: name_in(file) for file in files}
        names |= {root / chapter.path: chapter.title for chapter in book.chapters}
        embedded = {root / node.file for one in book.chapters for node in one.nodes() if node.file}
        notes = {*embedded, *folders.chapter_files(root, folder.report)} - names.keys()
        parts = [part for part in book.contents if isinstance(part, Part)]
        return LinkTargets(root, names | {x: folders.id_of(x) for x in sorted(notes)}, parts, notes)

    def changed(self, old: Path | None, new: Path, name: str) -> "LinkTargets":
        """Return the targets once a file has been moved and named anew, or has been added."""
        names = {(new if file == old else file): one for file, one in self.names.items()}
        notes = {new if file == old else file for file in self.notes}
        return LinkTargets(self.root, names | {new: name}, self.parts, notes)

    @cached_property
    def _subjects(self) -> dict[Path, Creature | Trait | Chapter]:
        subjects: dict[Path, Creature | Trait | Chapter] = {}
        for file, name in self.names.items():
            id = folders.id_of(file)
            if file.suffix.lower() in folders.CHAPTER_SUFFIXES:
                subjects[file] = Chapter(id, name, file.relative_to(self.root).as_posix())
            elif folders.kind_of(file) in ("trait", "proficiency"):
                subjects[file] = Trait(slug(id), name, "")
            else:
                subjects[file] = Creature(**vars(replace(stand_in(), id=id, name=name)))
        return subjects

    @cached_property
    def _files(self) -> dict[int, Path]:
        return {id(subject): file for file, subject in self._subjects.items()}

    def _destinations(self, *, with_notes: bool) -> Destinations:
        subjects = {k: v for k, v in self._subjects.items() if with_notes or k not in self.notes}
        own = (file for file in subjects if file.is_relative_to(self.root))
        beasts = (file for file in own if folders.top_folder(file, self.root) == "creatures")
        return Destinations(
            (one for x in beasts if isinstance(one := subjects[x], Creature)),
            [*self.parts, *(one for one in subjects.values() if isinstance(one, Chapter))],
            (one for one in subjects.values() if isinstance(one, Trait)),
        )

    @cached_property
    def _for_links(self) -> Destinations:
        return self._destinations(with_notes=False)

    @cached_property
    def _for_embeds(self) -> Destinations:
        return self._destinations(with_notes=True)

    def link(self, words: str, typed: str, beside: str, *, has_section: bool) -> Target | None:
        """Return where a link leads. `typed` is how it opens, and `beside` the file it is in."""
        node = ProseNode("link", target=words, typed=typed.removeprefix("!"), file=beside)
        for known in [self._for_links] * (typed[0] != "!") + [self._for_embeds]:
            found = known.find(node)
            subject = found.subject if found else None
            if has_section and isinstance(subject, Creature):
                subject = known.named(words, beside)
            if subject:
                return subject if isinstance(subject, Part) else self._files[id(subject)]
        return None

    def creature(self, words: str) -> Path | None:
        """Return the creature that a statline names."""
        return self._files.get(id(self._for_links.creature(words)))

    @cached_property
    def _by_id(self) -> dict[str, list[Path]]:
        everything = self._subjects.items()
        return {same_id(one.id): [file] for file, one in everything if isinstance(one, Creature)}

    def parent(self, words: str) -> Path | None:
        """Return the creature that an `extends` names."""
        return next(iter(by_id(self._by_id, words)), None)

    @cached_property
    def _traits(self) -> dict[str, Path]:
        traits = {file: one for file, one in self._subjects.items() if isinstance(one, Trait)}
        by_name = {folded(one.name): file for file, one in reversed(traits.items())}
        return by_name | {folded(one.id): file for file, one in traits.items()}

    def trait(self, words: str) -> Path | None:
        return self._traits.get(folded(words))

    def chapter(self, item: str) -> Path | None:
        """Return the chapter that an item of `contents` names."""
        places = self.root / "chapters" / item, self.root / item
        return next((file for file in places if file in self.names), None)
