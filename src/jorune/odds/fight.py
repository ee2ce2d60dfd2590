"""How a whole fight ends, and what one round of it deals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import cast

from jorune.diagnostics import Refusal
from jorune.dice.chain import end_turns, solve
from jorune.dice.distribution import Distribution, mixture, total_of
from jorune.model.creature import Creature
from jorune.odds.cost import require_feasible
from jorune.rules.check import Check, opposed
from jorune.rules.grapple import PARTY_BLOWS, RESULTS, Ending, Grapple, Moment
from jorune.rules.matchup import OUTCOMES, Matchup, matchup
from jorune.rules.rulings import Rulings

MOST_ROUNDS = 1000


@dataclass(frozen=True)
class Fight:
    """`outcomes` leaves out what can't happen. A fight that may never end has no mean."""

    outcomes: dict[str, Fraction]
    mean_rounds: Fraction | None
    someone_drops: Fraction
    matchup: Matchup = field(repr=False)

    def chance(self, *outcomes: str) -> Fraction:
        return sum((p for name, p in self.outcomes.items() if name in outcomes), Fraction(0))

    def over_by(self, rounds: int) -> list[Fraction]:
        """The chance that it is over by the end of each round, from round 0 to `rounds`."""
        if not 0 <= rounds <= MOST_ROUNDS:
            raise Refusal(f"Rounds are counted from 0 to {MOST_ROUNDS}, not {rounds}.")
        grapple = Grapple(self.matchup)
        require_feasible(grapple, rounds)
        return end_turns(grapple.start, grapple.step, self.matchup.foe.hit_points, rounds)


def fight_out(asked: Matchup) -> Fight:
    grapple = Grapple(asked)
    require_feasible(grapple)
    solution = solve(grapple.start, grapple.step, asked.foe.hit_points)
    endings = [(cast(Ending, ending), chance) for ending, chance in solution.ends.items()]
    endings += [
        (Ending("stalemate", grapple.someone_dropped(cast(Moment, state)[0])), chance)
        for state, chance in solution.trapped.items()
    ]
    outcomes: dict[str, Fraction] = defaultdict(Fraction)
    for ending, chance in endings:
        outcomes[ending.outcome] += chance
    return Fight(
        {name: outcomes[name] for name in OUTCOMES if name in outcomes},
        solution.mean_turns,
        sum((chance for ending, chance in endings if ending.someone_dropped), Fraction(0)),
        asked,
    )


def fight(
    party: Creature | Sequence[Creature],
    foe: Creature,
    *,
    tactic: str = "wound",
    foe_tactic: str | None = None,
    rulings: Rulings | None = None,
    opening_hit: Fraction | int = 0,
    foe_opening_hit: Fraction | int = 0,
) -> Fight:
    """The exact odds of `party` against `foe`, once the grapple has begun.

    Raises `Refusal` if a rule forbids the fight, or if it is too large to compute.
    """
    return fight_out(
        matchup(
            party,
            foe,
            tactic=tactic,
            foe_tactic=foe_tactic,
            rulings=rulings,
            opening_hit=opening_hit,
            foe_opening_hit=foe_opening_hit,
        )
    )


@dataclass(frozen=True)
class Round:
    """The first round, supposing that no one drops. `foe_damage` is what the lead takes."""

    check: Check
    party_damage: Distribution
    foe_damage: Distribution


def one_round(asked: Matchup) -> Round:
    grapple = Grapple(asked)
    check = opposed(grapple.net(grapple.outset))
    exchanges = [grapple.exchange(grapple.outset, result) for result in RESULTS]

    def damage(by_party: bool) -> Distribution:
        totals = [
            total_of(
                roll
                for blow in blows
                if (blow in PARTY_BLOWS) == by_party and (roll := grapple.roll(position, blow))
            )
            for position, blows in exchanges
        ]
        return mixture(zip(check, totals, strict=True))

    return Round(check, damage(True), damage(False))
