"""`jorune new`"""

import sys
from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import folder
from jorune.cli.lookup import book_here
from jorune.cli.output import note, print_diagnostics
from jorune.files import shown
from jorune.rewrite.scaffold import new_creature


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="+", help="the creature's name")
    about = "copy this creature, from this book or the shipped one, with its traits and picture"
    parser.add_argument("--from", dest="model", metavar="WHO", help=about)
    parser.add_argument("--book", type=folder, metavar="DIR", help="default: the book here")


def run(args: Namespace) -> None:
    name, root = " ".join(args.name), args.book or book_here()
    (path, *brought), report = new_creature(name, root, args.model)
    print_diagnostics(report, sys.stderr)
    print(shown(path))
    for other in brought:
        note(f"Copied {shown(other)} too.")
    note("Open it in a text editor and change the stats; `jorune validate` will check it.")
