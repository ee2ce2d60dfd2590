"""The rules of a round, written once. The solver and the narrator both walk these steps."""

from collections.abc import Callable, Iterable, Sequence

from jorune.engine.creature import Statblock
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.conditions import Hurt
from jorune.engine.rules.check import Bonus, bonus
from jorune.engine.rules.grapple import closing
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.state import (
    Blow,
    Cause,
    Fighter,
    Grappler,
    Phase,
    Plight,
    Scene,
    Side,
    Strike,
    Target,
    Where,
)
from jorune.engine.rules.grapple.steps import Deed, Event, OpposedCheck, StabAttempt, Step
from jorune.engine.rules.grapple.tactics import (
    BINDING,
    FoeTactic,
    Tactic,
    room_taken,
    tactic_of,
    taken_after,
)
from jorune.engine.rulings import DamageOrder, Ties

# How hurt a blow or a healing has left each fighter of a side, or None for one that it missed.
Fates = Sequence[Hurt | None]


class Round:
    """The rules of a round for one fight, which lead from each scene to its next step.

    `grappler` gives each creature its Grappler: a shared one for those who may be merged.
    """

    def __init__(self, matchup: Matchup, grappler: Callable[[Statblock], Grappler]) -> None:
        self.matchup = matchup
        self.captures = matchup.tactic in BINDING
        # If the order is the same against every foe, listing them so puts like members together.
        lineups = {tuple(map(id, matchup.lineup_against(foe))) for foe in matchup.foes}
        members = matchup.lineup if len(lineups) == 1 else matchup.party
        party, foes = ([grappler(one) for one in side] for side in (members, matchup.foes))
        self._places = {(m, f): matchup.place(m.creature, f.creature) for m in party for f in foes}
        self._last_round = max(one.settled_by for one in party + foes)
        plights = dict(zip(map(id, matchup.party + matchup.foes), matchup.plights, strict=False))

        def fighters(side: Sequence[Statblock], grapplers: list[Grappler]) -> tuple[Fighter, ...]:
            return tuple(
                Fighter(its, its.felt(one.hurt_at_start), plights.get(id(one), Plight()))
                for one, its in zip(side, grapplers, strict=True)
            )

        self._outset = self._before_any_blow(fighters(members, party), fighters(matchup.foes, foes))
        has_opening = matchup.from_round == 1 and not matchup.has_opened
        self.start = self._outset if has_opening else self.first_check()

    def _before_any_blow(self, party: tuple[Fighter, ...], foes: tuple[Fighter, ...]) -> Scene:
        matchup = self.matchup
        scene = Scene(Phase.OPENING, party, foes, round=0, facing=foes[0].grappler)
        if matchup.plights:
            runs = scene._replace(held=matchup.held, bound=matchup.bound)
            return self._put_in_order(runs._replace(a_foe_fled=matchup.a_foe_fled))
        if self.captures:
            scene = scene._replace(bound=matchup.bound)
        if matchup.first_foe_tactic == FoeTactic.HOLD:
            scene = scene._replace(held=matchup.held)
        elif matchup.first_foe_tactic == FoeTactic.COIL:
            for _ in range(matchup.held):
                scene, _ = self._seize(scene)
        return self._put_in_order(scene)

    def first_check(self) -> Scene:
        """Return the start of the first round to be played, with no opening before it."""
        number = min(self.matchup.from_round, self._last_round)
        return self._outset._replace(phase=Phase.CHECK, round=number)

    def step(self, scene: Scene) -> Step | Scene:
        """Return what happens next. A scene means that this part of the round asked for nothing."""
        if scene.pending:
            return scene.pending[0]
        match scene.phase:
            case Phase.OPENING:
                return self._opening(scene._replace(phase=Phase.STAB))
            case Phase.STAB:
                return self._stab(scene._replace(phase=Phase.OUTCOME))
            case Phase.CHECK:
                return self._check(self._put_in_order(scene)._replace(phase=Phase.AUTOMATIC))
            case Phase.AUTOMATIC:
                return self._automatic_damage(scene._replace(phase=Phase.INSIDE))
            case Phase.INSIDE:
                return closing.those_inside(scene, self.matchup.rulings.plain)
            case Phase.VENOM:
                return closing.venom(scene)
            case Phase.HEALING:
                return closing.healing(scene)
            case Phase.MORALE:
                return closing.morale(scene)
        next_round = min(scene.round + 1, self._last_round)
        ending = closing.outcome(scene, self.matchup)
        return ending or scene._replace(phase=Phase.CHECK, round=next_round, facing=None)

    # Order

    def _put_in_order(self, scene: Scene) -> Scene:
        party = (one._replace(began_coiled=one.plight.where == Where.COILED) for one in scene.party)
        return scene._replace(party=tuple(party), facing=scene.foes[0].grappler)

    def standing(self, scene: Scene, side: Side) -> list[int]:
        """Return the positions of those who stand, the lead first."""
        fighters = scene.side(side)
        positions = [position for position, one in enumerate(fighters) if one.stands]
        if side == Side.FOES or scene.facing is None:
            return positions
        places = {at: self._places[fighters[at].grappler, scene.facing] for at in positions}
        return sorted(positions, key=lambda at: (fighters[at].began_coiled, places[at]))

    # Blows

    def _blow(
        self, scene: Scene, cause: Cause, on: Side, at: Iterable[int], strikes: Iterable[Strike]
    ) -> Scene:
        """Queue a blow. Reductions are judged now, before any blow of the same moment lands."""
        victims = scene.side(on)
        targets = tuple(Target(n, scene.abilities(victims[n]).reduction) for n in at)
        blow = Blow(cause, on, targets, tuple(strikes))
        if not blow.targets or not blow.strikes:
            return scene
        return scene._replace(pending=(*scene.pending, blow))

    def _lead_deals(
        self, scene: Scene, side: Side, cause: Cause, roll: Roll, at: Sequence[int] | None = None
    ) -> Scene:
        """Queue a blow that counts as the lead's damage for the round.

        It lands on the other side's lead, unless `at` gives other positions.
        """
        position = self.standing(scene, side)[0]
        lead = scene.side(side)[position]
        scene = scene.with_fighter(side, position, lead._replace(has_dealt=True))
        at = at or self.standing(scene, side.other)[:1]
        return self._blow(scene, cause, side.other, at, [Strike(lead.grappler, roll)])

    def landed(self, scene: Scene, fates: Fates) -> Scene:
        """Return the scene after its first pending blow or healing."""
        blow, *later = scene.pending
        scene, side = scene._replace(pending=tuple(later)), blow.side
        venom = blow.venom if isinstance(blow, Blow) else None
        together = self.matchup.rulings.damage_order == DamageOrder.TOGETHER
        remaining = []
        for fighter, fate in zip(scene.side(side), fates, strict=True):
            if fate is None:
                remaining.append(fighter)
            elif fate != Hurt.DROPPED:
                if venom and not fighter.plight.venom:
                    fighter = fighter.now_with(venom=venom)
                remaining.append(fighter._replace(hurt=fate))
            elif together and scene.phase == Phase.AUTOMATIC:
                last = side, fighter._replace(hurt=fate)
                scene = scene._replace(last_blows=(*scene.last_blows, last))
        if side == Side.FOES and fates[0] == Hurt.DROPPED:
            scene = closing.without_hold(scene)
        if side == Side.PARTY and scene.held and fates[self._victim(scene)] == Hurt.DROPPED:
            scene = scene._replace(held=0)
        return scene.with_side(side, tuple(remaining))

    def _victim(self, scene: Scene) -> int:
        """Return the position of the member whom the foes' run is on.

        While the run lasts, neither side's lead has changed.
        """
        return self.standing(scene._replace(facing=scene.foes[0].grappler), Side.PARTY)[0]

    # Before round 1

    def _opening(self, scene: Scene) -> Scene:
        for side in [Side.FOES] if self.captures else Side:
            rolls = ((one.grappler, scene.damage(one).opening) for one in scene.side(side))
            strikes = [Strike(dealer, roll) for dealer, roll in rolls if roll]
            lead = self.standing(scene, side.other)[:1]
            scene = self._blow(scene, Cause.OPENING, side.other, lead, strikes)
        return scene

    def _stab(self, scene: Scene) -> StabAttempt | Scene:
        side = Side.PARTY if self.matchup.opening_hit else Side.FOES
        chance = self.matchup.opening_hit or self.matchup.foe_opening_hit
        if not chance or closing.outcome(scene, self.matchup):  # the opening may have ended it
            return scene
        lead = scene.side(side)[self.standing(scene, side)[0]]
        if not (roll := scene.damage(lead).stab):
            return scene
        hit = self._lead_deals(scene, side, Cause.STAB, roll)
        return StabAttempt(lead.grappler, chance, hit, miss=scene)

    # Step 4: lead against lead

    def _check(self, scene: Scene) -> OpposedCheck:
        position, *others = self.standing(scene, Side.PARTY)
        lead, foe = scene.party[position], scene.foes[0]
        helpers = [other for other in others if scene.party[other].plight.where == Where.FREE]
        ours = bonus(lead.creature, foe.creature, nimble=self.matchup.nimble, now=scene.now(lead))
        theirs = bonus(foe.creature, lead.creature, now=scene.now(foe))
        foes_run_ended = scene._replace(held=0).moving(Where.COILED, Where.FREE)
        keep = self.matchup.rulings.ties == Ties.KEEP
        return OpposedCheck(
            lead.grappler,
            ours.helped(len(helpers)),
            foe.grappler,
            theirs.helped(len(scene.foes) - 1),
            win=self._party_wins(foes_run_ended, lead, ours),
            tie=scene if keep else foes_run_ended._replace(bound=0),
            lose=self._foes_win(scene._replace(bound=0), position),
        )

    # Step 5: the winning lead's choice

    def _wound(self, scene: Scene, side: Side, lead: Fighter) -> Scene:
        damage = scene.damage(lead)
        everyone = self.standing(scene, side.other) if scene.abilities(lead).wounds_all else None
        scene = self._lead_deals(scene, side, Cause.WOUND, damage.wound, everyone)
        (blow,) = scene.pending
        assert isinstance(blow, Blow)
        return scene._replace(pending=(blow._replace(venom=damage.venom),))

    def _party_wins(self, scene: Scene, lead: Fighter, ours: Bonus) -> Event | Scene:
        tactic, foe = self.matchup.tactic, scene.foes[0]
        if self.captures:
            scene = scene._replace(bound=scene.bound + 1)
            return Event(Deed.BINDS, lead.grappler, foe.grappler, scene, scene.bound)
        scene = scene._replace(bound=0)  # it is under way only if the tactic has just changed
        is_armed = foe.creature.weapon == Weapon.CLOSE and not foe.plight.disarmed
        if tactic == Tactic.DISARM and is_armed:
            scene = scene.with_fighter(Side.FOES, 0, foe.now_with(disarmed=True))
            return Event(Deed.DISARMS, lead.grappler, foe.grappler, scene)
        if tactic == Tactic.ESCAPE:
            scene = scene._replace(escaped=True)
            if (throw := scene.damage(lead).throw) and ours.by_strength:
                return self._lead_deals(scene, Side.PARTY, Cause.THROW, throw)
            return Event(Deed.BREAKS_FREE, lead.grappler, None, scene)
        return self._wound(scene, Side.PARTY, lead)

    def _foes_win(self, scene: Scene, position: int) -> Event | Scene:
        foe = scene.foes[0]
        tactic = tactic_of(foe.creature, self.matchup.foe_tactic)
        if self.matchup.plights:  # its tactic may have changed, which ends the other kind of run
            scene = scene if tactic == FoeTactic.HOLD else scene._replace(held=0)
            scene = scene if tactic == FoeTactic.COIL else scene.moving(Where.COILED, Where.FREE)
        if tactic == FoeTactic.WOUND:
            return self._wound(scene, Side.FOES, foe)
        return self._coil(scene) if tactic == FoeTactic.COIL else self._hold(scene, position)

    def _hold(self, scene: Scene, position: int) -> Event:
        foe, victim = scene.foes[0], scene.party[position]
        needed = taken_after(foe.creature, victim.creature)
        run = scene.held + 1 if needed else 0  # a run that leads nowhere is not counted
        if needed and run >= needed:
            scene = scene.with_fighter(Side.FOES, 0, foe._replace(has_dealt=True))
            swallowed = victim.now_with(where=Where.JUST_SWALLOWED)
            scene = scene.with_fighter(Side.PARTY, position, swallowed)._replace(held=0)
            return Event(Deed.SWALLOWS, foe.grappler, victim.grappler, scene, run)
        scene = scene._replace(held=run)
        if squeeze := scene.damage(foe).hold:
            scene = self._lead_deals(scene, Side.FOES, Cause.SQUEEZE, squeeze)
        return Event(Deed.IMMOBILIZES, foe.grappler, victim.grappler, scene, run)

    def _seize(self, scene: Scene) -> tuple[Scene, Grappler | None]:
        """Put the first free member for whom the foes' lead has room into its coils."""
        foe = scene.foes[0]
        shares = [room_taken(foe.creature, scene.abilities(foe), m.creature) for m in scene.party]
        filled = sum(shares[at] for at in _coiled(scene))
        for position in self.standing(scene, Side.PARTY):
            member = scene.party[position]
            if member.plight.where == Where.FREE and filled + shares[position] <= 1:
                seized = member.now_with(where=Where.COILED)
                return scene.with_fighter(Side.PARTY, position, seized), member.grappler
        return scene, None

    def _coil(self, scene: Scene) -> Event:
        foe = scene.foes[0]
        scene, victim = self._seize(scene)
        if (squeeze := scene.damage(foe).hold) and _coiled(scene):
            scene = self._lead_deals(scene, Side.FOES, Cause.SQUEEZE, squeeze, _coiled(scene))
        return Event(Deed.SEIZES if victim else Deed.HAS_NO_ROOM, foe.grappler, victim, scene)

    # Step 6: all at once, on each lead as it now is

    def _automatic_damage(self, scene: Scene) -> Scene:
        for side in [Side.FOES] if self.captures else Side:
            dealers = [one for one in scene.side(side) if one.stands]
            dealers += [one for its_side, one in scene.last_blows if its_side == side]
            rolls = ((one, scene.damage(one).automatic) for one in dealers if not one.has_dealt)
            strikes = [Strike(one.grappler, roll) for one, roll in rolls if roll]
            lead = self.standing(scene, side.other)[:1]
            scene = self._blow(scene, Cause.AUTOMATIC, side.other, lead, strikes)
        party = tuple(one._replace(has_dealt=False, began_coiled=False) for one in scene.party)
        foes = tuple(one._replace(has_dealt=False) for one in scene.foes)
        return scene._replace(party=party, foes=foes, facing=None, last_blows=())


def _coiled(scene: Scene) -> list[int]:
    return [at for at, one in enumerate(scene.party) if one.plight.where == Where.COILED]
