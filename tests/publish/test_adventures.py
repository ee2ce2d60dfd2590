"""A keyed chapter: its table of fights, its maps' pins, and the GM's sheet for it."""

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops

from jorune import fight, load_book
from jorune.engine.dice.roll import Roll
from jorune.engine.odds.route import RouteQuestion, exact_route
from jorune.model.prose import ProseNode
from jorune.text.numbers import percent
from jorune.text.rooms import number_of
from tests.publish.markup import document, each, rows, site_pages, words
from tests.publish.pages import assert_legible, png, prose
from tests.publish.printed import build
from tests.support import PARTY, creature, faults, make_book, read_pdf

RED = 200, 0, 0
KEY = """\
## 1. The Race {at=20,30}

![[rat x3|statline]] and a ![[wolf|statline]]

## 2. The Stable {.no-fight at="75%, 90%"}

![[wolf|statline]]

## 3. The Wheel {at=90.5, 10}

![[wolf HD3|statline]]
"""
FILES = {
    "creatures/wolf.yaml": creature("Wolf", hd=2, str=1),
    "creatures/rat.yaml": creature("Rat", hp=2, size="S"),
    "parties/tuesday.yaml": PARTY,
    "map.png": png(1500, 1000, RED),
}


def book_with(folder, text, files=(), settings=""):
    files = FILES | {"chapters/mill.md": text} | dict(files)
    listed = ", ".join(name for name in files if name.startswith("chapters/"))
    return make_book(folder, files, f"contents: [{listed}, creatures]\n{settings}")


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    text = f"# The Mill\n\n![](map.png){{.map}}\n\n![[fights]]\n\n\\page\n\n{KEY}"
    return book_with(tmp_path_factory.mktemp("mill"), text)


def test_the_table_has_each_whole_groups_danger(mill):
    book = load_book(mill)
    four, (rat, wolf) = [book.characters["veteran"]] * 4, book.creatures.values()
    pack = [fight(four[:count], [wolf, rat, rat, rat]) for count in (2, 3, 4)]
    assert pack[0].beaten < 0.5 < pack[1].beaten
    first = ["1. The Race Wolf, 3 × Rat", "Killer", percent(pack[2].beaten)]
    first.append(percent(pack[2].someone_is_lost))
    printed = document(mill, "bestiary").select_one(".fights")
    online = site_pages(mill)["chapters/mill.html"].select_one(".fights")
    assert rows(online)[1][:-1] == rows(printed)[1][:-1] == first
    assert [row[:2] for row in rows(online)[2:]] == [["3. The Wheel Wolf", "Menace"]]


def test_on_the_site_each_pin_is_at_its_point_and_leads_to_its_room(mill, new_page):
    assert build(mill, "--only", "site").err == ""
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto((mill / "build/site/chapters/mill.html").as_uri())
    drawn = page.locator(".map img").bounding_box()
    assert drawn["width"] / drawn["height"] == pytest.approx(1.5, abs=0.01)
    pin = page.get_by_role("link", name="2. The Stable").bounding_box()
    across = (pin["x"] + pin["width"] / 2 - drawn["x"]) / drawn["width"]
    down = (pin["y"] + pin["height"] / 2 - drawn["y"]) / drawn["height"]
    assert (across, down) == pytest.approx((0.75, 0.9), abs=0.01)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for link in page.locator(".pin").last, page.locator(".fights a:not(.run)").last:
        link.click()
        assert page.locator(":target").inner_text() == "3. The Wheel"


def red_box(page):
    """Where the map is drawn, in points from the page's top left."""
    picture = page.render(scale=1).to_pil().convert("RGB")
    red, green, _ = picture.split()
    is_red = (
        red.point(lambda n: 255 * (abs(n - RED[0]) < 12)),
        green.point(lambda n: 255 * (n < 12)),
    )
    return ImageChops.multiply(*is_red).getbbox()


PLACES = ["", ".wide", ".right width=2in", ".bottom", ".full-page", "width=5cm"]


