"""`jorune odds wrestle`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from jorune.cli.arguments import add_book, add_format, modifier, whole
from jorune.cli.odds.layout import bars, exact, print_note, remarks, table
from jorune.cli.output import print_json
from jorune.engine.refusal import Refusal
from jorune.engine.rules.wrestling import Contest, Variant, Wrestler, wrestle
from jorune.text.messages import variant_total
from jorune.text.numbers import percent

MOST_ATTACKERS = 20


def _bonus(text: str) -> int:
    try:
        return modifier(text)
    except ArgumentTypeError as error:
        hint = "give a melee bonus plus Strength, as no statblock is converted to these rules"
        raise ArgumentTypeError(f"{error}; {hint}") from None


def configure(parser: ArgumentParser) -> None:
    about = "each attacker's melee attack bonus plus Strength modifier"
    parser.add_argument("attackers", metavar="BONUS", nargs="+", type=_bonus, help=about)
    parser.add_argument("--vs", required=True, metavar="BONUS", type=_bonus, help="the defender's")
    about = "how several attackers add up (default: sum, as in the draft)"
    parser.add_argument("--variant", choices=(*map(str, Variant), "all"), default="sum", help=about)
    numbers: list[tuple[str, Callable[[str], int], str]] = [
        ("--dex", modifier, "the attackers' best Dexterity modifier, which settles ties"),
        ("--vs-dex", modifier, "the defender's Dexterity modifier"),
        ("--hd", whole(0, 100), "each attacker's hit dice, if built to grapple: +1 for each"),
        ("--vs-hd", whole(0, 100), "the defender's hit dice, if built to grapple"),
    ]
    for flag, kind, about in numbers:
        parser.add_argument(flag, type=kind, default=0, metavar="N", help=about)
    about = "the defender's save against paralyzation, for the chance to disarm"
    parser.add_argument("--save", type=whole(1, 21), metavar="N", help=about)
    add_format(parser, "text", "json")
    add_book(parser)


def _extras(contest: Contest, save: int | None) -> dict[str, Fraction]:
    return {"pin": contest.pin} | ({"disarm": contest.disarm(save)} if save else {})


def _record(contest: Contest, save: int | None) -> dict[str, Any]:
    outcomes = exact({"win": contest.win, "lose": contest.lose})
    return {"outcomes": outcomes, **exact(_extras(contest, save))}


def _roll(wrestler: Wrestler) -> str:
    why = f" ({wrestler.bonus:+}, and {wrestler.grappling_hd:+} for hit dice)"
    return f"d20{wrestler.total:+}{why if wrestler.grappling_hd else ''}"


def run(args: Namespace) -> None:
    if len(args.attackers) > MOST_ATTACKERS:
        raise Refusal(f"A pile has at most {MOST_ATTACKERS} attackers.")
    attackers = [Wrestler(bonus, args.dex, args.hd) for bonus in args.attackers]
    defender = Wrestler(args.vs, args.vs_dex, args.vs_hd)
    names = list(Variant) if args.variant == "all" else [Variant(args.variant)]
    contests = {name: wrestle(attackers, defender, name) for name in names}
    if args.format == "json":
        record = _record(contests[names[0]], args.save) | {"variant": names[0]}
        if len(names) > 1:
            record["variants"] = {name: _record(c, args.save) for name, c in contests.items()}
        print_json(record)
        return
    chances = {
        name: {"attackers win": c.win, "defender wins": c.lose, **_extras(c, args.save)}
        for name, c in contests.items()
    }
    figures = bars((label.capitalize(), p) for label, p in chances[names[0]].items())
    if len(names) > 1:
        rows = [[name, *(percent(p, 2) for p in row.values())] for name, row in chances.items()]
        figures = table([["Variant", *chances[names[0]]], *rows])
    edge = args.dex - args.vs_dex
    quicker = "attackers" if edge > 0 else "defender"
    ties = f"the {quicker}, by Dexterity" if edge else "a fair die"
    print_note(
        "LotFP wrestling",
        f"Attacking: {', '.join(map(_roll, attackers))}\nDefending: {_roll(defender)}",
        figures,
        remarks([
            *(f"{name}: {variant_total(name)}." for name in names if len(attackers) > 1),
            f"A tie goes to {ties}.",
            f"To disarm: win, and the holder rolls under {args.save} on d20." if args.save else "",
            "Rulings: a pin is 3 wins from the start; piles use their best Dexterity.",
        ]),
    )  # fmt: skip
