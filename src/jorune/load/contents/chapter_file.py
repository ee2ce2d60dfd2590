"""One Markdown file of a book: its front matter, and its text as a tree."""

import re
from functools import cached_property
from pathlib import Path

from jorune.diagnostics import BookError, Place, Report, fault, listed, quoted
from jorune.files import shown
from jorune.load import limits
from jorune.load.assets.locate import every_file
from jorune.load.folders import CHAPTER_SUFFIXES, stays_inside
from jorune.load.references import place_of
from jorune.load.source import FRONT_MATTER, Source, decode, read_bytes, without_front_matter
from jorune.load.yaml import parse as yaml
from jorune.load.yaml.nodes import Pairs, Scalar
from jorune.model.prose import ProseNode, TextSlip
from jorune.text.links import paths_meant
from jorune.text.markdown.parse import parse
from jorune.text.markdown.tags import is_marked_secret
from jorune.text.names import folded, same_id, tidied

LAYOUT = {"columns": ("1", "2"), "starts": ("left", "right", "same-page")}
# Google Docs writes each picture into the text, which would put it over the limit on its size.
_PICTURE_DATA = re.compile(r"data:image/[\w+.-]{1,20};base64,[A-Za-z0-9+/=]{200,}")


class ChapterFile:
    """A chapter, or a note that one embeds. `path` runs from the book's folder."""

    def __init__(self, file: Path, root: Path, report: Report) -> None:
        self.file, self.path = file, file.relative_to(root).as_posix()
        whole = decode(shown(file), read_bytes(file, limits.IMAGE_BYTES))
        report.extend(whole.doubts)
        self.picture_data: dict[str, str] = {}
        self.source = Source(whole.name, _PICTURE_DATA.sub(self._set_aside, whole.text))
        if len(self.source.text.encode()) > limits.FILE_BYTES:
            problem = f"this file's text is over the limit of {limits.FILE_BYTES // 10**6} MB"
            raise fault(Place(whole.name), "too-large", problem, "make it smaller")
        self.front_matter = self._front_matter(report)
        self.parsed = parse(tidied(without_front_matter(self.source).text), is_chapter=True)

    def _set_aside(self, found: re.Match[str]) -> str:
        self.picture_data[name := f"data:{len(self.picture_data)}"] = found[0]
        return name

    def place(self, node: ProseNode | TextSlip) -> Place:
        return place_of(node.typed, self.source, node.line, reach=3)

    def _front_matter(self, report: Report) -> dict[str, Scalar]:
        """Return the keys that have one value. Warn if the lines may have been meant as text."""
        if not (found := FRONT_MATTER.match(self.source.text)):
            return {}
        lines = found[0].rstrip("\n").split("\n")[:-1]
        try:
            root, patched = yaml.parse(self.source, (), Report(), "\n".join(lines))
        except BookError:
            root, patched = None, set()
        pairs = root.pairs if isinstance(root, Pairs) else []
        values = {k.text: v for k, v in pairs if isinstance(k, Scalar) and isinstance(v, Scalar)}
        for key, value in values.items():
            if value.place.line in patched:  # most often, a title that has a colon
                value.text = value.place.excerpt.partition(":")[2].strip()
            if key[:1].isupper() and key.lower() != "title" and len(value.text.split()) > 2:
                root = None
        if root is None:
            problem = "the lines between the two `---` are taken for front matter, and not printed"
            remedy = "to print them, put a blank line after the first `---`; else use small keys"
            report.warn(self.source.place(1), "lost-text", problem, remedy, like="front matter")
        return {key.lower(): value for key, value in values.items()}

    @property
    def is_secret(self) -> bool:
        return is_marked_secret({key: value.text for key, value in self.front_matter.items()})

    def layout(self, key: str, report: Report) -> str:
        """Return the front matter's `columns` or `starts`, or nothing."""
        if not (value := self.front_matter.get(key)):
            return ""
        if choice := next((one for one in LAYOUT[key] if folded(one) == folded(value.text)), ""):
            return choice
        problem = f"`{key}` can't be {quoted(value.text)}, so it is passed over"
        report.warn(value.place, "bad-value", problem, f"use {listed(LAYOUT[key], 'or')}")
        return ""


class ChapterFiles:
    """Every Markdown file of a book, each read when it is first asked for."""

    def __init__(self, root: Path, report: Report) -> None:
        self.root, self.report = root, report
        self.read: dict[Path, ChapterFile] = {}

    def at(self, file: Path) -> ChapterFile:
        if file not in self.read:
            self.read[file] = ChapterFile(file, self.root, self.report)
        return self.read[file]

    @cached_property
    def _by_path(self) -> dict[str, Path]:
        """Each file by its whole path, and then by each shorter end of that."""
        files = [Path(x) for x in every_file(self.root) if x.lower().endswith(CHAPTER_SUFFIXES)]
        steps = {file: file.relative_to(self.root).with_suffix("").parts for file in files}
        found = {same_id("/".join(parts)): file for file, parts in steps.items()}
        for file, parts in steps.items():
            for start in range(1, len(parts)):
                found.setdefault(same_id("/".join(parts[start:])), file)
        return found

    def named(self, name: str, beside: str) -> ChapterFile | None:
        """Return the note that an embed names, as Obsidian would find it."""
        file = next(filter(None, map(self._by_path.get, paths_meant(name, beside))), None)
        if not file or not stays_inside(file, self.root, self.report):
            return None
        return self.at(file)
