"""What a chapter's spellings print, in the bestiary's HTML and on the site alike."""

from base64 import b64encode

import pytest

from tests.publish.markup import document, each, html_text, rows, site_pages, words
from tests.publish.pages import png
from tests.support import codes, creature, make_book

FILES = {
    "creatures/eel.yaml": creature("Eel", hd=2, special=["maul"], description="Long and wet."),
    "art/map.png": png(960, 480),
}


def book_of(folder, text, files=(), settings=""):
    files = {**FILES, "chapters/a.md": text, **dict(files)}
    return make_book(folder, files, f"contents: [chapters/a.md, creatures, glossary]\n{settings}")


@pytest.fixture(params=["paper", "web"])
def printed(request, tmp_path):
    def chapter(text, files=(), settings=""):
        book = book_of(tmp_path, text, files, settings)
        if request.param == "web":
            return site_pages(book)["chapters/a.html"].select_one(".chapter")
        return document(book, "bestiary").select_one("#chapter-a")

    return chapter


def test_a_statline_follows_its_creature_and_takes_changes(printed):
    page = printed("A ![[eel|statline]], or ![[Eel x3|statline]], or ![[eel HD6 Str+2|statline]].")
    stats = "AC:None Str+0 Agl+0 Sz:M Mv12 ML7 Special: Maul"
    assert each(page, ".quoted-statline") == [
        f"Eel HD2 {stats}",
        f"3 × Eel HD2 {stats}",
        f"Eel HD6 {stats.replace('Str+0', 'Str+2')}",
    ]
    assert all("eel" in link["href"] for link in page.select(".quoted-statline a"))
    assert not page.select(".entry")


def test_a_link_reaches_a_trait_a_block_and_a_repeated_heading(printed):
    text = "[[maul]] [[#^lid]] [b](#cost-1) [c](#own)\n\nLid. ^lid\n## Cost\n## Cost\n## Z {#own}"
    page = printed(text)
    trait, *others = (link["href"].partition("#")[2] for link in page.select("p a"))
    assert trait == "trait-maul"
    lid, second_cost, own = (page.find(id=name) for name in others)
    assert (words(lid.parent), words(own)) == ("Lid.", "Z")
    assert second_cost is page.select("h2")[1]


def test_html_never_reaches_a_page(printed):
    text = (
        '<div onclick="x()" class="note">A <b onmouseover="x()">b</b></div>\n\n'
        '<a href="javascript:x()">c</a> <iframe src="x">d</iframe> <script>x()</script>'
    )
    page = printed(text)
    assert each(page, "aside strong") == ["b"] and "c d" in words(page)
    assert "x()" not in str(page) and "iframe" not in str(page)


@pytest.mark.parametrize(("front", "titles"), [("", ["A"]), ('---\ntitle: ""\n---\n', [])])
def test_a_chapter_with_no_heading_is_titled_by_its_file(printed, front, titles):
    assert each(printed(f"{front}Words."), "h1") == titles


def test_a_picture_keeps_its_caption_wherever_it_stands(printed):
    data = b64encode(png(8, 8)).decode()
    text = (
        "So ![One](art/map.png) it goes.\n\n> ![Two](map.png?raw=true)\n\n"
        f"| a |\n|-|\n| ![Three](art/map.png) |\n\n![Four][p]\n\n![Five](gone.png)\n\n"
        f"[p]: <data:image/png;base64,{data}>"
    )
    page = printed(text)
    assert len(page.select("img")) == 4
    assert all(caption in words(page) for caption in ["One", "Two", "Three", "Four", "Five"])


def test_a_short_dice_table_is_folded_and_keeps_each_result_by_its_roll(printed):
    table = "| d12 | Sky |\n|-|-|\n" + "".join(f"| {n} | Sky{n} |\n" for n in range(1, 13))
    head, *body = rows(printed(table).select_one("table.figures.dice"))
    pairs = {row[n]: row[n + 1] for row in body for n in range(0, len(row), 2)}
    assert len(head) > 2 and pairs == {str(n): f"Sky{n}" for n in range(1, 13)}


def test_halves_that_are_split_keep_their_own_rolls(tmp_path):
    def half(n):
        return f"| {n} | Candlesticks{n} | Wheelwrights{n} | Northmarsh{n} "

    head = "| d6 | Cargo | Shipper | Port " * 2 + "|\n" + "|-" * 8 + "|\n"
    text = head + "".join(f"{half(n)}{half(n + 3)}|\n" for n in (1, 2, 3))
    tables = document(book_of(tmp_path, text, settings="paper: a5"), "bestiary").select(".dice")
    body = [row for table in tables for row in rows(table)[1:]]
    assert len(tables) == 2 and [row[0] for row in body] == list("123456")
    assert all(cell.endswith(row[0]) for row in body for cell in row)


def test_compact_is_only_the_statblock_even_with_no_parent(printed):
    assert "Long and wet." not in words(printed("![[eel|compact]]").select_one(".entry"))


def test_drop_caps_open_only_the_first_paragraph(printed):
    paragraph = "“The sea goes out for three days, and then it comes back in an afternoon.”\n\n"
    page = printed(f"# A\n\n{paragraph * 2}", settings="look: {drop_caps: true}")
    assert each(page, ".drop-cap") == ["“T"] and words(page).count(paragraph.strip()) == 2


def test_chapters_may_share_a_file_name_and_the_first_keeps_its_address(tmp_path):
    files = {f"chapters/{name}/index.md": f"# {name}" for name in ("north", "south")}
    book = make_book(tmp_path, files, f"contents: [{', '.join(files)}]")
    pages = {name: page for name, page in site_pages(book).items() if "chapters/" in name}
    assert codes(book) == [] and len(pages) == 2
    assert each(pages["chapters/index.html"], "h1") == ["north"]


@pytest.mark.parametrize("spelling", ["[[boss]]", "![[boss|statline]]", "[[knack]]"])
def test_a_link_never_names_a_secret_to_the_players(tmp_path, spelling):
    files = {
        "creatures/boss.yaml": creature("Hidden King", secret=True),
        "traits/knack.yaml": "name: Hidden Knack\ntext: Hush.\nsecret: true",
        "creatures/rat.yaml": creature(appearance=f"Seen with {spelling}."),
    }
    book = make_book(tmp_path, files)
    assert "Seenwithsomethingunknown." in html_text(book, "handouts")
    assert "Hidden" not in html_text(book, "handouts")
    assert "SeenwithHidden" in html_text(book, "bestiary")


def test_cells_keep_their_spans(printed):
    table = printed(
        '<table><tr><th rowspan="2">Tide</th><th colspan="2">Depth</th></tr>\n'
        "<tr><th>Day</th><th>Night</th></tr>\n"
        '<tr><td rowspan="3" colspan="2">Neap</td><td>4</td></tr>\n'
        "<tr><td>5</td></tr><tr><td>6</td></tr></table>"
    )
    cells = table.select("[rowspan], [colspan]")
    spans = {words(cell): (cell.get("rowspan"), cell.get("colspan")) for cell in cells}
    assert spans == {"Tide": ("2", None), "Depth": (None, "2"), "Neap": ("3", "2")}
