"""What each side does on a win, and which tactics the rules allow."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from jorune.engine.creature import Statblock
from jorune.engine.effects.abilities import Abilities, Moment, Weapon
from jorune.engine.rules.grapple.lineup import able_to_join


class Tactic(StrEnum):
    WOUND = "wound"
    DISARM = "disarm"
    ESCAPE = "escape"
    CAPTURE = "capture"
    TIE_UP = "tie-up"


class FoeTactic(StrEnum):
    WOUND = "wound"
    HOLD = "hold"
    COIL = "coil"


class Bar(StrEnum):
    """A reason that a tactic is no choice in some fight. All but the last forbid it."""

    ALONE = "alone"
    PACK = "pack"
    TOO_LARGE = "too-large"
    NO_WEAPON = "no-weapon"


# The immobilizes running that each tactic with bonds needs.
BINDING = {Tactic.CAPTURE: 3, Tactic.TIE_UP: 2}


def bar_to(tactic: Tactic, party: Sequence[Statblock], foes: Sequence[Statblock]) -> Bar | None:
    """Return why a tactic is no choice for this party against these foes, or None."""
    if tactic == Tactic.DISARM and all(foe.weapon != Weapon.CLOSE for foe in foes):
        return Bar.NO_WEAPON
    if tactic not in BINDING:
        return None
    if len(party) < 2:
        return Bar.ALONE
    if len(foes) > 1:
        return Bar.PACK
    if len(able_to_join(party, foes)) < 2:
        return Bar.TOO_LARGE
    return None


def usual_tactic(foe: Statblock) -> FoeTactic:
    """Return a foe's default tactic: hold if any effect could use a hold, whatever its `when`."""
    abilities = foe.all_abilities()
    if abilities.finishers or any(one.moment == Moment.IMMOBILIZE for one in abilities.rolls):
        return FoeTactic.HOLD
    return FoeTactic.WOUND


def tactic_of(foe: Statblock, asked: FoeTactic | None) -> FoeTactic:
    """Return what this foe does when it leads."""
    if asked is None or (asked == FoeTactic.COIL and not foe.abilities().coils):
        return usual_tactic(foe)
    return asked


def taken_after(foe: Statblock, victim: Statblock) -> int | None:
    """Return the run of immobilizes that puts `victim` inside `foe`, or None if none can."""
    is_smaller = victim.size_rank < foe.size_rank
    runs = [one.after for one in foe.abilities().finishers if is_smaller or one.any_size]
    return min(runs, default=None)


def room_taken(foe: Statblock, abilities: Abilities, victim: Statblock) -> Fraction:
    """Return the share of a foe's coils that a victim fills: over 1 if there is never room."""
    is_smaller = victim.size_rank < foe.size_rank
    room = abilities.holds_smaller if is_smaller else abilities.holds_same_size
    return Fraction(1, room) if room else Fraction(2)
