"""Telling what kind of file is being imported, and handing it to its reader."""

from pathlib import Path

from jorune.diagnostics import Place, Report, fault
from jorune.exchange import cells
from jorune.exchange.issue_form import read_issue
from jorune.exchange.json_text import json_start, read_json
from jorune.exchange.markdown_tables import read_tables
from jorune.exchange.notes import add_front_matter, read_fenced, read_front_matter
from jorune.exchange.pasted import read_statlines
from jorune.exchange.secrecy import mark_secrets, without_commented_creatures
from jorune.exchange.shown import read_shown
from jorune.exchange.spreadsheet import read_csv, read_xlsx
from jorune.exchange.wrapped import IsTrait, statlines
from jorune.load import limits
from jorune.load.source import Source, decode, without_front_matter
from jorune.load.statline import SAMPLE, FoundCreature
from jorune.text.markdown.typed import RULE_ROW
from jorune.text.names import unligated

# How many characters are looked at to tell a spreadsheet from a note.
HEAD = 20_000


def _without_html(source: Source) -> Source:
    if len(source.text) > limits.HTML_CHARACTERS or not cells.has_html(source.text):
        return source
    if source.text.lstrip().startswith("<") and cells.is_laid_out_in_html(source.text):
        return Source(source.name, cells.without_html(source.text))
    # Paragraph by paragraph, so that plain text keeps its lines. A table's cells are done later.
    paragraphs = source.text.split("\n\n")
    for number, text in enumerate(paragraphs):
        pieces = [text] if cells.is_laid_out_in_html(text) else text.split("\n")
        converted = (x if x.startswith("|") else cells.without_html(x) for x in pieces)
        paragraphs[number] = "\n".join(converted)
    return Source(source.name, "\n\n".join(paragraphs))


def _entries_in_text(source: Source, report: Report, is_trait: IsTrait) -> list[FoundCreature]:
    if (start := json_start(source.text)) is not None:
        return read_json(source, start, report)
    if entries := read_issue(source) or read_shown(source):
        return entries
    source = without_commented_creatures(source, report)
    entries = _entries_in_a_note(source, report, is_trait)
    mark_secrets(entries, source)
    return _named(entries, source)


def _entries_in_a_note(source: Source, report: Report, is_trait: IsTrait) -> list[FoundCreature]:
    entries = read_fenced(source, report)
    if not entries and (entries := read_front_matter(source, report)):
        return entries
    entries = entries or _tables_and_statlines(source, report, is_trait)
    if len(entries) == 1 and not entries[0].row:
        add_front_matter(entries[0], source, report)
    return entries


def _named(entries: list[FoundCreature], source: Source) -> list[FoundCreature]:
    """Name a note's lone, nameless creature after its file, which is its title in Obsidian."""
    file = Path(source.name)
    if len(entries) == 1 and file.suffix.lower() == ".md" and not entries[0].has("name"):
        entries[0].add("name", file.stem, entries[0].pairs.start, entries[0].pairs.end)
    return entries


def _tables_and_statlines(source: Source, report: Report, is_trait: IsTrait) -> list[FoundCreature]:
    head = source.text[:HEAD].split("\n")
    if not any("|" in line and RULE_ROW.fullmatch(line) for line in head):
        # Prose that names a few stats, with commas between them, is no header.
        has_statlines = any(statlines(head, is_trait))
        if (entries := read_csv(source, report, must_be_whole=has_statlines)) is not None:
            return entries
    if source.text.count("\n") > limits.TEXT_LINES:
        problem = f"this text is over the limit of {limits.TEXT_LINES:,} lines"
        raise fault(Place(source.name), "too-large", problem, "split it between files")
    source, entries = _without_html(without_front_matter(source)), []
    if "|" in source.text:
        entries, source = read_tables(source, report, is_trait)
    pasted = read_statlines(Source(source.name, unligated(source.text)), report, is_trait)
    prose = (n for n, line in enumerate(source.lines) if line.strip()[:1] not in "#")
    if entries and not pasted and (line := next(prose, None)) is not None:
        problem = "text outside the table belongs to no creature, and is left out"
        remedy = "put it in a `description` column to keep it"
        report.warn(source.place(line), "skipped-text", problem, remedy)
    return entries + pasted


def read_entries(
    name: str, content: bytes, report: Report, is_trait: IsTrait = lambda word: False
) -> list[FoundCreature]:
    """Find the creatures in a file of any supported format. Raise `BookError` if it has none."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        problem = "this is an old or password-protected workbook"
        raise fault(Place(name), "unreadable", problem, "save it again as xlsx or CSV")
    if content.startswith(b"PK") and b"word/document.xml" in content:
        remedy = "copy its statlines or tables into a text file; docs/chapters.md says how to make "
        raise fault(Place(name), "unreadable", "this is a Word document", remedy + "it a chapter")
    if content.startswith(b"PK\x03\x04"):
        entries = read_xlsx(name, content, report)
    else:
        source = decode(name, content)
        report.extend(source.doubts)
        entries = _entries_in_text(source, report, is_trait)
    if not entries:
        remedy = f"give lines like {SAMPLE}, or a table with a column for each stat"
        raise fault(Place(name), "nothing-to-import", "no creature was found here", remedy)
    limits.check_creatures(name, len(entries))
    return entries
