"""`jorune init`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.output import note
from jorune.files import shown
from jorune.rewrite.scaffold import init_book, what_is_left_blank


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where the book is to be")


def run(args: Namespace) -> None:
    for path in init_book(args.folder):
        print(shown(path))
    note(f'\nNext, in {args.folder}: `jorune new "A Name"`, `jorune serve` and `jorune build`.')
    if advice := what_is_left_blank():
        note(advice)
