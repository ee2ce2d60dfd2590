"""`jorune odds ride`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import whole
from jorune.cli.odds import options
from jorune.cli.odds.layout import bars, exact, print_note, remarks
from jorune.cli.output import print_json
from jorune.rules.matchup import outside_the_odds
from jorune.rules.ride import WINS_TO_BREAK, ride
from jorune.text import phrases
from jorune.text.numbers import decimal


def configure(parser: ArgumentParser) -> None:
    options.add_sides(parser, party=False)
    parser.add_argument("--helpers", type=whole(0, 99), default=0, metavar="N", help="each adds +1")


def run(args: Namespace) -> None:
    (rider,), mount, rulings = options.sides(args, riding=True)
    result, notes = ride(rider, mount, args.helpers, rulings), outside_the_odds([rider, mount])
    if args.format == "json":
        print_json({
            "outcomes": exact(result.outcomes),
            "mean_rounds": str(result.mean_rounds),
            "rulings": options.rulings_record(rulings),
            "notes": notes,
        })  # fmt: skip
        return
    print_note(
        f"{rider.name} tries to break {mount.name}",
        f"{rider.name} rolls {phrases.check_line(result.rider_bonus)}\n"
        f"{mount.name} rolls {phrases.check_line(result.mount_bonus)}",
        bars((phrases.OUTCOME_NAMES[name], chance) for name, chance in result.outcomes.items()),
        remarks([
            f"{WINS_TO_BREAK} wins running break it; it is settled in "
            f"{decimal(result.mean_rounds, 2)} rounds on average.",
            f"A thrown rider takes {rulings.worst.words}; the mount then tramples on 2d6 at or "
            f"under its morale of {mount.morale}, and otherwise flees.",
            *notes,
            f"Rulings: {phrases.rulings_in_force(rulings)}.",
        ]),
    )  # fmt: skip
