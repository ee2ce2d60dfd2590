"""Breaking a mount, and runs of wins in general."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple, cast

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


class Run(NamedTuple):
    """A try for several wins running: the `wins` so far, the next `round`, and if any was won."""

    wins: int = 0
    round: int = 1
    has_won: bool = False

    def after_a_win(self) -> "Run":
        return Run(self.wins + 1, self.round + 1, True)

    def after_a_tie(self, ties: str) -> "Run":
        return Run(0 if ties == Ties.RESET else self.wins, self.round + 1, self.has_won)


NOT_BEGUN = Run()


def _run(
    length: int,
    check_at: Callable[[Run], Check],
    rounds: Calendar,
    ties: str,
    tries: bool,
    start: Run = NOT_BEGUN,
) -> tuple[Fraction, Fraction]:
    """Return the chance of `length` wins running, and the mean checks that it takes to find out."""

    def state_of(run: Run) -> State:
        return End(True) if run.wins == length else run._replace(round=rounds.first_like(run.round))

    def step(state: State) -> Step:
        if isinstance(state, End):
            return state
        run = cast(Run, state)
        tied = state_of(run.after_a_tie(ties)) if tries or ties == Ties.KEEP else End(False)
        thens = state_of(run.after_a_win()), tied, End(False)
        results = zip(check_at(run).ways, thens, strict=True)
        return Fork([(ways, then) for ways, then in results if ways], turn=True)

    solution = Chain(state_of(start), step).solve()
    return solution.ends.get(True, Fraction(0)), cast(Fraction, solution.mean_turns)


@lru_cache(maxsize=512)
def run_of(length: int, check: Check, ties: str, *, until_loss: bool) -> Fraction:
    """Return the chance of `length` wins running.

    With `until_loss`, a run that a tie has ended may start again; without, there is one try.
    """
    return _run(length, lambda _: check, Calendar(1, 1), ties, until_loss)[0]


@dataclass(frozen=True)
class Ride:
    """The odds of breaking a mount. The bonuses are those of the first round."""

    outcomes: dict[str, Fraction]
    mean_rounds: Fraction
    rider_bonus: Bonus
    mount_bonus: Bonus


def ride_bonuses(rider: Statblock, mount: Statblock, helpers: int, run: Run) -> tuple[Bonus, Bonus]:
    """Return what the rider and the mount add to their next check.

    A ride is nothing but checks, so only modifiers count, and no one is hurt until it is over.
    """
    ridden, riding = (frozenset(trait.id for trait in x.traits) for x in (mount, rider))
    own = rider.abilities(Now(run.round, rider.hurt_at_start, False, max(0, helpers), ridden))
    its = mount.abilities(Now(run.round, mount.hurt_at_start, run.has_won, 0, riding))
    ours = bonus(rider, mount, nimble=True, abilities=own)
    return ours.helped(helpers), bonus(mount, rider, abilities=its)


def ride_outcomes(broken: Fraction, mount: Statblock) -> dict[str, Fraction]:
    """Return each outcome's chance, given the chance that the mount is broken."""
    holds = morale_holds(mount.morale)
    return {
        RideOutcome.BROKEN.value: broken,
        RideOutcome.THROWN_FLEES.value: (1 - broken) * (1 - holds),
        RideOutcome.THROWN_TRAMPLES.value: (1 - broken) * holds,
    }


def ride(
    rider: Statblock, mount: Statblock, helpers: int, rulings: Rulings, start: Run = NOT_BEGUN
) -> Ride:
    """Return the odds that a rider breaks a mount."""
    bonuses = partial(ride_bonuses, rider, mount, helpers)
    calendar = Calendar.of(x.when for x in rider.effects + mount.effects if x.acts_in_ride)
    if calendar.period > LONGEST_CYCLE:
        raise refusal("long-cycle", mount=mount.name, count=calendar.period, most=LONGEST_CYCLE)
    broken, rounds = _run(
        WINS_TO_BREAK, lambda run: contest(*bonuses(run)), calendar, rulings.ties, True, start
    )
    return Ride(ride_outcomes(broken, mount), rounds, *bonuses(start))
