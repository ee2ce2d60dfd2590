"""The figures on the GM's sheet for one session."""

from itertools import product

import pytest

from tests.publish.figures import expected, expected_traits
from tests.publish.figures.expected import having, percent, signed
from tests.publish.figures.random_books import sheet, written_book
from tests.publish.markup import document, each, rows, tick_boxes, words

COPIES = {"asp": 3, "boa": 1, "cur": 2, "dray": 1, "ent": 1, "fiend": 1, "impling": 1}
TITLES = {
    "party_wins": "Win", "captured": "Bind it", "escaped": "Escape",
    "driven_off": "Give up", "stalemate": "No end", "both_down": "All drop",
    "swallowed": "One inside", "foe_wins": "Lose",
}  # fmt: skip


def sheet_for(book, copies):
    creatures = ",".join(f"{id} x{count}" for id, count in copies.items())
    return document(book.folder, "session", "--party", "table", "--creatures", creatures)


@pytest.fixture(scope="module")
def page(book):
    return sheet_for(book, COPIES)


@pytest.fixture
def fights(book, page):
    """Each foe, how many there are, and their part of the sheet."""
    foes = [one for one in book.creatures if one["id"] in COPIES]
    return [(one, COPIES[one["id"]], page.select_one(f"#creature-{one['id']}")) for one in foes]


def able(book, foe):
    return [member for member in book.members if not expected.is_too_large(foe, member)]


def nets(book, foe, piles):
    """By member and pile, in the order of leading, when no effect with a `when` holds."""

    def by_stat(member):
        """Agility is never reversed, so it is added to what one with no Strength would have."""
        ours = expected.bonus(member, foe), expected.bonus(member | {"str": 0}, foe) + member["agl"]
        return [total - expected.bonus(foe, member) for total in ours]

    return [
        (member["name"], f"{a} v {b}", "/".join(signed(net + a - b) for net in by_stat(member)))
        for member in sorted(
            able(book, foe) or book.members, key=lambda member: -by_stat(member)[0]
        )
        for a, b in piles
    ]


def read_off(book, table, piles):
    columns = {pile: at for row in rows(table.thead) for at, pile in enumerate(row)}
    names = [member["name"] for member in book.members]
    body = [row for row in rows(table.tbody) if row[0] in names]
    body = body[: len({row[0] for row in body})]
    return [(row[0], f"{a} v {b}", row[columns[f"{a} v {b}"]]) for row in body for a, b in piles]


def can_take(foe, member):
    is_smaller = expected.SIZES.index(member["size"]) < expected.SIZES.index(foe["size"])
    return any(is_smaller or one["victim"] == "any" for one in having(foe, "finish"))


def questions(book, foe, count):
    several = len(able(book, foe)) > 1
    can_bind = several and count == 1
    every = [
        ("wounds", {}, True),
        ("disarms", {"tactic": "disarm"}, foe["weapon"] == "close"),
        ("escapes", {"tactic": "escape"}, True),
        ("captures", {"tactic": "capture"}, can_bind),
        ("ties it up", {"tactic": "tie-up"}, can_bind),
        ("wounds, and it coils", {"foe_tactic": "coil"}, several and having(foe, "capacity")),
    ]
    return {label: choices for label, choices, applies in every if applies}


def odds(book, foe, count):
    results = {
        label: expected.fought(book, book.members, [foe] * count, **choices)
        for label, choices in questions(book, foe, count).items()
    }
    ends = [
        end for end in TITLES if any(expected.on_a_page(result)[end] for result in results.values())
    ]
    table = [["If the party", *map(TITLES.get, ends), "Someone lost"]]
    for label, result in results.items():
        cells = (percent(p) if (p := expected.on_a_page(result)[end]) else "–" for end in ends)
        table.append([label, *cells, percent(1 - result.losses.get(0, 0))])
    return table


