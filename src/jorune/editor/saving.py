"""Opening one of the book's files for the page, and saving what is typed into it."""

import re
from contextlib import suppress
from pathlib import Path

from jorune.diagnostics import BookError, Diagnostic, Place
from jorune.editor.checking import checked, errors_in
from jorune.editor.drafts import all_drafts, drop_draft, keep_draft
from jorune.editor.form_values import FieldFault, for_a_file, for_a_form, inherited
from jorune.editor.messages import FORMS, Plain, as_messages
from jorune.editor.paths import book_file, is_text
from jorune.editor.store import Conflict, Store
from jorune.editor.transaction import version_of
from jorune.engine.refusal import Refusal
from jorune.files import shown
from jorune.load import document, folders
from jorune.load.book_folder import BookFolder
from jorune.load.schema import check
from jorune.load.source import decode
from jorune.rewrite.renaming import Relinker
from jorune.rewrite.spelling import dump
from jorune.rewrite.values import saved_like, with_values

# A file with only these faults can still be shown, and mended, as a form.
_IN_A_FIELD = ("bad-value", "missing-key", "ability-score", "hd-range")


def _text_file(root: Path, path: str) -> Path:
    file = book_file(root, path)
    if not is_text(path):
        raise Refusal(f"{path} is not text, so it can't be edited here.")
    return file


def _shown(root: Path, path: str, content: bytes | None) -> Plain:
    """Return a file's content as text and, if it can be a form, as values."""
    file = _text_file(root, path)
    kind, drafts = folders.kind_of(file), [x for x in all_drafts(root) if x["path"] == path]
    found: Plain = {"path": path, "kind": kind, "version": version_of(content), "drafts": drafts}
    if content is None:
        return found | {"text": ""}
    source = decode(shown(file), content)
    found["text"] = source.text
    if kind in FORMS and not source.doubts:
        read = document.from_bytes(shown(file), content, kind)
        # A list with a faulty item has lost that item, which a form would then write over.
        is_whole = all(len(trail) == 1 for trail in read.reading.excused)
        if is_whole and all(one.code in _IN_A_FIELD for one in read.report.errors):
            found["values"] = for_a_form(read.values, check.schema(kind))
            found["inherited"] = inherited(root, kind, read.values)
    return found


def opened(store: Store, path: str) -> Plain:
    return _shown(store.root, path, store.read(path))


def _with_text(old: bytes | None, text: str) -> bytes:
    """Return a file with new text. It becomes UTF-8 only if it must, to hold that."""
    with suppress(BookError, UnicodeError):
        if old and decode("", old).text == text:
            return old
        if old:
            return saved_like(old, text)
    return text.encode(errors="replace")


def _field_faults(
    root: Path, file: Path, content: bytes, key: str, value: object, error: BookError
) -> list[Plain]:
    """Return what is wrong with one key's value, each at the innermost field that it is about."""
    kind, name = folders.kind_of(file), shown(file)
    values = document.from_bytes(name, content, kind).values | {key: value}
    trial = dump({x: one for x, one in values.items() if one is not None}).encode(errors="replace")
    read = document.from_bytes(name, trial, kind)
    found = as_messages(errors_in(root, file, trial), root, read)
    first = as_messages(error.diagnostics, root)[0] | {"trail": (key,), "member": ""}
    return [one for one in found if one["trail"][:1] == (key,)] or [first]


def _with_fields(root: Path, file: Path, content: bytes, typed: Plain) -> tuple[bytes, list[Plain]]:
    """Return a file with every value that is sound, and what is wrong with each that is not."""
    kind, values, faults = folders.kind_of(file), {}, []
    for key, value in typed.items():
        try:
            values[key] = for_a_file(value, check.schema(kind)["properties"].get(key, {}), (key,))
        except FieldFault as fault:
            found = Diagnostic(Place(shown(file)), "error", "bad-value", *fault.args)
            faults.append(as_messages([found], root)[0] | {"trail": fault.trail, "member": ""})

    def changed(keys: list[str]) -> bytes:
        new = with_values(shown(file), content, kind, {(key,): values[key] for key in keys})
        return checked(root, file, content, new)

    with suppress(BookError):
        return changed(list(values)), faults
    for key in values:
        try:
            content = changed([key])
        except BookError as error:
            faults += _field_faults(root, file, content, key, values[key], error)
    return content, faults


