"""The rules of a round, written once. The solver and the narrator both walk these steps."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter

from jorune.engine.creature import Statblock
from jorune.engine.effects.conditions import Calendar, Hurt
from jorune.engine.effects.effect import Alters
from jorune.engine.effects.trigger import On, To
from jorune.engine.rules.grapple import blows, closing, statuses, triggers
from jorune.engine.rules.grapple.acting import Action
from jorune.engine.rules.grapple.contest import Contest
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE, Matchup
from jorune.engine.rules.grapple.order import Order
from jorune.engine.rules.grapple.state import (
    Acting,
    Arrival,
    Cause,
    Fighter,
    Grappler,
    Leaving,
    Phase,
    Plight,
    Scene,
    Side,
    Strike,
    Where,
)
from jorune.engine.rules.grapple.steps import NewRound, OpposedCheck, StabAttempt, Step
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic


def _phases(matchup: Matchup) -> list[Phase]:
    """Return the phases in which anything can happen in this fight."""
    alters, events = matchup.alters, matchup.events
    has_drops, can_take = On.DROP in events, Alters.HOLD in alters or bool(matchup.plights)
    drains = {effect.name for effect in matchup.effects if Alters.DRAIN in effect.alters}
    is_needed = {
        Phase.ROUND_EFFECTS: On.ROUND in events,
        Phase.EFFECTS: events - {On.ROUND, On.DROP},
        Phase.INSIDE: can_take,
        Phase.VENOM: Cause.VENOM in drains,
        Phase.BLEED: Cause.BLEED in drains,
        Phase.HEALING: Alters.REGAIN in alters or (can_take and has_drops),  # they come out first
        Phase.DROPS: has_drops,
        Phase.MORALE: Alters.REMOVAL in alters,
        Phase.AGEING: events or any(effect.until for effect in matchup.effects),
        Phase.CLOSE: events,
    }
    return [phase for phase in Phase if is_needed.get(phase, True)]


def _mended_sides(matchup: Matchup) -> set[Side]:
    """Return the sides on which anyone may regain hit points by another's effect."""
    return {
        side.other if effect.target and effect.target.is_hostile else side
        for side, creatures in zip(Side, (matchup.party, matchup.all_foes), strict=True)
        for effect in (effect for one in creatures for effect in one.effects)
        if Alters.REGAIN in effect.alters and effect.target != To.SELF
    }


