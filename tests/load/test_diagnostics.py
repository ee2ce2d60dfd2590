"""One mistake gives one message, at its place, in the game's words."""

import re

import pytest

from tests.support import RAT, ROOT, codes, creature, faults, make_book


def swap(old, new):
    return RAT.replace(old, new)


MISTAKES = [
    (RAT + "special: [drag, mual]\n", "unknown-trait", 9, 17, "did you mean `maul`?"),
    (RAT + "special: Drag, Mual\n", "unknown-trait", 9, 16, "did you mean `maul`?"),
    (RAT + "proficiencies: [judo]\n", "unknown-proficiency", 9, 17, "proficiencies/judo.yaml"),
    (swap("morale", "moral"), "unknown-key", 8, 1, "did you mean `morale`?"),
    ("extend: novice\nname: Rat\n", "unknown-key", 1, 1, "did you mean `extends`?"),
    (swap("move: 12\n", ""), "missing-key", 1, 1, "`move` is missing"),
    (swap("hd: 1", "hd:"), "missing-key", 2, 1, "has no value"),
    (RAT + "HD: 2\n", "duplicate-key", 9, 1, "line 2"),
    (swap("none", "plate"), "bad-value", 3, 5, "none, light, medium or heavy"),
    (swap("hd: 1", "hd: 2024-13-45"), "bad-value", 2, 5, "4+1"),
    (swap("hd: 1", "hd: 101"), "bad-value", 2, 5, "1 to 100"),
    (swap("size: T", "size: L+"), "bad-value", 6, 7, "T, S, M"),
    (swap("12", "1.200"), "bad-value", 7, 7, "whole number"),
    (swap("Rat", "{{ 7*7 }}"), "bad-value", 1, 7, "double quotes"),
    (swap("-1", "16"), "ability-score", 4, 6, "modifier"),
    (RAT + "habitat: [“Bog”]\n", "curly-quotes", 9, 11, "`Bog`"),
    (RAT + "description: |\n  A.\n# Loot\n  B.\n", "indent", 11, 1, "heading"),
    (RAT + "hp: 7\n", "impossible-hp", 9, 5, "1 to 6"),
    (RAT + "special: [maul]\nweapon: close\n", "idle-trait", 10, 9, "natural weapon"),
    (RAT + "special: [drag, Drag]\n", "duplicate-trait", 9, 17, "twice"),
    (RAT + "image: rat.png\n", "missing-image", 9, 8, "rat.png"),
    (RAT + "extends: novise\n", "unknown-creature", 9, 10, "did you mean `novice`?"),
    (swap("Rat", "Rat 鼠"), "missing-glyph", 1, 11, "U+9F20"),
    (RAT + "description: It bites: hard\n", "colon-in-text", 9, 22, "double quotes"),
    (RAT + "description: It bites\n  like so: hard\n", "colon-in-text", 10, 10, "double quotes"),
    (swap("Rat", "Rat #3"), "lost-text", 1, 11, '"Rat #3"'),
    (RAT + "description: *Very* big\n", "text-start", 9, 14, "start with *"),
    (RAT + "description: **Very** big\n  indeed\n", "text-start", 9, 14, "start with *"),
    (swap("Rat", "!Kung Rat"), "text-start", 1, 7, "start with !"),
    (swap("Rat", "&Co Rat"), "text-start", 1, 7, "&Co"),
    (RAT + "special:\n\t- maul\n\t- drag\n", "tab", 10, 1, "spaces"),
    (swap("-1", "“-1”"), "curly-quotes", 4, 6, "curly quotes"),
    (swap("hd: 1", "hd:1"), "missing-space", 2, 3, "`hd: 1`"),
    (swap("name: Rat", "name:Rat"), "missing-space", 1, 5, "`name: Rat`"),
    (swap("ac:", " ac:"), "indent", 3, 2, "line up"),
    (RAT + "description: |\n  Big.\n  special: [maul]\n", "indent", 11, 3, "part of `description`"),
    (RAT + "special: [maul\nhp: 3\n", "unclosed", 9, 10, "never closed"),
    (RAT + "description: |\nNot indented\n", "syntax", 10, 1, "indent it"),
    (f"```yaml\n{RAT}```\n", "syntax", 1, 1, "code fence"),
    (f"{RAT}---\n{RAT}", "two-documents", 10, 1, "its own file"),
    ("# nothing\n", "empty-file", 1, 1, "empty"),
    ("- a\n", "not-keys", 1, 1, "list"),
    (swap("Rat", "R\x1bat"), "control-character", 1, 8, "U+001B"),
    (swap("Rat", '"R\\eat"'), "control-character", 1, 7, "U+001B"),
    (swap("Rat", "Крыса").encode("cp1251"), "encoding", 1, 7, "UTF-8"),
]


