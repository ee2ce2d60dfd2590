"""Effects on the opposed check."""

from dataclasses import dataclass

from jorune.engine.effects.abilities import Abilities
from jorune.engine.effects.effect import Alters, Effect, Triggered
from jorune.engine.effects.keys import number_key


@dataclass(frozen=True)
class AddToCheck(Effect):
    name = "add-to-check"
    alters = Alters.CHECK
    takes_when = lasts = True

    bonus: int = number_key("what is added to the opposed check", -20, 20)

    @property
    def is_in_statblock(self) -> bool:
        return self.is_steady

    @property
    def is_a_boon(self) -> bool:
        return self.bonus > 0

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.check_bonuses.append((trait, self.bonus))


@dataclass(frozen=True)
class ReverseStrength(Effect):
    """An effect that makes the opponent's positive Strength count against it."""

    name = "reverse-strength"
    alters = Alters.CHECK

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.reverses_strength_by = trait


@dataclass(frozen=True)
class WinTies(Effect):
    """An effect that makes a tied check a win, unless the other side's roller has it too."""

    name = "win-ties"
    alters = Alters.CHECK
    takes_when = True

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.wins_ties = True


@dataclass(frozen=True)
class Helpless(Triggered):
    """An effect whose victim still stands, but can't roll, help, deal damage or use a trigger."""

    name = "helpless"
    alters = Alters.CHECK | Alters.DAMAGE | Alters.HOLD
    lasts = True

    def carry(self, abilities: Abilities, trait: str) -> None:
        abilities.is_helpless = True
