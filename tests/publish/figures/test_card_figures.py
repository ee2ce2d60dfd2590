"""The figures on every kind of card."""

import pytest

from tests.engine.reference import effect, set_roll
from tests.publish.figures import expected, expected_traits
from tests.publish.figures.expected import KNOWER, PERSON, signed
from tests.publish.figures.random_books import knacks, sheet, written_book
from tests.publish.markup import document, each, rows, tick_boxes, words


@pytest.fixture(scope="module")
def deck(book):
    return document(book.folder, "cards")


@pytest.fixture(scope="module")
def partys_deck(book):
    return document(book.folder, "cards", "--party", "table")


def sides(deck, title):
    front, back = (side for side in deck.select(".side") if words(side.h1) == title)
    return front, back


def assert_front(front, book, one):
    stats = expected.stats(one)
    assert rows(front.select_one(".stats")) == [list(stats), list(stats.values())]
    assert each(front, ".moves") == [expected.speed(one) + " · Rideable" * one["rideable"]]
    assert each(front, ".hp") == [f"hp {expected.hit_points(one)}"]
    assert each(front, ".checks td") == [
        f"2d6{signed(expected.bonus(one, PERSON))} against a person",
        f"2d6{signed(expected.bonus(one, KNOWER))} against Chuko",
    ]
    assert [line for line in each(front, "p") if "person" in line] == expected.size_notes(one)
    assert each(front, ".damage p") == expected.damage_lines(book, one)
    assert tick_boxes(front) == expected_traits.lone_foes_boxes(one)


def assert_back(back, book, one):
    heading = f"The check, in %. {expected.check_notes(one)}".strip()
    assert each(back, "h2") == [expected.verdict(book, one), heading]
    assert rows(back.select_one(".chart")) == expected.party_columns(book, one)
    assert each(back, ".getting-away") == [expected.getting_away(book, one)]
    assert rows(back.select_one(".figures")) == expected.by_bonus(book, one)


def test_a_creatures_card(book, deck):
    for one in book.creatures:
        front, back = sides(deck, one["name"])
        assert_front(front, book, one)
        assert_back(back, book, one)
        assert each(front, ".trait") == expected_traits.lines(book, one, brief=True)


def test_the_smallest_card(book):
    deck = document(book.folder, "cards", "--card-size", "mini")
    for one in book.creatures:
        front, back = sides(deck, one["name"])
        assert_front(front, book, one)
        summary = f"{expected.verdict(book, one)} {expected.not_counting(one)}".strip()
        traits = expected_traits.lines(book, one, brief=True)
        assert each(front, ".trait") + each(back, ".trait") == [*traits, summary]


def test_each_of_a_pack_has_the_figures_of_one(book):
    deck, cur = document(book.folder, "cards", "--creatures", "cur x2"), book.creatures[2]
    for title in "Cur 1", "Cur 2":
        front, back = sides(deck, title)
        assert_front(front, book, cur)
        assert_back(back, book, cur)


def test_a_characters_card(book, partys_deck):
    for one in book.members:
        front, back = sides(partys_deck, one["name"])
        added = expected.bonus(one | {"str": 0, "size": "M"}, PERSON)
        arms = f"Size {one['size']} · {expected.WEAPONS[one['weapon']]}"
        assert each(front, ".moves") == [f"{arms} · ML {one['morale']}"]
        assert each(front, ".checks td") == [
            f"2d6{signed(one['str'] + added)} with Strength",
            f"2d6{signed(one['agl'] + added)} with Agility",
        ]
        assert each(front, ".hp") == [f"hp {expected.hit_points_to_tick(one)}"]
        assert len(front.select(".hp .box")) == expected.most_hit_points(one)
        lines = expected.damage_lines(book, one)
        assert each(front, ".damage p") == lines
        throw, automatic = (expected.roll_at(book, one, at) for at in ("break", "automatic"))
        wound, _, _, leaving = each(back, "li")
        assert wound == f"Wound for {lines[0].removeprefix('Wound ')}."
        assert leaving.endswith("the grapple ends." if throw == "none" else f"for {throw}.")
        forgone = f"{automatic}. R Each may forgo it"
        dealt = "no automatic damage" if automatic == "none" else forgone
        assert each(back, "p")[-1].endswith(f"deal {dealt}.")


def test_a_characters_own_trait_has_its_figures_and_boxes(book, partys_deck):
    front, osk = sides(partys_deck, "Osk")[0], book.members[0]
    assert each(front, ".trait") == expected_traits.lines(book, osk, brief=True)
    assert tick_boxes(front) == expected_traits.trait_boxes(osk)


def test_a_secret_proficiency_is_on_no_card_but_the_gm_has_it(book, deck, partys_deck):
    (secret,) = (trait["name"] for trait in book.members[1]["traits"].values())
    assert secret not in words(partys_deck) and secret not in words(deck)
    assert secret in words(document(book.folder, "session", "--party", "table"))
    assert "Chuko" in words(sides(partys_deck, "Quin")[0])


def test_a_proficiencys_card(book, deck):
    worst, plain = (expected_traits.dice(book, roll) for roll in ("worst", "plain"))
    for title, roll in {
        "Chuko": f"A throw deals {worst}.",
        "Braz Juju": f"Unarmed, its wound deals {plain}.",
        "Mantis Boxing": f"Unarmed, a blow in melee deals {worst}.",
    }.items():
        assert each(sides(deck, title)[0], ".roll") == [roll]


def test_a_books_own_proficiency_has_its_figures(tmp_path):
    effects = [effect("add-to-check", bonus=-3), set_roll("wound", "2d4+1")]
    book = written_book(tmp_path, [sheet("Nun", traits=knacks("", effects, kind="proficiency"))])
    front, _ = sides(document(book.folder, "cards"), "proficiencya")
    assert each(front, ".roll") == ["It rolls its checks at −3. Its wound deals 2d4+1."]


@pytest.mark.parametrize(("hp", "boxes"), [(60, 60), (61, 0)])
def test_too_many_hit_points_are_written_and_not_ticked(tmp_path, hp, boxes):
    book = written_book(tmp_path, [], members=[sheet("Ogre", hp=hp)])
    front, _ = sides(document(book.folder, "cards", "--party", "table"), "Ogre")
    assert (each(front, ".hp"), len(front.select(".hp .box"))) == ([f"hp {hp}"], boxes)
