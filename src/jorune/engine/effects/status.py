"""What a fighter carries for a time: an effect that it was given, and for how long."""

from typing import NamedTuple

from jorune.engine.effects.effect import Effect


class Source(NamedTuple):
    """One effect of one trait: the trait's id and name, and the effect's place in it."""

    trait: str
    name: str
    place: int
    effect: Effect

    def __hash__(self) -> int:
        return hash(self[:3])  # an effect is slow to hash, and seldom tells two apart


class Status(NamedTuple):
    """Copies of one effect that a fighter carries.

    With no `rounds` left to count, it lasts the fight. It ends once the side `until` loses a check.
    """

    source: Source
    copies: int = 1
    rounds: int | None = None
    until: int | None = None

    @staticmethod
    def of(effect: Effect) -> "Status":
        """Return a status that is the same whichever trait, or none, brought it about."""
        return Status(Source("", "", 0, effect))


Statuses = tuple[Status, ...]


def with_status(statuses: Statuses, new: Status) -> Statuses:
    """Return them with one more. One that is given again lasts the longer time, and may stack."""
    if old := next((one for one in statuses if one.source == new.source), None):
        trigger = new.source.effect.trigger
        copies = min(old.copies + new.copies, trigger.stacks if trigger else 1)
        new = new._replace(
            copies=copies, rounds=old.rounds and new.rounds and max(old.rounds, new.rounds)
        )
    others = [one for one in statuses if one is not old]
    return tuple(sorted([*others, new], key=lambda one: (*one.source[:3], one.source.effect.name)))
