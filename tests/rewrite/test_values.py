"""The one writer of users' YAML."""

import random
import re

import pytest

from jorune.diagnostics import BookError
from jorune.load import document
from jorune.rewrite.values import with_values
from tests.support import RAT, ROOT


def changed(text, changes, kind="creature"):
    return with_values("f.yaml", text.encode(), kind, changes).decode()


def read(text, kind="creature"):
    return document.from_bytes("f.yaml", text.encode(), kind)


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("hp:   3  # few\n", {("hp",): 4}, "hp:   4  # few\n"),
        ("Hit Points: 3\n", {("hp",): 4}, "Hit Points: 4\n"),
        ("hp: 3  # few\n", {("hp",): None}, "hp:  # few\n"),
        ("hp:  # fill in\n", {("hp",): 2}, "hp: 2  # fill in\n"),
        ("# the end", {("hp",): 2}, "hp: 2\n# the end"),
        ("special: [maul]", {("special", 1): "drag"}, "special: [maul, drag]"),
        ("special: [Maul,  drag]\n", {("special", 1): None}, "special: [Maul]\n"),
        ("special: maul, drag # both\n", {("special", 0): None}, "special: [drag] # both\n"),
        (
            "special:\n  # teeth\n  - Maul  # big\n  - drag # far\n",
            {("special",): ["maul", "swallow", "constrict"]},
            "special:\n  # teeth\n  - Maul  # big\n  - swallow\n  - constrict # far\n",
        ),
        ("special:\n- maul # big\n", {("special",): []}, "special: [] # big\n"),
        (
            "habit: Bites. # often\n",
            {("habit",): "Bites.\n\n# Twice"},
            "habit: | # often\n  Bites.\n\n  # Twice\n",
        ),
        (
            "habit: |- # c\n    One.\n    Two.\n\n# next\n",
            {("habit",): "One.\nThree."},
            "habit: |- # c\n    One.\n    Three.\n\n# next\n",
        ),
        ("facts:\n  XP: 5\n", {("facts", "Lair"): "a: b"}, 'facts:\n  XP: 5\n  Lair: "a: b"\n'),
        ("facts: {A: x, B: y}\n", {("facts",): {"B": "y", "A": "x"}}, "facts: {B: y, A: x}\n"),
        ("credit: &a B\nimage_credit: *a\n", {("credit",): "C"}, "credit: C\nimage_credit: B\n"),
        (
            "habitat: [&home Fen]\nfacts: {Lair: *home}\n",
            {("facts", "XP"): "5"},
            'habitat: [&home Fen]\nfacts: {Lair: *home, XP: "5"}\n',
        ),
        (
            "credit: &h Fen\nhabitat:\n  - *h\n",
            {("habitat", 1): "Bog"},
            "credit: &h Fen\nhabitat:\n  - *h\n  - Bog\n",
        ),
        ("<<: {credit: B}\n", {("credit",): None}, "<<: {credit: B}\ncredit:\n"),
        ("", {("habit",): "\t Bites.\n  Twice."}, "habit: |\n  Bites.\n    Twice.\n"),
        (
            "habitat:\n  # wet\n  - Fen  # 1\n  # dry\n  - Hill\n  - Sea\n",
            {("habitat",): ["Cave", "Sea", "Hill", "Fen"]},
            "habitat:\n  - Cave\n  - Sea\n  # dry\n  - Hill\n  # wet\n  - Fen  # 1\n",
        ),
        (
            "habitat: [\n  # wet\n  Fen,  # 1\n  Hill\n]\n",
            {("habitat",): ["Hill", "Fen"]},
            "habitat: [\n  Hill,\n  # wet\n  Fen  # 1\n]\n",
        ),
        (
            "habitat:\n  # wet\n  - Fen\n  - Hill\n",
            {("habitat", 0): None},
            "habitat:\n  # wet\n\n  - Hill\n",
        ),
        (
            "facts:\n  # old\n  XP: 5\n  Lair: den  # or nest\n",
            {("facts",): {"Lair": "den", "XP": "5"}},
            "facts:\n  Lair: den  # or nest\n  # old\n  XP: 5\n",
        ),
        (
            "facts:\n  XP: 5  # old\n  Lair: den\n",
            {("facts",): {"Exp": "5", "Lair": "den"}},
            "facts:\n  Exp: 5  # old\n  Lair: den\n",
        ),
        ("", {("speeds", "swim"): 9}, "speeds: {swim: 9}\n"),
        (
            "credit: &me Me\nimage_credit: *me\n",
            {("image_credit",): "You"},
            "credit: &me Me\nimage_credit: You\n",
        ),
    ],
)
def test_only_the_value_changes(before, changes, after):
    assert changed(RAT + before, changes).replace('"y"', "y") == RAT + after


