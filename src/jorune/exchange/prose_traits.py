"""Making traits of those that an imported creature gives as a name and a text."""

from itertools import count
from pathlib import Path
from typing import Any

from jorune.diagnostics import Report, quoted
from jorune.engine.trait import Trait
from jorune.exchange.cells import plain_name
from jorune.files import shown
from jorune.load import document
from jorune.load.schema.normalise import Trail
from jorune.load.statline import FoundTrait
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
        self._claimed: dict[str, tuple[list[str], bool]] = {}  # each one's words and secrecy

    def id_for(self, given: FoundTrait, owner: str, report: Report) -> str:
        """Return the id of a trait that says this. If its name is taken, the owner's is added."""
        name, place = plain_name(given.name).rstrip(".:"), given.place
        known = self.book.traits.get(name)
        if known and known.effects and not known.example and known.secret >= given.is_secret:
            if known.text.split() != given.text.split():
                problem = f"{quoted(name)} is one of the rules already, so this text is left out"
                report.warn(place, "trait-differs", problem, "to keep it, give it another name")
            return known.id
        for number in count():
            title = f"{name} ({owner}{f' {number}' * (number > 1)})" if number else name
            if found := self._under(title, given, owner, report):
                return found
        raise AssertionError

    def _under(self, name: str, given: FoundTrait, owner: str, report: Report) -> str | None:
        text, place, says = given.text.strip(), given.place, (given.text.split(), given.is_secret)
        values: dict[str, str | bool] = {
            "text": text,
            **({"secret": True} if given.is_secret else {}),
        }
        known, id = self.book.traits.get(name), file_id(name)
        path = self.book.root / "traits" / f"{id}.yaml"
        if self._claimed.get(id, says) != says:
            return None
        if known and known.text.split() == text.split() and known.secret >= given.is_secret:
            id = known.id
        elif known and self._may_be_reworded(known, owner):
            id, path = known.id, self.book.traits.files[known.id]
            changes: dict[Trail, Any] = {(key,): value for key, value in values.items()}
            new = with_values(shown(path), path.read_bytes(), "trait", changes)
            self.copier.files[path] = new
            self.replaced.add(path)
        elif path.exists() or (known and (not known.shipped or self.copier.bearers(known))):
            return None
        else:
            lines = spelling.dump({"name": name, **values})
            content = f"{schema_line(path, self.book.root, 'trait')}\n{lines}".encode()
            if self.copier.files.setdefault(path, content) != content and id not in self._claimed:
                return None
            for found in document.from_bytes(place.file, content, "trait").report.errors:
                report.error(place, found.code, f"in this trait, {found.problem}", found.remedy)
        if not report.failed:
            self._claimed[id] = says
        return id

    def _may_be_reworded(self, trait: Trait, owner: str) -> bool:
        is_its_own = [one.name for one in self.copier.bearers(trait)] == [owner]
        return self.overwrite and is_its_own and not (trait.shipped or trait.effects)
