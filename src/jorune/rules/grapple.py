"""A fight as a chain of chance steps, for the exact solver.

The foe's damage is the solver's to track. The party's needs only two numbers: the foe aims at
the lead, so everyone behind the lead has taken the same blows, those that land on all.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from jorune.dice.chain import End, Fork, Hit, Step
from jorune.dice.distribution import Distribution, total_of
from jorune.dice.roll import Roll
from jorune.model.creature import Creature
from jorune.rules.check import opposed
from jorune.rules.damage import Arms, arms, finish_after
from jorune.rules.matchup import BINDING, Matchup

Result = Literal["win", "tie", "lose"]
Blow = Literal[
    "stab", "wound", "throw", "automatic", "foe stab", "foe wound", "foe hold", "foe automatic"
]
RESULTS: tuple[Result, ...] = ("win", "tie", "lose")
PARTY_BLOWS = ("stab", "wound", "throw", "automatic")


@dataclass(frozen=True)
class Kind:
    """All that matters about a member. Members of one kind are interchangeable."""

    hit_points: Distribution
    net: int
    arms: Arms
    may_throw: bool
    taken_after: int | None

    def endures(self, damage: int) -> int:
        exceeds = self.hit_points.exceeds
        return exceeds[damage] if damage < len(exceeds) else 0


class Position(NamedTuple):
    standing: tuple[int, ...]  # kinds, the lead first
    lead_hurt: int = 0
    rest_hurt: int = 0
    held: int = 0  # the foe's run of immobilizes
    lead_spent: bool = False  # the lead deals no automatic damage this round
    foe_spent: bool = False
    bound: int = 0  # the party's run of immobilizes
    disarmed: bool = False
    foe_down: bool = False
    ending: str = ""


class Ending(NamedTuple):
    outcome: str
    someone_dropped: bool


# The blows still to land this round; none means that a round begins, None the opening stab.
Moment = tuple[Position, tuple[Blow, ...] | None]
State = Moment | Ending


class Grapple:
    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup
        members = [self._kind(member) for member in matchup.lineup]
        self.kinds = list(dict.fromkeys(members))
        self.outset = Position(tuple(map(self.kinds.index, members)))
        self.start: State = self.outset, None
        # Indexed by whether it has been disarmed.
        self.foe_arms = (
            arms(matchup.foe, matchup.rulings),
            arms(matchup.foe, matchup.rulings, "none"),
        )
        self.binds_after = BINDING.get(matchup.tactic)
        self.together = matchup.rulings.damage_order == "together"
        self._automatic: dict[tuple[int, ...], Distribution | None] = {}
        self._survivors: dict[tuple[tuple[int, ...], int, int], Counter[tuple[int, ...]]] = {}

    def _kind(self, member: Creature) -> Kind:
        matchup = self.matchup
        return Kind(
            member.hit_points,
            matchup.net(member),
            arms(member, matchup.rulings),
            matchup.bonuses(member)[0].by_strength,
            finish_after(matchup.foe, member),
        )

    def step(self, state: State) -> Step[State]:
        if isinstance(state, Ending):
            return End(state)
        position, blows = state
        if blows is None:
            return self._opening(position)
        if not blows:
            chances = opposed(self.net(position))
            return Fork(
                [
                    (1296 * chance.numerator // chance.denominator, self._onward(*exchange))
                    for result, chance in zip(RESULTS, chances, strict=True)
                    for exchange in [self.exchange(position, result)]
                ],
                turn=True,
            )
        roll = self.roll(position, blows[0])
        assert roll is not None  # _onward skips the blows that deal nothing
        land = self._strike if blows[0] in PARTY_BLOWS else self._suffer
        return land(position, blows, roll)

    def net(self, position: Position) -> int:
        """The lead's net bonus, with +1 for each other member standing."""
        return self.kinds[position.standing[0]].net + len(position.standing) - 1

    def _opening(self, position: Position) -> Fork[State]:
        chance, stab = Fraction(0), self._onward(position, ())
        if self.matchup.opening_hit and self.roll(position, "stab"):
            chance, stab = self.matchup.opening_hit, (position, ("stab",))
        elif self.matchup.foe_opening_hit and self.roll(position, "foe stab"):
            chance, stab = self.matchup.foe_opening_hit, (position, ("foe stab",))
        miss = chance.denominator - chance.numerator
        return Fork([(chance.numerator, stab), (miss, (position, ()))])

    def exchange(self, position: Position, result: Result) -> tuple[Position, tuple[Blow, ...]]:
        """Steps 5 and 6 after a check: what changes, and the blows in the order they land."""
        step_six: tuple[Blow, ...] = ("automatic",)
        if not position.foe_spent:
            step_six += ("foe automatic",)
        position = position._replace(foe_spent=False)
        if result == "tie":
            keep = self.matchup.rulings.ties == "keep"
            return (position if keep else position._replace(held=0, bound=0)), step_six
        if result == "win":
            return self._party_wins(position._replace(held=0), step_six)
        return self._foe_wins(position._replace(bound=0), step_six)

    def _party_wins(
        self, position: Position, step_six: tuple[Blow, ...]
    ) -> tuple[Position, tuple[Blow, ...]]:
        tactic, foe = self.matchup.tactic, self.matchup.foe
        if self.binds_after:
            bound = position.bound + 1
            ending = "captured" if bound == self.binds_after else ""
            return position._replace(bound=bound, ending=ending), step_six
        if tactic == "disarm" and foe.weapon == "close" and not position.disarmed:
            return position._replace(disarmed=True), step_six
        if tactic == "escape":
            position = position._replace(ending="escaped")
            if not self.roll(position, "throw"):
                return position, step_six
            return position._replace(lead_spent=True), ("throw", *step_six)
        return position._replace(lead_spent=True), ("wound", *step_six)

    def _foe_wins(
        self, position: Position, step_six: tuple[Blow, ...]
    ) -> tuple[Position, tuple[Blow, ...]]:
        blow: Blow = "foe wound"
        if self.matchup.foe_tactic == "hold":
            blow, taken_after = "foe hold", self.kinds[position.standing[0]].taken_after
            if taken_after == position.held + 1:
                return position._replace(ending="swallowed", lead_spent=True), ("automatic",)
            if taken_after:
                position = position._replace(held=position.held + 1)
            if not self.roll(position, blow):
                return position, step_six
        # Under `together` those whom the blow drops still deal their damage, so it goes first.
        return position, (("automatic", blow) if self.together else (blow, "automatic"))

    def roll(self, position: Position, blow: Blow) -> Distribution | None:
        """What a blow deals from this position, if anything."""
        if blow == "automatic":
            return None if self.binds_after else self._automatic_damage(position)
        roll: Roll | None
        if blow in PARTY_BLOWS:
            lead = self.kinds[position.standing[0]]
            roll = getattr(lead.arms, blow) if blow != "throw" or lead.may_throw else None
        else:
            roll = getattr(self.foe_arms[position.disarmed], blow.removeprefix("foe "))
        return roll.distribution if roll else None

    def _automatic_damage(self, position: Position) -> Distribution | None:
        dealers = position.standing[position.lead_spent :]
        if dealers not in self._automatic:
            rolls = [r.distribution for k in dealers if (r := self.kinds[k].arms.automatic)]
            self._automatic[dealers] = total_of(rolls) if rolls else None
        return self._automatic[dealers]

    def _onward(self, position: Position, blows: tuple[Blow, ...]) -> State:
        """Skip the blows that deal nothing, and at the round's end look for an outcome."""
        while blows:
            moot = position.foe_down and blows[0] in PARTY_BLOWS
            if not moot and self.roll(position, blows[0]):
                return position, blows
            if blows[0] == "automatic" and position.lead_spent:
                position = position._replace(lead_spent=False)
            blows = blows[1:]
        standing = len(position.standing)
        if position.foe_down:
            outcome = "party_wins" if standing else "both_down"
        elif not standing:
            outcome = "foe_wins"
        elif self.binds_after and standing < 2 and position.ending != "swallowed":
            outcome = "driven_off"
        elif position.ending:
            outcome = position.ending
        else:
            return position, ()
        return Ending(outcome, self.someone_dropped(position))

    def someone_dropped(self, position: Position) -> bool:
        return len(position.standing) < len(self.outset.standing)

    def _strike(
        self, position: Position, blows: tuple[Blow, ...], roll: Distribution
    ) -> Hit[State]:
        blow, rest = blows[0], blows[1:]
        position = position._replace(lead_spent=blow != "automatic")
        # Step 6 lands at once, so a foe that it drops still deals its own.
        last_blows = rest if blow == "automatic" or self.together else ()
        fallen = position._replace(foe_down=True, held=0, lead_spent=False, ending="")
        return Hit(roll, self._onward(position, rest), self._onward(fallen, last_blows))

    def _suffer(
        self, position: Position, blows: tuple[Blow, ...], roll: Distribution
    ) -> Fork[State]:
        """Hit points are never rolled: a member stands by the chance that they exceed the harm."""
        standing, hurt, rest_hurt, held, spent, *_ = position
        blow, rest = blows[0], blows[1:]
        lead, others = self.kinds[standing[0]], standing[1:]
        on_all = blow == "foe wound" and self.foe_arms[position.disarmed].wounds_all
        same = (blow == "foe stab", *position[6:])
        branches: list[tuple[int, State]] = []
        for damage, weight in roll.weights:
            stands = lead.endures(hurt + damage)
            drops = lead.endures(hurt) - stands
            behind = rest_hurt + damage * on_all
            for left, ways in self._left(others, rest_hurt, behind if on_all else None).items():
                if stands:
                    after = (standing[0], *left), hurt + damage, behind * bool(left), held, spent
                    onward = self._onward(Position._make(after + same), rest)
                    branches.append((weight * ways * stands, onward))
                if drops:
                    after = left, behind * bool(left), behind * (len(left) > 1), 0, False
                    onward = self._onward(Position._make(after + same), rest)
                    branches.append((weight * ways * drops, onward))
        return Fork(branches)

    def _left(
        self, members: tuple[int, ...], before: int, after: int | None
    ) -> Counter[tuple[int, ...]]:
        """Who may still stand, by weight, when all go from `before` damage to `after`."""
        if after is None or not members:
            return Counter({members: 1})
        key = members, before, after
        if key not in self._survivors:
            kind, found = self.kinds[members[0]], Counter[tuple[int, ...]]()
            stands = kind.endures(after)
            for left, ways in self._left(members[1:], before, after).items():
                found[members[0], *left] += ways * stands
                found[left] += ways * (kind.endures(before) - stands)
            self._survivors[key] = +found
        return self._survivors[key]
