"""Choosing which of the changes that tuning has tried are worth suggesting."""

from collections.abc import Mapping
from fractions import Fraction

from jorune.engine.creature import Statblock
from jorune.engine.odds.changes import Change, Knob

SUGGESTIONS = 5
A_POINT, VERY_NEAR, NEAR_ENOUGH, OF_SOME_USE = (Fraction(points, 100) for points in (1, 3, 5, 20))
# How far a change takes a beast from what it was, in points of Strength, and where it gets wild.
_A_STEP = {Knob.STRENGTH: 1.0, Knob.SIZE: 1.5, Knob.COUNT: 1.0, Knob.TRAIT: 1.25}
DOUBLED_HIT_DICE, WILD = 3, 6

Changes = tuple[Change, ...]


def _wildness(changes: Changes, beast: Statblock) -> float:
    total = 0.5 * len(changes)
    for knob, by, _ in changes:
        dice = max(1, beast.hd.count + min(0, by))
        total += abs(by) * _A_STEP.get(knob, DOUBLED_HIT_DICE / max(2, dice))
    return total


def worth_suggesting(
    found: Mapping[Changes, Fraction], target: Fraction, beast: Statblock
) -> list[Changes]:
    """Return a few changes that differ in kind and in their odds, the nearest to `target` first.

    Among those that come near, the more modest is the better.
    """
    gaps = {changes: abs(chance - target) for changes, chance in found.items()}
    wildness = {changes: _wildness(changes, beast) for changes in found}

    def nearness(changes: Changes) -> tuple[Fraction, float]:
        return gaps[changes], wildness[changes]

    def merit(changes: Changes) -> tuple[bool, Fraction, float, Fraction]:
        gap = gaps[changes]
        return wildness[changes] > WILD, max(gap, NEAR_ENOUGH), wildness[changes], gap

    least = {found[one]: one for one in sorted(found, key=nearness, reverse=True)}
    options = sorted(filter(None, least.values()), key=nearness)
    if gaps[()] > NEAR_ENOUGH:  # else any change that stays near is an alternative
        options = [one for one in options if gaps[one] < gaps[()] - A_POINT] or options[:1]
    is_a_step = {one: len(one) == 1 and abs(one[0].by) == 1 for one in options}
    modest = [one for one in options if wildness[one] <= WILD or is_a_step[one]]
    nearest = (modest if modest and gaps[modest[0]] <= VERY_NEAR else options)[:1]
    useful = [one for one in options if gaps[one] <= OF_SOME_USE] or options
    single = [one for one in options if len(one) == 1]
    ranked = sorted(single, key=lambda one: merit(one) if one in useful else (True, 1 + gaps[one]))
    best_single = ranked[:1]
    by_kind: dict[frozenset[Knob], Changes] = {}
    for changes in [*nearest, *best_single, *sorted(useful, key=merit)]:
        by_kind.setdefault(frozenset(change.knob for change in changes), changes)
    chosen = list(by_kind.values())[:SUGGESTIONS]
    return sorted(chosen, key=nearness)
