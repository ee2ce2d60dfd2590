import csv
import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from openpyxl import Workbook, load_workbook

from jorune import load_book
from jorune.load import document
from jorune.rewrite import spelling
from tests.exchange.importing import imported
from tests.support import PYTHON, ROOT, TIGER, creature, make_book

HEADER = ["Name", "HD", "AC", "Str", "Agl", "Sz", "Mv", "ML"]
ROW = ["Rat", "1", "Lt", "+2", "-1", "S", "9", "7"]
RAT_LINE = "Rat HD1 AC:Lt Str+2 Agl-1 Sz:S Mv9 ML7"


def test_a_blog_post(cli, tmp_path):
    text = f"Monsters\n\n{TIGER}\nA cat of HD 4, or so.\n\nIt *bites*: hard.\n\n{PYTHON}\n"
    (python, tiger), err = imported(cli, tmp_path, text)
    assert (tiger.statline, tiger.description) == (
        TIGER,
        "A cat of HD 4, or so.\n\nIt *bites*: hard.",
    )
    assert python.statline == PYTHON.replace("SizeL MV", "Sz:L Mv")
    assert "skipped-text" in err


@pytest.mark.parametrize(
    "line",
    [
        "Rat  hd 1  ac: lt  str +2  agl −1  size small  mv 9  ml 7",
        "Rat: ML7, Mv9, SizeS, Agl–1, Str+2, AC:Light, HD1.",
        RAT_LINE.replace(" ", "\xa0"),
        "**Rat** HD1AC:LtStr+2Agl-1Sz:SMv9ML7",
        "Name: Rat\nAC: Light\nHD: 1\nStr: +2\nAgl: -1\nSize: S\nMove: 9 (swim 3)\nMorale: 7",
        "Rat\nHD1 AC:Lt Str+2 Agl-1\nSz:S Mv9 ML7",
    ],
)
def test_statline_spellings(cli, tmp_path, line):
    assert [c.statline for c in imported(cli, tmp_path, line)[0]] == [RAT_LINE]


@pytest.mark.parametrize(
    "name",
    [
        "St. Elmo's Hound, Greater (Old)",
        "Rat #3: the Return",
        "Special Agent",
        "Size M Slime",
        "../Up",
    ],
)
def test_statline_names(cli, tmp_path, name):
    (found,), _ = imported(cli, tmp_path, RAT_LINE.replace("Rat", name) + " Special: Chuko, Drag")
    assert found.statline == RAT_LINE.replace("Rat", name) + " Special: Drag, Chuko"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (" ML7", "", "`morale` is missing"),
        ("AC:Lt", "AC:Plate", "none, light"),
        ("Mv9", "Mv9 XP20", "not a stat"),
        ("HD1", "HD x", "hit dice"),
    ],
)
def test_a_bad_statline_is_reported_and_the_others_kept(cli, tmp_path, old, new, words):
    creatures, err = imported(cli, tmp_path, f"{TIGER}\n{RAT_LINE.replace(old, new)}", status=1)
    assert [c.statline for c in creatures] == [TIGER]
    assert words in err
    assert err.count("error[") == err.count("in.txt:2:") == 1


@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_csv_as_spreadsheets_save_it(cli, tmp_path, separator, encoding):
    rows = [
        ["Béasts, all; mine", ""],
        [],
        [h.upper() for h in HEADER] + ["Notes"],
        [""] * 8,
        [*ROW, "x"],
    ]
    text = "\r\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows)
    creatures, err = imported(cli, tmp_path, text.encode(encoding))
    assert [c.statline for c in creatures] == [RAT_LINE]
    assert "`Notes` is left out" in err


def test_a_bad_row_is_named_by_its_number(cli, tmp_path):
    rows = [[*HEADER, "description"], [*ROW, '"two\nlines"'], ["Bat", *ROW[1:-1], ""]]
    creatures, err = imported(cli, tmp_path, "\n".join(map(",".join, rows)), status=1)
    assert [c.name for c in creatures] == ["Rat"]
    assert "row 3: `morale` has no value" in err


def test_a_missing_column_is_one_message(cli, tmp_path):
    text = "\n".join(",".join(row[:-1]) for row in (HEADER, ROW, ROW))
    assert imported(cli, tmp_path, text, status=1)[1].count("error[") == 1


