"""`jorune init`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from jorune.cli.output import note
from jorune.files import shown
from jorune.rewrite.scaffold import init_book, own_address


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where the book is to be")


def run(args: Namespace) -> None:
    for path in init_book(args.folder):
        print(shown(path))
    note(f'\nNext, in {args.folder}: `jorune new "A Name"`, `jorune serve` and `jorune build`.')
    if not own_address():
        note(
            "Before you use GitHub, fill in JORUNE_SOURCE in .github/workflows/book.yml with the\n"
            "address and the commit that you got jorune from, as git+https://ADDRESS@COMMIT."
        )
