"""Remembered lines must print just as those that are measured afresh."""

import re
import sys

from jorune.load.fonts import shipped_faces
from jorune.typeset.weasy.lines import TEXT_PROPERTIES
from tests.support import make_book, run

SOURCE = """
import inspect
import jorune.typeset.weasy.loading
from weasyprint.text import line_break as b
readers = b.line_size, b.first_line_metrics, b.Layout, b.create_layout, b.split_first_line
print(*map(inspect.getsource, [*readers, b.get_font_description]))
"""
# One process prints each book in turn, as a worker of the preview does.
IN_TURN = """
import asyncio, hashlib, sys
from pathlib import Path
from jorune.build_request import BuildRequest
from jorune.publish.build.plan import make
from jorune.jobs.runner import CachedRunner
from jorune.typeset.weasy import lines
lines.MOST_LETTERS = int(sys.argv[1])
for folder in sys.argv[2:]:
    edition = BuildRequest(Path(folder)).edition()[0]
    _, made = asyncio.run(make(edition, {"statblocks": None}, CachedRunner()))
    print(hashlib.sha256(made["statblocks"].files["statblocks.pdf"]).hexdigest())
"""
STYLES = [
    "",
    "font-weight: 700",
    "font-size: 11pt",
    "letter-spacing: 1pt",
    "text-align: justify; hyphens: auto",
    "text-decoration: underline",
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    "max-lines: 1; block-ellipsis: auto",
]
WORDS = "Go on by the interminable causeway to the old mill at dusk."


def test_every_property_that_breaks_a_line_tells_styles_apart():
    source = run("-X", "utf8", "-c", SOURCE, command=[sys.executable]).out
    assert set(re.findall(r"style\['(\w+)'\]", source)) == set(TEXT_PROPERTIES)


def test_the_same_words_in_other_styles_widths_and_fonts(tmp_path):
    paragraphs = "".join(
        f'<p lang="en" style="width: {width}pt; {style}">{WORDS}</p>'
        for style in [*STYLES, ""]
        for width in (90, 120)
    )
    sheet = '{% include "base.css.j2" %} p:last-child::first-line { font-size: 14pt }'
    page = {"templates/statblocks/page.html.j2": f"<style>{sheet}</style>{paragraphs}"}
    books = [
        make_book(
            tmp_path / name,
            page | {"own.ttf": face.file.read_bytes()},
            "fonts: {display: [own.ttf]}",
        )
        for name, face in (("first", shipped_faces()[0]), ("second", shipped_faces()[-1]))
    ]
    afresh, remembered = (
        run("-c", IN_TURN, most, *books, *books, command=[sys.executable]).out.split()
        for most in ("-1", "100")
    )
    assert remembered == afresh
    assert afresh[0] != afresh[1] and afresh[:2] == afresh[2:]
