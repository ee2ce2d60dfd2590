"""The back of the book: the glossary, the indexes and the encounter tables."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Any

from jorune.dice.distribution import dice
from jorune.publish.edition import Edition
from jorune.publish.views.creature import CreatureView, TraitView
from jorune.text.names import same_id, sort_key
from jorune.text.numbers import percent

TOTALS = range(2, 13)


@dataclass(frozen=True)
class Group:
    title: str
    creatures: list[CreatureView]


@dataclass(frozen=True)
class Gloss:
    trait: TraitView
    creatures: list[CreatureView]


@dataclass(frozen=True)
class Encounter:
    roll: str
    chance: str
    creature: CreatureView
    appearing: str


@dataclass(frozen=True)
class EncounterTable:
    title: str
    rows: list[Encounter]


def _mildest_first(edition: Edition, creatures: list[CreatureView]) -> list[CreatureView]:
    def danger(view: CreatureView) -> Fraction:
        chance = edition.odds[view.id].danger
        return Fraction(2) if chance is None else chance

    return sorted(creatures, key=danger)


def by_habitat(edition: Edition) -> list[Group]:
    """A habitat is spelled as its first creature spells it, whatever case the others use."""
    titles: dict[str, str] = {}
    members: dict[str, dict[str, CreatureView]] = defaultdict(dict)
    for view in edition.creatures:
        for habitat in view.habitats:
            members[titles.setdefault(same_id(habitat), habitat)][view.id] = view
    return [Group(title, list(members[title].values())) for title in sorted(members, key=sort_key)]


def _spans(count: int) -> list[range]:
    """The totals of 2d6 in `count` runs, the likeliest run first."""
    edges = [TOTALS.start + (len(TOTALS) * n + count // 2) // count for n in range(count + 1)]
    return sorted((range(a, b) for a, b in pairwise(edges)), key=lambda span: -_chance(span))


def _chance(span: range) -> Fraction:
    return dice(2, 6).at_least(span.start) - dice(2, 6).at_least(span.stop)


def encounter_tables(edition: Edition) -> list[EncounterTable]:
    """The more dangerous, the rarer. A habitat too full for one table is dealt into several."""
    tables = []
    for group in by_habitat(edition):
        ranked = _mildest_first(edition, group.creatures)
        parts = -(-len(ranked) // len(TOTALS))
        for part in range(parts):
            dealt = ranked[part::parts]
            rows = [
                Encounter(
                    f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]),
                    percent(_chance(span)),
                    view,
                    edition.book.creatures[view.id].appearing,
                )
                for span, view in sorted(
                    zip(_spans(len(dealt)), dealt, strict=True), key=lambda row: row[0].start
                )
            ]
            title = group.title + f" ({part + 1} of {parts})" * (parts > 1)
            tables.append(EncounterTable(title, rows))
    return tables


def back_matter(edition: Edition) -> dict[str, Any]:
    creatures, book = edition.creatures, edition.book

    def hit_dice(view: CreatureView) -> tuple[int, int]:
        return book.creatures[view.id].hd.count, book.creatures[view.id].hd.modifier

    by_hd = groupby(sorted(creatures, key=hit_dice), lambda view: hit_dice(view)[0])
    by_danger = groupby(_mildest_first(edition, creatures), lambda v: v.danger and v.danger.word)
    homeless = [view for view in creatures if not view.habitats]
    return {
        "glossary": [
            Gloss(trait, [view for view in creatures if trait in view.traits])
            for trait in edition.variables["traits"] + edition.variables["proficiencies"]
        ],
        "by_hd": [Group(f"{count or '½'} HD", list(members)) for count, members in by_hd],
        "by_habitat": by_habitat(edition) + [Group("No habitat given", homeless)] * bool(homeless),
        "by_danger": [Group(str(word), list(members)) for word, members in by_danger],
        "encounters": encounter_tables(edition),
    }
