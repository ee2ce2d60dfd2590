"""Fantasy Statblocks' notes, old tables' words, and pictures that are on the web."""

import json
from zipfile import ZipFile

import pytest
from ruamel.yaml import YAML

from jorune import load_book
from jorune.text.markdown.parse import parse
from tests.exchange.importing import COLUMNS, imported
from tests.exchange.test_contributions import ANSWERS, issue
from tests.support import codes, creature, make_book

STATS = "ac: light\nstr: +1\nagl: 0\nsize: Medium\nmorale: 9\n"
NUMB = "traits:\n  - name: Cold Hands\n    desc: It numbs.\n"


def note(more=NUMB, name="Pond Wight", stats="hit_dice: 2\nspeed: 9\n"):
    return f"```statblock\nlayout: Basic\ncolumns: 1\nname: {name}\n{stats}{STATS}{more}```\n"


def traits_of(one):
    return {trait.name: trait.text for trait in one.traits}


@pytest.mark.parametrize(
    "typed",
    [
        note(),
        note(stats="hit_dice: 2d6\nhd: 2\nspeed: 9\n", name='"**Pond Wight**"'),
        note("traits:\n  Cold Hands: It numbs.\n"),
        note("traits:\n  - Cold Hands: It numbs.\n"),
        note("actions:\n  - {name: '**Cold Hands.**', description: It numbs.}\n"),
        f"````ad-note\n{note()}````\n",
        f"---\nstatblock: true\nname: Pond Wight\nhit_dice: 2\nspeed: 9\n{STATS}{NUMB}---\n",
        json.dumps([{
            "name": "Pond Wight", "hit_dice": 2, "speed": 9, "ac": "light", "str": 1, "agl": 0,
            "size": "M", "morale": 9, "traits": [{"name": "Cold Hands", "desc": "It numbs."}],
        }]),
    ],
)  # fmt: skip
def test_a_trait_with_a_text_becomes_a_trait_of_prose(cli, tmp_path, typed):
    (wight,), said = imported(cli, tmp_path, typed, name="in.md")
    assert wight.statline == "Pond Wight HD2 AC:Lt Str+1 Agl+0 Sz:M Mv9 ML9 Special: Cold Hands"
    assert traits_of(wight) == {"Cold Hands": "It numbs."} and not wight.traits[0].effects
    assert "warning" not in said and codes(tmp_path / "b") == []
    assert "1 creature already there" in imported(cli, tmp_path, None, name="in.md")[1]


def test_our_own_key_counts_where_two_differ(cli, tmp_path):
    stats = "hit_dice: 3d8+3\nhd: 2\nspeed: 9, swim 12\n"
    (wight,), said = imported(cli, tmp_path, note(stats=stats), name="in.md")
    assert (wight.hd.count, wight.move, dict(wight.speeds)) == (2, 9, {"swim": 12})
    assert "`hd` says otherwise, so `hit_dice` is left out" in said


def test_each_creature_keeps_its_own_words_for_a_trait(cli, tmp_path):
    own = "special: [drag]\ntraits:\n- {name: Maul, desc: Ouch.}\n- {name: Armoured, desc: Tin.}\n"
    notes = [note(name="A"), note(name="B"), note(NUMB.replace("numbs", "stings"), "C"), note(own)]
    (a, b, c, wight), said = imported(cli, tmp_path, "\n".join(notes), name="in.md")
    assert traits_of(a) == traits_of(b) == {"Cold Hands": "It numbs."}
    assert traits_of(c) == {"Cold Hands (C)": "It stings."}
    acts = {trait.name: bool(trait.effects) for trait in wight.traits}
    assert acts == {"Drag": True, "Maul": True, "Armoured": False}
    assert "`Maul` is one of the rules already" in said and codes(tmp_path / "b") == []


def test_a_forced_import_rewords_only_a_trait_that_no_other_creature_has(cli, tmp_path):
    imported(cli, tmp_path, note(), name="in.md")
    for word, name in (("stings", "Cold Hands"), ("burns", "Cold Hands (Pond Wight)")):
        (tmp_path / "in.md").write_text(note(NUMB.replace("numbs", word)))
        assert "creatures/pond-wight.yaml already" in imported(cli, tmp_path, None, 1, "in.md")[1]
        cli("import", "in.md", "--into", "b", "--force")
        assert traits_of(load_book("b").creatures["pond-wight"]) == {name: f"It {word}."}
        (tmp_path / "b/creatures/a.yaml").write_text(creature("A", special=["cold-hands"]))
    assert traits_of(load_book("b").creatures["a"]) == {"Cold Hands": "It stings."}


@pytest.mark.parametrize("as_json", [False, True])
def test_a_secret_trait_stays_one_beside_its_public_twin(cli, tmp_path, as_json):
    imported(cli, tmp_path, note(name="A"), name="in.md")
    typed = note(NUMB + "    secret: true\n    range: 3\n", "B")
    typed = (
        json.dumps(YAML().load(typed.strip("`\n").removeprefix("statblock"))) if as_json else typed
    )
    found, said = imported(cli, tmp_path, typed, name="in.md")
    secrets = {trait.name: trait.secret for one in found for trait in one.traits}
    assert secrets == {"Cold Hands": False, "Cold Hands (B)": True}
    assert "without its `range`" in said
    assert "already there" in imported(cli, tmp_path, None, name="in.md")[1]


def test_a_notes_secret_box_stays_one(cli, tmp_path):
    (wight,), _ = imported(cli, tmp_path, note() + "```ad-secret\nA duke.\n```\n", name="in.md")
    assert wight.description == "::: secret[]\nA duke.\n:::"


