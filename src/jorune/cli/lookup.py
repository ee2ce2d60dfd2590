"""Finding the book and the creatures that a command is about."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from jorune.cli.output import print_diagnostics
from jorune.engine.refusal import Refusal
from jorune.load.folders import book_around

if TYPE_CHECKING:
    from jorune.load.lookup import Roster


def book_here() -> Path:
    """Return the folder of the book around the working folder, or refuse if there is none."""
    if root := book_around(Path.cwd()):
        return root
    remedy = "name a book's folder, or start one with `jorune init DIR`"
    raise Refusal(f"there is no book.yaml in this folder or above it; {remedy}")


def print_warnings(roster: "Roster") -> None:
    print_diagnostics(roster.warnings, sys.stderr)