def test_in_the_pdf_too_wherever_the_map_is_and_however_large(tmp_path):
    chapters = {
        f"chapters/c{n}.md": f"# C{n}\n\n{prose('w', 60)}\n\n![](map.png){{.map {place}}}\n\n"
        f"{prose('x', 90)}\n\n\\page\n\n## {n}A. Here {{at=20,30}}\n\n## {n}B. There {{at=75,90}}\n"
        for n, place in enumerate(PLACES, 1)
    }
    book = book_with(tmp_path, "# Mill", chapters, "paper: a5\n")
    assert build(book, "--only", "bestiary").err == ""
    file, found = book / "build/bestiary.pdf", []
    pages, drawn = read_pdf(file), pypdfium2.PdfDocument(file)
    with pikepdf.open(file) as pdf:
        numbers = {page.objgen: at for at, page in enumerate(pdf.pages)}
        names = pikepdf.NameTree(pdf.Root.Names.Dests)
        for at, page in enumerate(pdf.pages):
            if not (box := red_box(drawn[at])):
                continue
            for link in page.Annots:
                left, low, right, high = map(float, link.Rect)
                across = ((left + right) / 2 - box[0]) / (box[2] - box[0])
                down = (pages[at].box[3] - (low + high) / 2 - box[1]) / (box[3] - box[1])
                number = pages[at].text_in(left, min(low, high), right, max(low, high))
                assert (across, down) == pytest.approx(
                    (0.2, 0.3) if "A" in number else (0.75, 0.9), abs=0.012
                )
                target = (
                    names[str(link.Dest)] if isinstance(link.Dest, pikepdf.String) else link.Dest
                )
                assert f"{number}." in pages[numbers[target[0].objgen]].text
                found.append(number)
    assert sorted(set(found)) == [f"{n}{letter}" for n in range(1, 7) for letter in "AB"]


@pytest.mark.parametrize(
    ("before", "opening", "pages"),
    [
        (1, "", ["map", "Mill 1.The"]),
        (1, "It grinds.", ["map", "Mill grinds 1.The"]),
        (2, "", ["blank", "map", "Mill 1.The"]),
        (2, "It grinds.", ["Mill grinds", "map", "1.The"]),
    ],
)
def test_a_map_faces_its_key_with_no_page_wasted(tmp_path, before, opening, pages):
    text = f"# Mill\n\n{opening}\n\n\\page left\n\n![](map.png){{.map .full-page}}\n\n{KEY}"
    files = FILES | {"chapters/a.md": "# A\n\n" + "\n\n\\page\n\n".join(["Words."] * before)}
    book = make_book(
        tmp_path,
        files | {"chapters/mill.md": text},
        "contents: [a.md, mill.md, creatures]\npaper: a5\n",
    )
    assert build(book, "--only", "bestiary").err == ""
    printed = read_pdf(book / "build/bestiary.pdf")[before:]
    for page, wanted in zip(printed, pages, strict=False):
        if wanted in ("map", "blank"):
            assert sorted(page.text) == list("123" * (wanted == "map"))
        else:
            assert all(word in page.text for word in wanted.split())
    assert (before + pages.index("map")) % 2 == 1


def test_a_pin_goes_on_the_last_map_above_it_or_else_the_first(tmp_path):
    maps = [f"![](map.png){{.map}}\n\n## {n}. Room {{at=5,5}}\n\n" for n in (2, 3, 4)]
    maps[1] = "> [!secret]\n> " + maps[1]
    page = site_pages(book_with(tmp_path, f"## 1. Door {{at=1,1}}\n\n{''.join(maps)}"))
    assert [each(one, ".pin") for one in page["chapters/mill.html"].select("div.map")] == [
        ["1", "2"],
        ["4"],
    ]


def test_the_sites_table_tells_no_secret(tmp_path):
    text = "![[fights]]\n\n![[fights: vault]]\n\n## Den\n\n![[wolf|statline]]\n\n"
    text += "> [!secret]\n> ![[wolf x5|statline]]\n\n"
    text += "## Crypt\n\n![[ghoul|statline]]\n\n## Nest\n\n![[asp|statline]]"
    files = {
        "creatures/ghoul.yaml": creature("Ghoul", secret=True),
        "creatures/asp.yaml": creature("Asp", special=["bane"]),
        "traits/bane.yaml": "name: Bane\ntext: Hm.\nsecret: true\neffects: [{effect: win-ties}]",
        "chapters/vault.md": "---\nsecret: true\n---\n## Hoard\n\n![[rat|statline]]",
    }
    book = book_with(tmp_path, text, files)
    (table,) = site_pages(book)["chapters/mill.html"].select(".fights")
    assert [row[:2] for row in rows(table)[1:]] == [["Den Wolf", "Menace"], ["Nest Asp", "—"]]
    whole = document(book, "bestiary").select(".fights")
    assert [len(rows(one)) - 1 for one in whole] == [3, 1]
    assert rows(whole[0])[1][:2] == ["Den 6 × Wolf", "Terror"]


