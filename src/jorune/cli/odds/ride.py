"""`jorune odds ride`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import whole
from jorune.cli.odds import options
from jorune.cli.odds.layout import bars, exact, print_note, remarks
from jorune.cli.output import print_json
from jorune.engine.odds.questions import ask_ride
from jorune.engine.plain import plain_rulings
from jorune.engine.rules.ride import WINS_TO_BREAK
from jorune.text import messages, phrases
from jorune.text.catalogue import english
from jorune.text.numbers import decimal


def configure(parser: ArgumentParser) -> None:
    options.add_sides(parser)
    parser.add_argument("--helpers", type=whole(0, 99), default=0, metavar="N", help="each adds +1")


def run(args: Namespace) -> None:
    sides, say = options.sides(args, riding=True), english()
    result = ask_ride(sides.party, sides.foes, args.helpers, sides.rulings)
    notes = messages.ride_notes(sides.party[0], sides.foes[0])
    if args.format == "json":
        print_json({
            "outcomes": exact(result.outcomes),
            "mean_rounds": str(result.mean_rounds),
            "rulings": plain_rulings(sides.rulings),
            "notes": notes,
        })  # fmt: skip
        return
    rider, mount, names = sides.party[0], sides.foes[0], messages.OUTCOMES
    print_note(
        f"{rider.name} tries to break {mount.name}",
        f"{rider.name} rolls {phrases.check_line(say, result.rider_bonus)}\n"
        f"{mount.name} rolls {phrases.check_line(say, result.mount_bonus)}",
        bars((names[name], chance) for name, chance in result.outcomes.items()),
        remarks([
            f"{WINS_TO_BREAK} wins running break it; it is settled in "
            f"{decimal(result.mean_rounds, 2)} rounds on average.",
            f"A thrown rider takes {phrases.roll(say, sides.rulings.worst)}; the mount then "
            f"tramples on 2d6 at or under its morale of {mount.morale}, and otherwise flees.",
            *notes,
            messages.rulings_line(sides.rulings),
        ]),
    )  # fmt: skip
