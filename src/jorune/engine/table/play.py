"""Playing one round from a position, with the table's own dice or with ours."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from jorune.engine.dice.roll import Roll
from jorune.engine.odds.narrate import Narrator
from jorune.engine.phrase import Phrase
from jorune.engine.plain import plain_statblock
from jorune.engine.refusal import refusal
from jorune.engine.rules.grapple.state import Cause, Scene, Side
from jorune.engine.rules.grapple.steps import Ending, NewRound, OpposedCheck, Step
from jorune.engine.table.position import DROPPED, FLED, Entrant, Position, own_name


class Need(NamedTuple):
    """A roll that a round waits for. `why` is its kind, and `facts` say whose and what for."""

    roll: Roll
    why: str
    facts: Mapping[str, object]

    @property
    def pips(self) -> list[int]:
        """What may be given for it. 0 is for damage that is forgone, or aimed past the lead."""
        return [*self.roll.pips, *[0] * (self.why in (Cause.WOUND, Cause.AUTOMATIC))]


class Played(NamedTuple):
    """A round's story as far as the dice go, and the position `after` that.

    If it waits at a `need`, that position is only to be shown, with these `leads`.
    `met` has the rolls that the position's dice were for, and `check` is the round's, once reached.
    """

    story: list[Phrase]
    need: Need | None
    after: Position
    met: list[Need]
    check: OpposedCheck | None
    leads: tuple[str, ...]


class OutOfDice(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class Dice:
    """The pips that the table has thrown for a round, and then any that `rng` is to roll."""

    def __init__(self, pips: Iterable[int], rng: Random | None) -> None:
        self._given, self._rng = iter(pips), rng
        self.met: list[Need] = []

    def throw(self, roll: Roll, why: str, /, **facts: object) -> tuple[int, list[int]]:
        if not roll.count:
            return roll.result(0), []
        need = Need(roll, why, facts)
        if (pips := next(self._given, None)) is not None:
            if pips not in need.pips:
                raise refusal("table.no-such-pips")
            self.met.append(need)
            return pips and roll.result(pips), [pips]
        if not self._rng:
            raise OutOfDice(need)
        return roll.throw(self._rng)


class _AtTheTable(Narrator):
    def __init__(self, position: Position, rng: Random | None) -> None:
        self.position, self.dice = position, Dice(position.dice, rng)
        self.check: OpposedCheck | None = None
        self._taken = {one.name for one in position.party + position.foes if one.out}
        super().__init__(position.matchup, rng or Random(0))
        self.story.clear()

    def name_for(self, name: str) -> str:
        is_new = len(self.names) > len(self.matchup.party + self.matchup.foes)
        return own_name(name, self._taken, is_numbered=is_new and f"{name} 1" in self._taken)

    def throw(self, roll: Roll, why: str, /, **facts: object) -> tuple[int, list[int]]:
        return self.dice.throw(roll, why, **facts)

    @property
    def told(self) -> list[Phrase]:
        return [phrase for phrase in self.story if phrase.key != "round"]

    def to_the_next_round(self) -> Played:
        scene, need = self.round.start, None
        step: Step | Scene = scene
        while not (isinstance(step, Ending) or need):
            if isinstance(step, NewRound) and (self.story or self.matchup.falling):
                break
            if isinstance(step, Scene):
                scene, step = step, self.round.step(step)
                continue
            self.check = step if isinstance(step, OpposedCheck) else self.check
            try:
                step = self.take(scene, step)
            except OutOfDice as stop:
                need = stop.need
        after = self._position_in(scene, step.outcome if isinstance(step, Ending) else "")
        firsts = ((x, at) for x in Side for at in self.round.order.standing(scene, x)[:1])
        leads = tuple(self.names[scene.side(side)[at].grappler] for side, at in firsts)
        return Played(self.told, need, after, self.dice.met, self.check, leads)

    def _position_in(self, scene: Scene, ending: str) -> Position:
        before, names = self.position, self.names
        fighters = {names[one.grappler]: one for one in scene.party + scene.foes}
        hit_points = {names[one]: max(0, left) for one, left in self.left.items()}
        dealers = (name for name, one in fighters.items() if one.has_dealt)
        known = {one.name for one in before.party + before.foes}
        summoned = (
            Entrant({**plain_statblock(one.creature), "name": names[one], "hp": full}, full)
            for one, full in self.full.items()
            if names[one] not in known
        )

        def now(entrant: Entrant) -> Entrant:
            if entrant.out:
                return entrant
            left = hit_points[entrant.name]
            if not (its := fighters.get(entrant.name)):
                return Entrant(entrant.stats, left, FLED if left else DROPPED)
            return Entrant(entrant.stats, left, plight=its.plight)

        return replace(
            before,
            party=tuple(map(now, before.party)),
            foes=(*map(now, before.foes), *summoned),
            round=before.round + self.rounds,
            has_opened=True,
            bound=scene.bound,
            dice=(),
            ending=ending,
            stab="",
            stabber="" if self.rounds else next(dealers, before.stabber),
        )


def play(position: Position, rng: Random | None = None) -> Played:
    """Play the next round, or what comes before it, with the position's dice and then `rng`'s."""
    return _AtTheTable(position, rng).to_the_next_round()
