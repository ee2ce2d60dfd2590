"""`jorune new`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import folder
from jorune.cli.lookup import book_here
from jorune.cli.output import note
from jorune.exchange.scaffold import new_creature
from jorune.files import shown


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="the creature's name")
    parser.add_argument("--book", type=folder, metavar="DIR", help="default: the book here")


def run(args: Namespace) -> None:
    print(shown(new_creature(" ".join(args.name), args.book or book_here())))
    note("Open it in a text editor and change the stats; `jorune validate` will check it.")
