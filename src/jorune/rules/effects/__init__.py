"""The small vocabulary from which every trait and proficiency is built."""

from dataclasses import dataclass, field
from typing import Literal

from jorune.diagnostics import Place
from jorune.dice.roll import Roll

Moment = Literal["wound", "automatic", "immobilize", "break", "melee"]
Weapon = Literal["natural", "close", "none"]


@dataclass(frozen=True)
class SetRoll:
    """The damage dealt at a moment, for a grappler with this weapon (or with any)."""

    moment: Moment
    roll: Roll | str
    weapon: Weapon | None = None


@dataclass(frozen=True)
class ReverseStrength:
    """The opponent's positive Strength counts against it."""


@dataclass(frozen=True)
class AddToCheck:
    bonus: int


@dataclass(frozen=True)
class WoundAll:
    """One wound roll lands on every opponent."""


@dataclass(frozen=True)
class Finish:
    """This many immobilizes running take the victim out of the fight."""

    after: int
    victim: Literal["smaller", "any"] = "smaller"


@dataclass(frozen=True)
class Haul:
    """Printed only: an immobilized victim is hauled half the creature's move."""


@dataclass(frozen=True)
class Capacity:
    """Printed only: how many victims it can hold at once."""

    same_size: int = 1
    smaller: int = 1


Effect = SetRoll | ReverseStrength | AddToCheck | WoundAll | Finish | Haul | Capacity

EFFECTS: dict[str, type[Effect]] = {
    "set-roll": SetRoll,
    "reverse-strength": ReverseStrength,
    "add-to-check": AddToCheck,
    "wound-all": WoundAll,
    "finish": Finish,
    "drag": Haul,
    "capacity": Capacity,
}


def moves_odds(effect: Effect) -> bool:
    if isinstance(effect, SetRoll):
        return effect.moment != "melee"
    return not isinstance(effect, Haul | Capacity)


@dataclass(frozen=True)
class Trait:
    """A trait or a proficiency: they differ only in where a statblock lists them."""

    id: str
    name: str
    text: str
    kind: Literal["trait", "proficiency"] = "trait"
    effects: tuple[Effect, ...] = ()
    origin: Literal["source", "original"] = "original"
    ruling: str = ""
    place: Place = field(default=Place(""), compare=False, repr=False)

    @property
    def in_odds(self) -> bool:
        return any(map(moves_odds, self.effects))
