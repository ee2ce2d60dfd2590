"""Effects on the damage that is dealt, taken or mended."""

from dataclasses import dataclass

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Moment, RollAt, Weapon
from jorune.engine.effects.effect import Boxes, Effect, key, roll_key
from jorune.engine.phrase import Phrase

USUAL_BOXES = 3


@dataclass(frozen=True)
class SetRoll(Effect):
    """An effect that sets the damage dealt at one moment, in place of the usual."""

    name = "set-roll"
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
        return self.when is None and self.moment not in (Moment.OPENING, Moment.MELEE)

    def apply(self, abilities: Abilities, trait: str) -> None:
        if self.weapon in (None, abilities.weapon):
            abilities.rolls.append(RollAt(Moment(self.moment), self.roll, bool(self.when)))

    def phrase(self) -> Phrase:
        return Phrase(f"effect.set-roll.{self.moment}", {"roll": self.roll})

    def boxes(self, move: int) -> list[Boxes]:
        return [Boxes(Phrase("boxes.used"), 1)] if self.moment == Moment.OPENING else []

    def left_out(self) -> Phrase | None:
        return Phrase("left-out.melee") if self.moment == Moment.MELEE else None

    def forbids_when(self) -> bool:
        return self.moment == Moment.OPENING

    def is_idle_with(self, weapon: str) -> bool:
        return self.weapon == Weapon.NATURAL and weapon != Weapon.NATURAL


@dataclass(frozen=True)
class WoundAll(Effect):
    """An effect that lands one wound roll on every opponent who stands."""

    name = "wound-all"

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.wounds_all = True

    @property
    def is_in_statblock(self) -> bool:
        return True

    def phrase(self) -> Phrase:
        return Phrase("effect.wound-all")


@dataclass(frozen=True)
class ReduceDamage(Effect):
    """An effect that lessens each blow taken, down to 0. Venom and being inside are not blows."""

    name = "reduce-damage"
    takes_when = True

    by: int = key("how much less each blow deals to it", minimum=1, maximum=20)

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.reduction += self.by

    def phrase(self) -> Phrase:
        return Phrase("effect.reduce-damage", {"by": self.by})


@dataclass(frozen=True)
class Venom(Effect):
    """An effect that deals this roll at the end of every round to anyone hurt by its wound."""

    name = "venom"
    takes_when = True
    comes_in_step_seven = True

    roll: Roll | str = roll_key("what its victim takes each round")

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.venoms.append(self.roll)

    def phrase(self) -> Phrase:
        return Phrase("effect.venom", {"roll": self.roll})

    def boxes(self, move: int) -> list[Boxes]:
        return [Boxes(Phrase("boxes.envenomed"), USUAL_BOXES)]


@dataclass(frozen=True)
class Heal(Effect):
    name = "heal"
    takes_when = True
    comes_in_step_seven = True

    amount: int = key("the hit points that it regains each round", minimum=1, maximum=20)

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.healing += self.amount

    def phrase(self) -> Phrase:
        return Phrase("effect.heal", {"amount": self.amount})
