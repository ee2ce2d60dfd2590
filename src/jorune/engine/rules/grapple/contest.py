"""Steps 4 and 5: roller against roller, and what the winner does."""

from collections.abc import Sequence

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.damage import Disarm
from jorune.engine.effects.health import Venom
from jorune.engine.effects.trigger import On
from jorune.engine.rules.check import Bonus, bonus
from jorune.engine.rules.damage import best_of
from jorune.engine.rules.grapple import blows, statuses
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.order import Order
from jorune.engine.rules.grapple.state import Blow, Cause, Grappler, Scene, Side, Strike, Where
from jorune.engine.rules.grapple.steps import Deed, Event, OpposedCheck
from jorune.engine.rules.grapple.tactics import (
    BINDING,
    FoeTactic,
    Tactic,
    longest_run,
    room_taken,
    tactic_of,
    taken_after,
)
from jorune.engine.rules.grapple.triggers import happened
from jorune.engine.rulings import Ties


class Contest:
    """The check of one fight. Unless it `counts_on`, a run stops at the longest that matters."""

    def __init__(self, matchup: Matchup, order: Order, *, counts_on: bool) -> None:
        self.matchup, self.order, self._counts_on = matchup, order, counts_on
        self._minds_losses = any(effect.until for effect in matchup.effects)

    def _roller(self, scene: Scene, side: Side) -> tuple[int, int, int]:
        """Return the positions of a side's lead and of its roller, and how many help."""
        fighters, standing = scene.side(side), self.order.standing(scene, side)
        roller, *others = [
            at for at in standing if not scene.is_helpless(fighters[at])
        ] or standing[:1]
        return standing[0], roller, sum(fighters[at].plight.where == Where.FREE for at in others)

    def check(self, scene: Scene) -> OpposedCheck:
        leads, rollers, helpers = zip(*(self._roller(scene, side) for side in Side), strict=True)
        member, foe = scene.party[rollers[Side.PARTY]], scene.foes[rollers[Side.FOES]]
        is_rolled = not (scene.is_helpless(member) or scene.is_helpless(foe))
        own, its, nimble = scene.abilities(member), scene.abilities(foe), self.matchup.nimble
        ours = bonus(member.creature, foe.creature, nimble=nimble and is_rolled, abilities=own)
        theirs = bonus(foe.creature, member.creature, abilities=its)

        def won_by(side: Side, scene: Scene) -> Scene:
            if is_rolled and self.matchup.events:
                other = side.other
                scene = happened(scene, On.WIN, side, [rollers[side]], [leads[other]])
                scene = happened(scene, On.LOSE, other, [rollers[other]], [rollers[side]])
            return statuses.after_a_loss(scene, side.other) if self._minds_losses else scene

        let_go, keep = scene.letting_go(), self.matchup.rulings.ties == Ties.KEEP
        foes_won = won_by(Side.FOES, scene._replace(bound=0))
        return OpposedCheck(
            member.grappler,
            ours.helped(helpers[Side.PARTY]),
            foe.grappler,
            theirs.helped(helpers[Side.FOES]),
            win=self._party_wins(won_by(Side.PARTY, let_go), rollers[Side.PARTY], ours),
            tie=scene if keep else let_go._replace(bound=0),
            lose=self._foes_win(foes_won, rollers[Side.FOES], leads[Side.PARTY]),
        )

    def deals(
        self,
        scene: Scene,
        side: Side,
        dealer: int,
        cause: Cause,
        roll: Roll,
        at: Sequence[int] = (),
    ) -> Scene:
        """Queue a blow that counts as its dealer's damage for the round.

        It lands on the other side's lead, unless `at` gives other positions.
        """
        one = scene.side(side)[dealer]
        scene = scene.with_fighter(side, dealer, one._replace(has_dealt=True))
        at = at or self.order.standing(scene, side.other)[:1]
        return blows.queued(scene, cause, side.other, at, [Strike(one.grappler, roll)])

    def _wound(self, scene: Scene, side: Side, roller: int) -> Scene:
        one, victims = scene.side(side)[roller], scene.side(side.other)
        its = scene.abilities(one)
        everyone = self.order.standing(scene, side.other) if its.wounds_all else ()
        scene = self.deals(scene, side, roller, Cause.WOUND, scene.damage(one).wound, everyone)
        (blow,) = scene.pending
        assert isinstance(blow, Blow)
        targets = list(blow.targets)
        for at, target in enumerate(targets) if its.riders else ():
            traits = victims[target.position].grappler.trait_ids
            rolls = (rider.roll for rider in its.riders if rider.unless not in traits)
            if roll := best_of(rolls, self.matchup.rulings):
                targets[at] = target._replace(rider=Venom(roll))
        return scene._replace(pending=(blow._replace(targets=tuple(targets), wounder=roller),))

    def _party_wins(self, scene: Scene, roller: int, ours: Bonus) -> Event | Scene:
        tactic, member, foe = self.matchup.tactic, scene.party[roller], scene.foes[0]
        if tactic in BINDING:
            scene = scene._replace(bound=scene.bound + 1)
            return Event(Deed.BINDS, member.grappler, foe.grappler, scene, {"run": scene.bound})
        scene = scene._replace(bound=0)  # it is under way only if the tactic has just changed
        if tactic == Tactic.DISARM and scene.abilities(foe).weapon == Weapon.CLOSE:
            scene = scene.with_fighter(Side.FOES, 0, foe.marked(Disarm()))
            return Event(Deed.DISARMS, member.grappler, foe.grappler, scene)
        if tactic == Tactic.ESCAPE:
            scene = scene._replace(escaped=True)
            if (throw := scene.damage(member).throw) and ours.by_strength:
                return self.deals(scene, Side.PARTY, roller, Cause.THROW, throw)
            return Event(Deed.BREAKS_FREE, member.grappler, None, scene)
        return self._wound(scene, Side.PARTY, roller)

    def _foes_win(self, scene: Scene, roller: int, lead: int) -> Event | Scene:
        tactic = tactic_of(scene.foes[0].creature, self.matchup.foe_tactic)
        if self.matchup.plights:  # its tactic may have changed, which ends the other kind of run
            scene = scene if tactic == FoeTactic.HOLD else scene.without_run()
            scene = scene if tactic == FoeTactic.COIL else scene.moving(Where.COILED, Where.FREE)
        if roller or tactic == FoeTactic.WOUND:
            return self._wound(scene, Side.FOES, roller)
        return self._coil(scene) if tactic == FoeTactic.COIL else self._hold(scene, lead)

    def holding(self, scene: Scene, position: int, run: int) -> Scene:
        """Return the scene with the foes' run at this length, on this member and no other."""
        scene, victim = scene.without_run(), scene.party[position]
        if not self._counts_on:
            run = min(run, longest_run(scene.foes[0].creature, victim.creature) - 1)
        return scene.with_fighter(Side.PARTY, position, victim.now_with(held=run))

    def _hold(self, scene: Scene, position: int) -> Event:
        foe, victim = scene.foes[0], scene.party[position]
        needed, run = taken_after(foe.creature, victim.creature), victim.plight.held + 1
        if needed and run >= needed:
            scene = scene.without_run().with_fighter(Side.FOES, 0, foe._replace(has_dealt=True))
            swallowed = victim.now_with(where=Where.JUST_SWALLOWED, held=0)
            scene = scene.with_fighter(Side.PARTY, position, swallowed)
            facts = {"run": run, "creature": foe.creature}
            return Event(Deed.SWALLOWS, foe.grappler, victim.grappler, scene, facts)
        scene = self.holding(scene, position, run)
        scene = happened(scene, On.IMMOBILIZE, Side.FOES, [0], [position], run)
        if squeeze := scene.damage(foe).hold:
            scene = self.deals(scene, Side.FOES, 0, Cause.SQUEEZE, squeeze)
        return Event(Deed.IMMOBILIZES, foe.grappler, victim.grappler, scene, {"run": run})

    def seize(self, scene: Scene) -> tuple[Scene, Grappler | None]:
        """Put the first free member for whom the foes' lead has room into its coils."""
        foe = scene.foes[0]
        shares = [room_taken(foe.creature, scene.abilities(foe), m.creature) for m in scene.party]
        filled = sum(shares[at] for at in _coiled(scene))
        for position in self.order.standing(scene, Side.PARTY):
            member = scene.party[position]
            if member.plight.where == Where.FREE and filled + shares[position] <= 1:
                seized = member.now_with(where=Where.COILED)
                return scene.with_fighter(Side.PARTY, position, seized), member.grappler
        return scene, None

    def _coil(self, scene: Scene) -> Event:
        foe = scene.foes[0]
        scene, victim = self.seize(scene)
        scene = happened(scene, On.IMMOBILIZE, Side.FOES, [0], coiled := _coiled(scene))
        if (squeeze := scene.damage(foe).hold) and coiled:
            scene = self.deals(scene, Side.FOES, 0, Cause.SQUEEZE, squeeze, coiled)
        return Event(Deed.SEIZES if victim else Deed.HAS_NO_ROOM, foe.grappler, victim, scene)


def _coiled(scene: Scene) -> list[int]:
    return [at for at, one in enumerate(scene.party) if one.plight.where == Where.COILED]
