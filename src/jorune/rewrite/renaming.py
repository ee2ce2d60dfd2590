"""Keeping all that names something pointed at it, when a file is renamed or a new name is added.

Only the words that name it are replaced, in the file's own text. So a file with a fault, or in
another encoding, follows like any other.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from posixpath import relpath
from urllib.parse import quote

from jorune.diagnostics import BookError, quoted
from jorune.engine.refusal import Refusal
from jorune.files import shown
from jorune.load import document, folders
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import TRAIT_LISTS
from jorune.load.document import Document
from jorune.load.schema.spellings import PROSE_KEYS
from jorune.load.source import decode
from jorune.load.yaml.nodes import Scalar
from jorune.rewrite.link_targets import LinkTargets, Target
from jorune.rewrite.spelling import spelled
from jorune.rewrite.values import saved_like
from jorune.rewrite.yaml_text import YamlText
from jorune.text.names import folded

# Code comes first, so that a link inside it is left as it is.
_LINK = re.compile(
    r"(?s:(?P<fence>`{3,}+)(?:(?P<prose>(?:ad-|statblock).*?)|.*?)(?P=fence))|`[^`\n]*`"
    r"|(?P<opening>!?\[\[)(?P<wiki>[^\[\]|#\\]{1,300})(?P<stats>\\?\|\s*statline)?"
    r"""|(?P<before>\]\(\s*<?|^[ >]*\[[^\]^\n]+\]:\s*<?|<a\s[^<>]*?href=\\?["']?)"""
    r"""(?P<address>[^\n()#<>"]{1,300}?\.(?:md|markdown)\b|[^\s()#<>"'\\]+)""",
    re.IGNORECASE | re.MULTILINE,
)
_FIGHTS = re.compile(r"(?i)(fights\s*:\s*)(\S.*)")
_PARTY = re.compile(r"(?i)(party\s*:\s*)(\S.*)")
_IN_A_WHO = re.compile(r"(?i)((?:special|proficiencies):\s*|,\s*)([^,|]+?)(?=\s*(?:,|$|\s[x×]\d))")
Find = Callable[[LinkTargets, str], Target | None]


