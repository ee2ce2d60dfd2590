"""The habits of old-school statblocks read the same in a statline, a table and YAML."""

import re

import pytest

from jorune.load.book import read_book
from jorune.load.book_folder import BookFolder
from jorune.load.creatures import as_values
from tests.exchange.importing import COLUMNS, imported
from tests.support import faults, make_book

USUAL = {"HD": "2", "AC": "Lt", "Str": "+1", "Agl": "+0", "Size": "M", "Move": "12", "ML": "7"}
FORMS = ["statline", "csv", "markdown", "yaml"]


@pytest.fixture(params=FORMS)
def form(request):
    return request.param


@pytest.fixture
def read(form, cli, tmp_path):
    """Gives the creature's values, or None, and the messages."""

    def read_it(label, text, is_sound=True):
        stats = {"Name": "Ox", **USUAL, label: text}
        labels, values = list(stats), list(stats.values())
        if form == "yaml":
            lines = "\n".join(f"{key}: {value}" for key, value in stats.items())
            make_book(tmp_path, {"creatures/ox.yaml": lines})
            creatures = list(read_book(BookFolder(tmp_path)).creatures.values())
            err = "\n".join(map(str, faults(tmp_path)))
        else:
            content = {
                "statline": "Ox " + " ".join(f"{key} {stats[key]}" for key in labels[1:]),
                "csv": ";".join(labels) + "\n" + ";".join(values),
                "markdown": f"|{'|'.join(labels)}|\n|-|-|\n|{'|'.join(values)}|",
            }[form]
            creatures, err = imported(cli, tmp_path, content, status=0 if is_sound else 1)
        return as_values(creatures[0]) if creatures else None, err

    return read_it


@pytest.mark.parametrize(
    ("label", "text", "wanted", "aside"),
    [
        ("HD", "3+1*", {"hd": "3+1"}, "*"),
        ("HD", "3*+1", {"hd": "3+1"}, "*"),
        ("HD", "9** (+8)", {"hd": 9}, "** (+8)"),
        ("HD", "½ (1d4 hit points)", {"hd": "1/2"}, "(1d4 hit points)"),
        ("HD", "3+1 (15hp)", {"hd": "3+1", "hp": 15}, None),
        ("HD", "1 hp", {"hd": "1/2", "hp": 1}, None),
        ("HD", "1 Hit Point", {"hd": "1/2", "hp": 1}, None),
        ("ML", "8 (12 in its lair)", {"morale": 8}, "(12 in its lair)"),
        ("ML", "7 if alone, 12 if not", {"morale": 7}, "if alone, 12 if not"),
        ("ML", "– 12 –", {"morale": 12}, None),
        ("Move", "9 (swim 3)", {"move": 9, "speeds": {"swim": 3}}, None),
        ("Move", "-", {"move": 0}, "-"),
        ("AC", "—", {"ac": "none"}, "—"),
        ("HP", "-", {"hp": None}, None),
        ("No. Appearing", "1-4, Lair 2-8", {"appearing": "1-4, Lair 2-8"}, None),
        ("No. Appearing", "Wild 2d4", {"appearing": "Wild 2d4"}, None),
    ],
)
def test_a_habit(read, label, text, wanted, aside):
    values, err = read(label, text)
    assert {key: values.get(key) for key in wanted} == wanted
    assert re.findall(r"no rule uses it: `(.*?)`", err.replace("`–`", "`-`")) == (
        [aside] if aside else []
    )


@pytest.mark.parametrize(
    ("label", "text", "words"),
    [
        ("HD", "3 to 5", "a range"),
        ("HD", "1* to 5*", "a range"),
        ("HD", "9* (+8) to 11* (+9)", "a range"),
        ("HD", "6*, 8*, or 10*", "a range"),
        ("ML", "9 or 12", "a range"),
        ("Move", "120' (40')", "no unit"),
        ("Move", "30 ft", "no unit"),
        ("Str", "n/a", "whole number"),
    ],
)
def test_what_would_be_a_guess_is_named(read, label, text, words):
    values, err = read(label, text, is_sound=False)
    assert values is None
    assert err.count("error[") == 1
    assert words in err


def test_what_may_be_a_range_is_an_error_in_every_form(read):
    values, err = read("HD", "1-4", is_sound=False)
    assert values is None and "error[hd-range]" in err


def test_an_import_says_once_what_was_set_aside(cli, tmp_path):
    rows = [f"Ox {n},{hd},Lt,1,0,M,12,7" for n, hd in enumerate(["4*", "9** (+8)", "2*"])]
    creatures, err = imported(cli, tmp_path, "\n".join([COLUMNS, *rows]))
    assert (len(creatures), err.count("-->")) == (3, 1)
    assert "from 3 stats, as no rule uses it: `*` and `** (+8)`" in err


def test_fmt_keeps_stars_and_remarks(cli, tmp_path):
    text = "extends: novice\nname: Ox\nhd: 3+1* (15hp)\nmove: 9 (swim 3)\n"
    make_book(tmp_path, {"creatures/ox.yaml": text.replace("hd", "HD")})
    cli("fmt")
    assert (tmp_path / "creatures/ox.yaml").read_text() == text
