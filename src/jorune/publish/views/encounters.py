"""Encounter tables, weighted by `frequency`, or else so that the more dangerous are the rarer."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, chain, pairwise
from math import gcd

from jorune.engine.dice.distribution import Distribution, dice
from jorune.publish.views.creature import CreatureView
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases

# A table uses the first of these dice that has a total for every creature.
DICE = ((2, 6), (2, 8), (2, 10), (2, 12), (1, 100), (1, 1000), (1, 10000))
WEIGHTS = {"": 4, "common": 4, "uncommon": 2, "rare": 1}


@dataclass(frozen=True)
class Encounter:
    """One row of an encounter table."""

    roll: str
    chance: str
    creature: CreatureView
    appearing: str
    highest: int  # of the totals that give it


@dataclass(frozen=True)
class EncounterTable:
    title: str
    rows: list[Encounter]
    count_and_sides: tuple[int, int]
    is_weighted: bool

    @property
    def dice(self) -> str:
        count, sides = self.count_and_sides
        return f"d{sides}" if count == 1 else f"{count}d{sides}"

    @property
    def is_long(self) -> bool:
        """Whether the table is too long to stand beside another."""
        return len(self.rows) > 23


def _chance(roll: Distribution, span: range) -> Fraction:
    return roll.at_least(span.start) - roll.at_least(span.stop)


def _spans(roll: Distribution, count: int, is_flat: bool) -> list[range]:
    """Split a roll's totals into `count` ranges, the likeliest first."""
    totals = len(roll.weights)
    if is_flat:  # each has one face, and the mildest has twice the deadliest's share of the rest
        shares = [0, *accumulate(range(2 * count, count, -1))]
        spare = [(totals - count) * share // shares[-1] for share in shares]
        sizes = [1 + b - a for a, b in pairwise(spare)]
        edges = [roll.lowest + edge for edge in (0, *accumulate(sorted(sizes, reverse=True)))]
        return [range(a, b) for a, b in pairwise(edges)]
    edges = [roll.lowest + (totals * n + count // 2) // count for n in range(count + 1)]
    return sorted((range(a, b) for a, b in pairwise(edges)), key=lambda span: -_chance(roll, span))


def _weighted_spans(weights: Sequence[int]) -> list[range]:
    """Share out the smallest die that can give these weights exactly, or else a large one."""
    total = sum(weights) // gcd(*weights)
    exact = (sides for sides in (4, 6, 8, 10, 12, 20, 100) if sides % total == 0)
    sides = next(chain(exact, (sides for sides in (100, 1000, 10000) if sides >= 2 * total)))
    shares = [divmod(sides * weight, sum(weights)) for weight in weights]
    by_remainder = sorted(range(len(shares)), key=lambda n: -shares[n][1])
    rounded_up = by_remainder[: sides - sum(whole for whole, _ in shares)]
    sizes = [whole + (n in rounded_up) for n, (whole, _) in enumerate(shares)]
    return [range(a, b) for a, b in pairwise(accumulate(sizes, initial=1))]


def encounter_table(
    data: TemplateData, title: str, mildest_first: Sequence[CreatureView]
) -> EncounterTable:
    """Return a table that gives the likeliest rolls to the commonest, and then to the mildest."""
    creatures = data.edition.book.creatures
    views = sorted(mildest_first, key=lambda view: -WEIGHTS[creatures[view.id].frequency])
    frequencies = [creatures[view.id].frequency for view in views]
    is_weighted = any(frequencies)
    if is_weighted:
        spans = _weighted_spans([WEIGHTS[one] for one in frequencies])
        count, sides = 1, spans[-1][-1]
    else:
        count, sides = next((n, s) for n, s in DICE if n * (s - 1) + 1 >= len(views))
        spans = _spans(dice(count, sides), len(views), is_flat=count == 1)
    rows, places = [], max(0, len(str(sides)) - 3)
    for span, view in sorted(zip(spans, views, strict=True), key=lambda row: row[0].start):
        chance = Fraction(len(span), sides) if count == 1 else _chance(dice(count, sides), span)
        roll = f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0])
        printed = phrases.percent(data.say, chance, places)
        rows.append(Encounter(roll, printed, view, creatures[view.id].appearing, span[-1]))
    return EncounterTable(title, rows, (count, sides), is_weighted)
