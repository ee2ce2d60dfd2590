from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jorune.publish.views.indexes import back_matter
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Stock
from jorune.publish.views.template_data import TemplateData
from jorune.text.numbers import percent
from tests.publish.printed import edition_for, html_pages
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


def tables_of(folder, count):
    files = {
        f"creatures/c{n}.yaml": creature(f"C{n}", hp=n + 1, habitat=["bog" if n % 2 else "Bog"])
        for n in range(count)
    }
    edition = edition_for(make_book(folder, files), "bestiary")
    return edition.book, back_matter(TemplateData(Medium(edition, Stock.BOOK)))


def totals_of(table):
    ends = [list(map(int, row.roll.split("–"))) for row in table.rows]
    return [n for end in ends for n in range(end[0], end[-1] + 1)]


@pytest.mark.parametrize(
    ("count", "dice", "totals"),
    [
        (1, "2d6", range(2, 13)),
        (5, "2d6", range(2, 13)),
        (11, "2d6", range(2, 13)),
        (12, "2d8", range(2, 17)),
        (23, "2d12", range(2, 25)),
        (24, "d100", range(1, 101)),
    ],
)
def test_a_habitat_has_one_table_on_dice_that_fit_it(tmp_path, count, dice, totals):
    book, variables = tables_of(tmp_path, count)
    (table,) = variables["encounter_tables"]
    assert (table.dice, totals_of(table)) == (dice, list(totals))
    assert sorted(row.creature.id for row in table.rows) == sorted(book.creatures)
    by_danger = sorted(table.rows, key=lambda row: book.creatures[row.creature.id].hp)
    chances = [int(row.chance.strip("<%")) for row in by_danger]
    assert chances == sorted(chances, reverse=True)


def test_a_habitat_is_spelled_as_most_of_its_creatures_spell_it(tmp_path):
    homes = {"ant": "Salt marsh", "bat": "Salt Marsh", "cat": "Salt Marsh"}
    files = {f"creatures/{id}.yaml": creature(id, habitat=[home]) for id, home in homes.items()}
    page = html_pages(make_book(tmp_path, files), "site")["encounters.html"]
    assert "Salt Marsh" in page and "Salt marsh" not in page
