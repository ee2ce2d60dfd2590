"""Results, messages and diagnostics, for a terminal, a program or GitHub."""

import errno
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, TextIO

from jorune.diagnostics import Diagnostic
from jorune.files import absolute

EXCERPT_WIDTH = 100
# GitHub drops a step's summary that is over 1 MiB.
SUMMARY_BYTES = 1_000_000
_COLOURS = {"error": "1;31", "warning": "1;33", "frame": "1;34", "help": "1;36"}


def harmless(text: str) -> str:
    """Make a stranger's text safe to print, so that it can't steer a terminal or a CI runner."""
    shown = (c if c.isprintable() or unicodedata.category(c) == "Zs" else "\ufffd" for c in text)
    return "".join(shown).replace("##[", "## [")


def note(message: str) -> None:
    """Print a message to standard error."""
    print("\n".join(map(harmless, message.split("\n"))), file=sys.stderr, flush=True)


class NamedOutput:
    """Standard output, but its errors say that they are its own, as a file's do."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        own = getattr(self._stream, name)
        if name == "buffer":
            return NamedOutput(own)
        return partial(self._call, own) if name in ("write", "flush") else own

    def _call(self, method: Callable[..., Any], *args: Any) -> Any:
        try:
            return method(*args)
        except OSError as error:
            error.filename = "standard output"
            raise


def disk_trouble(error: OSError) -> str:
    """Describe an error of the operating system's, with a remedy."""
    if not (where := error.filename2 or error.filename):
        remedy = "check for room in memory, on the book's disk and in the temporary folder"
        return f"the system could not go on: {error.strerror or error}; {remedy}"
    remedy = "close any program that has it open, and check that it may be written"
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        remedy = "make room on that disk"
    elif error.errno in (errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG, errno.ELOOP):
        remedy = "move what is in the way, or name another place"
    return f"{where}: {error.strerror or error}; {remedy}"


def shows_colour(stream: TextIO) -> bool:
    """Return whether to write colour codes to a stream.

    Windows' old console prints the codes themselves; only a newer terminal announces itself.
    """
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    announced = ("WT_SESSION", "TERM_PROGRAM", "TERM", "ANSICON")
    return sys.platform != "win32" or any(map(os.environ.get, announced))


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Show a progress bar on a terminal, and yield the function that updates it.

    That takes a stage's name, how much of it is done, and its total.
    """
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich import console, progress

    columns = "{task.description:<6}", progress.BarColumn(), progress.MofNCompleteColumn()
    terminal = console.Console(stderr=True)
    with progress.Progress(
        progress.SpinnerColumn(), *columns, console=terminal, transient=True
    ) as bar:
        task = bar.add_task("Start", total=None)
        yield lambda stage, n, total: bar.update(task, description=stage, completed=n, total=total)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(bool(unicodedata.combining(c)) for c in text)


def _framed(found: Diagnostic, colour: bool) -> str:
    def paint(role: str, text: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    place, pad = found.place, " " * len(str(found.place.line))
    heading = paint(found.severity, f"{found.severity}[{found.code}]")
    lines = [f"{heading}: {harmless(found.problem)}"]
    if place.file:
        where = f"{harmless(place.file)}:{place.line}:{place.column}"
        lines.append(f"{pad}{paint('frame', '-->')} {where}")
    if place.excerpt.strip():
        start = max(0, place.column - 1 - EXCERPT_WIDTH * 2 // 3)
        end, column = start + EXCERPT_WIDTH, place.column - 1
        before = ("…" if start else "") + place.excerpt[start:column]
        marked = place.excerpt[column : min(end, column + place.width)]
        after = place.excerpt[column + place.width : end] + ("…" if place.excerpt[end:] else "")
        before, marked, after = (harmless(x.replace("\t", "→")) for x in (before, marked, after))
        carets = " " * _width(before) + paint(found.severity, "^" * max(1, _width(marked)))
        lines.append(f"{paint('frame', f'{place.line} |')} {before}{marked}{after}")
        lines.append(f"{paint('frame', f'{pad} |')} {carets}")
    return "\n".join([*lines, f"{pad} {paint('help', '= help:')} {harmless(found.remedy)}", ""])


def print_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    colour = shows_colour(stream)
    for found in diagnostics:
        print(_framed(found, colour), file=stream)


def _as_record(found: Diagnostic) -> dict[str, str | int]:
    """Return a diagnostic as an object for JSON."""
    where = {key: getattr(found.place, key) for key in ("file", "line", "column")}
    return where | {"severity": found.severity, "code": found.code, "message": found.message}


def _from_repository(file: str) -> str:
    """Return a path from the top of the repository, as GitHub wants it wherever we were run."""
    path = absolute(Path(file))
    workspace = os.environ.get("GITHUB_WORKSPACE")
    tops = [folder for folder in path.parents if (folder / ".git").exists()]
    tops += [Path(workspace)] if workspace and path.is_relative_to(workspace) else []
    return path.relative_to(tops[0]).as_posix() if tops else file


def _as_annotation(found: Diagnostic) -> str:
    """Return the GitHub Actions workflow command that puts a diagnostic beside its line."""

    def data(text: str) -> str:
        return harmless(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    place = found.place
    file = data(_from_repository(place.file)).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={place.line},col={place.column},title={found.code}"
    return f"::{found.severity} {where}::{data(found.message)}"


def add_to_summary(diagnostics: Iterable[Diagnostic], summary: Path) -> None:
    """Append every diagnostic to GitHub's job summary, as it annotates only ten of each kind."""
    found = sorted(diagnostics, key=lambda one: one.severity)
    room = SUMMARY_BYTES - (summary.stat().st_size if summary.is_file() else 0)
    lines = ["## Faults", ""]
    for number, one in enumerate(found):
        place = replace(one.place, file=_from_repository(one.place.file))
        # The indent makes it a code block, so a stranger's text is not read as Markdown.
        line = f"    {harmless(str(replace(one, place=place)))}"
        if (room := room - len(line.encode()) - 1) < 0:
            lines += ["", f"And {len(found) - number:,} more, which are in the log."]
            break
        lines.append(line)
    if found:
        with summary.open("a", encoding="utf-8") as stream:
            stream.write("\n".join([*lines, "", ""]))


def print_faults(faults: Sequence[Diagnostic], format_name: str, stream: TextIO) -> None:
    """Print faults as text on this stream, as JSON, or as GitHub's annotations."""
    if format_name == "text":
        print_diagnostics(faults, stream)
    elif format_name == "json":
        print_json({"diagnostics": list(map(_as_record, faults))})
    else:
        for found in faults:
            print(_as_annotation(found))
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            add_to_summary(faults, Path(summary))


def open_in_a_browser(address: str) -> None:
    """Some browsers' commands return only once the page has loaded, so this does not wait."""
    import webbrowser

    Thread(target=webbrowser.open, args=[address], daemon=True).start()
