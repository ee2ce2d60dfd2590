"""The editor's jobs, done as an author does them."""

import re

import pytest
from playwright.sync_api import expect

from jorune import load_book
from jorune.load.fonts import shipped_faces
from tests.editor.driving import ENDLESS_HD, comes_to, endless_sums, running
from tests.publish.pages import png
from tests.support import PARTY, RAT, codes, creature, make_book, read_pdf, text_of

FILES = {
    "creatures/rat.yaml": ("# Mine.\n" + RAT + "habit: It gnaws.  # often\n").replace("\n", "\r\n"),
    "creatures/king.yaml": "extends: rat\nname: Rat King\n",
    "chapters/fen.md": "# The Fen\n\nIt is wet.\n\n![[rat]]\n",
    "parties/tuesday.yaml": PARTY,
    "templates/site/frame.html.j2": "<script>window.ran = true</script>",
}
SETTINGS = "contents: [cover, chapters/fen.md, creatures]\npaper: a5\n"
WIDE = {"width": 1280, "height": 720}


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path, FILES, SETTINGS)


def make(tab, kind, name):
    tab.click(f"New {kind}")
    tab.locator("dialog").get_by_label("Name").fill(name)
    if kind == "trait":
        tab.field("What it does, in words").fill("Blades slide off it.")
    tab.click("Make it")
    expect(tab.locator("header h2")).to_have_text(name)
    tab.locator(f"#work[data-path*='{name.lower().replace(' ', '-')}']").wait_for()


def test_from_nothing_to_a_printers_files(tmp_path, tab):
    requests, book = [], tmp_path / "marsh-lights"
    tab.on("request", lambda request: requests.append(request.url))
    with running(tmp_path) as server:
        tab.open(server).field("Its title").fill("Marsh Lights")
        tab.assert_accessible()
        tab.click("Start")
        tab.field("Paper").select_option("A5")
        tab.click("Move How to read an entry up")
        fonts = [face.file for face in shipped_faces() if face.family == "serif"]
        tab.drop(
            tab.locator("[data-key=headings] .specimens"), {x.name: x.read_bytes() for x in fonts}
        )
        tab.button("Choose the font for headings, now Spectral").wait_for()
        tab.assert_accessible()

        make(tab, "trait", "Thick Slime")
        tab.pick("Add an effect", "Takes less damage")
        tab.field("Less by").fill("")
        expect(tab.locator(".effect .fault")).to_have_text("Less by is missing. Fill it in.")
        tab.field("Less by").fill("2")
        tab.status("Saved")

        make(tab, "creature", "Lantern Toad")
        expect(tab.field("Hit dice")).to_be_focused()
        tab.pick("Add a trait", "Thick Slime")
        tab.field("Strength").fill("14")
        expect(tab.fault("str")).to_contain_text("write +14")
        tab.field("Strength").fill("1")
        expect(tab.locator("#statline")).to_contain_text("Str+1 Agl+0 Sz:M Mv12 ML7 Special: Thick")
        pictures = {"My Toad.PNG": png(900, 600), "spawn.png": png(600, 300)}
        tab.drop(tab.field("Move"), pictures)
        expect(tab.locator("[data-key=image] img")).to_have_js_property("naturalWidth", 360)
        assert tab.text("Description") == "![](art/spawn.png)"
        tab.assert_accessible()

        tab.side("The Salt Marsh")
        tab.replace("Text", "# The Salt Marsh\n\nNine miles long.")
        tab.pick("Creature", "Lantern Toad", "Its whole entry")

        tab.set_viewport_size(WIDE)
        tab.side("Print and download")
        tab.field("Printer").select_option("Lulu")
        tab.click("Show its pages")
        expect(tab.button("Show its pages")).to_have_count(0)
        tab.laid_out()
        pages = tab.locator(".page").count()
        tab.click("Make these")
        assert len(read_pdf(tab.download("bestiary.pdf"))) == pages
        tab.click("Make the printer's files")
        assert "Ninemileslong" in text_of(tab.download("interior.pdf"))
        expect(tab.locator(".made .messages")).to_contain_text("choose the binding “Stapled”")
        tab.click("What was checked")
        tab.assert_plain()
        tab.assert_accessible()
    assert codes(book) == [] and "paper: a5  # or a4" in (book / "book.yaml").read_text()
    made = load_book(book)
    assert made.contents.index("key") < made.contents.index("creatures")
    assert made.settings.printer == "lulu"
    assert len([face for face in made.settings.fonts if face.family == "headings"]) == 4
    assert all(url.startswith((server.url.split("#")[0], "data:")) for url in requests)


