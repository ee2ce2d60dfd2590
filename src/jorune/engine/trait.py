"""A trait or a proficiency: they differ only in where a statblock lists them."""

from dataclasses import dataclass
from typing import Literal

from jorune.engine.effects.effect import Effect

TraitKind = Literal["trait", "proficiency"]


@dataclass(frozen=True)
class Trait:
    """A trait or a proficiency, with its text and its effects.

    A `shipped` one is ours to translate, and an `example` prints only where it is used. One that
    is `in_library` is an example that makes a beast something else, so is never offered unasked.
    """

    id: str
    name: str
    text: str
    kind: TraitKind = "trait"
    effects: tuple[Effect, ...] = ()
    origin: Literal["source", "original"] = "original"
    ruling: str = ""
    secret: bool = False
    approximate: bool = False  # its effects only stand in for its text
    shipped: bool = False
    example: bool = False
    in_library: bool = False
    is_named: bool = False  # by an effect's `unless`

    def is_idle_with(self, weapon: str) -> bool:
        return bool(self.effects) and all(effect.is_idle_with(weapon) for effect in self.effects)

    @property
    def played_effects(self) -> tuple[Effect, ...]:
        """The effects that are its rule at the table. An approximate trait's rule is its text."""
        return () if self.approximate else self.effects

    def text_tells(self, effect: Effect) -> bool:
        """Return whether this is one of the source's traits, whose text has all of this effect."""
        return self.shipped and self.origin == "source" and not hasattr(effect, "roll")

    @property
    def effects_to_word(self) -> tuple[Effect, ...]:
        """The effects whose figures are printed after its text."""
        return tuple(effect for effect in self.played_effects if not self.text_tells(effect))

    @property
    def in_odds(self) -> bool:
        """Whether any odds depend on it."""
        return self.is_named or any(not effect.left_out() for effect in self.effects)
