"""The figures that belong to no one entry: the rules' dice, the key, the indexes and encounters."""

from fractions import Fraction
from itertools import pairwise

import pytest

from tests.publish.figures import expected, expected_traits
from tests.publish.figures.expected import signed
from tests.publish.figures.random_books import HABITATS
from tests.publish.markup import document, each, html_text, rows, site_pages, words
from tests.support import make_book, squeezed

IN_FULL = [
    "an armed wound is 1d8, and a bare-handed one 1d2.",
    "advantage is 1d10, and one with disadvantage 1d4.",
    "since an earlier round take 1d8;",
]
IN_BRIEF = [
    "Wound: 1d8 with a natural or close weapon, else R 1d2.",
    "armed and hurt no one: R 1d4.",
    "or take 1d8 (not in",
    "The fall is 1d4.",
]


@pytest.fixture(scope="module")
def bestiary(book):
    return document(book.folder, "bestiary")


@pytest.fixture(scope="module")
def site(book):
    return site_pages(book.folder)


@pytest.mark.parametrize(
    ("product", "phrases"),
    [
        ("bestiary", IN_FULL),
        ("site", IN_FULL),
        ("cards", IN_BRIEF),
        ("screen", [*IN_BRIEF, "Its wound deals 1d10. Its automatic damage is 1d8.", "deals 1d4."]),
        ("handouts", ["Deal 1d8 with a close weapon, or R 1d2 with", "disadvantage (R 1d4)"]),
        ("odds", ["An armed wound: 1d8", "Advantage: 1d10", "Disadvantage: 1d4", "hand: 1d2"]),
    ],
)
def test_the_rules_have_the_books_own_dice(tmp_path, product, phrases):
    make_book(tmp_path, {}, "rulings: {plain: 1d8, best: 1d10, worst: 1d4, third: 1d2}")
    text = html_text(tmp_path, product)
    assert [phrase for phrase in phrases if squeezed(phrase) not in text] == []


@pytest.mark.parametrize("product", ["cards", "screen", "session"])
def test_the_rules_in_brief_follow_the_rulings(book, product):
    text = words(document(book.folder, product, "--party", "table", "--creatures", "boa"))
    assert ("ends on a loss or a tie" in text) == (book.rulings["ties"] == "reset")
    assert ("ends on a loss, not a tie" in text) == (book.rulings["ties"] == "keep")
    assert ("in step 5 deals none" in text) == (book.rulings["damage_order"] == "winner-first")
    assert f"hurt no one: R {expected.dice(book, 'worst')}." in text


def test_the_check_on_the_screen_and_the_site(book, site):
    for page in document(book.folder, "screen"), site["rules.html"]:
        assert rows(page.select_one(".figures")) == expected.check_table(0)


def test_the_handouts_have_the_proficiencies_dice_and_no_other_figure(book):
    page = document(book.folder, "handouts")
    traits = {words(trait.b): words(trait) for trait in page.select(".trait")}
    assert list(traits) == ["Braz Juju", "Chuko", "Mantis Boxing"]
    assert traits["Chuko"].endswith(f"A throw deals {expected_traits.dice(book, 'worst')}.")
    assert each(page, ".show-card") == [one["name"] for one in book.creatures]


def test_the_key_describes_the_books_own_yardsticks(book, bestiary, site):
    for page in bestiary, site["rules.html"]:
        terms = rows(page.select_one(".terms"))
        assert [term for term in terms if term[1].startswith("A character")] == [
            [
                who["name"],
                f"A character in the charts: {who['hd']} HD, Str {signed(who['str'])}, "
                f"size {who['size']}, {expected.WEAPONS[who['weapon']]}.",
            ]
            for who in book.yardsticks
        ]
        assert f"and all {expected.middle(book)['name']}, that" in dict(terms)["A match"]


def test_the_glossary_has_each_traits_figures_and_owner(book, bestiary, site):
    for page in bestiary, site["rules.html"]:
        glosses = {words(gloss.b): gloss for gloss in page.select(".gloss")}
        for one in book.creatures:
            for trait in one["traits"].values():
                gloss = glosses[trait["name"]]
                text = words(gloss.select_one(".trait"))
                assert text.endswith(expected_traits.figures(book, trait) or ("knack.", "odds."))
                owners = [c["name"] for c in book.creatures if trait in c["traits"].values()]
                assert each(gloss, "a") == owners


def index(page, id):
    return [(words(row.th), line) for row in page.select(f"#{id} tr") for line in each(row, "a")]


def test_the_index_by_danger(book, bestiary):
    def size(one):
        is_too_large = expected.is_too_large(one, expected.middle(book))
        return expected.match(book, one) or ("—" if is_too_large else ">8")

    assert index(bestiary, "by-danger") == [
        (expected.danger(book, one), f"{one['name']} ({size(one)})")
        for one in sorted(book.creatures, key=lambda one: expected.mildness(book, one))
    ]


def test_the_index_by_hit_dice(book, bestiary):
    order, wanted = ["1/2", "1-1", "1", "1+2", "2"], []
    for one in sorted(book.creatures, key=lambda one: order.index(one["hd"])):
        hd = expected.stats(one)["HD"]
        wanted.append((f"{hd[0]} HD", one["name"] + ("" if hd in "12" else f" ({hd})")))
    assert index(bestiary, "by-hd") == wanted


def test_the_index_by_habitat(book, bestiary):
    assert index(bestiary, "by-habitat") == [
        (habitat, one["name"])
        for habitat in [*HABITATS, "No habitat given"]
        for one in book.creatures
        if habitat in (one["habitat"] or ["No habitat given"])
    ]


def test_encounters_are_rarer_as_they_are_more_dangerous(book, bestiary, site):
    habitats = [name for name in HABITATS if any(name in one["habitat"] for one in book.creatures)]
    tables = bestiary.select("table.encounters"), site["encounters.html"].select("table")
    for habitat, on_paper, on_the_web in zip(habitats, *tables, strict=True):
        natives = {one["name"]: one for one in book.creatures if habitat in one["habitat"]}
        (head, *body), totals, ranked = rows(on_the_web), [], []
        for roll, name, number, figure, _ in body:
            ends = list(map(int, roll.split("–")))
            totals += (span := range(ends[0], ends[-1] + 1))
            chance = Fraction(sum(total in span for total in expected.TWO_DICE), 36)
            assert (number, figure) == (natives[name]["appearing"], expected.percent(chance))
            ranked.append((expected.mildness(book, natives.pop(name)), -chance))
        assert (head[0], totals, natives) == ("2d6", list(range(2, 13)), {})
        assert all(milder[1] <= worse[1] for milder, worse in pairwise(sorted(ranked)))
        printed = [row[:2] for row in rows(on_paper)[1:]]
        assert printed == [[roll, f"{name} × {number}"] for roll, name, number, *_ in body]
