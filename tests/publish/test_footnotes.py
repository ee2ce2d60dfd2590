"""Each footnote is printed once, with its call, wherever the pages and columns happen to break."""

import random
import re

import pypdfium2
import pytest

from tests.publish.pages import assert_legible, missing, prose
from tests.support import make_book, read_pdf, run, text_of

# Tiny pages of short lines give many breaks in little time.
STYLE = """<style>{% include "base.css.j2" %}
@page { size: 200px 200px; margin: 0; @footnote { margin-top: 6px } }
body, p, h1, .note { margin: 0; font-size: 8px; line-height: 10px; orphans: 2; widows: 2 }
section { break-before: page }
.flow { margin-bottom: 7px }
.two { columns: 2 }
p { margin-bottom: 4px }
.whole { break-inside: avoid }
.note { float: footnote; footnote-policy: line }
::footnote-call, ::footnote-marker { content: none }
a::after { content: "p" target-counter(attr(href), page) }
</style>"""


def call_with_note(name, lines):
    return f'C{name}.<span class="note">N{name}.{"<br>y" * (lines - 1)}</span>'


def random_section(seed):
    rng, notes = random.Random(seed), iter(range(999))

    def line():
        if rng.random() < 0.05:
            return f'<a href="#end{seed}"></a>'
        if rng.random() < 0.85:
            return "x"
        return call_with_note(f"{seed}n{next(notes)}", rng.randint(1, 5))

    def block():
        kind, most = ("whole", 22) if rng.random() < 0.3 else ("", 9)
        lines = (line() for _ in range(rng.randint(2, most)))
        return f'<p class="{kind}">{"<br>".join(lines)}</p>'

    def flow():
        blocks = "".join(block() for _ in range(rng.randint(1, 4)))
        return f'<div class="flow {rng.choice(["", "two", "two"])}">{blocks}</div>'

    flows = "".join(flow() for _ in range(3))
    return f'<section><h1>S{seed}.</h1>{flows}<div id="end{seed}"></div></section>'


def pages_of(folder, body):
    page = f"{STYLE}<body>{body}"
    run(
        "build", make_book(folder, {"templates/statblocks/page.html.j2": page}), "--only=statblocks"
    )
    return [page.text for page in read_pdf(folder / "build/statblocks.pdf")]


def section(number, heading, flow, *paragraphs):
    """A paragraph has a sign for each line: a digit calls a note with that many lines."""
    notes = iter(range(99))

    def line(sign):
        if sign == "x":
            return sign
        return call_with_note(f"{number}n{next(notes)}", int(sign))

    blocks = "".join(
        f'<p class="{"whole" if text[0] == "[" else ""}">'
        f"{'<br>'.join(map(line, text.strip('[]')))}</p>"
        for text in paragraphs
    )
    return (
        f'<section><h1 style="height: {heading}px">S{number}.</h1>'
        f'<div class="flow {flow}">{blocks}</div></section>'
    )


def test_no_footnote_is_lost_repeated_or_left_for_the_next_chapter(tmp_path):
    """Without one mend or another, WeasyPrint gets each of these sections wrong."""
    body = section(1, 81, "one", "98xxxxxxx")
    body += section(2, 42, "two", "[x8x]", "85")
    body += section(3, 97, "two", "xxxx52xxxxxx", "[xxxx8]", "57")
    body += "".join(map(random_section, (9, 11, 18, 28)))
    pages = pages_of(tmp_path, body)
    called, printed, chapter = [], [], None
    for page in pages:
        chapter = (re.findall(r"S(\d+)\.", page) or [chapter])[0]
        called += re.findall(r"C(\d+n\d+)\.", page)
        for note in re.findall(r"N(\d+n\d+)\.", page):
            assert note in called and note.split("n")[0] == chapter
            printed.append(note)
    assert printed == called == re.findall(r"C(\d+n\d+)\.", body)
    assert "".join(pages).count("x") == len(re.findall(r">x(?=<)", body))


def test_a_footnote_under_columns_is_on_the_page_of_its_call(tmp_path):
    pages = pages_of(tmp_path, random_section(0) + random_section(2))
    called = [re.findall(r"C(\d+n\d+)\.", page) for page in pages]
    assert any(called) and called == [re.findall(r"N(\d+n\d+)\.", page) for page in pages]


@pytest.mark.parametrize("note", ["", '<span class="note">N</span>'])
def test_columns_start_under_their_heading_if_the_first_has_room(tmp_path, note):
    """The tall block fits neither column of the first page."""
    tall = f'<p class="whole">{"y<br>" * 19}</p>'
    body = "".join(
        f'<section><h1 style="height: {height}px">Title</h1>'
        f'<div class="flow two"><p>First{note}<br>x</p>{after}</div></section>'
        for height in range(20, 30)
        for after in (tall, "<p>x<br>x</p>" * 20)
    )
    openings = [page for page in pages_of(tmp_path, body) if "Title" in page]
    assert ["First" in page for page in openings] == [True] * 20


@pytest.mark.parametrize("design", ["standard", "classic"])
def test_long_footnotes_are_whole_and_leave_room_for_the_text(tmp_path, design):
    notes = {"a": 1900, "b": 1900, "c": 1900, "d": 6000}
    chapter = f"# Notes\n\n{prose('s', 900)}[^a] And[^b] so[^c] on.[^d] {prose('t', 900)}\n\n"
    chapter += "\n".join(f"[^{label}]: {prose(label, size)}" for label, size in notes.items())
    settings = f"design: {design}\npaper: half-letter\ncontents: [chapters/a.md]"
    book = make_book(tmp_path, {"chapters/a.md": chapter}, settings)
    assert re.findall(r"warning\[(.*)]", run("build", book, "--only=bestiary").err) == [
        "long-footnote"
    ]
    pdf = book / "build/bestiary.pdf"
    words = " ".join(prose(label, size) for label, size in notes.items())
    assert not missing(words, text_of(pdf))
    assert len(read_pdf(pdf)) <= 7
    assert_legible(pdf)


def test_a_footnote_typed_on_several_lines_runs_on(tmp_path):
    chapter = "# Tides\n\nSalt.[^a]\n\n[^a]: It is\n    dearer   than\n    pepper.\n"
    book = make_book(tmp_path, {"chapters/a.md": chapter}, "contents: [chapters/a.md]")
    run("build", book, "--only=bestiary")
    [page] = pypdfium2.PdfDocument((book / "build/bestiary.pdf").read_bytes())
    assert "It is dearer than pepper." in page.get_textpage().get_text_range()