@pytest.mark.parametrize(
    ("cell", "hd"),
    [
        ("01-Jan", "1-1"),
        ("1/1/2026", "1-1"),
        ("46023", "1-1"),
        ("2-Jan", None),
        ("2026-02-01", None),
        ("01/02", None),
    ],
)
def test_dates_in_csv(cli, tmp_path, cell, hd):
    text = f"{','.join(HEADER)}\nRat,{cell},{','.join(ROW[2:])}"
    creatures, err = imported(cli, tmp_path, text, status=0 if hd else 1)
    assert [c.hd.canonical for c in creatures] == [hd] * bool(hd)
    assert err.count("[date-for-hd]") == err.count("-->") == 1


def test_a_date_for_the_number_appearing(cli, tmp_path):
    text = f"{','.join(HEADER)},No. Appearing\n{','.join(ROW)},01-Jun"
    assert "into a date" in imported(cli, tmp_path, text, status=1)[1]


def test_xlsx(cli, tmp_path):
    workbook = Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("Beasts")
    hit_dice = [datetime.date(2026, 1, 1), 0.5, datetime.datetime(2026, 1, 2), "=1+1"]
    for row in [
        ["Title"],
        [],
        HEADER,
        *([f"R{n}", hd, "Lt", 2, -1.0, "S", 9, 7] for n, hd in enumerate(hit_dice)),
    ]:
        sheet.append(row)
    workbook.save(tmp_path / "in.xlsx")
    creatures, err = imported(cli, tmp_path, None, status=1, name="in.xlsx")
    assert [c.hd.canonical for c in creatures] == ["1-1", "1/2"]
    assert "row 6: the spreadsheet" in err
    assert "1/2 or 2-1 or 1-2" in err
    assert "row 7: `hd` is a formula" in err
    assert "`Sheet` has no table" in err


def test_nothing_is_overwritten_unasked(cli, tmp_path):
    file = (
        make_book(tmp_path / "b", {"creatures/old/RAT.yml": creature()}) / "creatures/old/RAT.yml"
    )
    assert "file-exists" in imported(cli, tmp_path, RAT_LINE, status=1)[1]
    assert file.read_text() == creature()
    cli("import", "in.txt", "--into", "b", "--force")
    assert "unchanged" in imported(cli, tmp_path, RAT_LINE)[1]
    assert "--force" in cli("export", "--format", "csv", "--out", "in.txt", status=2).err
    assert (tmp_path / "in.txt").read_text() == RAT_LINE


AWKWARD = ["=1+1", "+2", "-x", "@a", "'=a", "1984", "No", 'a "b", c; d', "_x000D_", "Ωμέγα: #1"]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("awkward", [False, True])
def test_round_trip(cli, tmp_path, kind, awkward):
    files = {
        f"creatures/C_{n}.yaml": creature(
            name, hd="1-1", str=2, agl=-1, description=f"{name}\n\n- b", habitat=["=x"]
        )
        for n, name in enumerate(AWKWARD)
    }
    book = make_book(tmp_path / "a", files) if awkward else ROOT
    cli("export", "--book", book, "--format", kind, "--out", f"t.{kind}")
    creatures, err = imported(cli, tmp_path, None, name=f"t.{kind}")
    assert creatures == list(load_book(book).creatures.values())
    assert "-->" not in err
    if kind == "xlsx":
        assert {c.data_type for row in load_workbook("t.xlsx").active for c in row} == {"s", "n"}
    elif kind == "csv":
        cells = [
            c for row in csv.reader((tmp_path / "t.csv").open(encoding="utf-8-sig")) for c in row
        ]
        assert all(c.lstrip("-").isdigit() for c in cells if c.startswith(("=", "+", "-", "@")))


def test_json_and_markdown(cli, tmp_path):
    make_book(
        tmp_path,
        {"creatures/a.yaml": creature("<b>|[x](y)", description="<img src=x> ![a](b) *it*")},
    )
    assert json.loads(cli("export", "--format", "json").out)["creatures"][0]["name"] == "<b>|[x](y)"
    html = MarkdownIt().enable("table").render(cli("export", "--format", "markdown").out)
    assert "<em>it</em>" in html
    assert "<td>Champion</td>" in html
    assert not any(tag in html for tag in ("<b>", "<img", "<a "))


@given(st.text(min_size=1, max_size=30), st.text(max_size=60))
def test_whatever_is_read_can_be_written(name, description):
    given_text = json.dumps(
        {"extends": "a", "name": name, "habitat": name, "description": description},
        ensure_ascii=False,
    )
    read = document.from_bytes("a", given_text.encode(), "creature")
    assert (
        document.from_bytes("a", spelling.dump(read.values).encode(), "creature").values
        == read.values
    )
