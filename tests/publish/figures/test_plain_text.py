"""The figures of `jorune show`, and of the export to Markdown."""

import re

from tests.publish.figures import expected, expected_traits
from tests.publish.figures.expected import PERSON

TITLES = {
    "party_wins": "Wins", "both_down": "Both down", "swallowed": "Swallowed",
    "foe_wins": "Creature wins", "stalemate": "No end",
}  # fmt: skip


def assert_statblock(text, book, one):
    """`text` is on one line, with no marks of Markdown."""
    assert f"{one['name']} {expected.statline(one)} ".replace("−", "-") in text
    for fact in [
        f"Hit points {expected.hit_points(one)} Against",
        f"Against a person 2d6{expected.signed(expected.bonus(one, PERSON))}:",
        *(f"Size {note}" for note in expected.size_notes(one)),
        f"Wound {expected.roll_at(book, one, 'wound')}, {expected.WEAPONS[one['weapon']]}",
        f"Automatic damage {expected.roll_at(book, one, 'automatic')} Other",
        f"Other moves {expected.speed(one).lower()} ",
        f"Appearing {one['appearing']}",
        *expected_traits.lines(book, one),
    ]:
        assert fact in text


def duel_table(book, one):
    duels = expected.duels(book, one)
    possible = set(list(TITLES)[:4]).union(*(duel.outcomes for duel in duels.values()))
    ends = [end for end in TITLES if end in possible]
    table = [["Alone, wounding", *map(TITLES.get, ends), "Mean rounds"]]
    for who, duel in duels.items():
        figures = (expected.percent(expected.on_a_page(duel)[end], 1) for end in ends)
        table.append([who, *figures, expected.rounds(duel)])
    return table


def assert_markdown(markdown, book, one):
    text = re.sub(r"(trait\w):\*\*", r"\1.", markdown.replace("\\", ""))
    assert_statblock(" ".join(re.sub(r"- \*\*|:\*\*", "", text).split()), book, one)
    table = [line[2:-2].split(" | ") for line in text.split("\n") if line.startswith("| ")]
    assert table == duel_table(book, one)


def test_show(book, cli):
    for one in book.creatures:
        text = cli("show", one["id"], "--book", book.folder).out
        assert_statblock(" ".join(text.split()), book, one)


def test_show_as_markdown(book, cli):
    for one in book.creatures:
        markdown = cli("show", one["id"], "--book", book.folder, "--format", "markdown").out
        assert_markdown(markdown, book, one)


def test_the_export_to_markdown(book, cli):
    _, *entries = cli("export", "--book", book.folder, "--format", "markdown").out.split("\n## ")
    for one, markdown in zip(book.creatures, entries, strict=True):
        assert_markdown(markdown, book, one)


def test_a_character_of_the_books_own_is_named_before_the_shipped_one(book, cli):
    foe, here = book.creatures[0], ("--book", book.folder)
    for who in book.yardsticks:
        text = cli("show", who["id"], *here).out
        assert f"Hit points {expected.hit_points(who)} Against" in " ".join(text.split())
        answer = cli("odds", "fight", who["id"], "--vs", foe["id"], *here, "--format", "json").json
        outcomes = expected.fought(book, [who], [foe]).outcomes
        assert answer["outcomes"] == {end: str(chance) for end, chance in outcomes.items()}