def test_any_path_of_any_kind_of_file():
    party = (
        "name: P\nmembers:\n  - hp: 4 # hurt\n    hd: 1\n    name: A\n    str: +1\n    agl: +1\n"
    )
    assert changed(party, {("members", 0, "hp"): None, ("members", 0, "str"): 2}, "party") == (
        "name: P\nmembers:\n  - hp: # hurt\n    hd: 1\n    name: A\n    str: +2\n    agl: +1\n"
    )
    trait = "name: T\ntext: x\neffects:\n  - {effect: heal, amount: 1}  # slow\n"
    assert changed(trait, {("effects", 0, "when", "hurt"): "half"}, "trait") == trait.replace(
        "1}", "1, when: {hurt: half}}"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_the_encoding_and_each_line_end_stay(encoding):
    text = RAT.replace("\n", "\r\n").replace("hd: 1\r", "hd: 1")
    content = with_values("f", text.encode(encoding), "creature", {("hd",): 2, ("hp",): 7})
    assert content == (text.replace("hd: 1", "hd: 2") + "hp: 7\r\n").encode(encoding)


def test_what_another_value_implied_is_kept():
    text = changed(RAT.replace("move: 12", "move: 12 (swim 6)"), {("move",): 9})
    assert text.endswith("move: 9\nmorale: 5\nspeeds: {swim: 6}\n")


@pytest.mark.parametrize("speeds", [{"swim": 5}, {"swim": 3, "fly": 2}, None])
def test_what_another_value_implied_can_be_changed(speeds):
    text = changed(RAT.replace("move: 12", "Mv: 9 (swim 3)"), {("speeds",): speeds})
    assert "Mv: 9\n" in text and read(text).values.get("speeds") == speeds


@pytest.mark.parametrize(
    ("key", "line", "value"),
    [("habit", "habit: |\n  Bites.\n", "Bites."), ("hp", "hp: 3  # few\n", 3)],
)
def test_a_field_that_is_emptied_and_typed_again_stays_under_its_comment(key, line, value):
    before = f"{RAT}# mine\n{line}credit: Me\n"
    emptied = changed(before, {(key,): None})
    assert key not in read(emptied).values and changed(emptied, {(key,): value}) == before


@pytest.mark.parametrize(
    ("content", "changes", "code"),
    [
        (RAT.encode(), {("size",): "vast"}, "bad-value"),
        (RAT.encode(), {("name",): None}, "missing-key"),
        (RAT.replace("Rat", "Rät").encode("cp1252"), {("hd",): 2}, "encoding"),
    ],
)
def test_a_change_that_would_spoil_the_file_is_refused(content, changes, code):
    with pytest.raises(BookError) as raised:
        with_values("f", content, "creature", changes)
    assert raised.value.diagnostics[0].code == code


@pytest.mark.parametrize("seed", range(150))
def test_any_file_can_be_made_into_any_other_and_keep_its_comments(seed):
    rng = random.Random(seed)
    pattern, kind = rng.choice([
        ("creatures/*.yaml", "creature"), ("traits/**/*.yaml", "trait"), ("**/book.yaml", "book"),
        ("**/parties/*.yaml", "party"),
    ])  # fmt: skip
    homes = [ROOT / "starter/book", ROOT / "tests/books/format-1-chapters"]
    files = [file for home in homes for file in home.glob(pattern)]
    one, other = rng.sample(sorted({*files, *ROOT.glob(pattern.removeprefix("**/"))}), 2)
    lines = one.read_text("utf-8").split("\n")
    spots = [n for n, line in enumerate(lines) if re.match(r"\w+:|  - \S+$|  - \{", line)]
    for number in (marked := rng.sample(spots, min(4, len(spots)))):
        lines[number] += f"  # remark {number}."
    old, wanted = document.read(one, kind).values, document.read(other, kind).values
    text = changed("\n".join(lines), {(key,): wanted.get(key) for key in old | wanted}, kind)
    assert document.from_bytes("f", text.encode(), kind).values == wanted
    assert all(f"# remark {number}." in text for number in marked)
