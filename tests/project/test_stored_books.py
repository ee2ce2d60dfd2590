"""Books stored with a release open whole in every later one. Never edit `tests/books/`."""

import shutil

import pytest

from jorune import load_book
from tests.publish.pages import PDFS, assert_legible, missing, words_of
from tests.support import ROOT, run, text_of

COPIES = ROOT / "tests/books/format-1-templates"


def test_a_book_of_format_1_opens_whole(tmp_path):
    book = ROOT / "tests/books/format-1"
    run("validate", "--strict", book)
    run("build", book, "--out", tmp_path)
    words = "TheStoredBook Quiteround Itrolls Owntemplate:half Withinreason Scout"
    assert not missing(words, text_of(tmp_path / "bestiary.pdf"))
    half = run("show", "half", "--book", book, "--format", "json").json
    assert half["statline"].startswith("Half Beast HD1/2 AC:Med Str+1 Agl-1 Sz:S Mv9 ML8")


@pytest.mark.parametrize(
    "copied",
    ["**/*", "macros.html.j2", "*/page.html.j2", "**/*.css.j2", "*/[!p]*.html.j2"],
    ids=["all", "macros", "pages", "styles", "parts"],
)
def test_copies_of_the_released_templates_still_print_everything(tmp_path, copied):
    book = shutil.copytree(COPIES, tmp_path / "book")
    kept = set((book / "templates").glob(copied))
    for file in set((book / "templates").rglob("*.*")) - kept:
        file.unlink()
    run("validate", "--strict", book)
    assert run("build", book).err == ""
    text = {name: text_of(book / f"build/{name}.pdf") for name in PDFS}
    for one in load_book(book).creatures.values():
        assert not missing(words_of(f"{one.name} {one.description} {one.habit}"), text["bestiary"])
        assert not missing(words_of(f"{one.name} {one.habit}"), text["cards"])
        assert one.name in (book / f"build/site/creatures/{one.id}.html").read_text("utf-8")
    parts = "Anopening Contents Howtoreadanentry Grappling Encounters Indexbydanger"
    assert not missing(parts, text["bestiary"])
    for name in PDFS:
        assert_legible(book / f"build/{name}.pdf")
