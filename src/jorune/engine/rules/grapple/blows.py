"""Blows: queuing them, and what follows once they have landed."""

from collections.abc import Iterable, Sequence

from jorune.engine.effects.conditions import Hurt
from jorune.engine.effects.trigger import On
from jorune.engine.rules.grapple import closing, triggers
from jorune.engine.rules.grapple.state import (
    Acting,
    Arrival,
    Blow,
    Cause,
    Fighter,
    Leaving,
    Phase,
    Plight,
    Scene,
    Side,
    Strike,
)
from jorune.engine.rulings import DamageOrder

# How hurt a blow or a healing has left each fighter of a side, or None for one that it missed.
Fates = Sequence[Hurt | None]


def queued(
    scene: Scene, cause: Cause, on: Side, at: Iterable[int], strikes: Sequence[Strike]
) -> Scene:
    targets = tuple([scene.aimed_at(on, position, strikes) for position in at]) if strikes else ()
    if not targets:
        return scene
    return scene._replace(pending=(*scene.pending, Blow(cause, on, targets, tuple(strikes))))


def landed(scene: Scene, fates: Fates) -> Scene:
    """Return the scene after the first thing pending. Only a blow or a healing has fates."""
    done, scene = scene.pending[0], scene._replace(pending=scene.pending[1:])
    assert not isinstance(done, Acting)
    if isinstance(done, Arrival):
        return scene._replace(foes=(*scene.foes, Fighter(done.who)))
    if isinstance(done, Leaving):
        return _without(scene, done.side, done.position, flees=done.flees)
    if isinstance(done, Blow) and done.wounder is not None:
        scene = _wounded(scene, done, done.wounder, fates)
    pairs = zip(scene.side(done.side), fates, strict=True)
    fighters = (one if fate in (None, one.hurt) else one._replace(hurt=fate) for one, fate in pairs)
    scene = scene.with_side(done.side, tuple(fighters))
    dropped = (position for position, fate in enumerate(fates) if fate == Hurt.DROPPED)
    for gone, position in enumerate(dropped):
        scene = _without(scene, done.side, position - gone, flees=False)
    return scene


def _wounded(scene: Scene, wound: Blow, wounder: int, fates: Fates) -> Scene:
    side, hurt = wound.side, [at for at, fate in enumerate(fates) if fate is not None]
    for position, _, rider in wound.targets:
        if rider and position in hurt:
            scene = scene.with_fighter(side, position, scene.side(side)[position].marked(rider))
    if hurt and scene.phase == Phase.EFFECTS:
        scene = triggers.happened(scene, On.WOUND, side.other, [wounder], hurt)
        scene = triggers.happened(scene, On.WOUNDED, side, hurt, [wounder])
    return scene


def _without(scene: Scene, side: Side, position: int, *, flees: bool) -> Scene:
    """Return the scene after a fighter has dropped or fled."""
    if (side, position) == (Side.FOES, 0):
        scene = closing.without_hold(scene)
    fighters = scene.side(side)
    one = fighters[position]
    scene = scene.with_side(side, fighters[:position] + fighters[position + 1 :])
    if flees and side == Side.FOES:
        return scene._replace(a_foe_fled=True)
    if flees:
        return scene._replace(members_fled=scene.members_fled + 1)
    together = one.grappler.rulings.damage_order == DamageOrder.TOGETHER
    if together and Phase.CHECK < scene.phase <= Phase.AUTOMATIC and not one.has_dealt:
        last = Fighter(one.grappler, Hurt.DROPPED, one.plight)
        scene = scene._replace(last_blows=(*scene.last_blows, last))
    if one.stands and (due := triggers.cues(one, On.DROP)):
        plight = Plight(has_lost=one.plight.has_lost)
        fallen = Fighter(one.grappler, Hurt.DROPPED, plight, seat=one.seat, due=due)
        scene = scene._replace(fallen=(*scene.fallen, fallen))
    return scene