@pytest.mark.parametrize(("text", "code", "line", "column", "words"), MISTAKES)
def test_a_mistake(tmp_path, text, code, line, column, words):
    (found,) = faults(make_book(tmp_path, {"creatures/rat.yaml": text}))
    assert (found.code, found.place.line, found.place.column) == (code, line, column)
    assert found.place.file.endswith("creatures/rat.yaml")
    assert words in found.message
    assert not re.search("schema|propert|instance|enum|integer|scalar|mapping", found.message)


@pytest.mark.parametrize("line", ["name: Rat # the third", "name: Rat   #todo", 'name: "Rat #3"'])
def test_an_ordinary_comment_is_no_mistake(tmp_path, line):
    text = swap("name: Rat", line).replace("hd: 1", "hd: 1 #2 before")
    assert codes(make_book(tmp_path, {"creatures/rat.yaml": text})) == []


def test_every_fault_is_found_in_one_run_even_behind_syntax_errors(tmp_path):
    first = swap("none", "plate") + "description: a: b\nhabit: *c* d\nspecial: [mual]\n"
    files = {"creatures/a.yaml": first, "creatures/b.yaml": swap("hd: 1", "hd: x")}
    assert codes(make_book(tmp_path, files, "paper: a3\n")) == [
        "bad-value", "bad-value", "colon-in-text", "text-start", "unknown-trait", "bad-value",
    ]  # fmt: skip


def test_a_broken_trait_or_parent_is_not_blamed_on_its_users(tmp_path):
    files = {
        "traits/odd.yaml": "name: Odd\n",
        "creatures/a.yaml": creature("A", special=["odd"]),
        "creatures/b.yaml": "extends: a\nname: B\n",
    }
    make_book(tmp_path, files)
    assert codes(tmp_path) == codes(tmp_path / "creatures/b.yaml") == ["missing-key"]


def test_duplicates_between_files(tmp_path):
    files = {
        "creatures/rat.yaml": RAT,
        "creatures/deep/RAT.yml": creature("Other"),
        "creatures/z.yaml": RAT,
    }
    assert sorted(codes(make_book(tmp_path, files))) == ["duplicate-id", "duplicate-name"]
    assert codes(tmp_path / "creatures/z.yaml") == ["duplicate-name"]


def test_a_cycle_is_reported_once(tmp_path):
    files = {f"creatures/{a}.yaml": f"extends: {b}\n" for a, b in ("ab", "bc", "ca", "da")}
    (found,) = faults(make_book(tmp_path, files))
    assert found.code == "extends-cycle"
    assert "a → b → c → a" in found.message


@pytest.mark.parametrize(
    ("effect", "code", "words"),
    [
        ("{effect: set-roll, moment: wound}", "missing-key", "`roll`"),
        ("{effect: set-roll, moment: wound, roll: lots}", "bad-value", "1d6+1"),
        ("{effect: wound-al}", "bad-value", "did you mean `wound-all`?"),
        ("{effect: drag, after: 2}", "unknown-key", "`after`"),
    ],
)
def test_a_faulty_effect(tmp_path, effect, code, words):
    (found,) = faults(
        make_book(tmp_path, {"traits/t.yaml": f"name: T\ntext: x\neffects:\n- {effect}"})
    )
    assert (found.code, found.place.line) == (code, 4)
    assert words in found.message


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("format: 2", "format-version"),
        ("colours: {tint: '#222'}", "low-contrast"),
        ("fonts: {text: book.yaml}", "bad-font"),
    ],
)
def test_faulty_settings(tmp_path, line, code):
    assert codes(make_book(tmp_path, settings=line)) == [code]


@pytest.mark.parametrize("name", ["creatures/rat.yaml.txt", "creature/rat.yaml", "rat.yaml"])
def test_a_creature_that_is_not_read_is_named(tmp_path, name):
    assert codes(make_book(tmp_path, {name: RAT})) == ["skipped-file"]


def test_every_code_tested_here_is_documented():
    manual = (ROOT / "docs/checking.md").read_text("utf-8")
    assert [code for _, code, *_ in MISTAKES if f"`{code}`" not in manual] == []


@pytest.mark.parametrize("named", ["a rat.yaml", "the other rat.yaml"])
def test_either_file_shows_a_duplicate_name_whatever_its_path(tmp_path, named):
    files = {"creatures/a rat.yaml": RAT, "creatures/the other rat.yaml": RAT}
    book = make_book(tmp_path / "my book", files)
    assert codes(book / "creatures" / named) == ["duplicate-name"]