def test_each_members_dice_and_hit_points(book, page):
    table = page.select_one(".members tbody")
    assert [row[1:] for row in rows(table)] == [
        [
            expected.damage_lines(book, one)[0].removeprefix("Wound "),
            expected.roll_at(book, one, "automatic"),
            expected.hit_points_to_tick(one),
        ]
        for one in book.members
    ]
    boxes = [len(row.select(".box")) for row in table.select("tr")]
    assert boxes == list(map(expected.most_hit_points, book.members))
    assert each(page, "p.trait")[-1].endswith(
        f"A throw deals {expected_traits.dice(book, 'worst')}."
    )


def test_each_foes_statblock_and_boxes(book, fights):
    for foe, count, part in fights:
        name = f"{count} × {foe['name']}" if count > 1 else foe["name"]
        assert words(part.h2) == f"{name} {expected.statline(foe)}"
        assert each(part, ".foe p")[0] == " · ".join(expected.damage_lines(book, foe))
        assert each(part, ".trait") == expected_traits.lines(book, foe, brief=True)
        assert each(part, ".hp") == [f"hp {expected.hit_points_to_tick(foe)}"]
        ticks = [len(copy.select(".tracker:not(:has(b)) .box")) for copy in part.select(".copy")]
        assert ticks == [expected.most_hit_points(foe)] * count
        boxes = (expected_traits.trait_boxes if count > 1 else expected_traits.lone_foes_boxes)(foe)
        every = [one for one in boxes for _ in range(count if one[1] == 1 else 1)]
        assert sorted(tick_boxes(part)) == sorted([("Round", 6), *every])


def test_the_net_bonuses(book, fights):
    for foe, count, part in fights:
        piles = list(product(range(len(able(book, foe)) or 1, 0, -1), range(count, 0, -1)))
        assert read_off(book, part.select_one(".nets"), piles) == nets(book, foe, piles)


def test_the_odds_of_each_tactic(book, fights):
    for foe, count, part in fights:
        assert rows(part.select(".figures")[1]) == odds(book, foe, count)


def test_it_says_what_the_figures_assume_and_leave_out(book, fights):
    for foe, count, part in fights:
        asked, text = questions(book, foe, count), words(part)
        holds = expected.referee().foe_tactic(expected.Creature(foe, None)) == "hold"
        wounds = "wounds everyone" if having(foe, "wound-all") else "wounds the lead"
        assert f"On a win it {'immobilizes the lead' if holds else wounds}" in text
        assert ("It may coil" in text) == ("wounds, and it coils" in asked)
        stops = book.rulings["swallow"] == "ends" and any(can_take(foe, m) for m in book.members)
        assert ("These figures stop" in text) == stops
        assert ("is seized" in text) == (not able(book, foe))
        assert ("Captors deal" in text) == ("captures" in asked)
        assert each(part, ".fine i") == [expected.not_counting(foe)]
        for name in expected.changes_the_check(foe):
            assert f"{name} (" in words(part.select_one(".nets")) or "The odds count" in text


@pytest.mark.parametrize("count", [1, 2])
def test_it_takes_two_to_bind_or_be_coiled(book, tmp_path, count):
    boa = book.creatures[1]
    few = written_book(tmp_path, [boa], members=book.members[:count], **book.rulings)
    assert rows(sheet_for(few, {"boa": 1}).select(".fight .figures")[1]) == odds(few, boa, 1)


@pytest.mark.parametrize("count", [8, 9])
def test_a_pack_of_more_than_eight_has_net_bonuses_but_no_odds(tmp_path, count):
    rat, hero = sheet("Rat", hp=1, weapon="none"), sheet("Hero", hp=9, str=6)
    book = written_book(tmp_path, [rat], members=[hero], swallow="ends")
    tables = sheet_for(book, {"rat": count}).select(".fight .figures")
    piles = [(1, left) for left in range(count, 0, -1)]
    assert read_off(book, tables[0], piles) == nets(book, rat, piles)
    assert list(map(rows, tables[1:])) == ([odds(book, rat, 8)] if count == 8 else [])
