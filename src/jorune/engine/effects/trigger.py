"""What sets an effect off: on this event, with this chance, on these, unless they save."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.conditions import LAST_ROUND
from jorune.engine.effects.keys import key, number_key

LONGEST_RUN = 6


class On(StrEnum):
    ROUND = "round"
    WIN = "win"
    LOSE = "lose"
    WOUND = "wound"
    WOUNDED = "wounded"
    IMMOBILIZE = "immobilize"
    DROP = "drop"


class To(StrEnum):
    OPPONENT = "opponent"
    OPPONENTS = "opponents"
    ALLIES = "allies"
    SELF = "self"

    @property
    def is_hostile(self) -> bool:
        return self in (To.OPPONENT, To.OPPONENTS)


class Chance(NamedTuple):
    """A chance that comes up when a die of so many `sides` shows `most` or less."""

    most: int
    sides: int


class Save(NamedTuple):
    """A save on `str` or `agl`, which passes at `target` or more, or one on `morale`."""

    stat: str
    target: int


@dataclass(frozen=True)
class Trigger:
    """The keys that come with `on`, as a file spells them."""

    on: str = key("the event that sets it off", enum=list(On))
    after: int | None = number_key("the immobilizes running that it needs", 1, LONGEST_RUN, None)
    chance: str | None = key(
        "a chance such as 2 in 6, with a die of up to 100 sides",
        None,
        type="string",
        pattern="^[1-9][0-9]{0,2} in ([2-9]|[1-9][0-9]|100)$",
    )
    to: str | None = key("whom it acts on: the opponent, or for mend itself", None, enum=list(To))
    save: str | None = key(
        "a stat and what 2d6 plus that must reach, as in str 9 or agl 8, or else morale",
        None,
        type="string",
        pattern="^(morale|(str|agl) [0-9]{1,2})$",
    )
    times: int | None = number_key("the most times that it acts in a fight", 1, LAST_ROUND, None)
    rounds: int | str | None = key(
        "a number of rounds from 1 to 99, or dice such as 1d4. Without it, the rest of the fight",
        None,
        is_roll=True,
        type=["integer", "string"],
        minimum=1,
        maximum=LAST_ROUND,
    )
    stacks: int = number_key("the most copies of it that one creature can bear", 1, 20, 1)

    @property
    def odds(self) -> Chance | None:
        return Chance(*map(int, self.chance.split(" in "))) if self.chance else None

    @property
    def saving(self) -> Save | None:
        stat, _, target = (self.save or "").partition(" ")
        return Save(stat, int(target or 0)) if stat else None

    @property
    def duration(self) -> Roll | str | None:
        """The rounds that it lasts, as a roll or the name of one."""
        return (Roll.parse(str(self.rounds)) or str(self.rounds)) if self.rounds else None