LICH = "HD9 AC:Hvy Str+1 Agl+1 Sz:M Mv6 ML12"


@pytest.mark.parametrize(
    "typed",
    [
        f"---\npublish: false\n---\nLich {LICH}",
        f"---\npublished: false\n---\n{note(name='Lich')}",
        f"---\nprivate: true\nname: Lich\nhd: 2\nmove: 9\n{STATS}---\n",
        f"---\npublish: false\n---\n{COLUMNS}\nLich,2,none,0,0,M,6,7",
        f"## A {{.secret}}\n\n{COLUMNS}\n-|-\nLich,2,none,0,0,M,6,7".replace(",", "|"),
        f"## Lich {{.secret}}\n\n{LICH}\n\n## Ox\n\n{LICH}",
        f"> [!secret]\n> Lich {LICH}\n\nOx {LICH}",
        f"````ad-secret\n{note(name='Lich')}````\n\n## Ox\n\n{note(name='Ox')}",
        f"## A {{.secret}}\n\n|{COLUMNS}|\n|-|-|\n|Lich,2,none,0,0,M,6,7|".replace(",", "|"),
    ],
)
def test_what_a_note_keeps_secret_is_imported_as_secret(cli, tmp_path, typed):
    found, _ = imported(cli, tmp_path, typed, name="in.md")
    assert [one.name for one in found if one.secret] == ["Lich"]


@pytest.mark.parametrize(("opening", "closing"), [("%%", "%%"), ("<!--", "-->")])
def test_a_creature_that_is_commented_out_is_left_out(cli, tmp_path, opening, closing):
    typed = f"Ox {LICH}\n\nBig. %% mine %%\n\n{opening}\nLich {LICH}\n{closing}\n"
    (ox,), said = imported(cli, tmp_path, typed, name="in.md")
    assert (ox.name, ox.description) == ("Ox", "Big. %% mine %%") and "in.md:6:" in said


def test_a_folder_and_a_word_document_are_named_as_such(cli, tmp_path):
    with ZipFile(tmp_path / "a.docx", "w") as document:
        document.writestr("word/document.xml", "")
    assert "a Word document" in imported(cli, tmp_path, None, 1, "a.docx")[1]
    assert "import each file in it" in imported(cli, tmp_path, None, 1, ".")[1]


def test_an_old_tables_words(cli, tmp_path):
    rows = [
        f"{COLUMNS.replace('Move', 'Speed')},Frequency",
        "**Mud Hound**,**3**,none,1,0,Man-sized,18/3,8,Very rare",
        '"*Hag*, Ditch",3,none,1,0,human sized,-/36,8,Uncommon (rare inland)',
    ]
    (hag, hound), said = imported(cli, tmp_path, "\n".join(rows), name="in.csv")
    assert hound.statline == "Mud Hound HD3 AC:None Str+1 Agl+0 Sz:M Mv18 ML8"
    assert hag.statline == "Hag, Ditch HD3 AC:None Str+1 Agl+0 Sz:M Mv0 ML8"
    assert (hound.frequency, hag.frequency) == ("rare", "uncommon")
    assert all(words in said for words in ("`/3`", "`3 (fly 18)`", "`very rare` is read as rare"))


def test_a_statline_has_the_same_words(cli, tmp_path):
    (bat,), said = imported(cli, tmp_path, "Bat HD1 AC:Lt Str+0 Agl+0 Size Man-sized Mv 3/18 ML7")
    assert bat.statline == "Bat HD1 AC:Lt Str+0 Agl+0 Sz:M Mv3 ML7" and "`/18`" in said


@pytest.mark.parametrize(("move", "said"), [("18-Mar", "into a date"), ("1/2", "can't be `1/2`")])
def test_a_move_that_is_in_doubt_is_refused(cli, tmp_path, move, said):
    assert said in imported(cli, tmp_path, f"{COLUMNS}\nBat,1,none,0,0,S,{move},7", 1, "in.csv")[1]


def test_paths_are_as_typed_or_from_the_books_folder(cli, tmp_path, monkeypatch):
    make_book(tmp_path / "book", {"creatures/ox.yaml": creature("Ox")})
    (tmp_path / "in").mkdir()
    monkeypatch.chdir(tmp_path / "in")
    rows = [COLUMNS, "Ox,9,none,0,0,S,6,7", "Bat,1,none,0,0,S,6,7"]
    (tmp_path / "in/t.csv").write_text("\n".join(rows))
    ran = cli("import", "t.csv", "--into", "../book", status=1)
    assert ran.out == "../book/creatures/bat.yaml\n" and str(tmp_path) not in ran.err


ADDRESS = "https://github.com/user-attachments/assets/0a1b-2c3d"


@pytest.mark.parametrize("field", ["appearance", "description"])
@pytest.mark.parametrize(
    "typed",
    [f"Grey.\n\n![Image]({ADDRESS})", f'<img width="512" height="90" alt="a" src="{ADDRESS}" />'],
)
def test_a_picture_in_an_issue_is_kept_as_a_note(cli, tmp_path, field, typed):
    text = issue(ANSWERS | {"description": "It gnaws.", field: typed})
    make_book(tmp_path, {"issue.txt": text})
    line = text[: text.index(ADDRESS)].count("\n") + 1
    said = cli("import", "issue.txt").err
    assert f"issue.txt:{line}:" in said and f"the picture at {ADDRESS} is not" in said
    cli("validate", "--strict")
    assert ADDRESS in (tmp_path / "creatures/rat-3.yaml").read_text()
    assert ADDRESS not in parse(load_book(tmp_path).creatures["rat-3"].description).root.words
    assert "already there" in cli("import", "issue.txt").err
