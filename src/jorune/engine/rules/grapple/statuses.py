"""The passing of time for what fighters carry: taking hold, running out, and ending on a loss."""

from functools import reduce

from jorune.engine.effects.status import with_status
from jorune.engine.rules.grapple.state import Fighter, Scene, Side
from jorune.engine.rules.grapple.steps import Deed, Event


def taking_hold(scene: Scene) -> Scene:
    """Return the scene once all that has been given has taken hold."""

    def bearing(one: Fighter) -> Fighter:
        statuses = reduce(with_status, one.given, one.plight.statuses)
        return one.now_with(statuses=statuses)._replace(given=()) if one.given else one

    scene = scene.with_each(bearing)
    return scene.letting_go() if scene.foes and scene.is_helpless(scene.foes[0]) else scene


def after_a_loss(scene: Scene, loser: Side) -> Scene:
    """Return the scene with all that lasts until this side loses set to end at the close."""

    def ending(one: Fighter) -> Fighter:
        statuses = (x._replace(rounds=1) if x.until == loser else x for x in one.plight.statuses)
        minds = one.grappler.side == loser and one.grappler.minds_a_loss
        is_losing = minds and not one.plight.has_lost
        return one.now_with(statuses=tuple(statuses))._replace(is_losing=is_losing)

    return scene.with_each(ending)


def a_round_older(scene: Scene) -> Event | Scene:
    """Count a round off each status, and tell of those that have run out."""

    def older(one: Fighter) -> Fighter:
        left = (x for x in one.plight.statuses if x.rounds != 1)
        statuses = tuple(x._replace(rounds=x.rounds - 1) if x.rounds else x for x in left)
        has_lost = one.plight.has_lost or one.is_losing
        return one.now_with(statuses=statuses, has_lost=has_lost)._replace(is_losing=False)

    then: Event | Scene = scene.with_each(older)
    for one in reversed(scene.party + scene.foes):
        renewed = {status.source.trait for status in one.given}
        ended = (x.source for x in one.plight.statuses if x.rounds == 1)
        for name in dict.fromkeys(source.name for source in ended if source.trait not in renewed):
            then = Event(Deed.WEARS_OFF, one.grappler, None, then, {"trait": name})
    return then
