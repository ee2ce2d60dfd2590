"""Step 7, which closes every round, and the outcomes that may follow it."""

from jorune.engine.dice.roll import Roll
from jorune.engine.rules.grapple.matchup import Matchup, Outcome
from jorune.engine.rules.grapple.state import (
    Blow,
    Cause,
    Healing,
    Phase,
    Scene,
    Side,
    Strike,
    Target,
    Where,
)
from jorune.engine.rules.grapple.steps import Deed, Ending, Event, MoraleRoll
from jorune.engine.rules.grapple.tactics import BINDING
from jorune.engine.rulings import Swallowing


def without_hold(scene: Scene) -> Scene:
    """Return the scene after the foes' lead has dropped or fled, with all that it held let go.

    Only the lead can have had a run, coils or anyone inside.
    """
    scene = scene._replace(held=0).moving(Where.COILED, Where.FREE)
    for inside in (Where.JUST_SWALLOWED, Where.INSIDE):
        scene = scene.moving(inside, Where.INSIDE_THE_FALLEN)
    return scene


def _one_comes_out(scene: Scene) -> Event | None:
    for position, member in enumerate(scene.party):
        if member.plight.where == Where.INSIDE_THE_FALLEN:
            freed = scene.with_fighter(Side.PARTY, position, member.now_with(where=Where.FREE))
            return Event(Deed.COMES_OUT, member.grappler, None, freed)
    return None


def _own_rolls(cause: Cause, side: Side, rolls: list[Roll | None]) -> list[Blow]:
    """Return a blow on each fighter that has a roll: the last first, so no drop moves another."""
    places = reversed(list(enumerate(rolls)))
    return [Blow(cause, side, (Target(at),), (Strike(None, roll),)) for at, roll in places if roll]


def those_inside(scene: Scene, plain: Roll) -> Event | Scene:
    """Free a member from a fallen foe, or else queue the damage to those still inside one."""
    if event := _one_comes_out(scene):
        return event
    rolls = [plain if member.plight.where == Where.INSIDE else None for member in scene.party]
    blows = _own_rolls(Cause.INSIDE, Side.PARTY, rolls)
    scene = scene.moving(Where.JUST_SWALLOWED, Where.INSIDE)
    return scene._replace(phase=Phase.VENOM, pending=tuple(blows))


def venom(scene: Scene) -> Scene:
    blows = []
    for side in Side:
        blows += _own_rolls(Cause.VENOM, side, [one.plight.venom for one in scene.side(side)])
    return scene._replace(phase=Phase.HEALING, pending=tuple(blows))


def healing(scene: Scene) -> Event | Scene:
    if event := _one_comes_out(scene):  # venom has dropped the swallower
        return event
    healings = (
        Healing(side, position, amount)
        for side in Side
        for position, one in enumerate(scene.side(side))
        if (amount := scene.abilities(one).healing)
    )
    return scene._replace(phase=Phase.MORALE, pending=tuple(healings))


def morale(scene: Scene) -> MoraleRoll | Scene:
    for position, foe in enumerate(scene.foes):
        is_full = position == 0 and scene.inside > 0
        if scene.abilities(foe).tests_morale and not foe.plight.tested_morale and not is_full:
            holds = scene.with_fighter(Side.FOES, position, foe.now_with(tested_morale=True))
            flees = without_hold(scene) if position == 0 else scene
            others = scene.foes[:position] + scene.foes[position + 1 :]
            flees = flees._replace(foes=others, a_foe_fled=True)
            return MoraleRoll(position, foe.grappler, holds, flees)
    return scene._replace(phase=Phase.OUTCOME)


def outcome(scene: Scene, matchup: Matchup) -> Ending | None:
    """Return the first ending whose condition holds, or None if the fight goes on."""
    foes_dropped = not scene.foes and not scene.a_foe_fled
    standing = len(scene.party) - scene.inside
    run_needed = BINDING.get(matchup.tactic)
    swallowing_ends_it = matchup.rulings.swallow == Swallowing.ENDS or not standing
    for name, holds in (
        (Outcome.BOTH_DOWN, foes_dropped and not scene.party),
        (Outcome.PARTY_WINS, foes_dropped),
        (Outcome.FOE_WINS, not scene.party),
        (Outcome.SWALLOWED, scene.inside and swallowing_ends_it),
        (Outcome.ESCAPED, scene.escaped),
        (Outcome.FOE_FLEES, not scene.foes),
        (Outcome.DRIVEN_OFF, run_needed and standing < 2),
        (Outcome.CAPTURED, scene.bound == run_needed),
    ):
        if holds:
            return ending(name, scene, matchup)
    return None


def ending(name: Outcome, scene: Scene, matchup: Matchup) -> Ending:
    return Ending(name, dropped=len(matchup.party) - len(scene.party), inside=scene.inside)
