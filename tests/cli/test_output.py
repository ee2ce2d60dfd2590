"""Repeated options, colour, and what is told to GitHub."""

import sys
from io import StringIO
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from jorune.cli.output import add_to_summary, print_diagnostics
from jorune.diagnostics import Diagnostic, Place
from tests.support import PARTY, RAT, creature, make_book

FAULT = Diagnostic(Place("a.yaml", excerpt="a"), "error", "bad-value", "it is wrong", "mend it")


def test_the_last_of_a_repeated_option_wins_with_a_warning(cli):
    ran = cli("show", "novice", "--format", "markdown", "--format=json")
    assert ran.json["name"] == "Novice"
    assert "--format is given more than once" in ran.err
    assert cli("show", "novice", "--format", "json").err == ""


def test_repeated_lists_add_up(cli):
    call = "odds", "fight", "novice", "--format", "json", "--vs", "novice"
    repeated = cli(*call, "--vs", "veteran")
    assert (repeated.out, repeated.err) == (cli(*call, "veteran").out, "")


def test_show_gives_facts_and_each_member_of_a_party(cli, tmp_path):
    files = {"parties/t.yaml": PARTY, "creatures/a.yaml": creature(facts={"XP": "120"})}
    make_book(tmp_path, files)
    assert ["XP", "120"] in map(str.split, cli("show", "a").out.splitlines())
    assert [one["name"] for one in cli("show", "t", "--format", "json").json] == ["Bruna", "Ishi"]


class Terminal(StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("platform", "variables", "has_colour"),
    [
        ("linux", {}, True),
        ("linux", {"NO_COLOR": "1"}, False),
        ("linux", {"TERM": "dumb"}, False),
        ("win32", {}, False),
        ("win32", {"WT_SESSION": "1"}, True),
    ],
)
def test_colour_only_on_a_console_that_shows_it(monkeypatch, platform, variables, has_colour):
    terminal, file = Terminal(), StringIO()
    with monkeypatch.context() as patch:
        patch.setattr("os.environ", variables)
        patch.setattr(sys, "platform", platform)
        print_diagnostics([FAULT], terminal)
        print_diagnostics([FAULT], file)
    assert ("\x1b" in terminal.getvalue(), "\x1b" in file.getvalue()) == (has_colour, False)


@pytest.mark.parametrize("has_git", [True, False])
def test_annotations_have_paths_from_the_top_of_the_repository(cli, tmp_path, monkeypatch, has_git):
    monkeypatch.chdir(make_book(tmp_path / "zines/one", {"creatures/a.yaml": RAT + "hp: 9"}))
    if has_git:
        (tmp_path / ".git").mkdir()
    else:
        monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    assert "file=zines/one/creatures/a.yaml,line=9," in cli("validate", "--format", "github").out


def test_the_summary_has_every_fault_as_plain_text(cli, tmp_path, monkeypatch):
    bad = {f"creatures/{n}.yaml": creature(f"R{n}", ac="<img src=x> ``` [a](b)") for n in range(25)}
    make_book(tmp_path, bad)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    cli("validate", "--format", "github", status=1)
    html = MarkdownIt().render(Path("summary.md").read_text("utf-8"))
    assert html.count("error[bad-value]") == html.count("&lt;img") == 25
    assert "<a " not in html


def test_the_summary_stays_under_githubs_limit_and_says_what_it_left_out(tmp_path):
    summary = tmp_path / "summary.md"
    summary.write_text("x" * 900_000 + "\n")
    add_to_summary([FAULT] * 9_000, summary)
    text = summary.read_text("utf-8")
    assert summary.stat().st_size < 2**20
    assert f"And {9_000 - text.count('it is wrong'):,} more" in text
