from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jorune import load_book
from jorune.diagnostics import Report
from jorune.load.assets.templates import read_templates
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition
from jorune.publish.views.indexes import encounter_tables
from jorune.text.numbers import percent
from tests.support import creature, make_book


@pytest.mark.parametrize(
    ("chance", "places", "text"),
    [
        (Fraction(0), 1, "0%"),
        (Fraction(1), 1, "100%"),
        (Fraction(1, 8), 0, "13%"),
        (Fraction(1, 6**6000), 0, "<1%"),
        (1 - Fraction(1, 6**6000), 1, ">99.9%"),
    ],
    ids=range(5),
)
def test_percent(chance, places, text):
    assert percent(chance, places) == text


@given(st.fractions(0, 1).filter(lambda chance: 0 < chance < 1), st.integers(0, 2))
def test_only_certainties_print_as_such(chance, places):
    figure = float(percent(chance, places).strip("<>%"))
    assert 0 < figure < 100
    assert abs(figure - chance * 100) <= 10**-places


@pytest.mark.parametrize("count", [1, 2, 5, 11, 12, 23])
def test_encounter_tables_cover_every_roll_and_creature(tmp_path, count):
    files = {
        f"creatures/c{n}.yaml": creature(
            f"C{n}", hp=n + 4, hd=4, habitat=["Bog", "bog"][n % 2 :][:1]
        )
        for n in range(count)
    }
    book = load_book(make_book(tmp_path, files))
    tables = encounter_tables(with_odds(Edition(book, read_templates(tmp_path, Report()))))
    assert sorted(row.creature.id for table in tables for row in table.rows) == sorted(
        book.creatures
    )
    assert len(tables) == -(-count // 11)
    for table in tables:
        ends = [list(map(int, row.roll.split("–"))) for row in table.rows]
        assert [n for end in ends for n in range(end[0], end[-1] + 1)] == list(range(2, 13))
        by_danger = sorted(table.rows, key=lambda row: book.creatures[row.creature.id].hp)
        chances = [int(row.chance.strip("%")) for row in by_danger]
        assert chances == sorted(chances, reverse=True)
