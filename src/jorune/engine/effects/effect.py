"""What every effect has: its conditions, what it alters, and the keys of its phrases in `text/`.

An effect with no trigger is a *modifier*, which changes its bearer while its conditions hold. One
with a *trigger* acts at once, or else is given to its targets, who carry it as a *status*.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto
from typing import ClassVar, Protocol, TypeVar

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities
from jorune.engine.effects.conditions import Now, When
from jorune.engine.effects.trigger import On, To, Trigger
from jorune.engine.phrase import Phrase

USUAL_BOXES, MOST_BOXES = 3, 12

Result_co = TypeVar("Result_co", covariant=True)


class Alters(Flag):
    """What an effect can change. The solver takes a short cut only where none of it would tell."""

    NOTHING = 0
    CHECK = auto()
    DAMAGE = auto()  # what is dealt in steps 5 and 6
    HOLD = auto()  # whom an immobilize takes or keeps
    GUARD = auto()  # how much of a blow is taken
    HARM = auto()  # a blow of its own
    DRAIN = auto()  # hit points lost in step 7
    REGAIN = auto()
    REMOVAL = auto()  # someone leaves with hit points to spare
    ARRIVAL = auto()


class Targets(Protocol[Result_co]):
    """Those on whom an effect is acting at once, and all that can be done to them."""

    def strike(self, roll: Roll | str) -> Result_co: ...
    def restore(self, roll: Roll | str) -> Result_co: ...
    def remove(self, *, flees: bool) -> Result_co: ...
    def disarm(self) -> Result_co: ...
    def call(self, count: int) -> Result_co: ...


@dataclass(frozen=True)
class Boxes:
    """Tick boxes on a card. `only` is a ruling that limits them."""

    label: Phrase
    count: int
    only: Phrase | None = None


@dataclass(frozen=True, kw_only=True)
class Effect:
    """One mechanical part of a trait. Each kind is a subclass, which a file names by `name`."""

    name: ClassVar[str]
    alters: ClassVar[Alters]
    takes_when: ClassVar[bool] = False
    is_modifier: ClassVar[bool] = True  # it needs no trigger
    lasts: ClassVar[bool] = False  # a trigger gives it as a status
    usual_target: ClassVar[To | None] = To.OPPONENT
    # Whether `unless` spares one creature, where for most modifiers it turns the effect off.
    spares: ClassVar[bool] = False

    when: When | None = None
    until: str | None = None
    unless: str | None = None  # the id of a trait
    unless_name: str | None = None
    trigger: Trigger | None = None

    # What it reads

    @property
    def has_condition(self) -> bool:
        return bool(self.when or self.until or self.unless)

    @property
    def ends_on_a_loss(self) -> bool:
        """Whether its bearer loses it by `until`, which for a status ends the status instead."""
        return bool(self.until) and not (self.trigger and self.lasts)

    def holds(self, now: Now) -> bool:
        is_off = self.unless in now.faced and not (self.trigger or self.spares)
        if is_off or (now.has_lost and self.ends_on_a_loss):
            return False
        return not self.when or self.when.holds(now)

    # What it does

    @property
    def target(self) -> To | None:
        return To(self.trigger.to) if self.trigger and self.trigger.to else self.usual_target

    @property
    def is_a_boon(self) -> bool:
        """Whether it would help an opponent who was given it."""
        return False

    @property
    def is_steady(self) -> bool:
        """Whether it changes only a check and step 5 or 6, and in the same way in every round."""
        is_plain = self.alters in Alters.CHECK | Alters.DAMAGE | Alters.HOLD
        return is_plain and self.acts_in_round and not (self.trigger or self.has_condition)

    @property
    def acts_in_ride(self) -> bool:
        """Whether it counts in a ride, which is nothing but checks."""
        return Alters.CHECK in self.alters and not self.trigger

    @property
    def acts_in_round(self) -> bool:
        """Whether all that it does can show in one round, up to its automatic damage."""
        if self.trigger and (self.trigger.on == On.DROP or self.lasts):
            return self.trigger.on == On.ROUND and self.alters != Alters.DRAIN
        return not self.alters & (Alters.DRAIN | Alters.REGAIN | Alters.REMOVAL | Alters.ARRIVAL)

    def apply(self, abilities: Abilities, trait: str) -> None:
        """Add what it does as a modifier to `abilities`, on behalf of the trait of this name."""

    def carry(self, abilities: Abilities, trait: str) -> None:
        """Add what one copy of it does as a status."""
        self.apply(abilities, trait)

    def act(self, targets: Targets[Result_co]) -> Result_co:
        raise NotImplementedError

    def is_idle_with(self, weapon: str) -> bool:
        """Return whether it needs a natural weapon, which one who lacks it can never gain."""
        return False

    # What is printed of it

    @property
    def is_in_statblock(self) -> bool:
        """Whether a statblock's check and damage already show all that it does."""
        return False

    def phrase(self) -> Phrase:
        """Return what it does, without its conditions or its trigger."""
        return Phrase(f"effect.{self.name}", vars(self))

    def mark(self) -> Phrase:
        """Return what is said of one who carries it."""
        return Phrase(f"table.mark.{self.name}", vars(self))

    def boxes(self, move: int) -> Iterator[Boxes]:
        """Yield the tick boxes for what a GM must keep track of. `move` is the bearer's."""
        counts = {"cycle": self.when and self.when.every, "ended": int(self.ends_on_a_loss)}
        if (one := self.trigger) and one.on != On.DROP:
            counts |= {"trait": one.after, "used": self.times}
        if one and self.lasts:
            span = one.duration
            rounds = span.distribution.highest if isinstance(span, Roll) else span and 6
            counts |= {"rounds": rounds or 0, "stacks": one.stacks}
            counts["given"] = int(not span and one.stacks == 1)
        for label, count in counts.items():
            if count and (count > 1 or label in ("used", "ended", "given")):
                yield Boxes(Phrase(f"boxes.{label}"), min(int(count), MOST_BOXES))

    @property
    def times(self) -> int | None:
        return self.trigger.times if self.trigger else None

    def left_out(self) -> Phrase | None:
        """Return why no odds depend on this effect, or None if some do."""
        return None


@dataclass(frozen=True)
class Triggered(Effect):
    """An effect that does nothing without a trigger. Unless it `lasts`, it acts at once."""

    takes_when = True
    is_modifier = False
