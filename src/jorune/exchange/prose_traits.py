"""Making traits of those that an imported creature gives as a name and a text."""

from itertools import count
from pathlib import Path

from jorune.diagnostics import Place, Report, quoted
from jorune.engine.trait import Trait
from jorune.files import shown
from jorune.load import document
from jorune.rewrite import spelling
from jorune.rewrite.copying import Copier
from jorune.rewrite.scaffold import file_id, schema_line
from jorune.rewrite.values import with_values


class ProseTraits:
    """The traits that one import writes, among the files of its `copier`.

    `replaced` has the book's own files whose text is changed.
    """

    def __init__(self, copier: Copier, *, overwrite: bool) -> None:
        self.copier, self.book, self.overwrite = copier, copier.target, overwrite
        self.replaced: set[Path] = set()
        self._claimed: dict[str, list[str]] = {}  # the words of each, by its id

    def id_for(self, name: str, text: str, owner: str, place: Place, report: Report) -> str:
        """Return the id of a trait that says this. If its name is taken, the owner's is added."""
        known = self.book.traits.get(name)
        if known and known.effects and not known.example:
            if known.text.split() != text.split():
                problem = f"{quoted(name)} is one of the rules already, so this text is left out"
                report.warn(place, "trait-differs", problem, "to keep it, give it another name")
            return known.id
        for number in count():
            title = f"{name} ({owner}{f' {number}' * (number > 1)})" if number else name
            if found := self._under(title, text, owner, place, report):
                return found
        raise AssertionError

    def _under(self, name: str, text: str, owner: str, place: Place, report: Report) -> str | None:
        known, id = self.book.traits.get(name), file_id(name)
        path = self.book.root / "traits" / f"{id}.yaml"
        if self._claimed.get(id, text.split()) != text.split():
            return None
        if known and known.text.split() == text.split():
            id = known.id
        elif known and self._may_be_reworded(known, owner):
            id, path = known.id, self.book.traits.files[known.id]
            new = with_values(shown(path), path.read_bytes(), "trait", {("text",): text})
            self.copier.files[path] = new
            self.replaced.add(path)
        elif path.exists() or (known and (not known.shipped or self.copier.bearers(known))):
            return None
        else:
            values = spelling.dump({"name": name, "text": text})
            content = f"{schema_line(path, self.book.root, 'trait')}\n{values}".encode()
            if self.copier.files.setdefault(path, content) != content and id not in self._claimed:
                return None
            for found in document.from_bytes(place.file, content, "trait").report.errors:
                report.error(place, found.code, f"in this trait, {found.problem}", found.remedy)
        if not report.failed:
            self._claimed[id] = text.split()
        return id

    def _may_be_reworded(self, trait: Trait, owner: str) -> bool:
        is_its_own = [one.name for one in self.copier.bearers(trait)] == [owner]
        return self.overwrite and is_its_own and not (trait.shipped or trait.effects)
