"""The web edition, opened from its folder in Chromium."""

import re
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from tests.publish import pages
from tests.publish.printed import build
from tests.support import ROOT, creature, make_book

SHOWN = ".shelf li:not([hidden]) .name"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    build(ROOT, "--only", "site", "--out", out)
    return out / "site"


@pytest.fixture
def visit(new_page):
    """Opens a file. Any script error, failed load or request beyond the disk fails the test."""
    troubles = []

    def call(path, **options):
        page = new_page(**options)
        page.on("pageerror", troubles.append)
        page.on("requestfailed", lambda r: "ABORTED" in r.failure or troubles.append(r))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r))
        page.goto(path.as_uri())
        return page

    yield call
    assert not troubles


def test_search_and_filters(site, visit, shipped):
    page, creatures = visit(site / "index.html"), shipped.creatures.values()
    page.get_by_label("Search").fill("TÍGER sabre")
    expect(page.locator(SHOWN)).to_have_text(["Sabre Tooth Tiger"])
    page.get_by_label("Search").fill("zzzz")
    expect(page.get_by_role("status")).to_have_text("No creature matches")
    filters = {
        "hd": ("4 HD", lambda c: c.hd.count == 4),
        "size": ("L (large)", lambda c: c.size == "L"),
        "habitat": ("Glass Steppe", lambda c: "Glass Steppe" in c.habitat),
        "trait": ("Maul", lambda c: "maul" in [trait.id for trait in c.special]),
    }
    for names in [*([name] for name in filters), list(filters)]:
        page.get_by_role("button", name="Clear").click()
        for name in names:
            page.select_option(f"[name={name}]", label=filters[name][0])
        expected = [c.name for c in creatures if all(filters[name][1](c) for name in names)]
        assert 0 < len(expected) < len(creatures)
        expect(page.locator(SHOWN)).to_have_text(expected)


def test_by_keyboard_alone(site, visit):
    page = visit(site / "index.html")
    page.keyboard.type("/sabre")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Sabre Tooth Tiger")
    expect(page.locator(".chart tr", has_text="Champion")).to_contain_text("23%")
    page.get_by_role("link", name="Maul", exact=True).click()
    expect(page.locator(":target")).to_contain_text("Maul. Its natural weapon hits harder")


@pytest.fixture(scope="module")
def far_site(tmp_path_factory):
    names = ["Bjørn", "Żółw", "Große Eule", "Devil’s Coach", "Hag's Pet", "Sabre Tooth"]
    files = {f"creatures/{n}.yaml": creature(name) for n, name in enumerate(names)}
    table = "| d6 | What |\n|---|---|\n| 1 | " + "Long" * 30 + " |"
    files["creatures/frog.yaml"] = creature("Frog", special=["swallow"], description=table)
    files["creatures/mite.yaml"] = creature("Mite", size="T", proficiencies=["chuko"])
    files["creatures/con.yaml"] = creature("Con", habitat=["Gaol"])
    book = make_book(tmp_path_factory.mktemp("far"), files, "theme: ink-saver")
    build(book, "--only", "site")
    return book / "build/site"


def test_search_finds_names_however_they_are_typed(far_site, visit):
    page = visit(far_site / "index.html")
    for typed, name in {
        "bjorn": "Bjørn",
        "zolw": "Żółw",
        "grosse": "Große Eule",
        "devil's": "Devil’s Coach",
        "hag’s": "Hag's Pet",
        "sabre-tooth": "Sabre Tooth",
    }.items():
        page.get_by_label("Search").fill(typed)
        expect(page.locator(SHOWN)).to_have_text([name])


def test_search_puts_names_first_and_finds_what_is_printed(site, visit, shipped):
    page = visit(site / "index.html")
    for typed, name in ("Mast Rigger", "Mast Rigger"), ("ox", "Kiln Ox"), ("haul", "Anchor Eel"):
        page.get_by_label("Search").fill(typed)
        expect(page.locator(SHOWN).first).to_have_text(name)
    page.get_by_label("Search").fill("rideable")
    expect(page.locator(SHOWN)).to_have_text(
        [c.name for c in shipped.creatures.values() if c.rideable]
    )
    page.get_by_label("Search").fill("swallow")
    swallowers = [
        c.name for c in shipped.creatures.values() if shipped.traits["swallow"] in c.traits
    ]
    expect(page.locator(SHOWN)).to_have_count(len(swallowers))
    assert sorted(page.locator(SHOWN).all_inner_texts()) == sorted(swallowers)
    for half in "HD 1/2", "HD ½", "hd 0.5":
        page.get_by_label("Search").fill(half)
        expect(page.locator(SHOWN)).to_have_text(
            [c.name for c in shipped.creatures.values() if not c.hd.count]
        )
    page.get_by_label("Search").fill("iger")
    expect(page.locator(SHOWN)).to_have_text(["Sabre Tooth Tiger"])
    page.get_by_label("Search").fill("xyzzy")
    expect(page.locator(SHOWN)).to_have_count(0)


