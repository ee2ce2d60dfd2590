"""`jorune import`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.arguments import folder
from jorune.cli.lookup import book_here
from jorune.cli.output import note, print_diagnostics
from jorune.exchange.importer import import_file
from jorune.files import shown
from jorune.text.numbers import counted


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="statlines, a Markdown note, CSV, xlsx or JSON")
    parser.add_argument("--into", metavar="DIR", type=Path, help="default: the book here")
    add("--force", action="store_true", help="change creatures that are already there")
    about = "the book from which to copy any traits and images that the creatures need "
    about += "(default: the one around FILE or the working folder, else the shipped one)"
    add("--book", type=folder, metavar="DIR", help=about)


def run(args: Namespace) -> int:
    result = import_file(args.file, args.into or book_here(), args.book, overwrite=args.force)
    print_diagnostics(result.report, sys.stderr)
    for path in result.written:
        print(shown(path))
    summary = [f"Wrote {counted(len(result.written), 'file')}."]
    if result.unchanged:
        summary.append(f"{counted(len(result.unchanged), 'creature')} already there, unchanged.")
    if result.report.failed:
        summary.append("Those with errors were left out: mend them and import again.")
    note(" ".join(summary))
    return int(result.report.failed)
