"""`jorune validate`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.arguments import add_format
from jorune.cli.lookup import book_here
from jorune.cli.output import note, print_faults
from jorune.diagnostics import Report, gathered
from jorune.load.validation import validate
from jorune.text.numbers import counted


def configure(parser: ArgumentParser) -> None:
    about = "books, folders or files (default: the book here)"
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path, help=about)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_format(parser, "text", "json", "github")


def run(args: Namespace) -> int:
    report, creatures = validate(args.paths or [book_here()])
    errors, count = len(report.errors), len(report)
    if not args.paths or any(path.is_dir() for path in args.paths):
        report = Report(gathered(report))
    print_faults(list(report), args.format, sys.stdout)
    faults = f"{counted(errors, 'error')}, {counted(count - errors, 'warning')}"
    sys.stdout.flush()
    note(f"Checked {counted(creatures, 'creature')}: {faults if report else 'all is well'}.")
    return int(report.failed or (args.strict and bool(report)))
