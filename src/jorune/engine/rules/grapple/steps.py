"""What a round may ask of whoever has the dice, besides what is pending in its scene."""

from collections.abc import Container, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from jorune.engine.dice.roll import Roll
from jorune.engine.rules.check import Bonus
from jorune.engine.rules.grapple.matchup import Outcome
from jorune.engine.rules.grapple.state import Arrival, Blow, Grappler, Healing, Leaving, Scene

TWO_DICE = Roll(2)


class Deed(StrEnum):
    DISARMS = "disarms"
    BREAKS_FREE = "breaks-free"
    BINDS = "binds"
    IMMOBILIZES = "immobilizes"
    SWALLOWS = "swallows"
    SEIZES = "seizes"
    HAS_NO_ROOM = "has-no-room"
    COMES_OUT = "comes-out"
    HOLDS = "holds"
    FLEES = "flees"
    USES = "uses"
    CHANCE_COMES = "chance-comes"
    CHANCE_FAILS = "chance-fails"
    SAVES = "saves"
    FAILS = "fails"
    KEEPS_NERVE = "keeps-nerve"
    LOSES_NERVE = "loses-nerve"
    CANNOT_DODGE = "cannot-dodge"
    HAS_NO_MORALE = "has-no-morale"
    IS_GIVEN = "is-given"
    WEARS_OFF = "wears-off"
    MENDS = "mends"
    DROPS = "drops"
    RUNS = "runs"
    CANNOT_RUN = "cannot-run"


class Event(NamedTuple):
    """Something that happens with no more rolls, and the facts with which it is told."""

    deed: Deed
    who: Grappler
    whom: Grappler | None
    then: "Event | Scene"
    facts: Mapping[str, object] = {}


class NewRound(NamedTuple):
    then: Scene


class OpposedCheck(NamedTuple):
    """The check between the two rollers. A side with none is given by its lead, who is helpless."""

    lead: Grappler
    ours: Bonus
    foe: Grappler
    theirs: Bonus
    win: Event | Scene
    tie: Scene
    lose: Event | Scene


class StabAttempt(NamedTuple):
    who: Grappler
    chance: Fraction
    hit: Scene
    miss: Scene


class Throw(NamedTuple):
    """A roll that is neither a check nor damage, and what follows from each of its results."""

    why: str
    roll: Roll
    results: Mapping[int, Event]

    @staticmethod
    def test(why: str, roll: Roll, passes: Container[int], passed: Event, failed: Event) -> "Throw":
        return Throw(why, roll, {n: passed if n in passes else failed for n in roll.pips})


class Ending(NamedTuple):
    outcome: Outcome
    dropped: int
    inside: int


Fork = NewRound | OpposedCheck | StabAttempt | Throw
Step = Event | Fork | Blow | Healing | Leaving | Arrival | Ending
