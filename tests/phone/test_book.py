"""What the site gives the phone's page, and how the rest of it leads there."""

import json
import re
from urllib.parse import unquote

import pytest

from jorune.jobs import cache
from jorune.model.pyodide import CDN
from jorune.publish.views.phone_book import dice_in
from jorune.text.numbers import rough
from tests.publish.markup import document, site_pages
from tests.publish.printed import build, html_pages
from tests.support import ROOT


def given(pages):
    return json.loads(pages["table-book.js"].removeprefix("export default ").removesuffix(";\n"))


def test_only_this_page_loads_the_runtime_and_no_party_is_in_the_site(book):
    pages = html_pages(book, "site", "--party", "two", "--fight", "rat", "boa")
    assert [name for name, text in pages.items() if CDN in text] == ["table-book.js"]
    assert [name for name, text in pages.items() if "table.js" in text] == ["table.html"]
    assert "Bruna" not in "".join(pages.values())


def test_the_note_on_an_estimate_is_the_papers(book):
    words = given(html_pages(book, "site"))["phrases"]
    assert "an estimate from 2,500 sample fights" in words["estimate.note"]


def test_a_site_is_built_again_when_only_the_pages_script_has_changed(tmp_path, monkeypatch):
    (script := tmp_path / "phone/bundle/table.js").parent.mkdir(parents=True)
    monkeypatch.setattr(cache, "PACKAGE", tmp_path)
    monkeypatch.setattr(cache, "_program", cache._program.__wrapped__)
    script.write_text("old")
    before = cache.fingerprint("site")
    script.write_text("new")
    assert cache.fingerprint("site") != before


def test_a_folder_that_is_not_our_pyodide_is_refused(book):
    assert "npm install pyodide@" in build(book, "--pyodide", book, status=2).err


def test_every_creature_row_and_fight_has_a_plain_link_that_runs_it(book):
    def links(page):
        return [unquote(one["href"]).removeprefix("../table.html#") for one in page.select(".run")]

    pages, rooms = site_pages(book), [x["id"] for x in given(html_pages(book, "site"))["rooms"]]
    for id in "boa", "rat", "stilt", "ghost":
        assert links(pages[f"creatures/{id}.html"]) == [f"foe={id}"]
    assert len(rooms) == 2
    fights = [f"room={id}" for id in rooms]
    assert links(pages["chapters/mill.html"]) == [*fights, *fights, "meet=rat", "roll=Fen"]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("3", [0, 1, 3]),
        ("d6", [1, 6, 0]),
        ("2D4 − 1 (4d4 in lair)", [2, 4, -1]),
        ("2–8", [2, 4, 0]),
        ("3 to 7", [1, 5, 2]),
        ("1d6 × 10", None),
        ("1 or 2", None),
        ("a few", None),
    ],
)
def test_the_number_met_is_rolled_only_if_it_is_plain(text, dice):
    assert dice_in(text) == dice


def test_a_sheet_with_one_creature_in_two_fights_has_each_anchor_once_and_a_code_for_each(book):
    sheet = document(book, "session", "--party", "two", "--fight", "boa", "--fight", "boa", "rat")
    ids = [one["id"] for one in sheet.select("[id]")]
    assert "creature-boa" in ids and len(ids) == len(set(ids))
    assert len({one["href"] for one in sheet.select(".scan a")}) == 2


def test_a_rough_figure_has_one_mark():
    assert [rough(x, "≈") for x in ("<0,1", ">99.9", "12")] == ["≈0", "≈100", "≈12"]


def test_no_french_word_that_elides_comes_before_a_name():
    text = " ".join((ROOT / "src/jorune/text/locales/fr/table.yaml").read_text("utf-8").split())
    assert not re.findall(r"\b(?:de|que|le|la) \{(?:who|whom|names?|trait|party)}", text)
