"""Playing one round from a position, with the table's own dice or with ours."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from jorune.engine.dice.roll import Roll
from jorune.engine.odds.narrate import Narrator
from jorune.engine.phrase import Phrase
from jorune.engine.refusal import refusal
from jorune.engine.rules.grapple.state import Scene
from jorune.engine.rules.grapple.steps import Ending, OpposedCheck, Step
from jorune.engine.table.position import DROPPED, FLED, Entrant, Position

_TOLD_ELSEWHERE = ("has", "round")


class Need(NamedTuple):
    """The roll that a round waits for. `why` is check, morale or the cause of a blow."""

    roll: Roll
    who: str
    why: str


class Played(NamedTuple):
    """A round's story as far as the dice go, and then either its `need` or the next position."""

    story: list[Phrase]
    need: Need | None
    after: Position


class _OutOfDice(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class _AtTheTable(Narrator):
    def __init__(self, position: Position, rng: Random | None) -> None:
        super().__init__(position.matchup, rng or Random(0))
        self.position, self.may_roll = position, rng is not None
        self.given: Iterator[int] = iter(position.dice)

    def throw(self, roll: Roll, who: str, why: str) -> tuple[int, list[int]]:
        if not roll.count:
            return roll.result(0), []
        if (pips := next(self.given, None)) is not None:
            if pips not in roll.pips:
                raise refusal("table.no-such-pips")
            return roll.result(pips), [pips]
        if not self.may_roll:
            raise _OutOfDice(Need(roll, who, why))
        return roll.throw(self.rng)

    @property
    def told(self) -> list[Phrase]:
        return [phrase for phrase in self.story if phrase.key not in _TOLD_ELSEWHERE]

    def to_the_next_check(self) -> Position:
        scene = self.round.start
        step: Step | Scene = scene
        while not (isinstance(step, Ending) or (isinstance(step, OpposedCheck) and self.told)):
            if isinstance(step, Scene):
                scene, step = step, self.round.step(step)
            else:
                step = self.take(scene, step)
        return self._position_in(scene, step.outcome if isinstance(step, Ending) else "")

    def _position_in(self, scene: Scene, ending: str) -> Position:
        fighters = {one.creature.name: one for one in scene.party + scene.foes}
        hit_points = {one.creature.name: max(0, left) for one, left in self.left.items()}

        def now(entrant: Entrant) -> Entrant:
            if entrant.out:
                return entrant
            left = hit_points[entrant.name]
            if not (its := fighters.get(entrant.name)):
                return Entrant(entrant.stats, left, FLED if left else DROPPED)
            return Entrant(entrant.stats, left, plight=its.plight)

        before = self.position
        return replace(
            before,
            party=tuple(map(now, before.party)),
            foes=tuple(map(now, before.foes)),
            round=before.round + self.rounds,
            has_opened=True,
            held=scene.held,
            bound=scene.bound,
            dice=(),
            ending=ending,
        )


def play(position: Position, rng: Random | None = None) -> Played:
    """Play the next round, or the opening, with the position's dice and then with `rng`'s."""
    table = _AtTheTable(position, rng)
    try:
        after = table.to_the_next_check()
    except _OutOfDice as stop:
        return Played(table.told, stop.need, position)
    return Played(table.told, None, after)
