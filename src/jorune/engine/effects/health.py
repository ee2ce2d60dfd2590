"""Effects that take or give back hit points without a blow."""

from collections.abc import Iterator
from dataclasses import dataclass

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Drain, Rider
from jorune.engine.effects.effect import (
    USUAL_BOXES,
    Alters,
    Boxes,
    Effect,
    Result_co,
    Targets,
    Triggered,
)
from jorune.engine.effects.keys import number_key, roll_key
from jorune.engine.effects.trigger import To
from jorune.engine.phrase import Phrase


@dataclass(frozen=True)
class Bleed(Triggered):
    """An effect whose victim takes its roll at the end of each round, once for each copy."""

    name = "bleed"
    alters = Alters.DRAIN
    lasts = True

    roll: Roll | str = roll_key("what its victim takes each round")

    def carry(self, abilities: Abilities, trait: str) -> None:
        abilities.drains.append(Drain(self.name, self.roll, trait))


@dataclass(frozen=True)
class Venom(Bleed):
    """A bleed that rides on a Wound. It takes hold at once, and only a victim's first counts."""

    name = "venom"
    is_modifier = spares = True
    lasts = False

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.riders.append(Rider(self.roll, self.unless))

    def mark(self) -> Phrase:
        return Phrase("table.mark.envenomed", vars(self))

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield from super().boxes(move)
        yield Boxes(Phrase("boxes.envenomed"), USUAL_BOXES)


@dataclass(frozen=True)
class Heal(Effect):
    name = "heal"
    alters = Alters.REGAIN
    takes_when = True
    usual_target = To.SELF

    amount: int = number_key("the hit points that it regains each round", 1, 20)

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.healing += self.amount


@dataclass(frozen=True)
class Mend(Triggered):
    name = "mend"
    alters = Alters.REGAIN
    usual_target = To.SELF

    roll: Roll | str = roll_key("what each target regains")

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.restore(self.roll)
