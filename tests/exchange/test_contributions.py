"""A creature from the starter's issue form, or from our own Markdown."""

import pytest
from ruamel.yaml import YAML

from jorune import load_book
from jorune.load.creatures import as_values
from tests.support import ROOT, codes, creature, faults, make_book

ANSWERS = {
    "name": "Rat: #3", "hd": "1/2", "ac": "Unarmoured", "str": "-1", "agl": "+1", "size": "Tiny",
    "move": "12", "morale": "5", "special": "Maul, Chuko", "weapon": "Natural",
    "description": "It gnaws.\n\n### Size\n\nSmall, mostly.", "credit": "A reader",
    "licence": "- [X] This is my own work",
}  # fmt: skip


def issue(answers):
    """The text that GitHub makes of the form."""
    form = YAML().load(ROOT / "starter/book/dot-github/ISSUE_TEMPLATE/creature.yml")
    parts = (
        f"### {field['attributes']['label']}\n\n{answers.get(field['id'], '_No response_')}"
        for field in form["body"]
    )
    return "\n\n".join(parts).replace("\n", "\r\n")


def test_an_issue_becomes_a_creature_with_its_credit(cli, tmp_path):
    cli("import", make_book(tmp_path, {"issue.txt": issue(ANSWERS)}) / "issue.txt")
    rat = load_book(tmp_path).creatures["rat-3"]
    assert rat.statline == "Rat: #3 HD1/2 AC:None Str-1 Agl+1 Sz:T Mv12 ML5 Special: Maul, Chuko"
    assert (rat.credit, rat.habit, rat.description) == ("A reader", "", ANSWERS["description"])


def test_a_wrong_answer_is_named_at_its_line(cli, tmp_path):
    make_book(tmp_path, {"issue.txt": issue(ANSWERS | {"hd": "lots"})})
    assert "issue.txt:7:1" in cli("import", "issue.txt", status=1).err


def test_our_own_markdown_reads_back(cli, tmp_path):
    keys = {
        "hp": 4, "weapon": "none", "rideable": True, "speeds": {"fly": 3}, "credit": "A_reader",
        "habitat": ["Fen", "Hill"], "appearing": "1d4", "facts": {"Size": "vast", "XP": "20"},
        "special": ["drag"], "proficiencies": ["chuko"], "habit": "- One\n- Two", "secret": True,
    }  # fmt: skip
    files = {
        "creatures/a.yaml": creature("HD Rat & <Co>", appearance="Grey & [small].", **keys),
        "creatures/b.yaml": creature(
            "Vole", description="Habit: none.\n\n# Lair\n\nA *hole* for $5."
        ),
    }
    book = make_book(tmp_path / "book", files)
    (tmp_path / "shown.md").write_text(
        "".join(cli("show", id, "--book", book, "--format", "markdown").out for id in "ab"), "utf-8"
    )
    cli("import", "shown.md", "--into", "again")
    before, after = (list(map(as_values, load_book(x).creatures.values())) for x in (book, "again"))
    assert after == before
    padded = (tmp_path / "shown.md").read_text("utf-8").replace("\n", " \n")
    (tmp_path / "padded.md").write_text(padded, "utf-8")
    cli("import", "padded.md", "--into", "padded")
    found = load_book("padded").creatures.values()
    assert [x.facts for x in found] == [x.facts for x in load_book(book).creatures.values()]


def test_a_row_with_no_id_is_the_creature_that_has_its_name(cli, tmp_path):
    files = {"creatures/Peat Hound.yaml": creature("Peat Hound"), "creatures/a.yaml": creature("É")}
    book = make_book(tmp_path / "book", files)
    cli("export", "--book", book, "--out", "all.md")
    assert "2 creatures already there" in cli("import", "all.md", "--into", book, "--force").err
    assert sorted(path.stem for path in book.glob("creatures/*")) == ["Peat Hound", "a"]
    assert "Peat Hound HD" in cli("show", "peat-hound", "--book", book).out


def test_a_forced_import_changes_only_the_one_creature_that_has_its_name(cli, tmp_path):
    names = {"a": "Rat", "b": "Rat", "c": "Vole", "vole": "Mole", "d": "Eel", "eel": "Eel"}
    files = {f"creatures/{id}.yaml": creature(name) for id, name in names.items()}
    book, stats = make_book(tmp_path / "book", files), "HD9 AC:None Str+0 Agl+0 Sz:S Mv6 ML7"
    (tmp_path / "new.txt").write_text(f"Rat {stats}\nVole {stats}\nEel {stats}\n")
    ran = cli("import", "new.txt", "--into", book, "--force", status=1)
    assert "could be `a` or `b`" in ran.out + ran.err
    after = load_book(book).creatures
    assert {id: one.name for id, one in after.items()} == names
    assert {id for id, one in after.items() if one.hd.count == 9} == {"c", "eel"}


@pytest.mark.parametrize(
    ("habitat", "is_a_slip"),
    [
        ("Salt Marhs", True),
        ("Salt Mash", True),
        ("salt marsh", False),
        ("Level 2", False),
        ("Den", False),
    ],
)
def test_a_habitat_that_is_a_slip_away_from_another(tmp_path, habitat, is_a_slip):
    usual = ["Salt Marsh", "Level 1", "Fen"]
    files = {
        f"creatures/{n}.yaml": creature(f"R{n}", habitat=x)
        for n, x in enumerate([usual, usual, [habitat]])
    }
    assert codes(make_book(tmp_path, files)) == ["lone-habitat"] * is_a_slip
    assert all(found.remedy == "did you mean `Salt Marsh`?" for found in faults(tmp_path))
