"""`jorune show`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import WHO, add_book, add_format
from jorune.cli.lookup import find_all
from jorune.cli.output import print_json
from jorune.exchange.exporter import as_json
from jorune.load.lookup import Roster
from jorune.publish.plaintext import statblock_markdown, statblock_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("who", metavar="WHO", help=WHO)
    add_format(parser, "text", "json", "markdown")
    add_book(parser)


def run(args: Namespace) -> None:
    roster = Roster([args.who], args.book)
    (creature,) = find_all(roster, [args.who])
    if args.format == "json":
        print_json(as_json(creature))
    elif args.format == "markdown":
        print(statblock_markdown(creature, roster.shelf.yardsticks()))
    else:
        print(statblock_text(creature))
