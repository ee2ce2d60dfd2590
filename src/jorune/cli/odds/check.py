"""`jorune odds check`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import add_book, add_format, modifier
from jorune.cli.odds.layout import bars, exact, print_note
from jorune.cli.output import note, print_json
from jorune.engine.rules.check import opposed


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("bonus", metavar="BONUS", type=modifier, help="what you add to 2d6")
    about = "what the other side adds (default: 0)"
    add = parser.add_argument
    add("against", metavar="AGAINST", type=modifier, nargs="?", default=0, help=about)
    parser.add_argument("--vs", type=modifier, metavar="AGAINST", help="the same, as a flag")
    add_format(parser, "text", "json")
    add_book(parser)


def run(args: Namespace) -> None:
    against = args.against if args.vs is None else args.vs
    if args.against and args.vs is not None:
        note("warning: the other side's bonus is given twice, and only --vs counts")
    net = args.bonus - against
    check = opposed(net)
    if args.format == "json":
        print_json({"outcomes": exact(check._asdict()), "net": net})
        return
    outcomes = bars(zip(("You win", "A tie (stand-off)", "You lose"), check, strict=True))
    print_note(f"You roll 2d6{args.bonus:+} against 2d6{against:+}: net {net:+}.", outcomes)