def test_a_note_or_a_creature_called_fights_is_still_placed(tmp_path):
    book = book_with(
        tmp_path, f"![[fights]]\n\n![](map.png){{.map}}\n\n{KEY}", {"Fights.md": "Be fair."}
    )
    page = document(book, "bestiary")
    assert "Be fair." in words(page) and not page.select(".fights")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (
            "![](map.png){.map}\n\n## 1. A {at=1,1}\n\n## 2. B\n\n### 1. Step\n\n## Ends",
            5,
            "`2. B` has no pin",
        ),
        ("![](map.png){.map}\n\n## 1. A {at=142,61}", 3, "can't be at `142,61`"),
        ("![](map.png){.map}\n\n## 1. A {at=42;61}", 3, "can't be at `42;61`"),
        ("![](map.png){.map}\n\n## Well {at=42,61}", 3, "no number"),
        ("![](map.png)\n\n## 1. A {at=42,61}", 3, "no map"),
        ("## A {.nofihgt}\n\n![[rat|statline]]", 1, "{.no-fight}"),
        ("![[fights]]", 1, "has no fights"),
        ("![[fights: mil]]", 1, "did you mean `mill`"),
        ("See ![[fights]].", 1, "a line of its own"),
        ("![[fights]]\n\n## A\n\n![[rat x9|statline]]", 1, "has 9 foes"),
    ],
)
def test_a_slip_is_a_warning_at_its_line(tmp_path, text, line, said):
    (found,) = faults(book_with(tmp_path, text))
    assert (found.severity, found.place.line) == ("warning", line)
    assert said in f"{found.problem} {found.remedy}"


def test_which_headings_are_numbered():
    numbered = {
        "3. Well": "3",
        "12a Well": "12a",
        "B: Well": "B",
        "Room 3: Well": "3",
        "A2) X": "A2",
    }
    numbered |= {"4.2 Well": "4.2", "7": "7", "IV. Well": "IV", "5—Well": "5", "(6) Well": "6"}
    numbered |= dict.fromkeys(
        ["A Well", "1d6 rumours", "The 3 Wells", "2-4 players", "1066 Ago"], ""
    )
    assert {x: number_of(ProseNode("text", text=x)) for x in numbered} == numbered


def test_the_sheet_names_each_room_and_opens_with_the_route(mill):
    asked = "--party", "tuesday", "--chapter", "mill"
    sheet, book = document(mill, "session", *asked), load_book(mill)
    assert each(sheet, ".fight h2") == ["1. The Race", "3. The Wheel"]
    (rat, wolf), party = book.creatures.values(), book.parties["tuesday"].members
    fights = [[wolf, rat, rat, rat], [book.statlines["wolf HD3"][0]]]
    stages, alone = (
        exact_route(RouteQuestion(party, fights)).stages,
        [fight(party, x) for x in fights],
    )
    assert [row[1:5] for row in rows(sheet.select_one("table"))[2:]] == [
        [percent(p) for p in (one.beaten, one.someone_is_lost, *stage)]
        for one, stage in zip(alone, stages, strict=True)
    ]
    assert "likeliest to break at 1. The Race" in words(sheet)
    assert build(mill, *asked, "--fight", "wolf", "--only", "cards").err == ""
    assert_legible(mill / "build/session.pdf")
    assert "Rat3" in "".join(page.text for page in read_pdf(mill / "build/cards.pdf"))
    assert "--party" in build(mill, "--chapter", "mill", status=2).err


def test_the_sheet_passes_over_a_horde_and_says_so_and_allows_for_a_rest(tmp_path):
    text = "## 1. Nest\n\n![[rat x9|statline]]\n\n## 2. Well\n\n### Deep\n\n![[wolf|statline]]\n\n"
    mill = book_with(tmp_path, text + "## Gate\n\n![[wolf|statline]]")
    sheet = document(mill, "session", "--party", "tuesday", "--chapter", "mill", "--rest", "2")
    book, table = load_book(mill), rows(sheet.select_one(".overview tbody"))
    asked = RouteQuestion(
        book.parties["tuesday"].members, [[book.creatures["wolf"]]] * 2, rest=Roll.parse("2")
    )
    assert [row[0] for row in table] == ["1. Nest 9 × Rat", "2. Well — Deep Wolf", "Gate Wolf"]
    assert [row[-2] for row in table] == [
        "—",
        *(percent(x.no_losses) for x in exact_route(asked).stages),
    ]
    assert "which leaves out 1. Nest" in words(sheet) and "regains 2 between" in words(sheet)
