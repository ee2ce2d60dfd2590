"""`jorune show`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import WHO, add_book, add_format
from jorune.cli.lookup import print_warnings
from jorune.cli.output import print_json
from jorune.exchange.exporter import as_json
from jorune.load.lookup import Roster
from jorune.publish.products.plaintext import statblock_markdown, statblock_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("who", metavar="WHO", help=WHO)
    add_format(parser, "text", "json", "markdown")
    add_book(parser)


def run(args: Namespace) -> None:
    roster = Roster([args.who], args.book)
    creatures = roster.find(args.who).creatures
    print_warnings(roster)
    if args.format == "json":
        print_json([*map(as_json, creatures)] if creatures[1:] else as_json(creatures[0]))
    elif args.format == "markdown":
        yardsticks = roster.folder.yardsticks()
        print("\n".join(statblock_markdown(one, yardsticks) for one in creatures))
    else:
        print("\n\n".join(map(statblock_text, creatures)))
