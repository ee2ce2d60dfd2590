"""Effects on who is in the fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jorune.engine.effects.abilities import Abilities
from jorune.engine.effects.effect import Alters, Boxes, Effect, Result_co, Targets, Triggered
from jorune.engine.effects.keys import key, number_key
from jorune.engine.phrase import Phrase

ITS_OWN_KIND = "self"


@dataclass(frozen=True)
class MoraleTest(Effect):
    """An effect that makes a foe test morale once. One who has held carries this as a status."""

    name = "test-morale"
    alters = Alters.REMOVAL
    takes_when = True

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.tests_morale = True

    def carry(self, abilities: Abilities, trait: str) -> None:
        abilities.has_tested = True

    def mark(self) -> Phrase:
        return Phrase("table.mark.tested")

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield from super().boxes(move)
        yield Boxes(Phrase("boxes.morale"), 1)


@dataclass(frozen=True)
class TakeOut(Triggered):
    name = "take-out"
    alters = Alters.REMOVAL

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.remove(flees=False)


@dataclass(frozen=True)
class Rout(Triggered):
    name = "rout"
    alters = Alters.REMOVAL

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.remove(flees=True)


@dataclass(frozen=True)
class Summon(Triggered):
    """An effect that calls more foes. `summoned` is the statblock that `creature` names."""

    name = "summon"
    alters = Alters.ARRIVAL
    usual_target = None

    creature: str = key(
        f"the id of the creature that comes, or {ITS_OWN_KIND} for another like its bearer",
        type="string",
        maxLength=200,
    )
    count: int = number_key("how many come", 1, 8, 1)
    summoned: Any = None

    @property
    def times(self) -> int:
        return super().times or 1

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.call(self.count)

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield from super().boxes(move) if self.creature else ()

    def phrase(self) -> Phrase:
        which = "kin" if self.creature == ITS_OWN_KIND else "named"
        name = self.summoned.name if self.summoned else self.creature
        key = f"effect.summon.{which}-{'several' if self.count > 1 else 'one'}"
        return Phrase(key, {"name": name, "count": self.count})
