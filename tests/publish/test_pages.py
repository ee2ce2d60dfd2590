"""The printed products, read back from their PDFs."""

import random
import re

import pikepdf
import pytest

from tests.publish import pages
from tests.publish.markup import site_pages
from tests.publish.pages import PDFS, assert_legible, missing, png, words_of
from tests.publish.printed import build
from tests.support import RAT, ROOT, creature, make_book, read_pdf, squeezed, text_of

POINTS = {"letter": (612, 792), "a4": (595, 842), "a5": (420, 595), "6x9": (432, 648)}
POINTS["half-letter"] = (396, 612)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("shipped")
    ran = build(ROOT, "--out", out)
    assert ran.err == ""
    assert sorted(re.findall(r"(\w+)\.pdf", ran.out)) == sorted(PDFS)
    return out


def test_the_shipped_book_is_whole(built, shipped):
    text = {name: text_of(built / f"{name}.pdf") for name in PDFS}
    for one in shipped.creatures.values():
        traits = " ".join(trait.text for trait in one.special + one.proficiencies)
        for name, expected in {
            "bestiary": [one.appearance, one.description, one.habit, traits],
            "cards": [one.habit, *(trait.text for trait in one.traits if not trait.in_library)],
            "statblocks": [traits],
            "handouts": [one.appearance],
            "odds": [],
        }.items():
            assert not missing(words_of(" ".join([one.name, *expected])), text[name]), name
        assert (
            squeezed(one.statline.split("Special")[0].split("AC:")[1]).replace("-", "−")
            in text["bestiary"]
        )
    assert not [name for name in PDFS if re.search(r"(Str|Agl|d6)-\d", text[name])]


@pytest.mark.parametrize("name", PDFS)
def test_each_shipped_product_is_fit_to_print(built, name):
    path = built / f"{name}.pdf"
    assert_legible(path)
    fonts = pages.fonts_of(path)
    assert fonts and all(fonts.values())
    assert all(re.search("(?i)book-(serif|sans)", font) for font in fonts), "a system font"
    with pikepdf.open(path) as pdf:
        assert str(pdf.docinfo.Title).startswith("Beasts of the Long Ebb")
        assert (pdf.docinfo.Author, pdf.Root.Lang) == ("The jorune contributors", "en")


def test_the_bestiary_can_be_found_around(built, shipped):
    read = read_pdf(built / "bestiary.pdf")
    with pikepdf.open(built / "bestiary.pdf") as pdf, pdf.open_outline() as outline:
        assert pdf.Root.MarkInfo.Marked and "/StructTreeRoot" in pdf.Root
        items = [item for chapter in outline.root for item in (chapter, *chapter.children)]
        marks = {item.title: pikepdf.Page(item.destination[0]).index for item in items}
        links = {str(link.Dest) for link in pdf.pages[1].Annots if "/Dest" in link}
    assert {chapter.title for chapter in shipped.chapters} < marks.keys()
    for one in shipped.creatures.values():
        name, page = squeezed(one.name), marks[one.name]
        assert re.search(f"{name}(Nuisance|Hazard|Menace|Killer|Terror)?HD", read[page].text)
        assert re.search(rf"{name}\.*{page + 1}(?!\d)", read[1].text)
        assert f"creature-{one.id}" in links


def test_the_shipped_rules_leave_no_stray_lines_on_a_second_page(built):
    read = read_pdf(built / "bestiary.pdf")
    (page,) = (page.text for page in read if "Whattheoddsassume" in page.text)
    assert "Thestab." in page and "theleadisseizedandfightsalone" in page
    assert page.index("Whattheoddsassume") < page.rindex("countsasawin")


def test_the_printed_odds_are_the_engines(built):
    text = text_of(built / "odds.pdf")
    assert "Youwin2.75.49.715.923.933.644.455.666.476.184.190.394.6" in text
    assert "Advantage:higherof2d610097.288.975.055.630.64.47" in text
    assert re.search(r"SabreToothTiger<1>991\.3397[\d.]{3}23773\.6", text)
    last = read_pdf(built / "odds.pdf")[-1].text
    assert "LotFP" in last and "Tiger" not in last
    assert "sumplus-fourbest-rollbest-diebest-plus-one" in last


def test_players_see_no_gm_figures(built, shipped):
    text = text_of(built / "handouts.pdf")
    assert not re.search(r"%|HD|ML\d|Habit", text)
    for one in shipped.creatures.values():
        assert squeezed(one.habit)[:20] not in text
        assert squeezed(one.description)[:20] not in text


@pytest.mark.parametrize(
    ("paper", "sheet", "look"),
    [
        ("letter", "letter", "--theme=colour"),
        ("a5", "a4", "--design=classic"),
        ("half-letter", "letter", "--theme=ink-saver"),
    ],
)
def test_hard_cases_lose_nothing(tmp_path, paper, sheet, look):
    book = make_book(tmp_path, pages.HARD)
    err = build(book, "--paper", paper, look).err
    assert re.findall(r"warning\[(.*)]", err) == ["card-overflow"]
    traits = " ".join(pages.TRAITS.values())
    for name, words in {
        "bestiary": [pages.DESCRIPTION, pages.HABIT, pages.APPEARANCE, traits, f"a{pages.MARKUP}z"],
        "cards": [pages.HABIT, traits],
        "statblocks": [traits],
        "handouts": [pages.APPEARANCE],
        "odds": [],
    }.items():
        path = book / "build" / f"{name}.pdf"
        names = [pages.LONG_NAME, *pages.FOREIGN, squeezed(pages.MARKUP)]
        assert not missing(" ".join(names + words), text_of(path)), name
        assert_legible(path)
        size = sorted(map(round, read_pdf(path)[0].box[2:]))
        assert tuple(size) == POINTS[paper if name == "bestiary" else sheet]
        assert all(re.search("(?i)serif|sans", font) for font in pages.fonts_of(path))
    assert len(read_pdf(book / "build/screen.pdf")) == 1


