"""Effects on the blows that are dealt and taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Moment, RollAt, Weapon
from jorune.engine.effects.effect import Alters, Boxes, Effect, Result_co, Targets, Triggered
from jorune.engine.effects.keys import key, roll_key
from jorune.engine.phrase import Phrase


@dataclass(frozen=True)
class SetRoll(Effect):
    """An effect that sets the damage dealt at one moment, in place of the usual."""

    name = "set-roll"
    alters = Alters.DAMAGE
    takes_when = True

    moment: str = key("when the damage is dealt. Melee is printed only", enum=list(Moment))
    roll: Roll | str = roll_key("the damage")
    weapon: str | None = key(
        "it works only with this weapon. Without this it works with any", None, enum=list(Weapon)
    )

    @property
    def acts_in_round(self) -> bool:
        return self.moment != Moment.OPENING

    @property
    def is_in_statblock(self) -> bool:
        return self.is_steady and self.moment != Moment.MELEE

    def apply(self, abilities: Abilities, trait: str) -> None:
        if self.weapon in (None, abilities.weapon):
            abilities.rolls.append(RollAt(Moment(self.moment), self.roll, self.has_condition))

    def phrase(self) -> Phrase:
        return Phrase(f"effect.set-roll.{self.moment}", vars(self))

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield from super().boxes(move)
        if self.moment == Moment.OPENING:
            yield Boxes(Phrase("boxes.used"), 1)

    def left_out(self) -> Phrase | None:
        return Phrase("left-out.melee") if self.moment == Moment.MELEE else None

    def is_idle_with(self, weapon: str) -> bool:
        return self.weapon == Weapon.NATURAL and weapon != Weapon.NATURAL


@dataclass(frozen=True)
class WoundAll(Effect):
    """An effect that lands one wound roll on every opponent who stands."""

    name = "wound-all"
    alters = Alters.DAMAGE

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.wounds_all = True

    @property
    def is_in_statblock(self) -> bool:
        return True


@dataclass(frozen=True)
class ReduceDamage(Effect):
    """An effect that lessens each blow taken, down to 0. What step 7 takes is no blow."""

    name = "reduce-damage"
    alters = Alters.GUARD
    takes_when = lasts = spares = True

    by: int | str = key(
        "a whole number from -20 to 20 but not 0, or half, or all. A minus only cancels another",
        type=["integer", "string"],
        minimum=-20,
        maximum=20,
        pattern="^(half|all)$",
    )

    @property
    def is_a_boon(self) -> bool:
        return isinstance(self.by, str) or self.by > 0

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.reductions.append((self.by, None if self.trigger else self.unless))

    def _worded(self, key: str) -> Phrase:
        if isinstance(self.by, str):
            return Phrase(f"{key}.{self.by}")
        return Phrase(key if self.by > 0 else f"{key}.minus", {"by": abs(self.by)})

    def phrase(self) -> Phrase:
        return self._worded("effect.reduce-damage")

    def mark(self) -> Phrase:
        return self._worded("table.mark.reduce-damage")


@dataclass(frozen=True)
class Damage(Triggered):
    """An effect that lands one roll on all its targets. It is no Wound."""

    name = "damage"
    alters = Alters.HARM

    roll: Roll | str = roll_key("the damage")
    save_halves: bool = key("one who saves takes half", False, type="boolean")

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.strike(self.roll)


@dataclass(frozen=True)
class Disarm(Triggered):
    """An effect that takes a close weapon. Whoever has lost one carries this as a status."""

    name = "disarm"
    alters = Alters.DAMAGE

    def act(self, targets: Targets[Result_co]) -> Result_co:
        return targets.disarm()

    def carry(self, abilities: Abilities, trait: str) -> None:
        abilities.weapon = Weapon.NONE

    def mark(self) -> Phrase:
        return Phrase("table.mark.disarmed")
