"""The web edition, opened from its folder in Chromium."""

import re
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from tests.publish import pages
from tests.support import ROOT, creature, make_book, run

SHOWN = ".shelf li:not([hidden]) .name"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    run("build", ROOT, "--only", "site", "--out", out)
    return out / "site"


@pytest.fixture
def visit(browser):
    """Opens a file. Any script error, failed load or request beyond the disk fails the test."""
    troubles, opened = [], []

    def call(path, **options):
        page = browser.new_page(**options)
        opened.append(page)
        page.on("pageerror", troubles.append)
        page.on("requestfailed", lambda r: "ABORTED" in r.failure or troubles.append(r))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r))
        page.goto(path.as_uri())
        return page

    yield call
    for page in opened:
        page.close()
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
            assert not anchor or f'id="{anchor}"' in target.read_text("utf-8")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_needs_no_sideways_scrolling(site, visit, tmp_path, scheme):
    run("build", make_book(tmp_path, pages.HARD), "--only", "site")
    paths = [site / name for name in ("index.html", "rules.html", "encounters.html")]
    paths += [site / "creatures/giant-python.html", *tmp_path.glob("build/site/**/*.html")]
    page = visit(paths[0], viewport={"width": 360, "height": 700}, color_scheme=scheme)
    for path in paths:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(re.search(r"\d+", ground)[0]) < 128) == (scheme == "dark")


def test_a_strangers_text_stays_text(tmp_path, visit):
    text = '"><script>document.title="ran"</script>'
    prose = f"{text} [a](javascript:void(0)) ![b](../book.yaml)"
    fields = {"description": prose, "habit": text, "habitat": [text[:30]], "credit": text}
    book = make_book(tmp_path, {"creatures/a #1.yaml": creature(text, **fields)})
    run("build", book, "--only", "site")
    page = visit(book / "build/site/index.html")
    expect(page.locator(SHOWN)).to_have_text([text])
    assert page.title() == "Test Book"
    page.locator(SHOWN).click()
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator("script, img, [href^=javascript]")).to_have_count(0)
