"""`jorune fmt`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.lookup import book_here
from jorune.cli.output import harmless, note, print_diagnostics
from jorune.diagnostics import Report
from jorune.files import shown, write_files
from jorune.rewrite.formatter import rewrites
from jorune.text.numbers import counted


def configure(parser: ArgumentParser) -> None:
    about = "books, folders or files (default: the book here)"
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path, help=about)
    parser.add_argument("--check", action="store_true", help="list them, and change nothing")


def run(args: Namespace) -> int:
    report = Report()
    changes = rewrites(args.paths or [book_here()], report)
    if not args.check:
        files = {path.resolve(): content for path, content in changes.items()}
        write_files(files, replacing=files)
    print_diagnostics(report, sys.stderr)
    for path in changes:
        print(harmless(shown(path)))
    note(f"{counted(len(changes), 'file')} {'to rewrite' if args.check else 'rewritten'}.")
    return int(report.failed or (args.check and bool(changes)))
