"""Books stored with a release open whole in every later one."""

import re
import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.publish.pages import PDFS, assert_legible, missing
from tests.publish.printed import build, run_in_process
from tests.support import ROOT, text_of

RELEASE = "2de1c26"


def test_a_book_of_format_1_opens_whole(tmp_path):
    book = ROOT / "tests/books/format-1"
    run_in_process("validate", "--strict", book)
    build(book, "--out", tmp_path)
    words = "TheStoredBook Quiteround Itrolls Owntemplate:half Withinreason Scout"
    assert not missing(words, text_of(tmp_path / "bestiary.pdf"))
    half = run_in_process("show", "half", "--book", book, "--format", "json").json
    assert half["statline"].startswith("Half Beast HD1/2 AC:Med Str+1 Agl-1 Sz:S Mv9 ML8")


def lay_the_releases_templates_over(book):
    command = ["git", "-C", ROOT, "archive", "--format=zip", RELEASE, "templates"]
    if not (ROOT / ".git").exists() or (ROOT / ".git/shallow").exists():
        pytest.skip("this copy of the repository has no history")
    ZipFile(BytesIO(subprocess.check_output(command))).extractall(book)


@pytest.mark.parametrize("has_every_template", [False, True], ids=["design", "all"])
def test_a_book_with_chapters_opens_whole(tmp_path, has_every_template):
    book = shutil.copytree(ROOT / "tests/books/format-1-chapters", tmp_path / "book")
    if has_every_template:
        lay_the_releases_templates_over(book)
    ran = build(book, "--party", "punt", "--creatures", "eel,elver x2,warden")
    # With every template copied, those that are withdrawn or that the design replaces are unused.
    assert set(re.findall(r"warning\[(.*)]", ran.err)) <= {"skipped-file"}
    assert ("front.html.j2" in ran.err and "bestiary/parts/" in ran.err) == has_every_template
    assert ("table.html.j2" in ran.err and "phone.html.j2" in ran.err) == has_every_template
    assert has_every_template or ran.err == ""
    text = {name: text_of(book / f"build/{name}.pdf") for name in [*PDFS, "session"]}
    words = """TheSecondStoredBook Anopening Inhalt Geschöpfe Eigenart Rolleleventohit Thecauseway
        Drawnforthisbook itsyoung 2*d6 >50% Thetidecomesintwice -2tohit Followthestakes withapole
        2.Abittern 7.Aheron Greymud Nopolehastouched Awholepage Aswallowedring Elver HiddenWarden
        Wordsfortheback"""
    assert not missing(words, text["bestiary"])
    assert "Notforreaders" not in text["bestiary"] and "Northis" not in text["bestiary"]
    assert not missing("Poler Lookout Elver2 Blowsslideoffit", text["cards"])
    assert not missing("ThePunt FenEel 2×Elver", text["session"])
    assert "Warden" not in text["handouts"]
    pools = (book / "build/site/chapters/deep-pools.html").read_text("utf-8")
    assert 'id="chapter-deep-pools_2-soundings"' in pools
    assert "chapters/fen.html#chapter-fen_2-going-in" in pools
    assert_legible(book / "build/bestiary.pdf")
