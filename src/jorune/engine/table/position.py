"""Where a fight stands between two rounds of play, and its odds from there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import Any

from jorune.engine.creature import Statblock
from jorune.engine.effects import effect_from
from jorune.engine.effects.damage import Disarm
from jorune.engine.effects.status import Source, Status
from jorune.engine.odds.cost import Allowance
from jorune.engine.odds.fight import Prospect, prospect_or_estimate
from jorune.engine.odds.one_round import first_check
from jorune.engine.plain import plain_effect, statblock_from
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.state import Plight, Where
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic, Tactic, bar_to
from jorune.engine.rulings import Rulings

# Why one is out of the grapple. The last is inside a foe that has itself left it.
DROPPED, FLED, LEFT, CARRIED = "dropped", "fled", "left", "carried"
SIDES = "party", "foes"


def own_name(name: str, taken: set[str], *, is_numbered: bool) -> str:
    """Return a name that is not `taken`, with a number if need be, and add it to those."""
    numbered = (f"{name} {number}" for number in count(1 if is_numbered else 2))
    if is_numbered or name in taken:
        name = next(one for one in numbered if one not in taken)
    taken.add(name)
    return name


@dataclass(frozen=True)
class Entrant:
    """One who is or was in the fight. `stats` is a plain statblock, with `hp` and its own name.

    One who is still in it with no hit points `left` is about to drop, and has effects to play then.
    """

    stats: Mapping[str, Any]
    left: int
    out: str = ""  # or why it is no longer in the grapple
    plight: Plight = Plight()  # noqa: RUF009 - it can't be changed

    @property
    def name(self) -> str:
        return str(self.stats["name"])

    @cached_property
    def statblock(self) -> Statblock:
        is_hurt = 0 < self.left < self.stats["hp"]
        return statblock_from({**self.stats, "hp_left": self.left if is_hurt else None})

    @property
    def stands(self) -> bool:
        return not self.out and self.plight.stands

    @staticmethod
    def from_plain(values: Mapping[str, Any]) -> "Entrant":
        statuses = tuple(
            Status(Source(trait, name, place, effect_from(effect)), *more)
            for (trait, name, place, effect), *more in values["statuses"]
        )
        where, uses = Where(values["where"]), tuple(values["uses"])
        plight = Plight(where, values["held"], statuses, uses, values["has_lost"])
        return Entrant(values["stats"], values["left"], values["out"], plight)

    def plain(self) -> dict[str, Any]:
        borne = self.plight.statuses
        statuses = [[[*source[:3], plain_effect(source.effect)], *more] for source, *more in borne]
        own = {"stats": self.stats, "left": self.left, "out": self.out}
        return own | self.plight._asdict() | {"statuses": statuses}


def _with_statuses(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return a stored entrant that has a key for each mark, as one that has statuses."""
    marks = {"disarmed": "disarm", "tested_morale": "test-morale", "venom": "venom"}
    roll = {"venom": {"roll": values["venom"]}}
    effects = ({"effect": name, **roll.get(key, {})} for key, name in marks.items() if values[key])
    statuses = [[["", "", 0, effect]] for effect in effects]
    return {**values, "held": 0, "statuses": statuses, "uses": (), "has_lost": False}


@dataclass(frozen=True)
class Position:
    """A fight between rounds. `round` is the next, and `dice` has the pips given so far for it.

    `stab` is the side whose opening stab has hit and is yet to be rolled. Then it has a `stabber`.
    """

    party: tuple[Entrant, ...]
    foes: tuple[Entrant, ...]
    rulings: Mapping[str, str]
    round: int = 1
    has_opened: bool = False
    bound: int = 0
    tactic: str = Tactic.WOUND
    foe_tactic: str = ""
    dice: tuple[int, ...] = ()
    ending: str = ""
    stab: str = ""
    stabber: str = ""

    @staticmethod
    def from_plain(values: Mapping[str, Any]) -> "Position":
        keys = {**values, "dice": tuple(values["dice"])}
        run = keys.pop("held", None)  # stored before a run was kept with its victim
        for side in SIDES:
            entrants = values[side] if run is None else map(_with_statuses, values[side])
            keys[side] = tuple(map(Entrant.from_plain, entrants))
        position = Position(**keys)
        if not run or position.ending:
            return position
        victim = position.named(first_check(position.matchup).lead.creature.name)
        return position.changing(victim.name, plight=victim.plight._replace(held=run))

    def plain(self) -> dict[str, Any]:
        return vars(self) | {side: [x.plain() for x in vars(self)[side]] for side in SIDES}

    @property
    def leading_foe(self) -> Entrant | None:
        """The one foe that can have a run, coils or anyone inside."""
        return next((foe for foe in self.foes if not foe.out), None)

    def named(self, name: str) -> Entrant:
        return next(one for one in self.party + self.foes if one.name == name)

    def changing(self, name: str, **changes: Any) -> "Position":
        """Return the position with these changes made to one entrant."""
        party = tuple(replace(x, **changes) if x.name == name else x for x in self.party)
        foes = tuple(replace(x, **changes) if x.name == name else x for x in self.foes)
        return replace(self, party=party, foes=foes)

    @property
    def matchup(self) -> Matchup:
        """The rest of the fight, among those who are still in it."""
        party, foes = ([one for one in side if not one.out] for side in (self.party, self.foes))
        return Matchup(
            tuple(one.statblock for one in party),
            tuple(one.statblock for one in foes),
            Rulings().changed(self.rulings),
            Tactic(self.tactic),
            FoeTactic(self.foe_tactic) if self.foe_tactic else None,
            opening_hit=Fraction(self.stab == "party"),
            foe_opening_hit=Fraction(self.stab == "foes"),
            bound=self.bound,
            from_round=self.round,
            plights=tuple(one.plight for one in party + foes),
            a_foe_fled=any(foe.out in (FLED, LEFT) for foe in self.foes),
            members_fled=sum(member.out == FLED for member in self.party),
            falling=tuple(one.name for one in party + foes if not one.left),
            has_opened=self.has_opened,
            stabber=self.stabber,
        )

    def tactics(self) -> list[Tactic]:
        """Return those that the party may choose."""
        foes = [one.statblock for one in self.foes if not one.out and not one.plight.bears(Disarm)]
        matchup, standing = self.matchup, sum(one.stands for one in self.party)

        def is_open(tactic: Tactic) -> bool:
            if tactic in BINDING and (standing < 2 or self.bound >= BINDING[tactic]):
                return False
            against = foes if tactic == Tactic.DISARM else matchup.foes
            return not bar_to(tactic, matchup.party, against)

        return list(filter(is_open, Tactic))

    def odds(self, tactic: str, allowance: Allowance | None = None) -> Prospect:
        """Return how it ends if the party keeps to a tactic, counting only those yet to be lost."""
        return prospect_or_estimate(replace(self, tactic=tactic).matchup, allowance)