def _edited(
    root: Path, file: Path, old: bytes | None, typed: Plain
) -> tuple[bytes | None, list[Plain]]:
    if "values" in typed:
        if folders.kind_of(file) not in FORMS:
            raise Refusal("This kind of file has no form.")
        return _with_fields(root, file, old, typed["values"]) if old else (old, [])
    try:
        return checked(root, file, old, _with_text(old, typed["text"])), []
    except BookError as error:
        return old, [one | {"trail": ()} for one in as_messages(error.diagnostics, root)]


def _relinked(store: Store, file: Path, old: bytes, new: bytes) -> dict[str, tuple[bytes, bytes]]:
    """Return the other files that call a creature or a trait by its old name, before and after."""
    kind, root, read = folders.kind_of(file), store.root, dict[Path, bytes]()
    was, name = (document.from_bytes("", x, kind).values.get("name") for x in (old, new))
    if kind not in ("creature", "trait", "proficiency") or not (was and name) or was == name:
        return {}
    either = re.compile(rf"(?i)(?<!\w)({re.escape(was)}|{re.escape(name)})(?!\w)")

    def if_it_may_link(other: Path) -> bytes:
        with suppress(Refusal, BookError):  # a file that can't follow will have a warning
            content = read[other] = store.read(other.relative_to(root).as_posix()) or b""
            return content if other != file and either.search(decode("", content).text) else b""
        return b""

    with suppress(Refusal):
        changes = Relinker(BookFolder(root), file, file, name).changes(if_it_may_link).items()
        return {x.relative_to(root).as_posix(): (read[x], one) for x, one in changes if one}
    return {}


def save(store: Store, path: str, typed: Plain) -> Plain:
    """Save `text`, or a form's `values`, if the file is still at the version `base`.

    The answer has the `file` as it now is, and the `faults` in whatever is kept as a draft. To ask
    twice does no harm, so the page can ask again if it gets no answer.
    """
    root, file, old = store.root, _text_file(store.root, path), store.read(path)
    try:
        new, faults = _edited(root, file, old, typed)
        if version_of(old) != typed["base"] and (
            new != old or not old or ("text" in typed and faults)
        ):
            raise Conflict
        faulty = {one["trail"][0] for one in faults if one["trail"]}
        keys = [key for key in typed.get("values", ()) if key not in faulty]
        what = f"{', '.join(keys)} in {path}" if keys else path
        others = _relinked(store, file, old, new) if old and new and "name" in keys else {}
        files = {path: (old, new), **others}
        expected = {name: version_of(before) for name, (before, _) in files.items()}
        store.commit(f"Edit {what}", {x: after for x, (_, after) in files.items()}, expected)
    except Conflict:
        return {"file": opened(store, path), "is_outdated": True, "faults": []}
    except Exception:  # whatever went wrong, the typing is kept
        with suppress(Refusal, OSError):
            keep_draft(root, path, typed)
        raise
    if faulty:
        base = version_of(new) if version_of(old) == typed["base"] else typed["base"]
        left = {key: typed["values"][key] for key in faulty}
        keep_draft(root, path, typed | {"base": base, "values": left})
    elif faults:
        keep_draft(root, path, typed)
    else:
        with suppress(OSError):  # it is saved, and a draft that says the same does no harm
            drop_draft(root, path, typed)
    return {"file": _shown(root, path, new), "is_outdated": False, "faults": faults}
