"""A fight as it is put: who faces whom, with which tactics, and whether the rules allow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from jorune.diagnostics import Refusal, listed
from jorune.model.creature import Creature
from jorune.rules.check import Bonus, bonus, can_start
from jorune.rules.damage import arms, finishes, prefers_holding
from jorune.rules.effects import Capacity, Finish, Haul, Trait, moves_odds
from jorune.rules.rulings import Rulings

TACTICS = ("wound", "disarm", "escape", "capture", "tie-up")
FOE_TACTICS = ("wound", "hold")
# Immobilizes running that each binding tactic needs.
BINDING = {"capture": 3, "tie-up": 2}
MOST_MEMBERS = 8
OUTCOMES = (
    "party_wins", "captured", "escaped", "driven_off", "stalemate", "both_down", "swallowed",
    "foe_wins",
)  # fmt: skip


def why_not(tactic: str, party: Sequence[Creature], foe: Creature) -> str | None:
    """The rule that forbids a tactic, if one does."""
    if tactic not in BINDING:
        return None
    if len(party) < 2:
        return (
            f"The {tactic} tactic takes several grapplers with a net, rope or shackles: "
            "one alone can't do it. Add a second member."
        )
    if not any(can_start(member, foe) for member in party):
        return (
            f"No one can start a grapple on a foe three or more sizes above them, and {foe.name} "
            f"(size {foe.size}) is that far above every member, so {tactic} is ruled out."
        )
    return None


@dataclass(frozen=True)
class Matchup:
    party: tuple[Creature, ...]
    foe: Creature
    tactic: str
    foe_tactic: str
    rulings: Rulings
    opening_hit: Fraction = Fraction(0)
    foe_opening_hit: Fraction = Fraction(0)

    def __post_init__(self) -> None:
        if not 1 <= len(self.party) <= MOST_MEMBERS:
            raise Refusal(f"A party has 1 to {MOST_MEMBERS} members, not {len(self.party)}.")
        for tactic, known in ((self.tactic, TACTICS), (self.foe_tactic, FOE_TACTICS)):
            if tactic not in known:
                raise Refusal(f"There is no tactic {tactic!r}; use {listed(known, 'or')}.")
        if not (0 <= self.opening_hit <= 1 and 0 <= self.foe_opening_hit <= 1):
            raise Refusal("The chance of an opening stab runs from 0 to 1.")
        if self.opening_hit and self.foe_opening_hit:
            raise Refusal(
                "Only the side that is closed in on gets the opening stab. "
                "Give a chance for the party or for the foe, not both."
            )
        if rule := why_not(self.tactic, self.party, self.foe):
            raise Refusal(rule)

    def bonuses(self, member: Creature) -> tuple[Bonus, Bonus]:
        """The member's own bonus, and the foe's against that member."""
        return bonus(member, self.foe, nimble=self.tactic == "escape"), bonus(self.foe, member)

    def net(self, member: Creature) -> int:
        ours, theirs = self.bonuses(member)
        return ours.total - theirs.total

    @cached_property
    def lineup(self) -> tuple[Creature, ...]:
        """The party in the order in which they would lead."""
        return tuple(sorted(self.party, key=lambda member: -self.net(member)))

    def notes(self) -> list[str]:
        """What the odds leave out, and what was asked for but has no effect."""
        notes = outside_the_odds([*self.party, self.foe])
        notes += [
            f"{member.name} never holds under this tactic, so its damage or finish on an "
            "immobilize is left out."
            for member in self.party
            if finishes(member) or arms(member, self.rulings).hold
        ]
        stabbers = (self.opening_hit, self.lineup[0]), (self.foe_opening_hit, self.foe)
        notes += [
            f"{stabber.name} is unarmed, so gets no opening stab."
            for chance, stabber in stabbers
            if chance and stabber.weapon == "none"
        ]
        if self.tactic == "disarm" and self.foe.weapon != "close":
            notes.append(f"{self.foe.name} has no close weapon to take, so the party wounds.")
        if not any(can_start(member, self.foe) for member in self.party):
            notes.append(
                f"No one can start a grapple on a foe three or more sizes above them: "
                f"{self.foe.name} must start this one."
            )
        return list(dict.fromkeys(notes))


def parts_left_out(trait: Trait) -> list[str]:
    parts = {
        Haul: "the distance",
        Capacity: "how many it can hold",
        Finish: "what befalls the victim afterwards",
    }
    return [
        parts.get(type(effect), "its melee damage")
        for effect in trait.effects
        if isinstance(effect, Finish) or not moves_odds(effect)
    ]


def outside_the_odds(grapplers: Sequence[Creature]) -> list[str]:
    """One sentence for each trait that the odds leave out, wholly or in part."""
    notes = []
    for trait in dict.fromkeys(trait for grappler in grapplers for trait in grappler.traits):
        if not trait.in_odds:
            notes.append(f"{trait.name} is outside the odds.")
        elif left_out := parts_left_out(trait):
            notes.append(f"{trait.name}: {listed(left_out)} is outside the odds.")
    return notes


def matchup(
    party: Creature | Sequence[Creature],
    foe: Creature,
    *,
    tactic: str = "wound",
    foe_tactic: str | None = None,
    rulings: Rulings | None = None,
    opening_hit: Fraction | int = 0,
    foe_opening_hit: Fraction | int = 0,
) -> Matchup:
    """Fill in the defaults: the foe's usual tactic, and the rulings of the foe's book."""
    return Matchup(
        (party,) if isinstance(party, Creature) else tuple(party),
        foe,
        tactic,
        foe_tactic or ("hold" if prefers_holding(foe) else "wound"),
        rulings or foe.rulings,
        Fraction(str(opening_hit)),
        Fraction(str(foe_opening_hit)),
    )


def tactics_that_apply(party: Sequence[Creature], foe: Creature) -> list[str]:
    """Disarming a foe with no close weapon is only wounding, so it is not listed."""
    return [
        tactic
        for tactic in TACTICS
        if not why_not(tactic, party, foe) and (tactic != "disarm" or foe.weapon == "close")
    ]
