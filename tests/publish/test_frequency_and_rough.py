"""`frequency` in the encounter tables, and the rough odds of an `approximate` trait."""

import re
from fractions import Fraction

import pytest

from tests.publish.markup import document, each, rows, site_pages, words
from tests.publish.printed import html_pages
from tests.support import PARTY, codes, creature, make_book

WEIGHTS = {None: 4, "common": 4, "uncommon": 2, "rare": 1}


def marsh(folder, frequencies, files=(), settings=""):
    files = dict(files)
    for n, frequency in enumerate(frequencies):
        marks = {"frequency": frequency} if frequency else {}
        files[f"creatures/c{n}.yaml"] = creature(f"C{n}", habitat=["Marsh"], **marks)
    return make_book(folder, files, settings)


def table_of(book):
    """Return the die, and each creature's rolls and printed chance."""
    head, *body = rows(site_pages(book)["encounters.html"].table)
    spans = {name: [int(n) for n in roll.split("–")] for roll, name, *_ in body}
    rolls = {name: range(span[0], span[-1] + 1) for name, span in spans.items()}
    return head[0], rolls, {name: chance for _, name, _, chance, _ in body}


@pytest.mark.parametrize(
    ("frequencies", "sides"),
    [
        (["rare", None, "uncommon"], 100),
        (["common", "uncommon"], 6),
        (["rare", "rare", "uncommon", None], 8),
        ([None] * 20 + ["rare"], 1000),
    ],
)
def test_the_weights_are_as_near_as_the_die_allows(tmp_path, frequencies, sides):
    die, rolls, chances = table_of(marsh(tmp_path, frequencies))
    assert die == f"d{sides}"
    assert sorted(n for span in rolls.values() for n in span) == list(range(1, sides + 1))
    for n, frequency in enumerate(frequencies):
        exact = Fraction(sides * WEIGHTS[frequency], sum(map(WEIGHTS.get, frequencies)))
        assert abs(len(rolls[f"C{n}"]) - exact) < 1
        chance = Fraction(chances[f"C{n}"].removesuffix("%")) / 100
        assert abs(chance * sides - len(rolls[f"C{n}"])) <= Fraction(1, 2)


def test_a_unique_creature_is_left_out_but_its_variant_is_not(tmp_path):
    files = {"creatures/brood.yaml": "extends: c0\nname: Brood"}
    die, rolls, _ = table_of(marsh(tmp_path, ["unique", None], files))
    assert (die, sorted(rolls)) == ("2d6", ["Brood", "C1"])


def test_a_table_with_no_one_to_roll_is_not_dropped_in_silence(tmp_path):
    files = {"chapters/a.md": "![[encounters: Marsh]]"}
    book = marsh(tmp_path, ["unique"], files, "contents: [chapters/a.md, creatures]")
    assert codes(book) == ["unknown-link"]


SQUEEZE = """\
name: Squeeze
text: Each win costs its victim a rib.
approximate: {}
effects:
  - {{effect: set-roll, moment: immobilize, roll: 3d4}}
  - {{effect: add-to-check, bonus: +3}}
"""


def everything_printed(folder, is_approximate):
    files = {
        "traits/squeeze.yaml": SQUEEZE.format(is_approximate),
        "creatures/boa.yaml": creature("Boa", special=["squeeze"]),
        "parties/us.yaml": PARTY,
    }
    book, tonight = make_book(folder, files), ("--party=us", "--creatures=boa")
    return {
        "entry": document(book, "bestiary").select_one(".entry"),
        "card": document(book, "cards").select_one("#back-boa"),
        "front": document(book, "cards").select_one("#front-boa"),
        "site": site_pages(book)["creatures/boa.html"].main,
        "sheet": document(book, "session", *tonight).select_one(".fight"),
        "odds": document(book, "odds"),
    }


def test_an_approximate_trait_prints_its_own_rule_and_the_same_odds_marked(tmp_path):
    rough, exact = (everything_printed(tmp_path / flag, flag) for flag in ("true", "false"))
    for name in "entry", "front", "site", "sheet":
        assert "3d4" in words(exact[name]) and "3d4" not in words(rough[name]), name
        assert "costs its victim a rib" in words(rough[name]), name
    assert "2d6+3" in words(exact["entry"]) and "2d6+0" in words(rough["entry"])
    for name in "entry", "card", "site", "sheet":
        figures = re.findall(r"[<>]?\d+%", " ".join(each(exact[name], "td, p")))
        figures = [{"<1%": "0%", ">99%": "100%"}.get(one, one) for one in figures]
        assert (
            figures and re.findall(r"≈([<>]?\d+%)", " ".join(each(rough[name], "td, p"))) == figures
        )
        assert "≈ Rough: simpler rules stand in for Squeeze." in words(rough[name]), name
    duels = [row for table in rough["odds"].select("table") for row in rows(table) if "Boa" in row]
    assert len(duels) == 3 and all(cell[0] == "≈" for row in duels for cell in row[2:])
    assert "≈" not in "".join(map(words, exact.values()))


def test_the_terminal_says_that_the_odds_are_rough(tmp_path, cli):
    files = {"traits/squeeze.yaml": SQUEEZE.format("true")}
    make_book(tmp_path, files | {"creatures/boa.yaml": creature("Boa", special=["squeeze"])})
    assert (
        "rough, since simpler rules stand in for Squeeze"
        in cli(*["odds", "fight", "veteran", "--vs", "boa"]).out
    )


@pytest.mark.parametrize("is_rough", [False, True])
def test_a_book_claims_that_every_chance_is_exact_only_if_it_is(tmp_path, cli, is_rough):
    trait = f"name: Odd\ntext: So.\napproximate: {is_rough}\neffects: [win-ties]\n"
    files = {"creatures/rat.yaml": creature(special=["odd"]), "traits/odd.yaml": trait}
    book = make_book(tmp_path, files)
    for product, claim in [
        ("bestiary", "Every chance is worked out exactly"),
        ("site", "Every chance is worked out exactly"),
        ("odds", "Every figure is a percentage, exact"),
    ]:
        assert (claim in "".join(html_pages(book, product).values())) != is_rough
    assert ("Odds are exact." in cli("export", "--format", "markdown").out) != is_rough


def test_a_new_book_claims_no_licence(tmp_path, cli):
    cli("init", "mine")
    printed = "".join(html_pages(tmp_path / "mine", "bestiary").values())
    assert "Made with jorune" in printed and not re.search("Creative Commons|CC.BY", printed)
