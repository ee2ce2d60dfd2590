"""The manual's examples, links and lists, held to the product."""

import json
import re
import shutil
import sys

import pytest
from ruamel.yaml import YAML

import jorune
from jorune.engine.effects import EFFECTS
from jorune.engine.odds import tune
from jorune.typeset import markup
from tests.project.manual import examples, named_files, type_in
from tests.publish.pages import assert_legible, missing
from tests.support import RAT, ROOT, codes, make_book, run, text_of

PAGES = [
    ROOT / "README.md",
    ROOT / "CONTRIBUTING.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
]
WITH_COMMANDS = [page for page in PAGES if examples(page, "sh")]


@pytest.mark.parametrize("page", WITH_COMMANDS, ids=lambda page: page.name)
def test_every_command_runs(page, tmp_path, monkeypatch):
    monkeypatch.setattr(tune, "TUNING_SECONDS", 1)
    here = tmp_path / "clone"
    for name in "creatures", "chapters", "traits", "art":
        shutil.copytree(ROOT / name, here / name)
    shutil.copy(ROOT / "book.yaml", here)
    if page.name in ("press.md", "online.md"):  # a small book will do, and is quicker
        here = make_book(tmp_path / "small", {"creatures/rat.yaml": RAT})
    type_in("".join(examples(page, "sh")).splitlines(), here)


def test_the_commands_for_the_tutorials_files(tmp_path):
    table = (ROOT / "docs/by-files.md").read_text("utf-8")
    start, new, *rest = re.findall(r"`(jorune (?!serve).*)` \|", table)
    zine = type_in([start, "cd marsh-zine", new], tmp_path)
    (zine / "creatures/marsh-seedling.yaml").unlink()
    shutil.copytree(ROOT / "docs/zine", zine, dirs_exist_ok=True)
    type_in(rest, zine)
    assert codes(zine) == []
    words = "LightsontheMarsh ninemileslong LanternToad MarshStrangler ReedRunner ThickSlime"
    assert not missing(words, text_of(zine / "build/bestiary.pdf"))
    assert "LanternToad" in text_of(zine / "tonight/cards.pdf")
    assert_legible(zine / "build/bestiary.pdf")


@pytest.mark.parametrize("name", ["files.md", "book.md"])
def test_the_yaml_examples_are_sound(name, tmp_path):
    page = ROOT / "docs" / name
    files = named_files(page)
    assert len(files) == len(examples(page, "yaml"))
    if name == "book.md":
        files["chapters/salt-pans.md"] = "# The Salt Pans"
    assert codes(make_book(tmp_path, files)) == []


def test_every_effect_and_every_key_is_in_the_manual():
    manual = "".join((ROOT / f"docs/{x}.md").read_text("utf-8") for x in ("files", "abilities"))
    keys = [*EFFECTS, *(file.stem for file in (ROOT / "traits/examples").iterdir())]
    for name in "book", "creature", "trait":
        keys += json.loads((ROOT / f"schema/{name}.schema.json").read_text("utf-8"))["properties"]
    assert [key for key in keys if f"`{key}`" not in manual and f"\n{key}:" not in manual] == []


def test_all_that_layout_reads_from_a_template_is_in_the_manual():
    manual = (ROOT / "docs/templates.md").read_text("utf-8")
    assert [name for name in (*markup.Class, *markup.Attribute) if f"`{name}`" not in manual] == []


def test_the_readmes_ability_and_its_odds(cli):
    readme = (ROOT / "README.md").read_text("utf-8")
    typed = YAML().load(re.search(r"`(\{effect: .*\})`", readme)[1])
    assert [typed] == YAML().load(ROOT / "traits/examples/stunning-cry.yaml")["effects"]
    for foe, figure in zip(
        ("reveille", "reveille Special: none"), re.findall(r"[\d.]+%", readme), strict=True
    ):
        said = cli("odds", "fight", "veteran x2", "--vs", foe, "--book", ROOT).out
        assert re.search(rf"Party wins +{figure}", said)


def test_the_python_example_and_names():
    page = ROOT / "docs/odds.md"
    out = run("-c", *examples(page, "python"), command=[sys.executable], cwd=ROOT).out
    assert 0 < float(out.split()[0]) < 1
    assert sorted(
        re.findall(r"(?m)^\| `(\w+)[(`]", page.read_text("utf-8").split("Public name")[1])
    ) == sorted(jorune.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (file or page.name)
        assert target.is_file()
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
