"""A value with two meanings is an error, which `fmt` settles as release 2de1c26 read it."""

import pytest

from jorune import load_book
from jorune.load.creatures import as_values
from tests.support import RAT, codes, faults, make_book

PATH = "creatures/rat.yaml"


def rat_with(folder, lines):
    key = lines.split(":")[0].lower()
    kept = "".join(line for line in RAT.splitlines(True) if not line.startswith(f"{key}:"))
    return make_book(folder, {PATH: f"{kept}{lines}\n"})


@pytest.mark.parametrize(
    ("typed", "code", "remedies", "key", "released"),
    [
        ("str: 14", "ability-score", ["at most +2", "+14"], "str", 14),
        ("agl: '20'  # quick", "ability-score", ["+20"], "agl", 20),
        ("STR: 9.0", "ability-score", ["+9"], "str", 9),
        ("hd: 1-4", "hd-range", ["pick one", "1d6-4"], "hd", "1-4"),
        ("HD: 2 – 5", "hd-range", ["2d6-5"], "hd", "2-5"),
        (
            "habit: It bites #soon",
            "lost-text",
            ['"It bites #soon"', "a space"],
            "habit",
            "It bites",
        ),
        ("habit: It bites   ##soon", "lost-text", ["a space"], "habit", "It bites"),
        ("habit: In cave #3 #soon", "lost-text", ["a space"], "habit", "In cave #3"),
        ("habit: In cave\n  #3 and on", "lost-text", ['"In cave #3 and on"'], "habit", "In cave"),
        ("name: Rat #3", "lost-text", ['"Rat #3"'], "name", "Rat"),
        ("facts:\n  Lair: cave #3", "lost-text", ['"cave #3"'], "facts", {"Lair": "cave"}),
        ("habit: |\n  Bites.\n  secret: true", "indent", ["left"], "habit", "Bites.\nsecret: true"),
    ],
)
def test_an_ambiguous_value(tmp_path, cli, typed, code, remedies, key, released):
    book = rat_with(tmp_path, typed)
    (found,) = faults(book)
    assert (found.code, found.severity) == (code, "error") and found.place.line >= 8
    assert all(remedy in found.remedy for remedy in remedies)
    cli("fmt", "--check", status=1)
    assert "keeps its old reading" in cli("fmt").err and codes(book) == []
    assert as_values(load_book(book).creatures["rat"])[key] == released


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Found in cave #3 and beyond", "Found in cave #3 and beyond"),
        ("#1 of its kind, #2 too  # a note, #3", "#1 of its kind, #2 too"),
        ("In cave #3\n  and cave #4\n# a note", "In cave #3 and cave #4"),
        ("In cave #3: the lair", "In cave #3: the lair"),
        ("\n  In cave #3", "In cave #3"),
        ("'In a cave' #3 is a note", "In a cave"),
        ("|\n  habit: In cave #3", "habit: In cave #3"),
    ],
)
def test_in_prose_a_hash_before_a_digit_is_text(tmp_path, cli, typed, meant):
    book = rat_with(tmp_path, f"appearance: {typed}\nhabit: So.")
    for _ in range(2):
        assert codes(book) == [] and load_book(book).creatures["rat"].appearance == meant
        cli("fmt")


def test_a_colour_needs_no_quotes(tmp_path):
    book = make_book(tmp_path, settings="colours:\n  accent: #a8411b  # rust\n  ink: #123\n")
    assert dict(load_book(book).settings.colours) == {"accent": "#a8411b", "ink": "#112233"}


def test_fmt_settles_a_partys_members_and_an_alias(tmp_path, cli):
    party = "name: P\nmembers:\n  - {name: A, hp: &n 14, str: *n, agl: 9}\n"
    book = make_book(tmp_path, {"parties/p.yaml": party})
    assert codes(book) == ["ability-score"] * 2
    cli("fmt")
    (member,) = load_book(book).parties["p"].members
    assert (member.hp, member.strength, member.agility) == (14, 14, 9)


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_our_own_export_of_such_values_is_not_in_doubt(tmp_path, cli, ending):
    text = RAT.replace("hd: 1", "hd: 1d6-4").replace("str: -1", "str: +14")
    old, new = make_book(tmp_path / "old", {PATH: text}), make_book(tmp_path / "new")
    cli("export", "--book", old, "--out", f"all.{ending}")
    cli("import", f"all.{ending}", "--into", new)
    assert load_book(new).creatures["rat"].statline == load_book(old).creatures["rat"].statline


def test_a_strangers_json_is(tmp_path, cli):
    stats = '"ac": "none", "agl": 0, "size": "M", "move": 9, "morale": 7'
    book = make_book(
        tmp_path, {"all.json": f'[{{"name": "Rat", "hd": "1-4", "str": 14, {stats}}}]'}
    )
    said = cli("import", book / "all.json", status=1).err
    assert "hd-range" in said and "ability-score" in said


def test_a_members_doubtful_hit_dice_are_its_only_fault(tmp_path):
    party = "name: Us\nmembers:\n  - {name: Osk, hd: 1-2, str: 0, agl: 0}\n"
    assert codes(make_book(tmp_path, {"parties/us.yaml": party})) == ["hd-range"]
