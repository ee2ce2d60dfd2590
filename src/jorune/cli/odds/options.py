"""The arguments that `round`, `fight` and `ride` share."""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import WHO, add_book, add_format
from jorune.cli.lookup import find_all
from jorune.diagnostics import Refusal
from jorune.load.lookup import Roster
from jorune.model.creature import Creature
from jorune.rules.matchup import FOE_TACTICS, TACTICS
from jorune.rules.rulings import ADVANTAGE, DICE, Rulings


def add_sides(parser: ArgumentParser, *, party: bool) -> None:
    about = WHO + ("; a WHO may repeat" if party else "")
    parser.add_argument("party", metavar="WHO", nargs="+" if party else 1, help=about)
    parser.add_argument("--vs", required=True, metavar="WHO", help="the foe")
    add_format(parser, "text", "json")
    add_book(parser)
    rulings = parser.add_argument_group("rulings, in place of the book's")
    rulings.add_argument("--ties", choices=("reset", "keep"), help="whether a run outlasts a tie")
    rulings.add_argument("--damage-order", choices=("winner-first", "together"))
    rulings.add_argument("--advantage", choices=ADVANTAGE, help="the best and worst damage rolls")


def add_tactics(parser: ArgumentParser, *more: str) -> None:
    about = "what the party does on a win (default: wound)"
    parser.add_argument("--tactic", choices=(*TACTICS, *more), default="wound", help=about)
    about = "default: hold if it has a trait that uses a hold, else wound"
    parser.add_argument("--foe-tactic", choices=FOE_TACTICS, help=about)


def sides(args: Namespace, *, riding: bool = False) -> tuple[list[Creature], Creature, Rulings]:
    whos, typed = [*args.party, args.vs], args.typed
    # In `A --vs B C`, C is far more likely meant as a second foe than as A's friend.
    at = typed.index("--vs") if "--vs" in typed else 0
    if args.party[0] in typed[:at] and set(typed[at + 2 : at + 3]) & set(args.party):
        raise Refusal(
            "A grapple has one foe. Name the whole party before --vs, and one foe after it."
        )
    *party, foe = find_all(Roster(whos, args.book, riding=riding), whos)
    return party, foe, foe.rulings.changed(vars(args))


def rulings_record(rulings: Rulings) -> dict[str, str]:
    return {key: str(getattr(rulings, key)) for key in ("ties", "damage_order", *DICE)}
