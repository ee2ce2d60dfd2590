"""The editor's jobs, done as an author does them."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from jorune import load_book
from tests.publish.pages import png
from tests.publish.printed import build
from tests.support import PARTY, RAT, codes, eventually, make_book, read_pdf, text_of

FILES = {
    "creatures/rat.yaml": ("# Mine.\n" + RAT + "habit: It gnaws.  # often\n").replace("\n", "\r\n"),
    "creatures/king.yaml": "extends: rat\nname: Rat King\n",
    "chapters/fen.md": "# The Fen\n\nIt is wet.\n\n![[rat]]\n",
    "parties/tuesday.yaml": PARTY,
    "templates/site/frame.html.j2": "<script>window.ran = true</script>",
}
SETTINGS = "contents: [cover, chapters/fen.md, creatures]\npaper: a5\n"


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path, FILES, SETTINGS)


def assert_accessible(page):
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page).response["violations"]
        assert [
            (x["id"], x["nodes"][0]["html"])
            for x in found
            if x["impact"] in ("serious", "critical")
        ] == []


def laid_out(page):
    expect(page.locator("#spreads")).to_have_attribute("aria-busy", "false")


def test_from_nothing_to_a_printers_files(tmp_path, editing, page):
    with editing(tmp_path) as editor:
        page.goto(editor.url)
        page.get_by_label("Its title").fill("Marsh Lights")
        assert_accessible(page)
        page.press_button("Start")
        page.get_by_label("Paper", exact=True).select_option("a5")
        page.press_button("Move Key up")
        page.saved()
        assert_accessible(page)

        page.press_button("New trait")
        page.locator("dialog").get_by_label("Name").fill("Thick Slime")
        page.press_button("Make it")
        page.press_button("Add to Effects")
        page.get_by_label("Effect", exact=True).select_option("reduce-damage")
        page.get_by_label("By", exact=True).fill("2")
        page.saved()

        page.press_button("New creature")
        page.locator("dialog").get_by_label("Name").fill("Lantern Toad")
        page.press_button("Make it")
        page.get_by_label("Add to Traits").select_option("thick-slime")
        page.get_by_label("Strength").fill("14")
        expect(page.locator("[data-key=str] .fault")).to_contain_text("write +14")
        page.get_by_label("Strength").fill("+14")
        expect(page.locator("#figures")).to_contain_text("Str+14")
        page.get_by_label("Strength").fill("1")
        expect(page.locator("#figures")).to_contain_text(
            "Str+1 Agl+0 Sz:M Mv12 ML7 Special: Thick Slime"
        )
        with page.expect_file_chooser() as chooser:
            page.press_button("Upload for Picture")
        chooser.value.set_files(
            {"name": "My Toad.PNG", "mimeType": "image/png", "buffer": png(900, 600)}
        )
        expect(page.get_by_label("Picture", exact=True)).to_have_value("art/my-toad.png")
        assert_accessible(page)

        page.side("The Salt Marsh")
        page.get_by_label("The text of").fill("# The Salt Marsh\n\nNine miles long.")
        page.press_button("Creature…")
        page.locator("dialog select").first.select_option("lantern-toad")
        page.press_button("Insert")
        page.saved()
        laid_out(page)
        assert_accessible(page)
        pages = page.locator(".page").count()

        page.side("Print and download")
        page.get_by_label("Binding").select_option("saddle")
        page.press_button("Make the printer's files")
        with page.expect_download() as download:
            page.get_by_role("link", name="interior.pdf").click()
        expect(page.locator("#made")).to_contain_text("Preflight of cover.pdf")
        assert_accessible(page)
        assert "Ninemileslong" in text_of(download.value.path())
        page.get_by_label("Add a foe to fight 1").select_option("lantern-toad")
        page.get_by_label("How many Lantern Toad").fill("3")
        page.press_button("Make the cards and the sheet")
        expect(page.get_by_role("link", name="session.pdf")).to_be_visible()
    book = tmp_path / "marsh-lights"
    assert "3×LanternToad" in text_of(book / "build/tonight/session.pdf") and codes(book) == []
    assert re.findall(r"LanternToad(\d)HD", text_of(book / "build/tonight/cards.pdf")) == list(
        "123"
    )
    build(book, "--only", "bestiary")
    assert len(read_pdf(book / "build/bestiary.pdf")) == pages
    assert "paper: a5  # or a4" in (book / "book.yaml").read_text()
    assert load_book(book).contents.index("key") < load_book(book).contents.index("creatures")


def test_a_form_changes_only_what_it_must_and_all_can_be_undone(book, editing, page):
    rat = book / "creatures/rat.yaml"
    before = rat.read_bytes()
    with editing(book) as editor:
        page.goto(editor.url)
        page.side("Rat King")
        expect(page.get_by_label("Hit dice")).to_have_attribute("placeholder", "1")
        laid_out(page)
        assert not (book / ".jorune").exists() and not page.evaluate("window.ran")
        box = page.locator(".sheet").nth(1).bounding_box()
        page.locator(".sheet").nth(1).click(
            position={"x": box["width"] / 2, "y": box["height"] * 0.3}
        )
        expect(page.locator("#work h2")).to_have_text("Rat")
        page.get_by_label("Hit dice").fill("lots")
        page.get_by_label("Morale").fill("6")
        expect(page.locator("[data-key=hd] .fault")).to_contain_text("lots")
        edited = before.replace(b"morale: 5", b"morale: 6")
        eventually(lambda: rat.read_bytes() == edited)
        page.evaluate(
            "localStorage.removeItem(Object.keys(localStorage).find(key => key != 'secret'))"
        )
        page.reload()
        expect(page.get_by_label("Hit dice")).to_have_value("lots")
        page.get_by_label("Hit dice").fill("1")
        page.saved()

        page.press_button("Tune…")
        page.locator("dialog select").first.select_option("1 novice")
        page.locator(".suggestions button").first.click()
        eventually(lambda: rat.read_bytes() != edited)
        page.saved()
        untuned = "Rat HD1 AC:None Str-1 Agl+1 Sz:T Mv12 ML6"
        assert load_book(book).creatures["rat"].statline != untuned
        page.press_button("Delete")
        expect(page.locator("dialog")).to_contain_text("creatures/king.yaml")
        page.locator("dialog").get_by_role("button", name="Delete").click()
        expect(page.locator("#messages")).to_contain_text("no creature")
        page.locator("#messages").get_by_role("button", name="creatures/king.yaml, line 1").click()
        expect(page.get_by_label("A variant of")).to_be_focused()
        for what in "Delete", "Edit", "Edit morale":
            page.evaluate("document.getElementById('status').textContent = ''")
            page.press_button("Undo")
            expect(page.locator("#status")).to_contain_text(f"Took back “{what}")
    assert rat.read_bytes() == before


def test_typing_outlasts_a_stopped_server_and_never_hides_a_newer_file(book, editing, page):
    fen, text = book / "chapters/fen.md", page.get_by_label("The text of")
    with editing(book) as editor:
        page.goto(editor.url)
        page.side("The Fen")
        expect(text).to_have_value(FILES["chapters/fen.md"])
        fen.write_text("# The Fen\n\nFrom outside.\n")
        expect(text).to_have_value("# The Fen\n\nFrom outside.\n")
    text.fill("# The Fen\n\nTyped with no server.\n")
    expect(page.locator("#offline")).to_be_visible()
    fen.write_text("# The Fen\n\nNewer.\n")
    page.goto("about:blank")
    with editing(book, urlsplit(editor.url).port) as again:
        page.goto(again.url)
        page.side("The Fen")
        expect(page.get_by_label("What you typed")).to_have_value(
            "# The Fen\n\nTyped with no server.\n"
        )
        expect(page.get_by_label("The file as it is now")).to_have_value("# The Fen\n\nNewer.\n")
        assert "Newer" in fen.read_text()
        page.press_button("Keep mine")
        eventually(lambda: "no server" in fen.read_text())
        page.saved()
        page.press_button("Undo")
        expect(text).to_have_value("# The Fen\n\nNewer.\n")
