"""What the phone keeps: parties, their links, a copy for use offline, and new editions."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.editor.driving import comes_to
from tests.phone.driving import built, serving
from tests.support import creature

WATCHED = """
window.asked = [];
navigator.storage.persist = async () => asked.push("lasting") > 0;
const lock = { release: () => asked.push("asleep") };
navigator.wakeLock.request = async () => (asked.push("awake"), lock);
"""
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map((one) => one.scope)"
EARLIER_WORKER = "oninstall = (event) => event.waitUntil(fetch('slow').catch(() => {}));"
KEPT_AS_EARLIER = """async () => {
    const kept = await navigator.serviceWorker.register("earlier.js", { scope: "table" });
    window.worker = kept.installing;
}"""


def test_a_party_is_passed_on_whole_and_a_link_asks_before_it_alters_one(tab, new_tab):
    tab.edit("Bruna", {"Left, if hurt": 4, "Note": "owes <i>3</i>"})
    tab.tap("Parties", "Save as a link")
    expect(box := tab.get_by_role("textbox")).not_to_have_value("")
    link = box.input_value()
    (other := new_tab(tab.site).open()).tap("Parties", "Open a link")
    other.get_by_role("textbox").fill(f" {link[:60]} {link[60:]}")
    other.tap("Open")
    other.shows("#setup-party .row", ["Bruna 4/9 hp owes <i>3</i>", "Ishi 6 hp · Chuko"])
    other.tap("Heal everyone")
    for answer, bruna in ("keep what the phone has", "9 hp"), ("take these changes", "4/9 hp"):
        other.open(link.split("#")[1])
        expect(other.get_by_role("dialog")).to_contain_text("change Bruna (9 hp → 4/9 hp).")
        other.tap(f"Yes, and {answer}")
        other.shows("#setup-party small", [bruna, "6 hp · Chuko"])


@pytest.mark.parametrize("fragment", ["fight=damaged", "party=" + "A" * 20_000, "foe=%"])
def test_a_damaged_link_changes_nothing(tab, fragment):
    tab.open(fragment).says("This link is damaged.")
    expect(tab.locator("#setup-party li, #setup-foes li")).to_have_count(4)


def test_it_can_be_installed_and_asks_for_lasting_storage_and_a_lit_screen(site, tonight, new_tab):
    (tab := new_tab(site)).add_init_script(WATCHED)
    tab.open(tonight).tap("Start the grapple", "New fight")
    comes_to(lambda: tab.evaluate("asked"), ["lasting", "awake", "asleep"])
    expect(tab.locator("footer")).not_to_contain_text("may clear them")
    errors = tab.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
    assert {one["errorId"] for one in errors["installabilityErrors"]} <= {"in-incognito"}
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["name"]) == (site.page, "Test Book")


def test_a_download_that_fails_or_stalls_can_be_tried_again(book, tonight, new_tab):
    with serving(book / "build", is_quick=False) as site:
        site.missing = {"pyodide.asm.wasm"}
        (tab := new_tab(site)).clock.install()
        tab.open(tonight).says("Connect to the internet and try again")
        tab.shows("#offline", "This page could not be kept for use with no network.")
        site.missing, site.stalled = set(), {"pyodide.asm.wasm"}
        tab.tap("Try again")
        tab.clock.fast_forward(16_000)
        tab.says("The download has stalled.")
        site.is_quick, site.stalled = True, set()
        tab.tap("Try again", "Start the grapple")
        tab.shows(".sides .hp", ["9/9", "6/6", "12/12", "2/2"])


def test_it_says_if_it_could_not_be_kept_and_tries_again(site, new_tab):
    site.missing = {"rules.html"}
    (tab := new_tab(site).open()).shows(
        "#offline", "This page could not be kept for use with no network. Try again"
    )
    site.missing = set()
    tab.tap("Try again")
    tab.wait_until_kept()


@pytest.mark.parametrize("state", ["activated", "installing"])
def test_the_copy_that_an_earlier_release_kept_gives_way(book, tmp_path, new_tab, state):
    folder = shutil.copytree(book / "build", tmp_path / "build")
    (folder / "site/earlier.js").write_text(EARLIER_WORKER)
    with serving(folder) as site:
        site.stalled = {"slow"} if state == "installing" else set()
        (tab := new_tab(site)).goto(site.root + "index.html")
        tab.evaluate(KEPT_AS_EARLIER)
        comes_to(lambda: tab.evaluate("worker.state"), state)
        new_tab(site, beside=tab).open().wait_until_kept()
        site.is_closing.set()  # which ends the stall
        comes_to(lambda: tab.evaluate(SCOPES), [site.root])


def test_a_new_edition_waits_for_a_form_to_be_closed(book, tab, tmp_path):
    later = shutil.copytree(book, tmp_path / "book", ignore=shutil.ignore_patterns("build"))
    (later / "creatures/boa.yaml").write_text(creature("Boa", hp=12, str=3))
    tab.wait_until_kept()
    tab.tap("Add a character")
    tab.get_by_label("Name", exact=True).fill("Odo")
    tab.site.folder = built(later)
    tab.evaluate(
        """new Promise((resolve) => {
            navigator.serviceWorker.oncontrollerchange = () => setTimeout(resolve, 900);
            document.dispatchEvent(new Event("visibilitychange"));
        })"""
    )
    tab.tap("Save")
    expect(tab.locator("#setup-foes small")).to_contain_text(["12 hp · Str +3"])
    expect(tab.locator("#setup-party")).to_contain_text("Odo")
