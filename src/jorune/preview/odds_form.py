"""The odds page: its form read as a fight, and the answer as a chart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from starlette.datastructures import QueryParams

from jorune.diagnostics import Refusal
from jorune.model.book import Book
from jorune.model.creature import Creature
from jorune.odds.fight import fight_out
from jorune.rules.matchup import (
    FOE_TACTICS,
    MOST_MEMBERS,
    TACTICS,
    Matchup,
    matchup,
    tactics_that_apply,
)
from jorune.text import phrases
from jorune.text.numbers import decimal, percent

PARTY_ROWS = 4


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    options: dict[str, str]
    value: str


def form_of(book: Book, query: QueryParams) -> dict[str, Choice]:
    """Every field with its value. One that is not among its options is refused when it is used."""
    characters = {id: character.name for id, character in book.characters.items()}
    creatures = {id: creature.name for id, creature in book.creatures.items()}
    counts = {str(count): str(count) for count in range(1, MOST_MEMBERS + 1)}
    stabs = {f"{who} {n}/4": f"{label}, hitting {n * 25}%" for who, label in
             (("party", "The lead's"), ("foe", "The foe's")) for n in range(1, 5)}  # fmt: skip
    fields: dict[str, tuple[str, dict[str, str]]] = {}
    for row in range(1, PARTY_ROWS + 1):
        first = dict(reversed(characters.items())) if row == 1 else {"": "No one"} | characters
        fields[f"who{row}"] = "Party" if row == 1 else "With", first | creatures
        fields[f"count{row}"] = "How many", counts
    orders = {"winner-first": "Winner's first", "together": "Together"}
    fields |= {
        "foe": ("Foe", creatures | characters),
        "tactic": ("Party's tactic", {t: t.capitalize() for t in TACTICS} | {"all": "Compare all"}),
        "foe_tactic": (
            "Foe's tactic",
            {"": "Its usual"} | {t: t.capitalize() for t in FOE_TACTICS},
        ),
        "stab": ("Opening stab", {"": "None"} | stabs),
        "ties": ("Ties", {"": "As in the book", "reset": "End a run", "keep": "Let a run pass"}),
        "damage_order": ("Damage order", {"": "As in the book"} | orders),
        "advantage": ("Advantage", {"": "As in the book", "two-dice": "2d6", "plus-one": "1d6±1"}),
    }
    return {
        name: Choice(name, label, options, query.get(name, next(iter(options))))
        for name, (label, options) in fields.items()
    }


def matchups_of(book: Book, form: dict[str, Choice]) -> list[Matchup]:
    for choice in form.values():
        if choice.value not in choice.options:
            raise Refusal(f"{choice.label}: there is no {choice.value[:60]!r}. Pick again.")
    asked, everyone = {name: c.value for name, c in form.items()}, book.characters | book.creatures
    party: list[Creature] = []
    for row in range(1, PARTY_ROWS + 1):
        if who := asked[f"who{row}"]:
            party += [everyone[who]] * int(asked[f"count{row}"])
    foe, (stabber, _, chance) = everyone[asked["foe"]], asked["stab"].partition(" ")
    every = asked["tactic"] == "all"
    return [
        matchup(
            party,
            foe,
            tactic=tactic,
            foe_tactic=asked["foe_tactic"] or None,
            rulings=book.rulings.changed(asked),
            opening_hit=Fraction(chance) if stabber == "party" else 0,
            foe_opening_hit=Fraction(chance) if stabber == "foe" else 0,
        )
        for tactic in (tactics_that_apply(party, foe) if every else [asked["tactic"]])
    ]


def _answer(asked: Matchup) -> dict[str, Any]:
    fight = fight_out(asked)
    return {
        "title": phrases.heading(asked),
        "rolls": phrases.who_rolls(asked),
        "outcomes": [
            (
                kind,
                phrases.outcome_names(asked.foe)[kind],
                percent(chance, 2),
                decimal(chance * 100),
            )
            for kind, chance in fight.outcomes.items()
        ],
        "rounds": phrases.mean_rounds(fight, 2),
        "drops": percent(fight.someone_drops, 2),
        "notes": asked.notes(),
        "rulings": phrases.rulings_in_force(asked.rulings),
    }


def answers_to(matchups: list[Matchup]) -> list[dict[str, Any]]:
    return list(map(_answer, matchups))
