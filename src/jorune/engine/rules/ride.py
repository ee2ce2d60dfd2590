"""Breaking a mount, and runs of wins in general."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import cast

from jorune.engine.creature import Statblock
from jorune.engine.dice.chain import Chain
from jorune.engine.dice.steps import End, Fork, State, Step
from jorune.engine.effects.conditions import Calendar, Now
from jorune.engine.refusal import refusal
from jorune.engine.rules.check import Bonus, Check, bonus, contest, morale_holds
from jorune.engine.rulings import Rulings, Ties

WINS_TO_BREAK = 3
LONGEST_CYCLE = 120


class RideOutcome(StrEnum):
    BROKEN = "broken"
    THROWN_FLEES = "thrown_flees"
    THROWN_TRAMPLES = "thrown_tramples"


def _run(
    length: int, check_at: Callable[[int, bool], Check], rounds: Calendar, ties: str, tries: bool
) -> tuple[Fraction, Fraction]:
    """Return the chance of `length` wins running, and the mean checks that it takes to find out.

    `check_at` takes the round, and whether any check has yet been won.
    """

    def step(state: State) -> Step:
        if isinstance(state, End):
            return state
        run, number, has_won = cast(tuple[int, int, bool], state)
        later = rounds.first_like(number + 1)
        won: State = End(True) if run + 1 == length else (run + 1, later, True)
        tied: State = (run, later, has_won)
        if ties == Ties.RESET:
            tied = (0, later, has_won) if tries else End(False)
        results = zip(check_at(number, has_won).ways, (won, tied, End(False)), strict=True)
        return Fork([(ways, then) for ways, then in results if ways], turn=True)

    solution = Chain((0, 1, False), step).solve()
    return solution.ends.get(True, Fraction(0)), cast(Fraction, solution.mean_turns)


@lru_cache(maxsize=512)
def run_of(length: int, check: Check, ties: str, *, until_loss: bool) -> Fraction:
    """Return the chance of `length` wins running.

    With `until_loss`, a run that a tie has ended may start again; without, there is one try.
    """
    return _run(length, lambda *_: check, Calendar(1, 1), ties, until_loss)[0]


@dataclass(frozen=True)
class Ride:
    """The odds of breaking a mount. The bonuses are those of the first round."""

    outcomes: dict[str, Fraction]
    mean_rounds: Fraction
    rider_bonus: Bonus
    mount_bonus: Bonus


def ride(rider: Statblock, mount: Statblock, helpers: int, rulings: Rulings) -> Ride:
    """Return the odds that a rider breaks a mount.

    It is nothing but checks, so only modifiers count, and no one is hurt until it is over.
    """

    def bonuses(number: int, has_won: bool) -> tuple[Bonus, Bonus]:
        ridden, riding = (frozenset(trait.id for trait in x.traits) for x in (mount, rider))
        own = rider.abilities(Now(number, rider.hurt_at_start, False, max(0, helpers), ridden))
        its = mount.abilities(Now(number, mount.hurt_at_start, has_won, 0, riding))
        ours = bonus(rider, mount, nimble=True, abilities=own)
        return ours.helped(helpers), bonus(mount, rider, abilities=its)

    calendar = Calendar.of(x.when for x in rider.effects + mount.effects if x.acts_in_ride)
    if calendar.period > LONGEST_CYCLE:
        raise refusal("long-cycle", mount=mount.name, count=calendar.period, most=LONGEST_CYCLE)
    broken, rounds = _run(
        WINS_TO_BREAK, lambda *at: contest(*bonuses(*at)), calendar, rulings.ties, tries=True
    )
    holds = morale_holds(mount.morale)
    outcomes = {
        RideOutcome.BROKEN.value: broken,
        RideOutcome.THROWN_FLEES.value: (1 - broken) * (1 - holds),
        RideOutcome.THROWN_TRAMPLES.value: (1 - broken) * holds,
    }
    return Ride(outcomes, rounds, *bonuses(1, False))
