"""A background, an ornament and a font for headings, with no style sheet."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from jorune.load.fonts import shipped_faces
from tests.publish.markup import site_pages
from tests.publish.pages import assert_legible, box_of, png
from tests.publish.printed import build
from tests.support import creature, make_book, read_pdf

PAPER, GREEN = (240, 220, 170), (0, 120, 0)


def cut_out():
    picture, stream = Image.new("RGBA", (1500, 1500)), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((0, 0, 1500, 1500), GREEN)
    picture.save(stream, "PNG")
    return stream.getvalue()


def zine(folder, paper, settings=""):
    files = {
        "paper.png": paper,
        "disc.png": cut_out(),
        "a.md": "# Title\n\nSome words.\n\n![](disc.png){width=2in}",
    }
    keys = "paper: 6x9\ncontents: [cover, a.md]\nlook: {background: paper.png}\n"
    return make_book(folder, files, keys + settings)


def pixel(path, number, x, y):
    picture = pypdfium2.PdfDocument(path.read_bytes())[number].render().to_pil().convert("RGB")
    return picture.getpixel((int(x * (picture.width - 1)), int(y * (picture.height - 1))))


def test_a_printers_pages_have_the_background_to_the_bleed_and_behind_a_cut_out(tmp_path):
    book = zine(tmp_path, png(1875, 2775, PAPER))
    ran = build(book, "--printer=lulu", "--binding=saddle")
    path = book / "build/interior.pdf"
    left, top, _, _ = box_of(path, 1, GREEN)
    assert ran.err == "" and len(read_pdf(path)) == 4
    for number, x, y in (0, 0, 0), (1, 0, 0), (1, 1, 1), (1, left + 0.01, top + 0.01), (3, 1, 1):
        assert pixel(path, number, x, y) == pytest.approx(PAPER, abs=4)


def test_a_coarse_background_is_named_and_fails_the_preflight(tmp_path):
    ran = build(zine(tmp_path, png(625, 925, PAPER)), "--printer=lulu", "--binding=saddle")
    assert "prints at 100 ppi" in ran.err and "paper.png" in ran.err and "MEND" in ran.out


@pytest.mark.parametrize("design", ["standard", "classic"])
def test_text_stays_legible_on_a_dark_background(tmp_path, design):
    book = zine(tmp_path, png(600, 900, (30, 20, 20)), f"design: {design}")
    build(book, "--only=bestiary")
    assert_legible(book / "build/bestiary.pdf")
    assert max(pixel(book / "build/bestiary.pdf", 1, 0, 0.5)) < 90


def test_the_ink_saver_drops_the_background(tmp_path):
    book = zine(tmp_path, png(600, 900, PAPER), "theme: ink-saver")
    build(book, "--only=bestiary")
    assert pixel(book / "build/bestiary.pdf", 1, 0, 0.5) == (255, 255, 255)


def fonts_by_word(path):
    found = {}
    for page in pypdfium2.PdfDocument(path.read_bytes()):
        text = page.get_textpage()
        for part in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=text):
            for word in part.extract().split():
                found.setdefault(word, part.get_font().get_base_name())
    return found


@pytest.mark.parametrize("design", ["standard", "classic"])
def test_the_headings_font_sets_titles_and_names_alone_over_the_ornament(tmp_path, design):
    files = {
        "own.ttf": shipped_faces()[1].file.read_bytes(),
        "rule.png": png(900, 60, GREEN),
        "creatures/eel.yaml": creature("Eel"),
        "a.md": "# Title\n\n## Section\n\nWords\n\n![[eel]]",
    }
    look = "fonts: {headings: [own.ttf]}\nlook: {ornament: rule.png}"
    book = make_book(tmp_path, files, f"contents: [a.md]\ndesign: {design}\n{look}")
    build(book, "--only=bestiary,cards")
    for product, wanted in ("bestiary", {"Title", "Section", "Eel"}), ("cards", {"Eel"}):
        fonts = fonts_by_word(book / f"build/{product}.pdf")
        special = {word for word, font in fonts.items() if "headings" in font}
        assert special == wanted if product == "bestiary" else wanted <= special
        assert not special & {"hp", "HD", "Wound"}
    assert box_of(book / "build/bestiary.pdf", 0, GREEN)[1] < 0.2
    assert site_pages(book)["chapters/a.html"].select("h1 img.ornament")
