"""`jorune import`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.arguments import folder
from jorune.cli.lookup import book_here
from jorune.cli.output import note, print_diagnostics
from jorune.exchange.importer import import_file
from jorune.files import absolute, shown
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
        is_as_typed = args.into and path.is_relative_to(into := absolute(args.into))
        is_far = is_as_typed and Path(shown(path)).is_absolute()
        print((args.into / path.relative_to(into)).as_posix() if is_far else shown(path))
    summary = [f"Wrote {counted(len(result.written), 'file')}."]
    if result.unchanged:
        summary.append(f"{counted(len(result.unchanged), 'creature')} already there, unchanged.")
    if result.report.failed:
        summary.append("Those with errors were left out: mend them and import again.")
    note(" ".join(summary))
    return int(result.report.failed)
