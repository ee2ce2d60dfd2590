"""An effect that is under way: its targets' saves, and then what it does to them."""

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.damage import Disarm
from jorune.engine.effects.status import Status, with_status
from jorune.engine.effects.trigger import Save
from jorune.engine.rules.grapple.state import (
    Acting,
    Blow,
    Cause,
    Healing,
    Leaving,
    Scene,
    Side,
    Strike,
    Where,
)
from jorune.engine.rules.grapple.steps import TWO_DICE, Deed, Event, Throw

Next = Throw | Event | Scene


class Action:
    """The next move of the effect that is pending in a scene. It is the effect's `Targets`."""

    def __init__(self, scene: Scene, acting: Acting) -> None:
        self.scene, self.acting = scene._replace(pending=()), acting
        self.who, self.side = acting.who, acting.side
        self.source, self.fighters = self.who.sources[acting.place], scene.side(acting.side)

    def step(self) -> Next:
        acting, effect = self.acting, self.source.effect
        assert effect.trigger
        if acting.waiting and (save := effect.trigger.saving):
            return self._save(save)
        if acting.waiting:
            return self._going_on(self.scene, waiting=(), struck=acting.waiting)
        if effect.target and not (acting.struck or acting.halved):
            return self.scene
        return self._give(effect.trigger.duration) if effect.lasts else effect.act(self)

    def _going_on(self, scene: Scene, **changes: tuple[int, ...]) -> Scene:
        return scene._replace(pending=(self.acting._replace(**changes),))  # type: ignore[arg-type]

    def _told(self, deed: Deed, at: int, then: Event | Scene, **facts: object) -> Event:
        facts["trait"] = self.source.name
        return Event(deed, self.fighters[at].grappler, None, then, facts)

    def _save(self, save: Save) -> Throw | Event:
        acting, halves = self.acting, vars(self.source.effect).get("save_halves")
        at, waiting = acting.waiting[0], acting.waiting[1:]
        halved = (*acting.halved, at) if halves else ()
        passed = self._going_on(self.scene, waiting=waiting, halved=halved)
        failed = self._going_on(self.scene, waiting=waiting, struck=(*acting.struck, at))
        one = self.fighters[at].creature
        if save.stat == "morale":
            if self.side == Side.PARTY and not one.has_morale:
                return self._told(Deed.HAS_NO_MORALE, at, passed)
            keeps = self._told(Deed.KEEPS_NERVE, at, passed, morale=one.morale)
            loses = self._told(Deed.LOSES_NERVE, at, failed, morale=one.morale)
            return Throw.test("nerve", TWO_DICE, range(one.morale + 1), keeps, loses)
        if save.stat == "agl" and self.scene.is_helpless(self.fighters[at]):
            return self._told(Deed.CANNOT_DODGE, at, failed)
        added = one.strength if save.stat == "str" else one.agility
        saves = self._told(Deed.SAVES, at, passed, added=added, target=save.target)
        fails = self._told(Deed.FAILS, at, failed, added=added, target=save.target)
        passes = range(save.target - added, TWO_DICE.pips.stop)
        return Throw.test(f"save-{save.stat}", TWO_DICE, passes, saves, fails)

    def _give(self, duration: Roll | str | None) -> Next:
        at, others = self.acting.struck[0], self.acting.struck[1:]
        one, until = self.fighters[at], self.who.side if self.source.effect.until else None

        def given(rounds: int | None) -> Event:
            status = Status(self.source, 1, rounds, until)
            statuses = with_status(one.given, status)
            scene = self.scene.with_fighter(self.side, at, one._replace(given=statuses))
            then = self._going_on(scene, struck=others)
            return self._told(Deed.IS_GIVEN, at, then, status=status)

        if not duration:
            return given(None)
        roll = self.who.rulings.roll(duration)
        return Throw("rounds", roll, {n: given(n) for n, _ in roll.distribution.weights})

    # What an effect can do at once

    def strike(self, roll: Roll | str) -> Next:
        strikes = (Strike(self.who, self.who.rulings.roll(roll), self.source.name),)
        targets = []
        for at in sorted(self.acting.struck + self.acting.halved):
            (guard,) = (target := self.scene.aimed_at(self.side, at, strikes)).guards
            targets.append(
                target._replace(guards=(guard._replace(saved=at in self.acting.halved),))
            )
        blow = Blow(Cause.EFFECT, self.side, tuple(targets), strikes)
        return self.scene._replace(pending=(blow,))

    def restore(self, roll: Roll | str) -> Next:
        def mending(amount: int) -> Event:
            healings = tuple(Healing(self.side, at, amount) for at in self.acting.struck)
            facts = {"trait": self.source.name, "amount": amount}
            return Event(Deed.MENDS, self.who, None, self.scene._replace(pending=healings), facts)

        dice = self.who.rulings.roll(roll)
        return Throw("mend", dice, {n: mending(n) for n, _ in dice.distribution.weights})

    def _can_flee(self, at: int) -> bool:
        one = self.fighters[at]
        is_full = (self.side, at) == (Side.FOES, 0) and self.scene.lead_is_full
        return not (is_full or one.plight.where == Where.COILED or self.scene.is_helpless(one))

    def remove(self, *, flees: bool) -> Next:
        # The last goes first, so that no one's going moves another.
        struck = self.acting.struck[::-1]
        going = [at for at in struck if not flees or self._can_flee(at)]
        then: Event | Scene
        then = self.scene._replace(pending=tuple(Leaving(self.side, at, flees) for at in going))
        for at in struck:
            deed = Deed.CANNOT_RUN if at not in going else Deed.RUNS if flees else Deed.DROPS
            then = self._told(deed, at, then)
        return then

    def disarm(self) -> Next:
        scene, fighters = self.scene, self.fighters
        armed = [
            x for x in self.acting.struck if scene.abilities(fighters[x]).weapon == Weapon.CLOSE
        ]
        for at in armed:
            scene = scene.with_fighter(self.side, at, fighters[at].marked(Disarm()))
        then: Event | Scene = scene
        for at in reversed(armed):
            then = Event(Deed.DISARMS, self.who, fighters[at].grappler, then)
        return then

    def call(self, count: int) -> Next:
        creature = self.who.creature.summoned_by(self.source.effect)
        assert creature
        called = ((self.acting.seat, creature),) * count
        return self.scene._replace(called=self.scene.called + called)