def test_tonights_choices_follow_the_book_and_old_downloads_go(book, tab):
    make_book(book, {"parties/a.yaml": PARTY.replace("The Tuesday Table", "Another")}, SETTINGS)
    with running(book) as server:
        tab.open(server, "tonight").field("Party").select_option("The Tuesday Table")
        tab.pick("Add a foe", "Rat King")
        tab.button("One more Rat King").dblclick()
        tab.click("Make the cards and the sheet")
        assert "3×RatKing" in text_of(tab.download("session.pdf"))
        assert re.findall(r"King(\d)HD", text_of(book / "build/tonight/cards.pdf")) == list("123")
        address = tab.get_by_role("link", name="session.pdf").get_attribute("href")
        tab.click("One fewer Rat King")
        expect(tab.locator(".download")).to_have_count(0)
        tab.click("One more Rat King")
        expect(tab.locator(".download")).to_have_count(2)

        assert server.ask("rename", {"path": "creatures/king.yaml", "name": "Tsar"})[0] == 200
        assert server.get(address)[0] == 404
        tab.reload()
        expect(tab.get_by_label("How many Tsar")).to_have_text("3")
        expect(tab.field("Party")).to_have_value("parties/tuesday.yaml")
        expect(tab.locator(".download")).to_have_count(0)


def test_a_form_changes_only_what_it_must_and_all_can_be_undone(book, tab):
    rat = book / "creatures/rat.yaml"
    before = rat.read_bytes()
    tab.set_viewport_size(WIDE)
    with running(book) as server:
        tab.open(server).side("Rat King")
        expect(tab.field("Hit dice")).to_have_attribute("placeholder", "1")
        tab.laid_out()
        assert not (book / ".jorune").exists() and not tab.evaluate("window.ran")
        box = tab.locator(".sheet").nth(1).bounding_box()
        tab.locator(".sheet").nth(1).click(
            position={"x": box["width"] / 2, "y": box["height"] * 0.3}
        )
        expect(tab.field("Name")).to_have_value("Rat")
        picture = tab.locator(".sheet img").nth(1)
        expect(picture).to_have_attribute("aria-busy", "false")
        first = picture.get_attribute("src")
        tab.field("Hit dice").fill("lots")
        tab.field("Morale").fill("6")
        tab.status("Not saved until it is mended")
        comes_to(rat.read_bytes, edited := before.replace(b"morale: 5", b"morale: 6"))
        expect(picture).not_to_have_attribute("src", first)
        tab.click("Entry and card")
        expect(tab.locator(".proofs img")).to_have_count(3)
        tab.click("Show the pages")
        tab.evaluate(
            "for (const key in localStorage) if (/^draft/.test(key)) delete localStorage[key]"
        )
        tab.reload()
        expect(tab.field("Hit dice")).to_have_value("lots")
        tab.field("Hit dice").fill("1")

        tab.click("Tune…")
        tab.locator("dialog").get_by_label("Party").select_option("1 × Novice")
        tab.locator("#suggestions button").first.click()
        comes_to(lambda: rat.read_bytes() != edited, True)
        tab.choose("More", "Delete")
        expect(tab.locator("dialog li")).to_have_text(["The Fen", "Rat King"])
        tab.click("Delete")
        tab.locator("footer.has-errors button").click()
        tab.assert_plain()
        tab.get_by_role("link", name="Rat King › A variant of").click()
        expect(tab.locator("[data-key=extends] :focus")).to_have_count(1)
        for what in "Delete Rat", "Edit", "Edit Morale in Rat":
            tab.click("Undo")
            expect(tab.locator("#notice")).to_contain_text(f"Took back “{what}")
            tab.click("Dismiss")
    assert rat.read_bytes() == before


def test_typing_outlasts_a_stopped_server_and_never_hides_a_newer_file(book, tab):
    fen = book / "chapters/fen.md"
    with running(book) as server:
        tab.open(server, "chapters/fen.md")
        server.stop()
        tab.replace("Text", "# The Fen\n\nTyped with no server.\n\n![[rat]]\n")
        expect(tab.locator("#offline")).to_be_in_viewport()
        tab.status("Not saved")
        fen.write_text(newer := "# The Bog\n\nNewer.\n\n![[rat]]\n")
        tab.goto("about:blank")
        server.start()
        tab.open(server, "chapters/fen.md").click("Compare and choose…")
        expect(tab.locator(".cm-merge-a .cm-changedLine")).to_have_text("Typed with no server.")
        expect(tab.locator(".cm-merge-b .cm-changedLine")).to_have_text("Newer.")
        tab.assert_accessible()
        assert fen.read_text() == newer
        tab.click("Keep mine")
        comes_to(fen.read_text, "# The Bog\n\nTyped with no server.\n\n![[rat]]\n")
        tab.click("Undo")
        comes_to(tab.text, newer)


def test_a_draft_is_its_own_tabs_and_ends_with_its_file(book, new_tab):
    with running(book) as server:
        loser, winner = (new_tab().open(server, "creatures/king.yaml") for _ in range(2))
        loser.field("Move").fill("far")
        loser.status("Not saved until it is mended")
        winner.field("Morale").fill("9")
        expect(loser.field("Morale")).to_have_value("9")
        expect(winner.field("Move")).to_have_value("")
        winner.click("Show it")
        expect(winner.locator("dialog")).to_contain_text("open in another tab")
        loser.close()
        winner.reload()
        expect(winner.field("Move")).to_have_value("far")
        winner.choose("More", "Delete")
        make(winner, "creature", "King")
        winner.status("Saved")
        expect(winner.field("Move")).to_have_value("12")
        winner.side("History")
        winner.get_by_role("button", name=re.compile("^King, ")).click()
        expect(winner.locator("pre")).to_have_text("Move: far")


