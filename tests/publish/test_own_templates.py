"""What a book's own templates may name, and what having them must not change."""

import pytest

from tests.publish.printed import build, html_pages
from tests.support import RAT, ROOT, make_book

ENTRY = "templates/bestiary/entry.html.j2"
RATS = {"creatures/rat.yaml": RAT + "habitat: [Barn]\n"}


def test_a_name_that_we_do_not_supply_is_false_in_a_condition(tmp_path):
    own = "[{% if dangers or creature.danger %}some{% elif not nothing %}none{% endif %}]"
    assert "[none]" in html_pages(make_book(tmp_path, RATS | {ENTRY: own}), "bestiary")["bestiary"]


@pytest.mark.parametrize(
    ("line", "name", "advice"),
    [
        ("{{ creature.danger.word }}", "danger", "`creature.rating.word`"),
        ("{% if creature.danger.word %}{% endif %}", "danger", "`creature.rating.word`"),
        ("{% for band in dangers %}{% endfor %}", "dangers", "`pieces/key.html.j2`"),
        ("{{ encounters[0].title }}", "encounters", "`encounter_tables`"),
        ('{% include "bestiary/front.html.j2" %}', "bestiary/front.html.j2", "bestiary/parts/"),
        ("{{ creature.nmae }}", "nmae", "mend the book's template"),
    ],
)
def test_printing_what_is_not_there_names_it_and_what_to_use(tmp_path, line, name, advice):
    book = make_book(tmp_path, RATS | {ENTRY: f"\n{line}"})
    err = " ".join(build(book, "--only=bestiary", status=1).err.split())
    assert f"`{name}`" in err and advice in err and "entry.html.j2:2" in err


@pytest.mark.parametrize("product", ["site", "screen"])
def test_a_harmless_edit_to_the_macros_changes_no_page(tmp_path, product):
    macros = (ROOT / "templates/macros.html.j2").read_text("utf-8")
    edited = {"templates/macros.html.j2": macros.replace('"pieces/entry.', '"pieces/" ~ "entry.')}
    usual, own = (make_book(tmp_path / x, RATS | more) for x, more in (("a", {}), ("b", edited)))
    assert html_pages(own, product) == html_pages(usual, product)
