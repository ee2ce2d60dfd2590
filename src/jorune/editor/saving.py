"""Opening one of the book's files for the page, and saving what is typed into it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from jorune.diagnostics import BookError, Diagnostic, Report
from jorune.editor.drafts import draft_of, keep_draft
from jorune.editor.paths import book_file, is_text
from jorune.editor.store import Conflict, Store
from jorune.editor.transaction import version_of
from jorune.engine.refusal import Refusal
from jorune.files import absolute, shown
from jorune.load import document, folders, limits
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import GOES_WITH, CreatureReader, as_values
from jorune.load.document import Document
from jorune.load.settings.reader import read_settings
from jorune.load.source import decode
from jorune.model.contents import USUAL_CONTENTS
from jorune.rewrite.values import saved_like, with_values

Plain = dict[str, Any]
FORMS = ("book", "creature", "trait", "proficiency", "party")
# A file with only these faults can still be shown, and mended, as a form.
_IN_A_FIELD = ("bad-value", "missing-key", "ability-score", "hd-range")


def as_message(found: Diagnostic, root: Path) -> Plain:
    file = absolute(Path(found.place.file))
    is_ours = found.place.file and file.is_relative_to(root)
    return {
        "path": file.relative_to(root).as_posix() if is_ours else "",
        "line": found.place.line,
        "is_error": found.severity == "error",
        "text": found.message,
    }


def _inherited(root: Path, kind: str, values: Mapping[str, Any]) -> Plain:
    """Return the values that hold where a file gives none of its own."""
    if kind == "book":
        return {"contents": list(USUAL_CONTENTS)}
    folder = BookFolder(root) if "extends" in values else None
    files = folder.files_for(values["extends"]) if folder else []
    if not (folder and files and (parent := folder.creature_at(files[0]))):
        return {}
    dropped = {"origin", *(key for key, owner in GOES_WITH.items() if owner in values)}
    dropped |= {"frequency"} if parent.frequency == "unique" else set()
    return {key: value for key, value in as_values(parent).items() if key not in dropped}


def opened(store: Store, path: str) -> Plain:
    """Return a file as text and, if it can be a form, as values with the line of each key."""
    file, content = book_file(store.root, path), store.read(path)
    if not is_text(path):
        raise Refusal(f"{path} is not text, so it can't be edited here.")
    kind = folders.kind_of(file)
    found: Plain = {"path": path, "kind": kind, "version": version_of(content)}
    found["draft"] = draft_of(store.root, path)
    if content is None:
        return found | {"text": ""}
    source = decode(shown(file), content)
    found["text"] = source.text
    if kind in FORMS and not source.doubts:
        read = document.from_bytes(shown(file), content, kind)
        # A list with a faulty item has lost that item, which a form would then write over.
        is_whole = all(len(trail) == 1 for trail in read.reading.excused)
        if is_whole and all(one.code in _IN_A_FIELD for one in read.report.errors):
            lines = {key[0]: read.place(*key).line for key in read.reading.nodes if len(key) == 1}
            found |= {"values": read.values, "lines": lines}
            found["inherited"] = _inherited(store.root, kind, read.values)
    return found


def _check_names(read: Document, file: Path, folder: BookFolder, report: Report) -> None:
    """Report a trait, a picture or a parent that a creature names, and that is not there."""
    reader = CreatureReader(folder.settings, folder.traits, report)
    reader.own_fields(read, [file.parent, folder.root])
    word, seen = read.values.get("extends"), {file}
    while word:
        if not (parents := folder.files_for(word)) or parents[0] in seen:
            unknown = f"there is no creature `{word}`"
            problem = "a creature can't extend itself" if parents else unknown
            report.error(read.place("extends"), "unknown-creature", problem, "choose another")
            return
        seen.add(parents[0])
        word = document.read(parents[0], "creature").values.get("extends")


def _errors(root: Path, file: Path, content: bytes) -> list[Diagnostic]:
    kind, report = folders.kind_of(file), Report()
    if kind in ("chapter", "template"):
        with report.gathering():
            decode(shown(file), content)
        return report.errors
    read = document.from_bytes(shown(file), content, kind)
    report.extend(read.report)
    if kind == "book":
        read_settings(read, root, report)
    elif kind in ("creature", "party"):
        members = [read.within("members", n) for n in range(len(read.values.get("members", ())))]
        folder = BookFolder(root)
        for one in members if kind == "party" else [read]:
            _check_names(one, file, folder, report)
    return report.errors


def _checked(root: Path, file: Path, old: bytes | None, new: bytes) -> bytes:
    """Return the new content, unless it has an error that the old had not."""
    if len(new) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 10**6
        raise Refusal(f"This is over the limit of {megabytes} MB; split it in two.")
    if errors := _errors(root, file, new):
        known = {one.problem for one in _errors(root, file, old)} if old else set()
        if errors := [one for one in errors if one.problem not in known]:
            raise BookError(errors)
    return new


def _with_text(old: bytes | None, text: str) -> bytes:
    """Return a file with new text. It becomes UTF-8 only if it must, to hold that."""
    with suppress(BookError, UnicodeError):
        if old and decode("", old).text == text:
            return old
        if old:
            return saved_like(old, text)
    return text.encode(errors="replace")


def _with_fields(
    root: Path, file: Path, content: bytes, values: Plain
) -> tuple[bytes, dict[str, str]]:
    """Return a file with every value that is sound, and what is wrong with each that is not."""

    def changed(keys: list[str]) -> bytes:
        changes = {(key,): values[key] for key in keys}
        new = with_values(shown(file), content, folders.kind_of(file), dict(changes.items()))
        return _checked(root, file, content, new)

    with suppress(BookError):
        return changed(list(values)), {}
    faults = {}
    for key in values:
        try:
            content = changed([key])
        except BookError as error:
            faults[key] = re.sub("add the line `.*", "fill it in", error.diagnostics[0].message)
    return content, faults


def save(store: Store, path: str, typed: Plain) -> Plain:
    """Save `text`, or a form's `values`, if the file is still at the version `base`.

    What can't be saved is kept as a draft. The answer has its `faults`, or else the `conflict`.
    """
    file, old = book_file(store.root, path), store.read(path)
    if not is_text(path):
        raise Refusal(f"{path} is not text, so it can't be edited here.")
    new, faults, messages = old, dict[str, str](), []
    try:
        if version_of(old) != typed["base"]:
            raise Conflict
        if "text" in typed:
            new = _checked(store.root, file, old, _with_text(old, typed["text"]))
        else:
            new, faults = _with_fields(store.root, file, old or b"", typed["values"])
        keys = [key for key in typed.get("values", ()) if key not in faults]
        what = f"{', '.join(keys)} in {path}" if keys else path
        store.commit(f"Edit {what}", {path: new}, {path: typed["base"]})
    except Conflict:
        keep_draft(store.root, path, typed)
        return {"conflict": opened(store, path)}
    except BookError as error:
        messages = [as_message(one, store.root) for one in error.diagnostics]
    except Exception:  # whatever went wrong, the typing is kept
        with suppress(Refusal, OSError):
            keep_draft(store.root, path, typed)
        raise
    left = {key: typed["values"][key] for key in faults}
    unsaved = typed | {"base": version_of(new), "values": left}
    if messages or faults:
        keep_draft(store.root, path, typed if messages else unsaved)
    else:
        with suppress(OSError):  # it is saved, and a draft that says the same is passed over
            keep_draft(store.root, path, None)
    saved = opened(store, path) | {"version": version_of(new)}
    return {"file": saved, "faults": faults, "messages": messages}