def test_a_creatures_page_gives_its_rulings_and_says_whose_each_bonus_is(far_site, visit):
    expect(visit(far_site / "creatures/frog.html").locator(".trait")).to_contain_text("smaller")
    mite = visit(far_site / "creatures/mite.html").locator("main")
    expect(mite).to_contain_text("The player's Str bonus counts as a minus.")
    expect(mite).to_contain_text("The player adds +2 for size.")
    assert not (far_site / "creatures/con.html").exists(), "Windows can't hold that name"


def test_tables_on_a_phone(site, far_site, visit):
    page = visit(site / "rules.html", viewport={"width": 390, "height": 700})
    expect(page.locator(".scroll-hint")).to_be_visible()
    page.locator(".wide").evaluate("box => { box.scrollIntoView(); box.scrollLeft = 999 }")
    for words in "You win", "+6":
        expect(page.locator(".wide th", has_text=words)).to_be_in_viewport(ratio=0.9)
    page.goto((site / "encounters.html").as_uri())
    assert page.locator(".encounter a").first.bounding_box()["height"] >= 40
    page.goto((far_site / "creatures/frog.html").as_uri())
    page.add_style_tag(content="html { font-size: 130% }")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator(".typed td").first).to_have_css("text-align", "left")
    expect(page.locator(".typed td").first).to_have_css("border-bottom-width", "1px")


def test_the_fonts_are_light_and_the_ink_saver_leaves_the_site_alone(site, far_site, visit):
    assert 50_000 < sum(file.stat().st_size for file in (site / "fonts").iterdir()) < 400_000
    styles = [
        re.sub(r"url\(.*", "", (s / "style.css").read_text("utf-8")) for s in (site, far_site)
    ]
    assert styles[0] == styles[1]
    page = visit(far_site / "index.html")
    page.evaluate("document.fonts.ready")
    assert "loaded" in page.evaluate("[...document.fonts].map(font => font.status)")


def test_without_javascript(site, visit, shipped):
    page = visit(site / "index.html", java_script_enabled=False)
    expect(page.locator(SHOWN)).to_have_count(len(shipped.creatures))
    expect(page.locator("#finder")).to_be_hidden()
    page.get_by_role("link", name="Giant Python").click()
    expect(page.locator(".statline")).to_contain_text("Constrict, Swallow")


def test_every_link_leads_somewhere(site):
    for page in site.rglob("*.html"):
        for address in re.findall(
            r'(?:href|src)="(?!https:|data:)([^"]+)"', page.read_text("utf-8")
        ):
            file, anchor = urldefrag(unquote(address))
            target = page.parent / (file or page.name)
            assert target.is_file()
            is_for_the_phone = target.name == "table.html"
            assert not anchor or is_for_the_phone or f'id="{anchor}"' in target.read_text("utf-8")


@pytest.fixture(scope="module")
def hard_site(tmp_path_factory):
    book = make_book(tmp_path_factory.mktemp("hard"), pages.HARD)
    build(book, "--only", "site")
    return book / "build/site"


def test_a_phone_needs_no_sideways_scrolling(site, hard_site, visit):
    paths = [site / name for name in ("index.html", "rules.html", "encounters.html")]
    paths += [site / "chapters/underworks.html"]
    paths += [site / "creatures/giant-python.html", *hard_site.rglob("*.html")]
    page = visit(paths[0], viewport={"width": 360, "height": 700})
    for path in paths:
        page.goto(path.as_uri())
        page.evaluate("document.body.offsetWidth, document.fonts.ready.then(() => {})")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_ground_follows_the_phones_setting(far_site, visit, scheme):
    page = visit(far_site / "index.html", color_scheme=scheme)
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(re.search(r"\d+", ground)[0]) < 128) == (scheme == "dark")


def test_a_strangers_text_stays_text(tmp_path, visit):
    text = '"><script>document.title="ran"</script>'
    prose = f"{text} [a](javascript:void(0)) ![b](../book.yaml)"
    fields = {"description": prose, "habit": text, "habitat": [text[:30]], "credit": text}
    book = make_book(tmp_path, {"creatures/a #1.yaml": creature(text, **fields)})
    build(book, "--only", "site")
    page = visit(book / "build/site/index.html")
    expect(page.locator(SHOWN)).to_have_text([text])
    assert page.title() == "Test Book"
    page.locator(SHOWN).click()
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator("script, img, [href^=javascript]")).to_have_count(0)
