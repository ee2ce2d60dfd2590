"""A creature's figures in the bestiary, on the site and on the sheet of statblocks."""

import re
import shutil

import pytest

from tests.engine.reference import effect, set_roll
from tests.publish.figures import expected, expected_traits
from tests.publish.figures.expected import KNOWER, PERSON, percent, signed
from tests.publish.figures.random_books import knacks, sheet, written_book
from tests.publish.markup import document, each, rows, site_pages, words

DUEL_TITLES = {
    "party_wins": "Wins", "stalemate": "No end", "both_down": "Draw",
    "swallowed": "Taken", "foe_wins": "Loses",
}  # fmt: skip


@pytest.fixture(scope="module")
def site(book):
    return site_pages(book.folder)


def entry_in(page, one):
    (entry,) = page.select(f"#creature-{one['id']}")
    return entry


def assert_statblock(entry, book, one):
    assert each(entry, ".danger") == [expected.danger(book, one)]
    assert each(entry, ".statline") == [expected.statline(one)]
    assert each(entry, ".numbers") == [expected.numbers_line(book, one)]


def assert_particulars(entry, book, one):
    assert each(entry, ".trait") == expected_traits.lines(book, one)
    assert f"Appearing {one['appearing']} · {expected.speed(one)}" in words(entry)


def assert_bars(chart, fights, outcomes):
    """Each part is as wide as its chance, rounded down to a thousandth."""
    for bar, result in zip(chart.select(".bar"), fights, strict=True):
        drawn = [(part["class"][0], part["style"]) for part in bar.select("div")]
        widths = [(name, int(1000 * expected.on_a_page(result)[name]) / 10) for name in outcomes]
        assert drawn == [(name, f"width: {width}%") for name, width in widths if width]


def assert_whole_entry(entry, book, one):
    assert_statblock(entry, book, one)
    assert_particulars(entry, book, one)
    parties, figures = expected.parties(book, one), expected.party_figures(book, one)
    names = {count: f"{count} × {expected.middle(book)['name']}" for count in parties}
    body = map(list, zip(names.values(), *figures.values(), strict=True))
    assert rows(entry.select_one(".chart")) == [["Party", *figures], *body]
    match = expected.match(book, one)
    assert each(entry, ".match .name") == ([names[match]] if match else [])
    assert_bars(entry, parties.values(), ["party_wins"])
    summary = f"{expected.verdict(book, one)} {expected.getting_away(book, one)}"
    assert each(entry, ".odds .facts") == [summary]


def assert_duels(chart, book, one):
    duels = expected.duels(book, one)
    possible = {"party_wins", "foe_wins"}.union(*(duel.outcomes for duel in duels.values()))
    titles = {name: title for name, title in DUEL_TITLES.items() if name in possible}
    assert rows(chart) == [
        ["Alone", *titles.values(), "Rounds"],
        *(
            [
                who,
                *(percent(expected.on_a_page(duel)[name]) for name in titles),
                expected.rounds(duel),
            ]
            for who, duel in duels.items()
        ),
    ]
    assert_bars(chart, duels.values(), titles)


def test_the_standard_design(book):
    page = document(book.folder, "bestiary")
    for one in book.creatures:
        assert_whole_entry(entry_in(page, one), book, one)


def test_the_classic_design(book):
    page = document(book.folder, "bestiary", "--design", "classic")
    for one in book.creatures:
        entry, match = entry_in(page, one), expected.match(book, one)
        assert_statblock(entry, book, one)
        assert rows(entry.select_one(".chart")) == expected.party_columns(book, one)
        assert each(entry, "th.match") == ([f"×{match}"] if match else [])
        summary = f"{expected.verdict(book, one)} {expected.getting_away(book, one)}"
        assert each(entry, ".odds .facts") == [summary]


@pytest.mark.parametrize("where", ["standard", "classic", "site"])
def test_compact_entries_in_a_chapter(book, tmp_path, where):
    folder = shutil.copytree(book.folder, tmp_path / "book")
    placings = "".join(f"\n\n![[{one['id']}|compact]]" for one in book.creatures)
    (folder / "all.md").write_text(f"# All{placings}")
    with (folder / "book.yaml").open("a") as settings:
        settings.write("contents: [all.md]\n")
    if where == "site":
        page = site_pages(folder)["chapters/all.html"]
    else:
        page = document(folder, "bestiary", "--design", where)
    for one in book.creatures:
        assert_statblock(entry := entry_in(page, one), book, one)
        summary = f"{expected.verdict(book, one)} {expected.not_counting(one)}".strip()
        assert each(entry, ".facts")[-1] == summary


def test_a_creatures_page_on_the_site(book, site):
    for one in book.creatures:
        page = site[f"creatures/{one['id']}.html"]
        assert_whole_entry(entry_in(page, one), book, one)
        assert_duels(page.select_one(".wide .chart"), book, one)
        assert rows(page.select_one(".figures")) == expected.by_bonus(book, one)


def test_the_site_gives_each_part_of_a_check(book, site):
    for one in book.creatures:
        text = words(site[f"creatures/{one['id']}.html"].select("h2")[-1].find_next("p"))
        rolls = re.findall(r"2d6([+−]\d+)(.*?)\.", text)
        totals = [expected.bonus(one, player) for player in (PERSON, KNOWER)]
        assert [total for total, _ in rolls] == list(map(signed, totals))
        parts = [re.findall(r"[+-]\d+", reasons.replace("−", "-")) for _, reasons in rolls]
        assert [sum(map(int, amounts)) for amounts in parts] == totals
        assert text.endswith(expected.check_notes(one))


def test_the_sites_list_of_creatures(book, site):
    assert each(site["index.html"], ".shelf .name + span") == [
        f"HD {expected.stats(one)['HD']} · Size {one['size']} · {expected.danger(book, one)}"
        for one in book.creatures
    ]


def test_the_sheet_of_statblocks(book):
    page = document(book.folder, "statblocks")
    for one in book.creatures:
        entry = entry_in(page, one)
        stats = " ".join(f"{label} {value}" for label, value in expected.stats(one).items())
        moves = expected.speed(one) + " · Rideable" * one["rideable"]
        assert each(entry, "p") == [f"{stats} {moves}", expected.numbers_line(book, one)]
        assert each(entry, ".trait") == expected_traits.lines(book, one, brief=True)


def test_a_beast_that_flees_is_beaten(tmp_path):
    steady = [set_roll("wound", "1"), set_roll("automatic", "1")]
    guard = sheet("Guard", hp=30, traits=knacks("Guard", steady))
    hare = sheet("Hare", hp=2, traits=knacks("Hare", [effect("test-morale")]))
    book = written_book(tmp_path, [hare], [guard])
    figures = expected.party_figures(book, hare)
    assert expected.party_of(book, 1, hare).chance("foe_flees") and figures["They win"][0] == "100%"
    chart = document(tmp_path, "cards").select_one(".chart")
    assert rows(chart) == expected.party_columns(book, hare)
