"""`jorune odds fight`"""

from argparse import ArgumentParser, Namespace
from fractions import Fraction
from random import Random
from typing import Any

from jorune.cli.arguments import chance, whole
from jorune.cli.odds import options
from jorune.cli.odds.layout import bars, exact, print_note, remarks, table
from jorune.cli.output import print_json
from jorune.odds.cost import effort, require_feasible
from jorune.odds.fight import MOST_ROUNDS, Fight, fight_out
from jorune.odds.narrate import PATIENCE, sample_fight
from jorune.rules.grapple import Grapple
from jorune.rules.matchup import OUTCOMES, Matchup, matchup, tactics_that_apply
from jorune.text import phrases
from jorune.text.names import counted
from jorune.text.numbers import percent

USUAL_ROUNDS = 5
# Rounds that no one asked for may add this many seconds to the wait.
SPARE_SECONDS = 3
LONGEST_STORY = 2000

Answer = tuple[Fight, list[Fraction]]


def configure(parser: ArgumentParser) -> None:
    options.add_sides(parser, party=True)
    options.add_tactics(parser, "all")
    for flag, who in (("--opening-hit", "the lead's"), ("--foe-opening-hit", "the foe's")):
        about = f"the chance that {who} opening stab hits, such as 1/2"
        parser.add_argument(flag, type=chance, default=0, metavar="P", help=about)
    about = f"give the chance that it is over by each round up to N (default: {USUAL_ROUNDS})"
    parser.add_argument("--rounds", type=whole(0, MOST_ROUNDS), metavar="N", help=about)
    parser.add_argument(
        "--explain", action="store_true", help="tell one sample fight, roll by roll"
    )
    about = "which sample fight to tell (default: 1)"
    parser.add_argument("--seed", type=whole(-(10**18), 10**18), default=1, metavar="N", help=about)


def _answers(matchups: list[Matchup], rounds: int | None) -> list[Answer]:
    grapples = list(map(Grapple, matchups))
    for grapple in grapples:
        require_feasible(grapple)
        require_feasible(grapple, rounds)
    if rounds is None:
        cheap = (
            n
            for n in range(USUAL_ROUNDS, 0, -1)
            if sum(effort(grapple, n).seconds for grapple in grapples) <= SPARE_SECONDS
        )
        rounds = next(cheap, 0)
    return [(fight, fight.over_by(rounds)) for fight in map(fight_out, matchups)]


def _record(fight: Fight, over_by: list[Fraction]) -> dict[str, Any]:
    return {
        "outcomes": exact(fight.outcomes),
        "mean_rounds": None if fight.mean_rounds is None else str(fight.mean_rounds),
        "over_by_round": exact(dict(enumerate(over_by))),
        "someone_drops": str(fight.someone_drops),
        "tactic": fight.matchup.tactic,
        "foe_tactic": fight.matchup.foe_tactic,
    }


def _course(answers: list[Answer]) -> list[list[str]]:
    """The rows on how long it takes and what it costs, with a column for each answer."""
    rows = [["Mean rounds", *(phrases.mean_rounds(fight, 2) for fight, _ in answers)]]
    for number, chances in enumerate(zip(*(over_by for _, over_by in answers), strict=True)):
        if number or any(chances):
            label = f"Over by round {number}" if number else "Over at the stab"
            rows.append([label, *(percent(p, 2) for p in chances)])
    return [*rows, ["A member drops", *(percent(f.someone_drops, 2) for f, _ in answers)]]


def _figures(answers: list[Answer], *, side_by_side: bool) -> list[str]:
    fights, names = (
        [fight for fight, _ in answers],
        phrases.outcome_names(answers[0][0].matchup.foe),
    )
    if not side_by_side:
        outcomes = fights[0].outcomes.items()
        return [bars((names[name], p) for name, p in outcomes), table(_course(answers))]
    rows = [["Tactic", *(fight.matchup.tactic for fight in fights)]]
    rows += [
        [
            names[name],
            *(percent(f.outcomes[name], 2) if name in f.outcomes else "-" for f in fights),
        ]
        for name in OUTCOMES
        if any(name in fight.outcomes for fight in fights)
    ]
    return [table([*rows, [""] * len(rows[0]), *_course(answers)])]


def _story(asked: Matchup, seed: int) -> list[str]:
    sample = sample_fight(asked, Random(seed))
    story = sample.story
    if sample.outcome == "stalemate":
        return [*story[:30], f"… and so on: {PATIENCE:,} rounds pass with no one hurt."]
    if len(story) > LONGEST_STORY:
        story = [*story[:30], f"… {len(story) - 60:,} lines later …", *story[-30:]]
    ending = phrases.outcome_names(asked.foe)[sample.outcome]
    return [*story, f"{ending}, after {counted(sample.rounds, 'round')}."]


def run(args: Namespace) -> None:
    party, foe, rulings = options.sides(args)
    every = args.tactic == "all"
    matchups = [
        matchup(
            party,
            foe,
            tactic=tactic,
            foe_tactic=args.foe_tactic,
            rulings=rulings,
            opening_hit=args.opening_hit,
            foe_opening_hit=args.foe_opening_hit,
        )
        for tactic in (tactics_that_apply(party, foe) if every else [args.tactic])
    ]
    answers, asked = _answers(matchups, args.rounds), matchups[0]
    story = _story(asked, args.seed) if args.explain else []
    if args.format == "json":
        record = _record(*answers[0])
        record |= {"rulings": options.rulings_record(rulings), "notes": asked.notes()}
        if every:
            record["tactics"] = {answer[0].matchup.tactic: _record(*answer) for answer in answers}
        print_json(record | ({"story": story} if story else {}))
        return
    rolls = phrases.who_rolls(asked)
    rolls += [
        f"To {other.tactic}: {ours}"
        for other in matchups[1:]
        if (ours := phrases.who_rolls(other)[0]) != rolls[0]
    ]
    for stabber, p in ((asked.lineup[0], asked.opening_hit), (foe, asked.foe_opening_hit)):
        rolls += [f"{stabber.name}'s opening stab hits with chance {p}"] * bool(p)
    print_note(
        phrases.heading(asked, args.tactic),
        "\n".join(rolls),
        *_figures(answers, side_by_side=every),
        remarks([*asked.notes(), f"Rulings: {phrases.rulings_in_force(rulings)}."]),
        "\n".join([f"A sample fight ({asked.tactic}, seed {args.seed})", *story]) if story else "",
    )