@pytest.mark.parametrize("files", [{}, {"creatures/rat.yaml": RAT}], ids=["none", "one"])
def test_the_smallest_books(tmp_path, files):
    assert build(make_book(tmp_path, files)).err == ""
    for name in PDFS:
        path = tmp_path / "build" / f"{name}.pdf"
        assert_legible(path)
        assert all(page.letters for page in read_pdf(path))
        assert ("Rat" in text_of(path)) == (bool(files) and name != "screen")


@pytest.mark.parametrize(("paper", "count"), [("6x9", 1), ("6x9", 2), ("a4", 1)])
def test_print_ready(tmp_path, paper, count):
    files = {"coarse.png": png(200, 150), "fine.png": png(1600, 1200)}
    for name in ("coarse", "fine")[:count]:
        files[f"creatures/{name}.yaml"] = creature(name, image=f"{name}.png")
    book = make_book(tmp_path, files)
    err = build(book, "--only", "bestiary", "--paper", paper, "--print-ready").err
    assert err.count("low-resolution") == 1 and "coarse.yaml:9:" in err
    path, (width, height) = book / "build/bestiary.pdf", POINTS[paper]
    with pikepdf.open(path) as pdf:
        assert len(pdf.pages) % 2 == 0
        for page in pdf.pages:
            assert [round(side) for side in page.TrimBox] == [0, 0, width, height]
            assert [round(side) for side in page.BleedBox] == [-9, -9, width + 9, height + 9]
    assert_legible(path, margin=9 + 36)
    verso, recto = (min(box[0] for _, box, _ in page.letters) for page in read_pdf(path)[1:3])
    assert recto - verso > 15


@pytest.mark.parametrize("letters", [400, 1500, 2600])
def test_the_rules_are_whole_wherever_their_columns_break(tmp_path, letters):
    make_book(tmp_path, {}, f"introduction: {pages.prose('i', letters)}")
    build(tmp_path, "--only", "bestiary")
    rules = site_pages(tmp_path)["rules.html"].select_one("#in-full").get_text()
    assert len(rules) > 3000
    # Without the running heads, page numbers and list markers, which come between its lines.
    printed = "".join(
        page.text_in(0, 50, 612, 742) for page in read_pdf(tmp_path / "build/bestiary.pdf")
    )
    assert re.sub("[^a-z]", "", rules) in re.sub("[^a-z]", "", printed)
    assert_legible(tmp_path / "build/bestiary.pdf")


def test_tonights_set(tmp_path):
    ask = "--creatures", "giant-python", "--habitat", "glass steppe"
    build(ROOT, "--only", "statblocks", *ask, "--out", tmp_path)
    text = text_of(tmp_path / "statblocks.pdf")
    assert "GiantPython" in text and "SabreToothTiger" in text and "AnchorEel" not in text
    assert [path.name for path in tmp_path.glob("*.pdf")] == ["statblocks.pdf"]
    err = build(ROOT, "--creatures", "giant-pyton", "--out", tmp_path, status=2).err
    assert "did you mean `giant-python`" in err


@pytest.mark.parametrize(("paper", "design"), [("a5", "standard"), ("a4", "classic")])
def test_entries_of_every_length_break_well(tmp_path, paper, design):
    rng, files, texts = random.Random(paper), {"tall.png": png(30, 50), "wide.png": png(50, 20)}, {}
    for letter in "abcdefghijklmn":
        lengths = {"description": 4000, "appearance": 300, "habit": 500, "image_credit": 100}
        prose = {k: pages.prose(letter + k[:2], rng.randint(1, n)) for k, n in lengths.items()}
        image = rng.choice(["tall.png", "wide.png", None])
        if not image:
            del prose["image_credit"]
        texts[letter], keys = prose, {"image": image} if image else {}
        files[f"creatures/{letter}.yaml"] = creature(f"Beast {letter}", **prose, **keys)
    build(
        make_book(tmp_path, files),
        "--only",
        "bestiary",
        "--paper",
        paper,
        "--design",
        design,
    )
    assert_legible(tmp_path / "build/bestiary.pdf")
    read = read_pdf(tmp_path / "build/bestiary.pdf")
    whole = "".join(page.text for page in read)
    for letter, prose in texts.items():
        assert not missing(" ".join(prose.values()), whole)
        start = next(page for page in read if re.search(rf"Beast{letter}\w*HD1A", page.text))
        first = start.text
        assert first.count(f"Beast{letter}") == 1, "the name is printed once"
        assert f"{letter}ap0" in first or f"{letter}im0" in first, "a statblock is stranded"
        # To move it whole from higher up would leave more than a third of the page empty.
        starts_low = f"Beast{letter}" in start.text_in(0, 0, 999, start.box[3] / 3)
        if sum(map(len, prose.values())) < 1500 and starts_low:
            assert not missing(" ".join(prose.values()), first), "a short entry is split"
