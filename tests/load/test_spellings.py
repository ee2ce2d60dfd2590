"""A file as people save or type it gives the same creature as a clean one."""

import json
import unicodedata

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from jorune import fight, load_book, load_creature
from jorune.load.creatures import as_values
from tests.support import ROOT, codes, creature, make_book

CLEAN = """name: Écaille’s Rat
hd: 1/2
ac: light
str: -1
agl: +2
size: L
move: 12
morale: 7
special: [maul, ferocious]
proficiencies: [braz-juju]
rideable: true
description: |
  It bites.
  Hard.
"""
TYPED = """# My rat
Description: |
  It bites.
  Hard.
NAME: Écaille’s Rat   # after my aunt
HD: ½
AC: Lt
Str: −1
Agility: "+2"
# big for a rat
Sz: Large
Mv: 12.0
ML: '7'
Special: Maul, Ferocious
Proficiencies:
  - Braz Juju  # learnt young
rideable: yes
hp:
Wpn: natural
# the end
"""
FORMS = {
    "typed": TYPED.encode(),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "from a web page": CLEAN.replace(": ", ":\xa0").replace("  ", "\xa0\xa0").encode(),
    "yaml 1.1": f"%YAML 1.1\n---\n{CLEAN}...\n".encode(),
    "merged": CLEAN.replace("move: 12\n", "<<: [{move: 12, hd: 9}, {move: 3}]\n").encode(),
    "tight dashes": CLEAN.replace(" [maul, ferocious]", "\n  -maul\n  -ferocious").encode(),
    "one list": CLEAN.replace("]\nproficiencies: [", ", ").encode(),
}


def values_of(folder, content):
    make_book(folder, {"creatures/rat.yaml": content})
    assert codes(folder) == []
    return as_values(load_creature(folder / "creatures/rat.yaml"))


@pytest.mark.parametrize("form", FORMS)
def test_same_creature(tmp_path, form):
    values = values_of(tmp_path, FORMS[form])
    assert values == values_of(tmp_path, CLEAN)
    assert (values["name"], values["hd"], values["str"]) == ("Écaille’s Rat", "1/2", -1)


@pytest.mark.parametrize("form", FORMS)
def test_fmt_keeps_the_meaning_and_settles(tmp_path, cli, form):
    before = values_of(tmp_path, FORMS[form])
    cli("fmt")
    cli("fmt", "--check")
    assert as_values(load_creature(tmp_path / "creatures/rat.yaml")) == before


def test_fmt_gives_the_schemas_form_and_keeps_comments(tmp_path, cli):
    file = make_book(tmp_path, {"creatures/rat.yaml": TYPED}) / "creatures/rat.yaml"
    cli("fmt", "--check", status=1)
    assert file.read_text("utf-8") == TYPED
    cli("fmt")
    text = file.read_text("utf-8")
    assert text.startswith("# My rat\nname: Écaille’s Rat   # after my aunt\nhd: 1/2\nac: light\n")
    assert "# big for a rat\nsize: L\n" in text
    assert text.endswith("  Hard.\n# the end\n")
    assert "- braz-juju  # learnt young" in text
    schema = json.loads((ROOT / "schema/creature.schema.json").read_bytes())
    Draft202012Validator(schema).validate(YAML(typ="safe").load(text))


@pytest.mark.parametrize("name", ["No", "1984", "2024-13-45", "null rat", "0x10"])
def test_a_name_is_text_whatever_it_looks_like(tmp_path, name):
    assert values_of(tmp_path, CLEAN.replace("Écaille’s Rat", name))["name"] == name


def test_file_names(tmp_path):
    junk = dict.fromkeys(
        ["._a.yaml", ".DS_Store", "a.yaml~", "#a.yaml#", ".a.yaml.swp", "Thumbs.db"], b"\0"
    )
    files = {"a.YML": creature("A"), "deep/e\u0301le\u0301phant.Yaml": creature("B"), **junk}
    make_book(tmp_path, {f"Creatures/{name}": content for name, content in files.items()})
    book = load_book(tmp_path)
    assert (list(book.creatures), book.warnings) == (["a", "éléphant"], ())


