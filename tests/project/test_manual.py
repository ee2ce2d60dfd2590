"""The manual's examples, links and lists, held to the product."""

import re
import shlex
import shutil
import sys
import textwrap

import pytest

import jorune
from tests.support import ROOT, codes, make_book, run

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return list(map(textwrap.dedent, found))


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p, "sh")], ids=lambda p: p.name)
def test_every_command_runs(page, tmp_path):
    here = tmp_path / "clone"
    for name in "creatures", "traits", "art":
        shutil.copytree(ROOT / name, here / name)
    shutil.copy(ROOT / "book.yaml", here)
    for line in "".join(examples(page, "sh")).strip().splitlines():
        command, *args = shlex.split(line, comments=True) or [""]
        if command == "cd":
            here /= args[0]
        elif command:
            assert command == "jorune"
            run(*args, cwd=here)


def test_the_yaml_examples_are_sound(tmp_path):
    names = "creatures/sabre-tooth-tiger", "creatures/old", "traits/barbed", "book"
    texts = examples(ROOT / "docs/files.md", "yaml")
    files = {f"{name}.yaml": text for name, text in zip(names, texts, strict=True)}
    assert codes(make_book(tmp_path, files)) == []


def test_the_python_example_and_names():
    page = ROOT / "docs/odds.md"
    out = run("-c", *examples(page, "python"), command=[sys.executable], cwd=ROOT).out
    assert 0 < float(out.split()[0]) < 1
    assert sorted(
        re.findall(r"(?m)^\| `(\w+)[(`]", page.read_text("utf-8").split("Public name")[1])
    ) == sorted(jorune.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.is_file()
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