class Relinker:
    """A rewriter of a book's links for when `old` has become `new`, with this name in it.

    With no `old`, the file is a new one, whose name may hide another's.
    """

    def __init__(self, folder: BookFolder, old: Path | None, new: Path, name: str) -> None:
        self.folder, self.root, self.old, self.new = folder, folder.root, old, new
        self.before = LinkTargets.of(folder)
        self.after = self.before.changed(old, new, name)

    def _respelled(self, words: str, find: Find, spellings: Callable[[Path], Iterable[str]]) -> str:
        """Return words that will lead where these have led, which may be the same words."""
        was = find(self.before, " ".join(words.split()))
        wanted = self.new if was == self.old else was
        if not was or find(self.after, " ".join(words.split())) == wanted:
            return words
        for spelling in spellings(wanted) if isinstance(wanted, Path) else ():
            if find(self.after, spelling) == wanted:
                return spelling
        name = quoted(self.after.names[self.new])
        problem = f"Links could not tell {name} from another thing of that name"
        raise Refusal(f"{problem}; choose another.")

    def _names_of(self, file: Path) -> list[str]:
        """Its id, or else a chapter's path, which no creature's name can hide."""
        is_own = file.is_relative_to(self.root)
        return [folders.id_of(file), *([file.relative_to(self.root).as_posix()] if is_own else [])]

    def _who(self, who: str) -> str:
        """Respell a statline's WHO, in which a creature comes first and traits may follow."""
        for end in reversed([gap.start() for gap in re.finditer(r"\s+|$", who)]):
            if self.before.creature(who[:end]):
                who = self._respelled(who[:end], LinkTargets.creature, self._names_of) + who[end:]
                break
        return _IN_A_WHO.sub(
            lambda x: x[1] + self._respelled(x[2], LinkTargets.trait, self._names_of), who
        )

    def _party(self, words: str) -> str:
        if not self.old or folders.kind_of(self.old) != "party":
            return words
        party = self.folder.parties.get(old := folders.id_of(self.old))
        is_meant = folded(words) in (folded(old), party and folded(party.name))
        return folders.id_of(self.new) if is_meant else words

    def _prose(self, text: str, beside: str) -> str:
        def addresses(typed: str, file: Path) -> Iterator[str]:
            yield re.sub(
                r"[^/]*?(?=(\.\w+)?$)", lambda _: quote(folders.id_of(file)), typed, count=1
            )
            yield quote(relpath(file.as_posix(), (self.root / (beside or "x")).parent.as_posix()))

        def relinked(found: re.Match[str]) -> str:
            opening, words = found["opening"] or found["before"], found["wiki"] or found["address"]
            if found["prose"]:
                return found["fence"] + self._prose(found["prose"], beside) + found["fence"]
            if not words:
                return found[0]
            if found["stats"]:
                return opening + self._who(words) + found["stats"]
            if opening == "![[" and (party := _PARTY.fullmatch(words)):
                return opening + party[1] + self._party(party[2])
            has_section = text[found.end() : found.end() + 1] == "#"
            if opening == "![[" and (table := _FIGHTS.fullmatch(words)):  # which names a chapter
                opening, words, has_section = opening + table[1], table[2], True

            def find(targets: LinkTargets, words: str) -> Target | None:
                return targets.link(words, found["opening"] or "[", beside, has_section=has_section)

            spellings = self._names_of if found["wiki"] else partial(addresses, words)
            return opening + self._respelled(words, find, spellings)

        return _LINK.sub(relinked, text)

    def _yaml(self, read: Document) -> str:
        finders: dict[object, Find] = dict.fromkeys(TRAIT_LISTS, LinkTargets.trait)
        finders |= {"extends": LinkTargets.parent, "contents": LinkTargets.chapter}
        finders |= {"unless": LinkTargets.trait, "creature": LinkTargets.parent}
        yaml, cuts = YamlText(read), {}
        for trail, node in read.reading.nodes.items():
            key = next((part for part in reversed(trail) if isinstance(part, str)), "")
            if not isinstance(node, Scalar) or trail[-2:-1] in (("facts",), ("wording",)):
                continue
            start, end = span = yaml.start(node), yaml.end(node)
            if key in PROSE_KEYS and not node.alias_of:
                cuts[span] = self._prose(yaml.text[start:end], "")
            elif (
                key in finders
                and (new := self._respelled(node.text, finders[key], self._names_of)) != node.text
            ):
                typed = yaml.text[start:end]
                before, is_there, after = typed.rpartition(node.text)
                is_in_place = is_there and not node.alias_of
                cuts[span] = before + new + after if is_in_place else spelled(key, new)
        text = yaml.text
        for (start, end), new in sorted(cuts.items(), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _rewritten(self, file: Path, content: bytes) -> bytes | None:
        """Return a file with its names respelled, or None if it needs that and can't be read."""
        kind, path = folders.kind_of(file), file.relative_to(self.root).as_posix()
        try:
            if kind == "chapter":
                text = decode(shown(file), content).text
                new = self._prose(text, path)
                return content if new == text else saved_like(content, new)
            read = document.from_bytes(shown(file), content, kind)
            if () in read.reading.nodes and not read.is_patched:
                new = self._yaml(read)
                return content if new == read.source.text else saved_like(content, new)
        except UnicodeEncodeError:
            return None
        except BookError:  # an encoding that we don't know, in which a link's marks are still ASCII
            text = content.decode("latin-1")
            new = self._prose(text, path)
            return new.encode("latin-1") if max(new) <= "\xff" else None
        names = [folders.id_of(self.old), self.before.names.get(self.old, "")] if self.old else []
        words = folded(content.decode(errors="replace"))
        return None if any(folded(name) in words for name in names if name) else content

    def changes(self, read: Callable[[Path], bytes]) -> dict[Path, bytes | None]:
        """Return each file that must change, as it must be, or with None if it can't be made so."""
        listed = [*self.folder.party_files.values(), folders.book_files(self.root)]
        files = [*self.before.names, *(file for files in listed for file in files)]
        contents = {file: read(file) for file in files if file.is_relative_to(self.root)}
        rewritten = {file: self._rewritten(file, old) for file, old in contents.items() if old}
        return {file: new for file, new in rewritten.items() if new != contents[file]}
