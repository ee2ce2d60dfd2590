"""Where a fight stands between two rolls of the dice.

Hit points are no part of it. Whoever keeps them, the solver or the narrator, tells the round how
hurt each blow has left its victims, which is all that the rules ask.
"""

from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from jorune.engine.creature import Statblock
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Weapon
from jorune.engine.effects.conditions import Hurt, Now
from jorune.engine.rules.damage import Damage, damage
from jorune.engine.rulings import Rulings


class Side(IntEnum):
    PARTY = 0
    FOES = 1

    @property
    def other(self) -> "Side":
        return Side.FOES if self == Side.PARTY else Side.PARTY


class Grappler:
    """A creature under one set of rulings. Fighters that share one are interchangeable."""

    def __init__(self, creature: Statblock, rulings: Rulings) -> None:
        self.creature, self.rulings = creature, rulings
        conditions = [effect.when for effect in creature.effects if effect.when]
        self.settled_by = max((when.settled_by for when in conditions), default=0)
        # Being hurt beyond this changes nothing that it does, so need not be told apart.
        self.most_hurt_felt = max((when.least_hurt for when in conditions), default=Hurt.NONE)
        self.heals = bool(creature.all_abilities().healing)
        self._known: dict[tuple[Now, bool], tuple[Abilities, Damage]] = {}

    def at(self, now: Now, disarmed: bool) -> tuple[Abilities, Damage]:
        """Return its abilities and its damage at one moment."""
        if (now, disarmed) not in self._known:
            abilities = self.creature.abilities(now, Weapon.NONE if disarmed else None)
            self._known[now, disarmed] = abilities, damage(abilities, self.rulings)
        return self._known[now, disarmed]

    def felt(self, hurt: Hurt) -> Hurt:
        """Return `hurt`, capped at the most that makes any difference to this creature."""
        return hurt if hurt == Hurt.DROPPED else min(hurt, self.most_hurt_felt)


class Where(IntEnum):
    """Where a member is: free, in a foe's coils, or inside a foe."""

    FREE = 0
    COILED = 1
    JUST_SWALLOWED = 2
    INSIDE = 3
    INSIDE_THE_FALLEN = 4


class Plight(NamedTuple):
    """What a fight has done to a fighter that lasts from round to round, besides hurting it."""

    where: Where = Where.FREE
    disarmed: bool = False
    venom: Roll | None = None
    tested_morale: bool = False

    @property
    def stands(self) -> bool:
        return self.where in (Where.FREE, Where.COILED)


class Fighter(NamedTuple):
    """One creature's state in a scene, apart from its hit points."""

    grappler: Grappler
    hurt: Hurt = Hurt.NONE
    plight: Plight = Plight()
    began_coiled: bool = False  # at this round's start, which set the order
    has_dealt: bool = False  # this round, or with the stab before the first

    @property
    def creature(self) -> Statblock:
        return self.grappler.creature

    @property
    def stands(self) -> bool:
        return self.plight.stands

    def now_with(self, **changes: Any) -> "Fighter":
        """Return it with these changes to its plight."""
        return self._replace(plight=self.plight._replace(**changes))


class Phase(IntEnum):
    """The part of the round that comes next, once any pending blows have landed."""

    OPENING = 0
    STAB = 1
    CHECK = 2
    AUTOMATIC = 3
    INSIDE = 4
    VENOM = 5
    HEALING = 6
    MORALE = 7
    OUTCOME = 8


class Cause(StrEnum):
    OPENING = "opening"
    STAB = "stab"
    WOUND = "wound"
    THROW = "throw"
    SQUEEZE = "squeeze"
    AUTOMATIC = "automatic"
    INSIDE = "inside"
    VENOM = "venom"


class Strike(NamedTuple):
    """One roll of damage within a blow, and who deals it."""

    dealer: Grappler | None
    roll: Roll


class Target(NamedTuple):
    position: int
    reduction: int = 0


class Blow(NamedTuple):
    """Damage that is about to land on `side`.

    Each strike is rolled once and lands on every target, less that target's reduction.
    """

    cause: Cause
    side: Side
    targets: tuple[Target, ...]
    strikes: tuple[Strike, ...]
    venom: Roll | None = None


class Healing(NamedTuple):
    side: Side
    position: int
    amount: int


class Scene(NamedTuple):
    """The state of a fight between two rolls of the dice.

    Those who have dropped or fled are gone from their side. The foes' lead is the first foe.
    """

    phase: Phase
    party: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]
    round: int
    facing: Grappler | None = None  # the foe against whom the party's order was set
    held: int = 0
    bound: int = 0
    pending: tuple[Blow | Healing, ...] = ()
    last_blows: tuple[tuple[Side, Fighter], ...] = ()  # dropped in step 5, and still to deal
    escaped: bool = False
    a_foe_fled: bool = False

    def side(self, side: Side) -> tuple[Fighter, ...]:
        return self.party if side == Side.PARTY else self.foes

    def with_side(self, side: Side, fighters: tuple[Fighter, ...]) -> "Scene":
        return self._replace(party=fighters) if side == Side.PARTY else self._replace(foes=fighters)

    def with_fighter(self, side: Side, position: int, fighter: Fighter) -> "Scene":
        fighters = self.side(side)
        return self.with_side(side, (*fighters[:position], fighter, *fighters[position + 1 :]))

    def moving(self, old: Where, new: Where) -> "Scene":
        """Return the scene with every member who is in the place `old` put in `new`."""
        party = (f.now_with(where=new) if f.plight.where == old else f for f in self.party)
        return self._replace(party=tuple(party))

    def now(self, fighter: Fighter) -> Now:
        return Now(self.round, fighter.hurt)

    def abilities(self, fighter: Fighter) -> Abilities:
        return fighter.grappler.at(self.now(fighter), fighter.plight.disarmed)[0]

    def damage(self, fighter: Fighter) -> Damage:
        return fighter.grappler.at(self.now(fighter), fighter.plight.disarmed)[1]

    @property
    def inside(self) -> int:
        return sum(1 for member in self.party if not member.stands)
