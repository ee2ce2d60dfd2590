"""Effects that come with an immobilize."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from jorune.engine.effects.abilities import Abilities, Finisher
from jorune.engine.effects.effect import USUAL_BOXES, Alters, Boxes, Effect
from jorune.engine.effects.keys import key, number_key
from jorune.engine.effects.trigger import LONGEST_RUN
from jorune.engine.phrase import Phrase


@dataclass(frozen=True)
class Finish(Effect):
    """An effect that puts the victim inside its bearer after a run of `after` immobilizes."""

    name = "finish"
    alters = Alters.HOLD

    after: int = number_key("how many immobilizes running take the victim", 1, LONGEST_RUN)
    victim: str = key("who can be taken", "smaller", enum=["smaller", "any"])
    fate: str = key("the word that pages use for it", "taken", enum=["taken", "swallowed"])

    def apply(self, abilities: Abilities, trait: str) -> None:
        any_size, swallows = self.victim == "any", self.fate == "swallowed"
        abilities.finishers.append(Finisher(trait, self.after, any_size, swallows))

    def phrase(self) -> Phrase:
        case = ".at-once" if self.after == 1 else ""
        return Phrase(f"effect.finish.{self.victim}{case}", {"after": self.after, "roll": "plain"})

    def boxes(self, move: int) -> Iterator[Boxes]:
        only = Phrase("boxes.if-smaller") if self.victim == "smaller" else None
        yield Boxes(Phrase("boxes.trait"), self.after, only)
        if self.fate == "swallowed":
            yield Boxes(Phrase("boxes.inside"), USUAL_BOXES)


@dataclass(frozen=True)
class Drag(Effect):
    """An effect that hauls an immobilized victim half its bearer's move."""

    name = "drag"
    alters = Alters.NOTHING

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield Boxes(Phrase("boxes.dragged", {"distance": Fraction(move, 2)}), USUAL_BOXES)

    def left_out(self) -> Phrase:
        return Phrase("left-out.distance")


@dataclass(frozen=True)
class Capacity(Effect):
    """An effect that sets how many victims its bearer holds at once, under the tactic `coil`."""

    name = "capacity"
    alters = Alters.HOLD

    same_size: int = number_key("how many of its own size it can hold", 0, 12, 1)
    smaller: int = number_key("how many smaller victims it can hold", 0, 12, 1)
    held_in: str = key("the word that pages use for it", "grip", enum=["grip", "coils"])

    def apply(self, abilities: Abilities, trait: str) -> None:
        abilities.coils = True
        abilities.holds_same_size = max(abilities.holds_same_size, self.same_size)
        abilities.holds_smaller = max(abilities.holds_smaller, self.smaller)

    def phrase(self) -> Phrase:
        return Phrase("effect.capacity" + ("" if self.same_size else ".only-smaller"), vars(self))

    def boxes(self, move: int) -> Iterator[Boxes]:
        yield Boxes(Phrase(f"boxes.{self.held_in}"), max(self.same_size, self.smaller))
