import json
import shutil

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from jorune import fight
from jorune.engine.odds.ratings import Danger, rate
from jorune.model.contents import PlacedEncounters
from jorune.text.numbers import percent
from jorune.text.rooms import number_of, pins_on, rooms_of
from tests.support import ROOT, codes

FOLDERS = {
    "book": ["book.yaml"],
    "creature": ["creatures/*.yaml", "characters/*.yaml"],
    "trait": ["traits/**/*.yaml"],
    "proficiency": ["proficiencies/*.yaml"],
}


def test_it_has_no_fault_or_warning():
    assert codes(ROOT) == []


@pytest.mark.parametrize("kind", FOLDERS)
def test_any_editor_would_accept_its_files(kind):
    """With no normalising, and a YAML reader other than ours."""
    schema = json.loads((ROOT / f"schema/{kind}.schema.json").read_text("utf-8"))
    Draft202012Validator.check_schema(schema)
    assert all("description" in key for key in schema["properties"].values())
    files = [file for pattern in FOLDERS[kind] for file in ROOT.glob(pattern)]
    assert files
    for file in files:
        Draft202012Validator(schema).validate(YAML(typ="safe").load(file))


def test_its_creatures_use_the_whole_game(shipped):
    own = [c for c in shipped.creatures.values() if c.origin == "original"]
    assert len(own) >= 24
    assert all(c.description and c.habit and c.habitat for c in own)
    assert {c.size for c in own} == set("TSMLHG")
    assert {t.id for c in own for t in c.traits} == set(shipped.traits) - {"torch"}
    assert {"HD1/2", "HD1-1", "HD4", "HD4+1"} <= {word for c in own for word in c.statline.split()}
    assert sum(c.rideable for c in own) >= 3
    assert {rate(c, shipped.yardsticks).danger for c in own} == set(Danger)


def test_each_habitat_has_a_chapter_with_its_table(shipped):
    placed = [one for chapter in shipped.chapters for one in chapter.placed]
    tables = [one.habitat for one in placed if isinstance(one, PlacedEncounters)]
    assert sorted(tables) == sorted({h for c in shipped.creatures.values() for h in c.habitat})
    assert len(placed) == len(tables) + len(shipped.creatures)


def test_the_adventure_has_a_pin_for_each_place_and_says_what_is_true_of_the_harbour(shipped):
    (chapter,) = (one for one in shipped.chapters if one.id == "no-dues")
    (drawn,) = (node for node in chapter.nodes() if node.kind == "picture" and "map" in node.keys)
    assert [number_of(heading) for heading, _ in pins_on(drawn, chapter)] == list("123456789")
    assert [number_of(x.heading) for x in rooms_of(chapter, shipped.statlines)] == list("123478")
    caught = fight(
        shipped.characters["veteran"], shipped.creatures["walking-harbour"], tactic="escape"
    )
    assert f"free {percent(caught.chance('escaped'))} of the time" in chapter.root.words


def test_no_template_has_a_line_too_long_to_read():
    files = [
        file for file in (ROOT / "templates").rglob("*.*") if file.suffix not in (".svg", ".png")
    ]
    lines = [(f.name, line) for f in files for line in f.read_text("utf-8").split("\n")]
    assert [(name, line) for name, line in lines if len(line) > 120] == []


def test_a_clone_is_sound_to_a_jorune_that_is_installed_elsewhere(tmp_path):
    for name in "creatures", "chapters", "traits", "art", "templates":
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "book.yaml", tmp_path)
    assert codes(tmp_path) == []