class Round:
    """The rules of a round for one fight, which lead from each scene to its next step.

    Creatures on one side with the same `likeness` share a Grappler. Without it, each has its own.
    """

    def __init__(
        self, matchup: Matchup, likeness: Callable[[Statblock], Hashable] | None = None
    ) -> None:
        self.matchup, self._likeness = matchup, likeness
        self.captures = matchup.tactic in BINDING
        self.order = Order(matchup)
        self._contest = Contest(matchup, self.order, counts_on=not likeness)
        self._calendar = Calendar.of(effect.when for effect in matchup.effects)
        self._after, self._mended = dict(pairwise(_phases(matchup))), _mended_sides(matchup)
        self._grapplers: dict[Hashable, Grappler] = {}
        self._outset = self._before_any_blow()
        self.start = self._first_scene()

    def _grappler(self, creature: Statblock, side: Side) -> Grappler:
        key = side, self._likeness(creature) if self._likeness else len(self._grapplers)
        if key not in self._grapplers:
            rulings, is_mended = self.matchup.rulings, side in self._mended
            self._grapplers[key] = Grappler(creature, rulings, side, is_mended=is_mended)
        return self._grapplers[key]

    def _before_any_blow(self) -> Scene:
        matchup = self.matchup
        plights = dict(zip(map(id, matchup.party + matchup.foes), matchup.plights, strict=False))

        def fighters(side: Side, creatures: Sequence[Statblock]) -> tuple[Fighter, ...]:
            pairs = ((one, self._grappler(one, side)) for one in creatures)
            return tuple(
                Fighter(its, its.felt(one.hurt_at_start), plights.get(id(one), Plight()))
                for one, its in pairs
            )

        party, foes = fighters(Side.PARTY, self.order.members), fighters(Side.FOES, matchup.foes)
        number = self._calendar.first_like(matchup.from_round - 1)
        scene = Scene(Phase.OPENING, party, foes, number, a_foe_fled=matchup.a_foe_fled)
        if stabber := matchup.stabber:
            scene = scene.with_each(lambda x: x._replace(has_dealt=x.creature.name == stabber))
        scene = self.order.set(scene._replace(members_fled=matchup.members_fled))
        if self.captures or matchup.plights:
            scene = scene._replace(bound=matchup.bound)
        if matchup.held and matchup.first_foe_tactic == FoeTactic.HOLD:
            lead = self.order.standing(scene, Side.PARTY)[0]
            scene = self._contest.holding(scene, lead, matchup.held)
        elif matchup.first_foe_tactic == FoeTactic.COIL:
            for _ in range(matchup.held):
                scene, _ = self._contest.seize(scene)
        return self.order.set(scene)

    def _first_scene(self) -> Scene:
        matchup, scene = self.matchup, self._outset
        falls = tuple(
            Leaving(side, position, flees=False)
            for side, creatures in zip(Side, (self.order.members, matchup.foes), strict=True)
            for position, one in reversed(list(enumerate(creatures)))
            if one.name in matchup.falling
        )
        if matchup.from_round == 1 and not matchup.has_opened:
            return scene._replace(pending=falls)
        if matchup.has_opened and (matchup.opening_hit or matchup.foe_opening_hit):
            return scene._replace(phase=Phase.STAB, pending=falls)
        return (
            scene._replace(phase=Phase.EARLY_DROPS, pending=falls) if falls else self.first_round()
        )

    def start_with(self, hurts: Mapping[Grappler, Hurt]) -> Scene:
        """Return the start of the fight for only these of the party, each as hurt as this."""
        present = (one for one in self.start.party if one.grappler in hurts)
        party = tuple(x._replace(hurt=x.grappler.felt(hurts[x.grappler])) for x in present)
        return self.order.set(self.start._replace(party=party))

    def first_round(self) -> Scene:
        """Return the start of the first round to be played, with no opening before it."""
        number = self._calendar.first_like(self.matchup.from_round)
        return self._outset._replace(phase=Phase.START, round=number)

    def first_check(self) -> OpposedCheck:
        """Return that round's check, as it is if no effect acts before it."""
        return self._contest.check(self.first_round()._replace(phase=self._after[Phase.CHECK]))

    def step(self, scene: Scene) -> Step | Scene:
        """Return what happens next. A scene means that this part of the round asked for nothing."""
        if scene.pending:
            first = scene.pending[0]
            return Action(scene, first).step() if isinstance(first, Acting) else first
        phase, order, rulings = scene.phase, self.order, self.matchup.rulings
        is_step_7 = phase >= Phase.INSIDE and phase != Phase.DROPS
        if is_step_7 and (event := closing.one_comes_out(scene)):
            return event
        if phase == Phase.OUTCOME:
            number = self._calendar.first_like(scene.round + 1)
            ending = closing.outcome(scene, self.matchup)
            return ending or scene._replace(phase=Phase.START, round=number, facing=None)
        later = scene._replace(phase=self._after[phase])
        match phase:
            case Phase.START:
                return NewRound(self._begun(order.set(later)))
            case Phase.CHECK:
                return self._check(later)
            case Phase.AUTOMATIC:
                return self._automatic_damage(later)
            case Phase.ROUND_EFFECTS:
                return triggers.next_effect(scene, order) or statuses.taking_hold(later)
            case Phase.EFFECTS:
                step = triggers.next_effect(scene, order)
                return step or later.with_each(lambda one: one._replace(opposes=frozenset()))
            case Phase.INSIDE:
                return closing.those_inside(later, rulings.plain)
            case Phase.VENOM | Phase.BLEED:
                return closing.drains(later, Cause[phase.name], rulings)
            case Phase.HEALING:
                return closing.healing(later)
            case Phase.DROPS:
                return triggers.next_drop_effect(scene, order) or later
            case Phase.MORALE:
                return closing.morale(scene) or later
            case Phase.AGEING:
                return statuses.a_round_older(later)
            case Phase.CLOSE:
                return self._close(scene)
            case Phase.OPENING:
                return self._opening(later)
            case Phase.STAB:
                return self._stab(later)
        return triggers.next_drop_effect(scene, order) or self._close(scene)

    # Before round 1

    def _on_the_lead(self, scene: Scene, cause: Cause, side: Side, strikes: list[Strike]) -> Scene:
        """Queue a side's strikes on the other's lead. Captors withhold theirs."""
        if not strikes or (self.captures and side == Side.PARTY):
            return scene
        lead = self.order.standing(scene, side.other)[:1]
        return blows.queued(scene, cause, side.other, lead, strikes)

    def _opening(self, scene: Scene) -> Scene:
        for side in Side:
            rolls = ((one.grappler, scene.damage(one).opening) for one in scene.side(side))
            strikes = [Strike(dealer, roll) for dealer, roll in rolls if roll]
            scene = self._on_the_lead(scene, Cause.OPENING, side, strikes)
        return scene

    def _stab(self, scene: Scene) -> StabAttempt | Scene:
        side = Side.PARTY if self.matchup.opening_hit else Side.FOES
        chance = self.matchup.opening_hit or self.matchup.foe_opening_hit
        if not chance or closing.outcome(scene, self.matchup):  # the opening may have ended it
            return scene
        position = self.order.standing(scene, side)[0]
        lead = scene.side(side)[position]
        if not (roll := scene.damage(lead).stab):
            return scene
        hit = self._contest.deals(scene, side, position, Cause.STAB, roll)
        return StabAttempt(lead.grappler, chance, hit, miss=scene)

    # A round

    def _begun(self, scene: Scene) -> Scene:
        for side in Side if scene.phase == Phase.ROUND_EFFECTS else ():
            scene = triggers.cued(scene, On.ROUND, side, range(len(scene.side(side))))
        return scene

    def _check(self, scene: Scene) -> OpposedCheck | Scene:
        if scene.foes and any(one.stands for one in scene.party):
            return self._contest.check(scene)
        passed_over = scene.letting_go()._replace(phase=self._after[Phase.AUTOMATIC], bound=0)
        return self._after_step_6(passed_over)

    def _automatic_damage(self, scene: Scene) -> Scene:
        for side in Side:
            dealers = [one for one in scene.side(side) if one.stands and not one.has_dealt]
            dealers += [one for one in scene.last_blows if one.grappler.side == side]
            rolls = ((x, scene.damage(x).automatic) for x in dealers if not scene.is_helpless(x))
            strikes = [Strike(one.grappler, roll) for one, roll in rolls if roll]
            scene = self._on_the_lead(scene, Cause.AUTOMATIC, side, strikes)
        return self._after_step_6(scene)

    def _after_step_6(self, scene: Scene) -> Scene:
        """Forget who has dealt damage and, unless step 7 reads it, the order."""
        scene = scene.with_each(lambda one: one._replace(has_dealt=False) if one.has_dealt else one)
        scene = scene._replace(last_blows=())
        return scene if self.order.lasts_into_step_7 else _out_of_order(scene)

    def _close(self, scene: Scene) -> Scene:
        called = sorted(scene.called, key=itemgetter(0))[: MOST_A_SIDE - len(scene.foes)]
        arrivals = tuple(Arrival(self._grappler(creature, Side.FOES)) for _, creature in called)
        scene = _out_of_order(statuses.taking_hold(scene))
        scene = scene.with_each(lambda one: one._replace(seat=0) if one.seat else one)
        return scene._replace(phase=Phase.OUTCOME, called=(), pending=arrivals)


def _out_of_order(scene: Scene) -> Scene:
    party = tuple([one._replace(began=Where.FREE) if one.began else one for one in scene.party])
    return scene._replace(party=party, facing=None)
