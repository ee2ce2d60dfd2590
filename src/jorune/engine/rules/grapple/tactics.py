"""What each side does on a win, and which tactics the rules allow."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from jorune.engine.creature import Statblock
from jorune.engine.effects.abilities import Abilities, Moment, Weapon
from jorune.engine.effects.trigger import On, Trigger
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
    SUMMONS = "summons"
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
    return Bar.SUMMONS if foes[0].summons else None


def usual_tactic(foe: Statblock) -> FoeTactic:
    """Return a foe's default tactic: hold if any effect could use a hold, whatever its `when`."""
    abilities = foe.all_abilities()
    if abilities.finishers or any(one.moment == Moment.IMMOBILIZE for one in abilities.rolls):
        return FoeTactic.HOLD
    return FoeTactic.HOLD if _on_immobilize(foe) else FoeTactic.WOUND


def _on_immobilize(foe: Statblock) -> list[Trigger]:
    return [x.trigger for x in foe.effects if x.trigger and x.trigger.on == On.IMMOBILIZE]


def longest_run(foe: Statblock, victim: Statblock) -> int:
    """Return the longest run of immobilizes on this victim that does more than a shorter one."""
    return max([taken_after(foe, victim) or 1, *(one.after or 1 for one in _on_immobilize(foe))])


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
