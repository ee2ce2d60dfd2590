"""Prose prints as typed, the same in the book, on the cards and in the site."""

import html
import re

import pytest

from jorune.load.fonts import shipped_faces
from tests.publish.pages import assert_legible, missing
from tests.publish.printed import build
from tests.support import creature, make_book, squeezed, text_of

NINE_COLUMNS = "\n".join(
    "|" + "|".join(cells) + "|"
    for cells in (
        [f"Heading{n}" for n in range(9)],
        ["---"] * 9,
        [f"Contents{n}" for n in range(9)],
    )
)
SETTINGS = "paper: a5\ncards: {layout: single}"
# What is typed, and what is printed.
CASES = {
    "from-two": ("2. Flees\n3. Bites\n4. Sulks", "2.Flees3.Bites4.Sulks"),
    "skipping": ("1. Hides\n3. Spits\n6. Sings", "1.Hides3.Spits6.Sings"),
    "signs": ("Roll 2*d6 or 3*d4.\n\n>50% flee.", "Roll2*d6or3*d4.>50%flee."),
    "surplus": ("| d6 | Sign |\n|---|---|\n| 1 | Tracks | 778 |", "1Tracks778"),
    "pasted": ("• ﬁrst ﬂight\n• half‑day", "firstflight"),
    "marks": ("Was ~~mild~~ wild<br>always.", "Wasmildwildalways."),
    "wide": (NINE_COLUMNS, "Contents8"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {f"creatures/{id}.yaml": creature(id, habit=typed) for id, (typed, _) in CASES.items()}
    book = make_book(tmp_path_factory.mktemp("prose"), files, SETTINGS)
    assert "warning[overflow]" not in build(book, "--only", "bestiary,cards,site").err
    return book / "build"


@pytest.mark.parametrize("product", ["bestiary", "cards"])
def test_on_paper(built, product):
    text = text_of(built / f"{product}.pdf")
    assert [printed for _, printed in CASES.values() if printed not in text] == []
    assert not missing(" ".join(f"Heading{n} Contents{n}" for n in range(9)), text)
    assert "|" not in text and "<br>" not in text and "~" not in text
    assert_legible(built / f"{product}.pdf")


@pytest.mark.parametrize("case", CASES)
def test_on_the_web(built, case):
    page = (built / f"site/creatures/{case}.html").read_text("utf-8")
    numbered = re.sub(r'<li value="(\d+)"[^>]*>', r"\1.", page)
    assert CASES[case][1] in squeezed(html.unescape(re.sub("<.*?>", "", numbered)))


def test_a_charts_headings_keep_apart_in_a_wider_font(tmp_path):
    wide = next(f for f in shipped_faces() if f.family == "serif" and f.weight == 700)
    beast = creature("Gulper", size="L", special=["swallow", "skittish"])
    files = {"creatures/gulper.yaml": beast, "wide.ttf": wide.file.read_bytes()}
    book = make_book(tmp_path, files, "paper: a5\nfonts: {display: [wide.ttf]}")
    assert "warning[overflow]" not in build(book, "--only", "bestiary,cards").err
    for product in "bestiary", "cards":
        assert_legible(book / f"build/{product}.pdf")


def test_text_that_runs_out_sideways_is_reported(tmp_path):
    entry = '<p id="creature-{{ creature.slug }}" style="white-space: nowrap">{{ "far " * 90 }}</p>'
    files = {"creatures/rat.yaml": creature(), "templates/bestiary/entry.html.j2": entry}
    err = build(make_book(tmp_path, files), "--only", "bestiary").err
    assert "warning[overflow]" in err and "rat.yaml:1:" in err
