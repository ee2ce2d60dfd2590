"""A fight as it is put: who faces whom, with which tactics, and from what start."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, reduce
from operator import or_

from jorune.engine.creature import Statblock
from jorune.engine.effects.effect import Alters, Effect
from jorune.engine.rules.check import bonus
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.state import Plight
from jorune.engine.rules.grapple.tactics import FoeTactic, Tactic, tactic_of
from jorune.engine.rulings import Rulings

MOST_A_SIDE = 8


class Outcome(StrEnum):
    """The ways that a fight can end, in the order of listing: the party's best to its worst."""

    PARTY_WINS = "party_wins"
    CAPTURED = "captured"
    FOE_FLEES = "foe_flees"
    ESCAPED = "escaped"
    DRIVEN_OFF = "driven_off"
    STALEMATE = "stalemate"
    BOTH_DOWN = "both_down"
    SWALLOWED = "swallowed"
    FOE_WINS = "foe_wins"


@dataclass(frozen=True)
class Matchup:
    """A checked fight: its two sides, their tactics, the rulings and how it starts.

    With no `foe_tactic`, each foe uses its usual one when it leads. `held` and `bound` are the
    foes' and the party's runs of immobilizes at the start. A fight that is taken up from play has
    `plights`, the party's and then the foes', and each of its fighters is an object of its own.
    Those `falling` have just lost their last hit points there, by the GM's word, and the `stabber`
    has already dealt its damage for round 1.
    The members who `stay_out` are not in `party`, and count for nothing.
    """

    party: tuple[Statblock, ...]
    foes: tuple[Statblock, ...]
    rulings: Rulings
    tactic: Tactic = Tactic.WOUND
    foe_tactic: FoeTactic | None = None
    opening_hit: Fraction = Fraction(0)
    foe_opening_hit: Fraction = Fraction(0)
    held: int = 0
    bound: int = 0
    from_round: int = 1
    plights: tuple[Plight, ...] = ()
    a_foe_fled: bool = False
    members_fled: int = 0
    falling: tuple[str, ...] = ()
    has_opened: bool = False
    stabber: str = ""
    stay_out: tuple[Statblock, ...] = ()

    def without_the_too_small(self) -> "Matchup":
        """Return the fight among those who can join it, or else with the first in order, seized."""
        if able := able_to_join(self.party, self.foes):
            others = [one for one in self.party if one not in able]
        else:
            able, others = self.lineup[:1], list(self.lineup[1:])
        return replace(self, party=able, stay_out=tuple(others))

    @cached_property
    def all_foes(self) -> tuple[Statblock, ...]:
        """The foes, and each kind of creature that they can summon."""
        return self.foes + tuple(one for foe in self.foes for one in foe.summons)

    @cached_property
    def effects(self) -> list[Effect]:
        """Every effect that can have a part in the fight."""
        borne = [status.source.effect for plight in self.plights for status in plight.statuses]
        return [effect for one in self.party + self.all_foes for effect in one.effects] + borne

    @cached_property
    def alters(self) -> Alters:
        return reduce(or_, (effect.alters for effect in self.effects), Alters.NOTHING)

    @cached_property
    def events(self) -> set[str]:
        """The events that set off any effect."""
        return {effect.trigger.on for effect in self.effects if effect.trigger}

    @property
    def members_act(self) -> bool:
        """Whether an event sets off any member's effect. They then act in the party's order."""
        return any(effect.trigger for one in self.party for effect in one.effects)

    @property
    def first_foe_tactic(self) -> FoeTactic:
        return tactic_of(self.foes[0], self.foe_tactic)

    @property
    def nimble(self) -> bool:
        """Whether the party may test Agility, as only an escaping party may."""
        return self.tactic == Tactic.ESCAPE

    def place(self, member: Statblock, foe: Statblock) -> tuple[bool, int]:
        """Return a key that sorts the party: its named lead, then by bonus net of this foe's.

        Effects that have a condition or a trigger do not count.
        """
        net = bonus(member, foe, nimble=self.nimble).total - bonus(foe, member).total
        return not member.lead, -net

    def lineup_against(self, foe: Statblock) -> tuple[Statblock, ...]:
        return tuple(sorted(self.party, key=lambda member: self.place(member, foe)))

    @cached_property
    def lineup(self) -> tuple[Statblock, ...]:
        """The party in the order in which they would lead against the first foe."""
        return self.lineup_against(self.foes[0])