def test_taking_back_an_old_edit_keeps_later_ones_or_says_which_go(book, tab):
    with running(book) as server:
        tab.open(server, "creatures/rat.yaml")
        for label, value in ("Move", "3"), ("Morale", "9"), ("Agility", "+3"), ("Morale", "10"):
            tab.field(label).fill(value)
            tab.status("Saved")
        tab.side("History")
        tab.click("Take back Edit Move in Rat")
        comes_to(lambda: load_book(book).creatures["rat"].statline[-20:], "Agl+3 Sz:T Mv12 ML10")
        tab.click("Take back Edit Morale in Rat")
        later = [re.compile(f"^Edit {x} in Rat") for x in ("Agility", "Morale")]
        expect(tab.locator("dialog li").first).to_have_text(later[0])
        expect(tab.locator("dialog li").nth(1)).to_have_text(later[1])
        tab.click("Take them all back")
        comes_to(lambda: load_book(book).creatures["rat"].morale, 5)


def test_a_file_that_is_broken_from_outside_leaves_the_typist_in_place(book, tab):
    king = book / "creatures/king.yaml"
    with running(book) as server:
        tab.open(server, "creatures/king.yaml").replace("Habit", "It ")
        tab.status("Saved")
        sound = king.read_text()
        king.write_text(sound + "move: [")
        expect(tab.locator(".banner")).to_contain_text("with a fault")
        tab.keys.type("rules.")
        tab.status("Not saved")
        king.write_text(sound + "move: 4\n")
        tab.status("Saved")
    mended = load_book(book).creatures["king"]
    assert (mended.habit, mended.move) == ("It rules.", 4)


def test_a_chapter_that_goes_for_a_moment_takes_no_typing_with_it(book, tab):
    fen = book / "chapters/fen.md"
    with running(book) as server:
        tab.open(server, "chapters/fen.md").field("Text").press("ControlOrMeta+End")
        fen.unlink()
        expect(tab.locator(".banner")).to_contain_text("not in the book now")
        tab.keys.type("More.")
        tab.button("Put it back").wait_for()
        assert not fen.exists()
        fen.write_text(newer := FILES["chapters/fen.md"].replace("wet", "dry"))
        comes_to(fen.read_text, newer + "More.")


def test_a_name_that_is_typed_over_breaks_no_link(book, tab):
    (fen := book / "chapters/fen.md").write_text("# The Fen\n\nThe [[Rat King]] and a rat king.\n")
    with running(book) as server:
        tab.open(server, "creatures/king.yaml").field("Name").fill("Tsar")
        comes_to(fen.read_text, "# The Fen\n\nThe [[king]] and a rat king.\n")
        tab.click("Use this name for its file and in links too")
        comes_to(fen.read_text, "# The Fen\n\nThe [[tsar]] and a rat king.\n")


def test_each_file_that_is_dropped_to_import_is_read_by_itself(book, tab):
    head = "name,hd,ac,str,agl,size,move,morale\n"
    files = {
        "a.csv": head + "Imp,1,none,0,0,S,9,6\n",
        "b.txt": "Ox HD4 AC:Lt Str+2 Agl+0 Sz:L Mv9 ML7",
    }
    files["c.csv"] = head + "Rat,5,none,0,0,S,9,6\n"
    with running(book) as server:
        tab.open(server, "import")
        tab.drop(tab.field("Statlines or a table"), {x: one.encode() for x, one in files.items()})
        found = ["a.csv: 1 brought in", "b.txt: 1 brought in", "c.csv: none brought in"]
        expect(tab.locator("#imported h3")).to_have_text(found)
        assert tab.text("Statlines or a table") == ""
        tab.assert_plain()
    assert sorted(load_book(book).creatures) == ["imp", "king", "ox", "rat"]


def test_the_pages_come_with_the_old_odds_marked_while_new_ones_are_worked_out(tmp_path, tab):
    book = make_book(
        tmp_path, {"creatures/ox.yaml": creature("Ox")}, "contents: [cover, creatures]\n"
    )
    with running(book, env=endless_sums()) as server:
        tab.open(server, "pages").laid_out()
        pictures = tab.locator(".sheet img")
        expect(pictures.nth(1)).to_have_attribute("aria-busy", "false")
        first = pictures.nth(1).get_attribute("src")
        (book / "creatures/ox.yaml").write_text(creature("Ox", hd=ENDLESS_HD))
        expect(tab.locator(".page small")).to_have_text(["1", "2 · old odds"])
        expect(pictures.nth(1)).not_to_have_attribute("src", first)
        expect(tab.locator("#spreads")).to_have_attribute("aria-busy", "true")
        (book / "creatures/ox.yaml").write_text(creature("Ox", hd=2))
        tab.laid_out()
        expect(tab.locator(".page small")).to_have_text(["1", "2"])
