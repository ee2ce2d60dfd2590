"""Breaking a mount, and runs of wins in general."""

from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from jorune.diagnostics import Refusal
from jorune.dice.chain import End, Fork, Step, solve
from jorune.dice.distribution import dice
from jorune.model.creature import Creature
from jorune.rules.check import Bonus, bonus, can_start, opposed
from jorune.rules.rulings import Rulings

WINS_TO_BREAK = 3


def morale_holds(morale: int) -> Fraction:
    return 1 - dice(2, 6).at_least(morale + 1)


def run_of(
    length: int, net: int, rulings: Rulings, *, until_loss: bool
) -> tuple[Fraction, Fraction]:
    """The chance of `length` wins running, and the mean checks that it takes to find out.

    With `until_loss` a run that a tie has ended may start again; without, there is one attempt.
    """
    win, tie, lose = (int(chance * 1296) for chance in opposed(net))

    def step(run: int) -> Step[int]:
        if run in (length, -1):
            return End(run)
        after_tie = run if rulings.ties == "keep" else 0 if until_loss else -1
        return Fork([(win, run + 1), (tie, after_tie), (lose, -1)], turn=True)

    solution = solve(0, step)
    return solution.ends.get(length, Fraction(0)), cast(Fraction, solution.mean_turns)


@dataclass(frozen=True)
class Ride:
    outcomes: dict[str, Fraction]
    mean_rounds: Fraction
    rider_bonus: Bonus
    mount_bonus: Bonus


def ride(
    rider: Creature, mount: Creature, helpers: int = 0, rulings: Rulings | None = None
) -> Ride:
    if not can_start(rider, mount):
        raise Refusal(
            "No one can start a grapple on a foe three or more sizes above them, and breaking a "
            f"mount is a grapple: {mount.name} is size {mount.size}, {rider.name} {rider.size}."
        )
    if not mount.rideable:
        raise Refusal(
            f"Breaking a mount takes a rideable beast, and {mount.name} is not one. "
            "If it should be, put `rideable: true` in its file."
        )
    ours, theirs = bonus(rider, mount, nimble=True).helped(helpers), bonus(mount, rider)
    net = ours.total - theirs.total
    broken, rounds = run_of(WINS_TO_BREAK, net, rulings or mount.rulings, until_loss=True)
    holds = morale_holds(mount.morale)
    outcomes = {
        "broken": broken,
        "thrown_flees": (1 - broken) * (1 - holds),
        "thrown_tramples": (1 - broken) * holds,
    }
    return Ride(outcomes, rounds, ours, theirs)