def test_extends(tmp_path):
    files = {
        "creatures/a.yaml": creature("A", hp=3, special=["maul"], origin="source", move=6),
        "creatures/b.yaml": "extends: a\nname: B\nhd: 9\n",
        "creatures/c.yaml": "extends: B\nname: C\nspecial: []\n",
    }
    _, b, c = load_book(make_book(tmp_path, files)).creatures.values()
    assert (b.hd.count, b.hp, b.move, b.origin, b.special[0].id) == (9, None, 6, "original", "maul")
    assert (c.hd.count, c.special) == (9, ())


def test_maul_under_another_name_gives_the_same_fractions(tmp_path, shipped):
    files = {
        "traits/rend.yaml": (ROOT / "traits/maul.yaml").read_text().replace("Maul", "Rend"),
        **{f"creatures/{t}.yaml": creature(t, special=[t]) for t in ("maul", "rend", "drag")},
    }
    book = load_book(make_book(tmp_path, files))
    odds = {id: fight([book.characters["novice"]], c).outcomes for id, c in book.creatures.items()}
    assert odds["rend"] == odds["maul"] != odds["drag"]
    assert set(book.traits) - {"rend"} == {
        t.id for t in shipped.traits.values() if t.origin == "source"
    }


def test_a_books_file_replaces_the_shipped_one(tmp_path):
    book = load_book(make_book(tmp_path, {"traits/Maul.yml": "name: Maul\ntext: Only talk.\n"}))
    assert (book.traits["maul"].text, book.traits["maul"].in_odds) == ("Only talk.", False)


def test_the_other_reading_of_advantage_is_one_setting(tmp_path):
    rulings = load_book(
        make_book(tmp_path, settings="rulings: {advantage: plus-one, plain: D8}")
    ).rulings
    assert list(map(str, (rulings.best, rulings.worst, rulings.plain))) == ["1d6+1", "1d6-1", "1d8"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Écaille", "cp1252"),
        ("Żółw", "cp1250"),
        ("Jeż", "cp1250"),
        ("Łuk", "cp1250"),
        ("Medvěd", "cp1250"),
        ("Kuş", "cp1254"),
        ("Еж", "cp1251"),
        ("Bär", "mac_roman"),
        ("Ann’s Rat", "mac_roman"),
    ],
)
def test_fmt_warns_of_a_guessed_encoding_and_does_not_write_it_back(tmp_path, cli, name, encoding):
    content = creature(name, size="Large").encode(encoding)
    make_book(tmp_path, {"creatures/rat.yaml": content})
    assert "warning[encoding]" in cli("fmt").err
    assert (tmp_path / "creatures/rat.yaml").read_bytes() == content


def test_windows_1252_is_read_with_a_warning(tmp_path):
    make_book(tmp_path, {"creatures/rat.yaml": CLEAN.encode("cp1252")})
    assert codes(tmp_path) == ["encoding"]
    assert load_creature(tmp_path / "creatures/rat.yaml").name == "Écaille’s Rat"


def test_a_windows_checkout_is_canonical_and_keeps_its_line_ends(tmp_path, cli):
    cli("init", ".")
    for file in tmp_path.rglob("*.yaml"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    cli("fmt", "--check")
    file = tmp_path / "creatures/a.yaml"
    for encoding in "utf-8", "utf-16":
        file.write_bytes("Name: A\r\nextends: novice\r\n".encode(encoding))
        cli("fmt")
        assert file.read_bytes() == b"extends: novice\r\nname: A\r\n"


def test_a_pasted_ligature_makes_no_second_habitat(tmp_path):
    files = {"creatures/a.yaml": creature("Sea‑Gull", habitat=["Cliﬀs", "Cliffs"])}
    gull = load_book(make_book(tmp_path, files)).creatures["a"]
    assert (gull.name, gull.habitat) == ("Sea-Gull", ("Cliffs",))
