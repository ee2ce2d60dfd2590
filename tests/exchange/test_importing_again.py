"""A table that was exported and edited, brought back into its own book or into another."""

import csv
from pathlib import Path

import pytest

from jorune import load_book
from tests.exchange.importing import OX
from tests.support import ROOT, SVG, codes, creature, make_book

CUB = "# the young\nextends: wolf  # its mother\nname: Cub\nhd: 2*  # small\n"
FAMILY = {
    "creatures/wolf.yaml": creature(
        "Wolf", hd=4, hp=9, special=["maul"], habitat=["Bog"], description="It howls\nat night."
    ),
    "creatures/young/cub.yaml": CUB,
}


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.yaml")}


def export_edited(cli, changes, without=()):
    cli("export", "--out", "t.csv")
    with Path("t.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = [row | changes.get(row["id"], {}) for row in csv.DictReader(stream)]
    with Path("t.csv").open("w", encoding="utf-8", newline="") as stream:
        columns = [key for key in rows[0] if key not in without]
        writer = csv.DictWriter(stream, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_an_unchanged_row_is_left_alone(cli, tmp_path, kind, flags):
    before = snapshot(make_book(tmp_path, FAMILY))
    cli("export", "--out", f"t.{kind}")
    assert "2 creatures already there" in cli("import", f"t.{kind}", *flags).err
    assert snapshot(tmp_path) == before


def test_a_column_that_was_deleted_changes_nothing(cli, tmp_path):
    before = snapshot(make_book(tmp_path, FAMILY))
    export_edited(cli, {}, without=["origin", "habitat", "hp"])
    cli("import", "t.csv", "--force")
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_changed_variant_stays_a_variant(cli, tmp_path, line_end):
    make_book(tmp_path, FAMILY | {"creatures/young/cub.yaml": CUB.replace("\n", line_end)})
    export_edited(cli, {"cub": {"hd": "3", "str": "-1", "special": ""}})
    assert "with another `hd`, `str` and `special`" in cli("import", "t.csv", status=1).err
    cli("import", "t.csv", "--force")
    wanted = CUB.replace("2*", "3") + "str: -1\nspecial: []\n"
    assert Path("creatures/young/cub.yaml").read_bytes() == wanted.replace("\n", line_end).encode()


def test_a_variant_that_changes_with_its_parent_is_named(cli, tmp_path):
    make_book(tmp_path, FAMILY | {"creatures/runt.yaml": "extends: cub\nname: Runt\n"})
    export_edited(cli, {"wolf": {"move": "15", "hd": "5"}})
    err = cli("import", "t.csv", "--force").err
    assert "cub.yaml inherits `move`, so" in err
    assert "runt.yaml inherits `move`, so" in err
    assert Path("creatures/young/cub.yaml").read_text() == CUB
    cli("import", "t.csv", "--force")
    assert [c.move for c in load_book(tmp_path).creatures.values()] == [12, 12, 15]


def test_a_variant_cannot_lose_inherited_prose_in_silence(cli, tmp_path):
    make_book(tmp_path, FAMILY)
    export_edited(cli, {"cub": {"description": ""}})
    assert "inherits it" in cli("import", "t.csv", "--force", status=1).err


def test_a_file_in_a_guessed_encoding_is_not_changed(cli, tmp_path):
    before = snapshot(make_book(tmp_path, {"creatures/a.yaml": creature("Żółw").encode("cp1250")}))
    export_edited(cli, {"a": {"move": "3"}})
    assert "[encoding]" in cli("import", "t.csv", "--force", status=1).err
    assert snapshot(tmp_path) == before


def maul(bonus):
    return f"name: Maul\ntext: It mauls.\neffects: [{{effect: add-to-check, bonus: {bonus}}}]\n"


def two_books(cli, folder, theirs, ours, table="source/t.csv"):
    bear = creature("Bear", special=["maul"], image="art/1.svg", description="![A](art/1.svg)")
    files = {"creatures/bear.yaml": bear, "art/1.svg": SVG.format("<g/>"), **theirs}
    make_book(folder / "source", files)
    make_book(folder / "target", ours)
    cli("export", "--book", "source", "--out", table)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ({"traits/maul.yaml": maul(8)}, {"traits/maul.yaml": maul(3)}),
        ({}, {"traits/maul.yaml": maul(3)}),
        ({"traits/maul.yaml": maul(8)}, {"creatures/cat.yaml": creature(special=["maul"])}),
    ],
)
def test_a_different_trait_does_not_stand_in_unasked(cli, tmp_path, theirs, ours):
    two_books(cli, tmp_path, theirs, ours)
    before = snapshot(tmp_path)
    call = "import", "source/t.csv", "--into", "target"
    assert "error[trait-differs]" in cli(*call, status=1).err
    assert (snapshot(tmp_path), Path("target/art").exists()) == (before, False)
    assert "warning[trait-differs]" in cli(*call, "--force").err
    assert snapshot(tmp_path).items() > before.items()


@pytest.mark.parametrize(
    ("table", "here"),
    [("source", "."), ("source", "target"), ("target", "source"), (".", "source")],
)
def test_traits_and_pictures_come_from_the_other_book(cli, tmp_path, monkeypatch, table, here):
    theirs, ours = {"traits/maul.yaml": maul(8)}, {"art/1.svg": SVG.format("")}
    two_books(cli, tmp_path, theirs, ours, f"{table}/t.csv")
    monkeypatch.chdir(here)
    call = "import", tmp_path / table / "t.csv", "--into", tmp_path / "target"
    cli(*call)
    bear = load_book(tmp_path / "target").creatures["bear"]
    assert (bear.effects[0].bonus, bear.description) == (8, "![A](art/1-2.svg)")
    assert (tmp_path / "target" / bear.image.path).read_text() == SVG.format("<g/>")
    assert (tmp_path / "target/art/1.svg").read_text() == SVG.format("")
    assert "Wrote 0 files" in cli(*call).err


def test_a_picture_beside_the_table_comes_before_the_books_own(cli, tmp_path, monkeypatch):
    two_books(cli, tmp_path, {}, {"art/1.svg": SVG.format("")})
    Path("source/book.yaml").unlink()
    monkeypatch.chdir("target")
    cli("import", "../source/t.csv")
    assert Path(load_book(".").creatures["bear"].image.path).read_text() == SVG.format("<g/>")


def test_a_books_own_trait_stands_in_for_an_example_without_a_word(cli, tmp_path):
    make_book(tmp_path / "b", {"traits/venom.yaml": "name: Venom\ntext: Ours.\n"})
    Path("in.txt").write_text(f"{OX} Special: Venom")
    assert "-->" not in cli("import", "in.txt", "--into", "b").err


@pytest.mark.parametrize(
    ("into", "file"),
    [
        (".", "creatures/ox.yaml"),
        ("creatures/cattle", "creatures/cattle/ox.yaml"),
        ("characters", "characters/ox.yaml"),
        ("zine", "zine/creatures/ox.yaml"),
    ],
)
def test_an_imported_file_names_a_schema_that_is_there(cli, tmp_path, into, file):
    make_book(tmp_path, {"in.txt": OX})
    cli("import", "in.txt", "--into", into)
    schema = Path(file).parent / Path(file).read_text().split("\n")[0].split("$schema=")[1]
    assert schema.read_bytes() == (ROOT / "schema/creature.schema.json").read_bytes()
    assert codes(Path(file.split("creatures/")[0].split("characters/")[0])) == []
