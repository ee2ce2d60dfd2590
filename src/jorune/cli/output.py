"""Results, messages and diagnostics, for a terminal, a program or GitHub."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any, TextIO

from jorune.diagnostics import Diagnostic

EXCERPT_WIDTH = 100
_COLOURS = {"error": "1;31", "warning": "1;33", "frame": "1;34", "help": "1;36"}


def harmless(text: str) -> str:
    """A stranger's text can't steer the terminal, nor give a CI runner an order."""
    shown = (c if c.isprintable() or unicodedata.category(c) == "Zs" else "\ufffd" for c in text)
    return "".join(shown).replace("##[", "## [")


def note(message: str) -> None:
    print("\n".join(map(harmless, message.split("\n"))), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(bool(unicodedata.combining(c)) for c in text)


def _framed(found: Diagnostic, colour: bool) -> str:
    def paint(role: str, text: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text

    place, pad = found.place, " " * len(str(found.place.line))
    lines = [
        f"{paint(found.severity, f'{found.severity}[{found.code}]')}: {harmless(found.problem)}",
        f"{pad}{paint('frame', '-->')} {harmless(place.file)}:{place.line}:{place.column}",
    ]
    if place.excerpt.strip():
        start = max(0, place.column - 1 - EXCERPT_WIDTH * 2 // 3)
        end, column = start + EXCERPT_WIDTH, place.column - 1
        before, marked, after = (
            harmless(part.replace("\t", "→"))
            for part in (
                "…" * (start > 0) + place.excerpt[start:column],
                place.excerpt[column : min(end, column + place.width)],
                place.excerpt[column + place.width : end] + "…" * (len(place.excerpt) > end),
            )
        )
        carets = " " * _width(before) + paint(found.severity, "^" * max(1, _width(marked)))
        lines += [
            f"{paint('frame', f'{place.line} |')} {before}{marked}{after}",
            f"{paint('frame', f'{pad} |')} {carets}",
        ]
    return "\n".join([*lines, f"{pad} {paint('help', '= help:')} {harmless(found.remedy)}", ""])


def print_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    colour = stream.isatty() and not os.environ.get("NO_COLOR")
    for found in diagnostics:
        print(_framed(found, colour), file=stream)


def as_record(found: Diagnostic) -> dict[str, str | int]:
    return {
        "file": found.place.file,
        "line": found.place.line,
        "column": found.place.column,
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
    }


def as_annotation(found: Diagnostic) -> str:
    """A GitHub Actions workflow command, which puts the message beside the line."""

    def data(text: str) -> str:
        return harmless(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    place = found.place
    file = data(place.file).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={place.line},col={place.column},title={found.code}"
    return f"::{found.severity} {where}::{data(found.message)}"
