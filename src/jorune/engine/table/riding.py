"""Breaking a mount at the table, a round at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from jorune.engine.phrase import Phrase
from jorune.engine.refusal import refusal
from jorune.engine.rules.check import Bonus, can_start
from jorune.engine.rules.grapple.steps import TWO_DICE
from jorune.engine.rules.ride import (
    NOT_BEGUN,
    WINS_TO_BREAK,
    RideOutcome,
    Run,
    ride,
    ride_bonuses,
    ride_outcomes,
)
from jorune.engine.rulings import Rulings
from jorune.engine.table.changes import Stats, new_entrant
from jorune.engine.table.play import Dice, Need, OutOfDice
from jorune.engine.table.position import DROPPED, Entrant, own_name


@dataclass(frozen=True)
class Riding:
    """A ride between rounds. `dice` has the pips given so far for the next."""

    rider: Entrant
    mount: Entrant
    rulings: Mapping[str, str]
    helpers: int
    run: Run = NOT_BEGUN
    dice: tuple[int, ...] = ()
    is_thrown: bool = False
    ending: str = ""

    @staticmethod
    def from_plain(values: Mapping[str, Any]) -> "Riding":
        rider, mount = (Entrant.from_plain(values[side][0]) for side in ("party", "foes"))
        more = Run(*values["run"]), tuple(values["dice"]), values["is_thrown"], values["ending"]
        return Riding(rider, mount, values["rulings"], values["helpers"], *more)

    def plain(self) -> dict[str, Any]:
        """Return it with its two sides as a fight has them."""
        own = {key: value for key, value in vars(self).items() if not isinstance(value, Entrant)}
        return own | {"party": [self.rider.plain()], "foes": [self.mount.plain()]}

    @property
    def bonuses(self) -> tuple[Bonus, Bonus]:
        return ride_bonuses(self.rider.statblock, self.mount.statblock, self.helpers, self.run)

    def odds(self) -> dict[str, Fraction]:
        rider, mount = self.rider.statblock, self.mount.statblock
        if self.is_thrown:
            return ride_outcomes(Fraction(0), mount)
        return ride(rider, mount, self.helpers, Rulings().changed(self.rulings), self.run).outcomes


def begin_ride(rider: Stats, mount: Stats, helpers: int, rulings: Stats, rng: Random) -> Riding:
    taken = set[str]()
    names = (own_name(one["name"], taken, is_numbered=False) for one in (rider, mount))
    pair = [new_entrant({**x, "sits_out": False}, next(names), rng) for x in (rider, mount)]
    if fallen := [one.name for one in pair if one.out]:
        raise refusal("table.cannot", who=fallen[0])
    if not can_start(pair[0].statblock, pair[1].statblock):
        raise refusal("table.too-small-to-ride", who=pair[0].name)
    return Riding(pair[0], pair[1], rulings, helpers)


def _round(riding: Riding, dice: Dice, story: list[Phrase]) -> Riding:
    """Return the ride after a round, adding to the `story` as it goes."""
    rider, mount, rulings = riding.rider, riding.mount, Rulings().changed(riding.rulings)
    totals = []
    for one, bonus in zip((rider, mount), riding.bonuses, strict=True):
        pips, faces = dice.throw(TWO_DICE, "check", who=one.name)
        story.append(Phrase("checks", {"who": one.name, "faces": faces, "why": bonus}))
        totals.append((pips + bonus.total, bonus.wins_ties))
    if totals[0] == totals[1]:
        story.append(Phrase("tie"))
        return replace(riding, run=riding.run.after_a_tie(rulings.ties))
    if totals[0] > totals[1]:
        story.append(Phrase("stays-on", {"who": rider.name}))
        run = riding.run.after_a_win()
        return replace(
            riding, run=run, ending=RideOutcome.BROKEN if run.wins == WINS_TO_BREAK else ""
        )
    story.append(Phrase("unseats", {"who": mount.name, "whom": rider.name}))
    damage, _ = dice.throw(rulings.worst, "fall", who=rider.name)
    left = max(0, rider.left - damage)
    story.append(Phrase("falls", {"who": rider.name, "damage": damage}))
    story.append(Phrase("has" if left else "drops", {"who": rider.name, "left": left}))
    fallen, run = Entrant(rider.stats, left, "" if left else DROPPED), Run(0, riding.run.round + 1)
    return replace(riding, rider=fallen, run=run, is_thrown=True)


def _after_the_fall(riding: Riding, dice: Dice, story: list[Phrase]) -> Riding:
    name, morale = riding.mount.name, riding.mount.statblock.morale
    pips, faces = dice.throw(TWO_DICE, "morale", who=name)
    holds = pips <= morale
    facts = {"who": name, "faces": faces, "morale": morale}
    story.append(Phrase("holds" if holds else "flees", facts))
    ending = RideOutcome.THROWN_TRAMPLES if holds else RideOutcome.THROWN_FLEES
    return replace(riding, ending=ending)


def ride_on(riding: Riding, rng: Random | None = None) -> tuple[list[Phrase], Need | None, Riding]:
    """Play the next round. Return its story, any roll that it waits for, and the ride after it."""
    story, play = list[Phrase](), _after_the_fall if riding.is_thrown else _round
    try:
        return story, None, replace(play(riding, Dice(riding.dice, rng), story), dice=())
    except OutOfDice as stop:
        return story, stop.need, riding
