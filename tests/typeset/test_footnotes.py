"""Each footnote is printed once, with its call, wherever the pages and columns happen to break."""

import random
import re

import pypdfium2
import pytest

from tests.publish.pages import assert_legible, missing, prose
from tests.publish.printed import build
from tests.support import make_book, read_pdf, text_of


def crowded_chapter(number):
    rng, notes, text = random.Random(number), [], [f"# S{number}."]
    for _ in range(14):
        names = [f"{number}n{len(notes) + n}" for n in range(rng.choice([0, 1, 1, 3]))]
        notes += [f"[^{name}]: N{name}. {'note ' * rng.randint(1, 70)}" for name in names]
        text.append("".join(f"{'word ' * rng.randint(1, 30)}C{x}.[^{x}] " for x in names) + "End.")
    return "\n\n".join([*text, *notes])


@pytest.mark.parametrize("design", ["standard", "classic"])
def test_no_footnote_is_lost_repeated_early_or_left_for_the_next_chapter(tmp_path, design):
    files = {f"c{n}.md": crowded_chapter(n) for n in range(3)}
    settings = f"design: {design}\npaper: a5\ncontents: [{', '.join(files)}]"
    assert build(make_book(tmp_path, files, settings), "--only=bestiary").err == ""
    called, printed, with_their_calls = [], [], 0
    for page in read_pdf(tmp_path / "build/bestiary.pdf"):
        assert called == printed or not re.search(r"S\d\.word", page.text)
        calls, notes = (re.findall(rf"{sign}(\d+n\d+)\.", page.text) for sign in "CN")
        called, printed = called + calls, printed + notes
        assert printed == called[: len(printed)]
        with_their_calls += len(set(calls) & set(notes))
    assert printed == called == re.findall(r"C(\d+n\d+)\.", "".join(files.values()))
    assert with_their_calls >= 0.95 * len(called)


@pytest.mark.parametrize("design", ["standard", "classic"])
def test_long_footnotes_are_whole_and_leave_room_for_the_text(tmp_path, design):
    notes = {"a": 1900, "b": 1900, "c": 1900, "d": 6000}
    chapter = f"# Notes\n\n{prose('s', 900)}[^a] And[^b] so[^c] on.[^d] {prose('t', 900)}\n\n"
    chapter += "\n".join(f"[^{label}]: {prose(label, size)}" for label, size in notes.items())
    settings = f"design: {design}\npaper: half-letter\ncontents: [chapters/a.md]"
    book = make_book(tmp_path, {"chapters/a.md": chapter}, settings)
    assert re.findall(r"warning\[(.*)]", build(book, "--only=bestiary").err) == ["long-footnote"]
    pdf = book / "build/bestiary.pdf"
    words = " ".join(prose(label, size) for label, size in notes.items())
    assert not missing(words, text_of(pdf))
    assert len(read_pdf(pdf)) <= 7
    assert_legible(pdf)


def test_a_footnote_typed_on_several_lines_runs_on(tmp_path):
    chapter = "# Tides\n\nSalt.[^a]\n\n[^a]: It is\n    dearer   than\n    pepper.\n"
    book = make_book(tmp_path, {"chapters/a.md": chapter}, "contents: [chapters/a.md]")
    build(book, "--only=bestiary")
    [page] = pypdfium2.PdfDocument((book / "build/bestiary.pdf").read_bytes())
    assert "It is dearer than pepper." in page.get_textpage().get_text_range()
