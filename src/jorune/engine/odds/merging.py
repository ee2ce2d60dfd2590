"""Forgetting what can no longer matter, so that more of a fight's states are one and the same."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from operator import attrgetter
from typing import Generic, TypeVar

from jorune.engine.creature import Statblock
from jorune.engine.odds.hit_points import Healths, KnownHealths
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.state import Blow, Fighter, Grappler, Plight, Scene, Side, Where
from jorune.engine.rules.grapple.steps import OpposedCheck, Step

Stop = TypeVar("Stop")


class Focus(Enum):
    """What a question needs to know of a fight.

    A narrower question can forget most of the members who are inside a foe. Its other figures then
    mean nothing.
    """

    EVERYTHING = auto()
    OUTCOME = auto()  # only the last of them to drop can matter
    ANY_LOSS = auto()  # only the first can


def as_a_foe(one: Statblock) -> Hashable:
    """Return a key of all that a fight reads of a foe. Equal keys mean the same odds."""
    morale = one.morale if one.all_abilities().tests_morale else None
    stats = one.strength, one.size, one.weapon, morale
    return stats, one.effects, one.hp or one.hd, one.hp_left, one.rulings


def merging(matchup: Matchup) -> Callable[[Statblock], Grappler]:
    """Return a maker of Grapplers that gives the same one to creatures which fight alike."""
    known: dict[Hashable, Grappler] = {}

    def grappler(one: Statblock) -> Grappler:
        key = as_a_foe(one), one.agility, one.lead
        return known.get(key) or known.setdefault(key, Grappler(one, matchup.rulings))

    return grappler


def only_waits_to_drop(scene: Scene, member: Fighter) -> bool:
    """Return whether all that is left for a member is to take one roll a round until it drops.

    No one inside the last foe fights again, and most take nothing there but that roll.
    """
    is_inside_the_last = member.plight.where == Where.INSIDE and len(scene.foes) == 1
    return is_inside_the_last and not member.grappler.heals and not member.plight.venom


class Merger(Generic[Stop]):
    """A simplifier of the party's healths, so that states which will end alike become one."""

    def __init__(
        self, ledger: KnownHealths, stop_at: Callable[[Scene], Stop], focus: Focus
    ) -> None:
        self.ledger, self.stop_at, self.focus = ledger, stop_at, focus

    def simplifier(
        self, scene: Scene, step: Step
    ) -> Callable[[Healths], tuple[Stop, Healths]] | None:
        """Return a function that simplifies the party's healths in this scene, or None."""
        if isinstance(step, OpposedCheck):
            return self._those_inside_merged(scene)
        if isinstance(step, Blow) and not scene.foes:
            return self._the_unharmed_forgotten(scene)
        return None

    def _those_inside_merged(
        self, scene: Scene
    ) -> Callable[[Healths], tuple[Stop, Healths]] | None:
        waiting = [at for at, one in enumerate(scene.party) if one.grappler is self.ledger.anyone]
        if not waiting:
            return None
        others = [at for at in range(len(scene.party)) if at not in waiting]
        kept = 1 if self.focus == Focus.OUTCOME else len(waiting)
        anyone = Fighter(self.ledger.anyone, plight=Plight(Where.INSIDE))
        party = (*(scene.party[at] for at in others), *[anyone] * kept)
        stop = self.stop_at(scene._replace(party=party))

        def simplified(healths: Healths) -> tuple[Stop, Healths]:
            inside = sorted([healths[at] for at in waiting], key=attrgetter("full"))[-kept:]
            if self.focus == Focus.ANY_LOSS:
                inside = inside[:1] * kept
            return stop, (*[healths[at] for at in others], *inside)

        return simplified

    def _the_unharmed_forgotten(self, scene: Scene) -> Callable[[Healths], tuple[Stop, Healths]]:
        """Return a function that forgets the health of each member who can't be hurt again.

        With no foe left this is the last round, and only those who may yet be hurt can drop.
        """
        at_risk = {at for at, member in enumerate(scene.party) if member.plight.venom}
        for blow in scene.pending:
            if isinstance(blow, Blow) and blow.side == Side.PARTY:
                at_risk |= {target.position for target in blow.targets}
        stop, unread = self.stop_at(scene), self.ledger.lasting(1)

        def simplified(healths: Healths) -> tuple[Stop, Healths]:
            return stop, tuple([one if at in at_risk else unread for at, one in enumerate(healths)])

        return simplified
