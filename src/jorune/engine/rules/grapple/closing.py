"""Step 7, which closes every round, and the outcomes that may follow it."""

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import NO_GUARD
from jorune.engine.effects.presence import MoraleTest
from jorune.engine.rules.grapple.matchup import Matchup, Outcome
from jorune.engine.rules.grapple.state import (
    Blow,
    Cause,
    Healing,
    Leaving,
    Scene,
    Side,
    Strike,
    Target,
    Where,
)
from jorune.engine.rules.grapple.steps import TWO_DICE, Deed, Ending, Event, Throw
from jorune.engine.rules.grapple.tactics import BINDING
from jorune.engine.rulings import Rulings, Swallowing


def without_hold(scene: Scene) -> Scene:
    """Return the scene after the foes' lead has dropped or fled, with all that it held let go.

    Only the lead can have had a run, coils or anyone inside.
    """
    scene = scene.letting_go()
    for inside in (Where.JUST_SWALLOWED, Where.INSIDE) if scene.lead_is_full else ():
        scene = scene.moving(inside, Where.INSIDE_THE_FALLEN)
    return scene


def one_comes_out(scene: Scene) -> Event | None:
    for position, member in enumerate(scene.party):
        if member.plight.where == Where.INSIDE_THE_FALLEN:
            freed = scene.with_fighter(Side.PARTY, position, member.now_with(where=Where.FREE))
            return Event(Deed.COMES_OUT, member.grappler, None, freed)
    return None


def _own_rolls(cause: Cause, side: Side, rolls: list[list[Strike]]) -> list[Blow]:
    """Return a blow on each fighter that has rolls: the last first, so no drop moves another."""
    return [
        Blow(cause, side, (Target(at, (NO_GUARD,) * len(own)),), tuple(own))
        for at, own in reversed(list(enumerate(rolls)))
        if own
    ]


def those_inside(scene: Scene, plain: Roll) -> Scene:
    rolls = [[Strike(None, plain)] * (one.plight.where == Where.INSIDE) for one in scene.party]
    blows = _own_rolls(Cause.INSIDE, Side.PARTY, rolls)
    return scene.moving(Where.JUST_SWALLOWED, Where.INSIDE)._replace(pending=tuple(blows))


def drains(scene: Scene, cause: Cause, rulings: Rulings) -> Scene:
    blows = []
    for side in Side:
        borne = (scene.abilities(x).drains if x.plight.statuses else () for x in scene.side(side))
        rolls = [
            [Strike(None, rulings.roll(one.roll), one.trait) for one in own if one.cause == cause]
            for own in borne
        ]
        blows += _own_rolls(cause, side, rolls)
    return scene._replace(pending=tuple(blows))


def healing(scene: Scene) -> Scene:
    healings = (
        Healing(side, position, amount)
        for side in Side
        for position, one in enumerate(scene.side(side))
        if (amount := scene.abilities(one).healing)
    )
    return scene._replace(pending=tuple(healings))


def morale(scene: Scene) -> Throw | None:
    """Return the next test of morale, or None if there are no more."""
    for position, foe in enumerate(scene.foes):
        its, morale = scene.abilities(foe), foe.creature.morale
        if its.tests_morale and not (its.has_tested or (position == 0 and scene.lead_is_full)):
            tested = scene.with_fighter(Side.FOES, position, foe.marked(MoraleTest()))
            leaving = scene._replace(pending=(Leaving(Side.FOES, position, flees=True),))
            holds = Event(Deed.HOLDS, foe.grappler, None, tested, {"morale": morale})
            flees = Event(Deed.FLEES, foe.grappler, None, leaving, {"morale": morale})
            return Throw.test("morale", TWO_DICE, range(morale + 1), holds, flees)
    return None


def outcome(scene: Scene, matchup: Matchup) -> Ending | None:
    """Return the first ending whose condition holds, or None if the fight goes on."""
    foes_dropped = not scene.foes and not scene.a_foe_fled
    party_dropped = not scene.party and not scene.members_fled
    standing = len(scene.party) - (inside := scene.inside)
    run_needed = BINDING.get(matchup.tactic)
    swallowing_ends_it = matchup.rulings.swallow == Swallowing.ENDS or not standing
    for name, holds in (
        (Outcome.BOTH_DOWN, foes_dropped and party_dropped),
        (Outcome.PARTY_WINS, foes_dropped),
        (Outcome.FOE_WINS, party_dropped),
        (Outcome.SWALLOWED, inside and swallowing_ends_it),
        (Outcome.ESCAPED, scene.escaped),
        (Outcome.FOE_FLEES, standing and not scene.foes),
        (Outcome.DRIVEN_OFF, standing < (2 if run_needed else 1)),
        (Outcome.CAPTURED, scene.bound == run_needed),
    ):
        if holds:
            return ending(name, scene, matchup)
    return None


def dropped(scene: Scene, matchup: Matchup) -> int:
    return len(matchup.party) + matchup.members_fled - len(scene.party) - scene.members_fled


def ending(name: Outcome, scene: Scene, matchup: Matchup) -> Ending:
    return Ending(name, dropped(scene, matchup), scene.inside)
