"""What a phone and a printed sheet held under release 2de1c26."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.phone.driving import built, serving
from tests.support import IN_USE


@pytest.fixture(scope="module")
def stored_site(tmp_path_factory):
    book = shutil.copytree(IN_USE / "book", tmp_path_factory.mktemp("stored") / "book")
    with serving(built(book)) as site:
        yield site


def test_a_party_and_fight_open_in_the_middle_of_their_round(stored_site, new_tab):
    stored, tab = json.loads((IN_USE / "phone.json").read_text()), new_tab(stored_site)
    tab.goto(stored_site.root + "index.html")
    tab.evaluate("(kept) => Object.assign(localStorage, kept)", stored["storage"])
    tab.open().shows(".sides .hp", ["5/9", "6/6", "8/12", "3/3"])
    shown = tab.locator("[data-tactic=wound][data-exact]").get_attribute("data-exact")
    assert json.loads(shown) == stored["odds"]["wound"]
    tab.throw(("Boa checks", 2), ("Bruna wounds", 4))
    expect(tab.locator("#story")).to_contain_text("Boa has 4 hp.")
    tab.reload()
    tab.tap(*["Undo"] * 3)
    expect(tab.locator("#prompt")).to_contain_text("Bruna checks")
    tab.tap("New fight")
    tab.shows("#setup-party small", ["5/9 hp", "6 hp · Chuko"])


def scanned(tab, name):
    address = json.loads((IN_USE / "addresses.json").read_text())[name]
    tab.open(address.split("#")[1]).shows("#setup-party small", ["9 hp", "6 hp · Chuko"])
    return tab


def test_a_code_opens_its_party_and_foes(stored_site, new_tab):
    (tab := scanned(new_tab(stored_site), "open")).tap("Start the grapple")
    expect(tab.locator("#foes li")).to_contain_text(["12/12 Boa", "3/3 Vole"])


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("secret", "Lurker is unpublished, so its stats are those in the code."),
        ("secret trait", "Adder is unpublished, and can't be played here."),
    ],
)
def test_a_code_with_a_secret_opens_its_party(stored_site, new_tab, name, said):
    scanned(new_tab(stored_site), name).says(said)
