"""How an effect that an event has set off acts: its bearer, targets, chance and saves."""

from collections.abc import Collection, Iterable

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.trigger import On, To
from jorune.engine.rules.grapple.order import Order
from jorune.engine.rules.grapple.state import Acting, Fighter, Scene, Side
from jorune.engine.rules.grapple.steps import Deed, Event, Throw


def cued(scene: Scene, event: On, side: Side, bearers: Iterable[int], run: int = 0) -> Scene:
    """Return the scene with these fighters' effects for an event due. `run` is for `after`."""
    for position in bearers:
        one = scene.side(side)[position]
        triggers = ((at, one.grappler.sources[at].effect.trigger) for at in cues(one, event))
        if due := [at for at, trigger in triggers if trigger and (trigger.after or 0) <= run]:
            due = sorted([*one.due, *due])
            scene = scene.with_fighter(side, position, one._replace(due=tuple(due)))
    return scene


def cues(fighter: Fighter, event: On) -> tuple[int, ...]:
    return fighter.grappler.cues.get(event, ())


def happened(
    scene: Scene,
    event: On,
    side: Side,
    bearers: Collection[int],
    opponents: Iterable[int],
    run: int = 0,
) -> Scene:
    """Return the scene after an event of step 5 has befallen `bearers`, against `opponents`."""
    if not any(cues(scene.side(side)[position], event) for position in bearers):
        return scene
    for position in opponents:
        one = scene.side(side.other)[position]
        scene = scene.with_fighter(
            side.other, position, one._replace(opposes=one.opposes | {event})
        )
    return cued(scene, event, side, bearers, run)


def next_effect(scene: Scene, order: Order) -> Throw | Event | Scene | None:
    """Judge the first effect that is due, the foes' before the party's. None means that none is."""
    for side in Side.FOES, Side.PARTY:
        for position, one in enumerate(scene.side(side)):
            if one.due:
                bearer = one._replace(due=one.due[1:])
                scene = scene.with_fighter(side, position, bearer)
                if not bearer.stands or scene.is_helpless(bearer):
                    return scene
                return _judged(scene, order, bearer, position, one.due[0])
    return None


def next_drop_effect(scene: Scene, order: Order) -> Throw | Event | Scene | None:
    """Judge the next effect of those who have dropped. One that has begun finishes first."""
    if not scene.fallen:
        return None

    def turn(one: Fighter) -> tuple[bool, bool, int]:
        return one.due == cues(one, On.DROP), one.grappler.side == Side.PARTY, one.seat

    first, *others = sorted(scene.fallen, key=turn)
    if later := first.due[1:]:
        others.insert(0, first._replace(due=later))
    return _judged(scene._replace(fallen=tuple(others)), order, first, None, first.due[0])


def _judged(
    scene: Scene, order: Order, bearer: Fighter, position: int | None, place: int
) -> Throw | Event | Scene:
    """Set an effect going, if it holds and has a target. A fallen bearer has no `position`."""
    who, (_, name, _, effect) = bearer.grappler, bearer.grappler.sources[place]
    trigger, to, uses = effect.trigger, effect.target, bearer.plight.uses
    assert trigger
    if not effect.holds(scene.now(bearer)) or uses.count(place) == effect.times:
        return scene
    side = who.side.other if to and to.is_hostile else who.side
    fighters, targets = scene.side(side), order.standing(scene, side) if to else []
    if to == To.OPPONENT and trigger.on in (On.ROUND, On.DROP):
        del targets[1:]
    elif to == To.OPPONENT:
        targets = [at for at in targets if trigger.on in fighters[at].opposes]
    elif to in (To.SELF, To.ALLIES):
        targets = [at for at in targets if (at == position) == (to == To.SELF)]
    targets = [at for at in targets if effect.unless not in fighters[at].grappler.trait_ids]
    if to and not targets:
        return scene
    acting = Acting(who, bearer.seat, place, side, tuple(sorted(targets)))
    used = scene._replace(pending=(acting,))
    if effect.times and position is not None:
        uses = tuple(sorted([*uses, place]))
        used = used.with_fighter(who.side, position, bearer.now_with(uses=uses))
    if not (chance := trigger.odds):
        return Event(Deed.USES, who, None, used, {"trait": name})
    facts = {"trait": name, "most": chance.most}
    comes = Event(Deed.CHANCE_COMES, who, None, used, facts)
    fails = Event(Deed.CHANCE_FAILS, who, None, scene, facts)
    return Throw.test("chance", Roll(1, chance.sides), range(chance.most + 1), comes, fails)
