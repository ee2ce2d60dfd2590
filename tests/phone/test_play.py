"""Playing on the phone's page, in Chromium."""

import shutil

from playwright.sync_api import expect

from jorune import fight, load_book
from jorune.engine.odds.fight import estimated
from jorune.engine.odds.questions import Question
from jorune.engine.rules.ride import ride
from jorune.text.numbers import percent
from tests.editor.driving import barriers
from tests.phone.driving import serving


def tonights_sides(book):
    loaded = load_book(book)
    return loaded.parties["two"].members, [loaded.creatures[id] for id in ("boa", "rat")]


def test_under_pyodide_from_the_sheets_code_to_the_end_with_no_network(book, tonight, new_tab):
    with serving(book / "build", is_quick=False) as site:
        (tab := new_tab(site).open(tonight)).tap("Start the grapple")
        expect(tab.locator("#checks p")).to_contain_text(["Bruna 2d6+3", "Boa 2d6+2"])
        for tactic in "wound", "escape":
            assert tab.exact(tactic) == fight(*tonights_sides(book), tactic=tactic).outcomes
        expect(tab.locator("#traits")).to_contain_text("It hums. This page leaves it to you.")
        expect(tab.locator("#foes li").last).to_contain_text("Rat <b>")
        tab.throw(("Bruna checks", 2), ("Boa checks", 12), ("Boa harms", 3), ("Bruna, auto", 4))
        tab.throw(("Rat <b>, automatic: lower of 2d6. Tap the lower die.", 1))
        tab.shows(".sides .hp", ["5/9", "6/6", "8/12", "2/2"])
        expect(tab.locator("#checks")).to_contain_text("Boa has immobilized Bruna.")
        tab.wait_until_kept()
    tab.locator("header a").click()
    tab.get_by_role("link", name="At the table").first.click()
    for name in "Rat", "Boa":
        tab.edit(name, {"Damage taken": 9})
        expect(tab.locator("#foes button", has_text=name)).to_contain_text("dropped")
    tab.shows("h1", "The party wins")
    tab.tap("Undo")
    assert sum(tab.exact("capture").values()) == 1
    tab.tap("New fight")
    tab.shows("#setup-party small", ["5/9 hp", "6 hp · Chuko"])
    tab.tap("Heal everyone")
    tab.shows("#setup-party small", ["9 hp", "6 hp · Chuko"])


def test_slow_odds_are_first_the_same_estimate_as_here_and_then_exact(
    book, tonight, new_tab, tmp_path
):
    engine = shutil.copytree(book / "build/site", tmp_path / "site") / "table-python.json"
    engine.write_text(engine.read_text().replace("FIRST_SECONDS = 1, 1", "FIRST_SECONDS = 0, 0"))
    with serving(tmp_path, is_quick=False) as site:
        (tab := new_tab(site).open(tonight)).tap("Start the grapple")
        first = tab.wait_for_function("document.querySelector('[data-tactic=wound] b')?.innerText")
        party, foes = tonights_sides(book)
        assert first.json_value() == percent(estimated(Question(party, foes).matchup()).beaten, 1)
        assert tab.exact("wound") == fight(party, foes).outcomes


def test_a_save_is_asked_for_and_what_it_leaves_is_shown(site, new_tab):
    (tab := new_tab(site).open("foe=ghost")).tap("Add a character")
    tab.submit({"Name": "Pip", "Morale, if any": 8})
    tab.tap("Start the grapple")
    tab.throw(("Pip tests morale 8, against Dread Presence", 8), ("Pip checks", 2))
    tab.throw(("Ghost checks", 12), ("Ghost wounds", 1), ("Pip, automatic", 1))
    expect(tab.locator("#party")).to_contain_text("Sapping Touch (check −1, for the rest of")
    expect(tab.locator("#checks")).to_contain_text("Pip 2d6−1")
    assert "driven_off" not in tab.exact("wound")


def test_a_party_has_one_named_lead_and_one_who_sits_out_is_offered(tab):
    for name, tick in ("Bruna", "Leads, wh"), ("Ishi", "Leads, wh"), ("Bruna", "Is not in the"):
        tab.tap_on(name)
        tab.get_by_label(tick).check()
        tab.tap("Save")
    tab.shows("#setup-party small", ["9 hp · out of it", "6 hp · leads · Chuko"])
    tab.tap("Start the grapple", "A character joins", "Bruna")
    tab.shows("#party button", ["9/9 Bruna", "6/6 Ishi leads"])
    tab.edit("Bruna", {}, "Takes the lead")
    expect(tab.locator("#checks p").first).to_contain_text("Bruna")
    tab.tap("New fight")
    tab.shows("#setup-party small", ["9 hp", "6 hp · leads · Chuko"])


def test_one_who_is_carried_off_stays_out_of_later_fights(tab):
    tab.tap("Remove Rat <b>", "Start the grapple")
    tab.throw(("Bruna checks", 2), ("Boa checks", 12), ("Boa harms", 1), ("Bruna, auto", "None"))
    tab.throw(("Bruna checks", 2), ("Boa checks", 12))
    tab.edit("Boa", {}, "Flees")
    tab.shows("h1", "No foe is left, but someone is carried off")
    for _ in range(2):
        tab.tap("New fight")
        tab.shows("#setup-party small", ["8/9 hp · carried off inside", "6 hp · Chuko"])
        tab.add_foes("rat")
        tab.tap("Start the grapple")
        tab.shows("#party button", ["8/9 Bruna out of it", "6/6 Ishi leads"])


def test_a_winner_chooses_after_the_check_and_may_deal_nothing(tab):
    tab.tap("Remove Rat <b>", "Start the grapple")
    tab.throw(("Bruna checks", 12), ("Boa checks", 2), ("Bruna wounds", "None"))
    tab.shows("#foes .hp", ["12/12"])
    tab.tap("Undo")
    tab.get_by_role("combobox", name="If the party").select_option("capture")
    expect(tab.locator("#story")).to_contain_text("The party immobilizes Boa.")


def test_damage_that_is_typed_anywhere_is_kept_and_leaves_the_full_total(tab):
    tab.edit("Boa", {"Damage taken": 5, "Note": "one eye"})
    tab.edit("Rat", {"Damage taken": 7})
    tab.tap("Start the grapple")
    tab.shows("#foes button", ["7/12 Boa leads one eye", "0/2 Rat <b> dropped"])
    tab.edit("Ishi", {"Damage taken": 2, "Note": "ankle"}, "Lets go")
    tab.edit("Boa", {"Healing": 20})
    tab.shows(".sides .hp", ["9/9", "4/6", "12/12", "0/2"])
    tab.edit("Bruna", {"Hit points left": 15})
    tab.shows("[role=alert]", "“Hit points left” must be a whole number from 0 to 9.")
    tab.tap("Cancel")
    tab.throw(("Bruna checks", 2))
    tab.press(tab.locator("[data-tactic=wound]"))
    tab.throw(("Boa checks", 12), ("Boa harms", 3))
    expect(tab.locator("#prompt")).to_contain_text("Bruna, automatic")
    tab.tap("New fight")
    tab.shows("#setup-party .row", ["Bruna 6/9 hp", "Ishi 4/6 hp · Chuko ankle"])


def test_a_stab_and_foes_that_are_sent_off(tab):
    tab.tap("Start the grapple", "Bruna hit with a stab")
    tab.throw(("Bruna stabs: 1d6.", 5))
    tab.shows("#foes .hp", ["7/12", "2/2"])
    expect(tab.locator("#stabs")).to_have_count(0)
    tab.edit("Boa", {}, "Flees")
    tab.edit("Rat", {}, "Lets go")
    expect(tab.locator("h1")).to_contain_text("The party wins, with no foe left")


def test_a_ride_and_then_a_fight_with_the_mount(book, tab):
    tab.open("foe=stilt").tap("Put the new foes in their place", "Ride it")
    tab.submit({"Helpers": 1}, "Start the ride")
    loaded = load_book(book)
    bruna, stilt = loaded.parties["two"].members[0], loaded.creatures["stilt"]
    assert tab.exact("ride") == ride(bruna, stilt, 1, loaded.rulings).outcomes
    tab.throw(("Bruna checks", 2), ("Stilt checks", 12), ("Bruna falls", 4), ("morale", 3))
    tab.tap("Fight it", "Start the grapple")
    tab.shows(".sides .hp", ["5/9", "6/6", "9/9"])


def test_a_chapters_fight_leads_to_the_next(tab):
    tab.goto(tab.site.root + "chapters/mill.html")
    tab.get_by_role("link", name="Run this fight").first.click()
    tab.tap("Put the new foes in their place", "Start the grapple")
    tab.edit("Boa", {"Damage taken": 12})
    tab.tap("Next: 2. Loft", "Start the grapple")
    tab.shows("#foes button", ["2/2 Rat <b> 1 leads", "2/2 Rat <b> 2"])


def test_a_table_is_rolled_and_those_past_eight_wait(tab):
    tab.tap("Remove them all")
    tab.add_foes("fen")
    tab.says("Rat <b>")
    expect(tab.locator(".remark")).to_contain_text("There are 10, and only 8 can grapple at once.")
    tab.tap("Start the grapple")
    expect(tab.locator("#reserve")).to_contain_text("Waiting to join: 2 × Rat <b>.")
    tab.edit("Rat <b> 3", {"Damage taken": 2})
    tab.tap("Bring in those who wait")
    expect(tab.locator("#foes li").last).to_contain_text("Rat <b> 9")
    expect(tab.locator("#reserve")).to_contain_text("Waiting to join: Rat <b>.")


def test_it_fits_one_thumb(tab):
    tab.tap("Add a character")
    tab.locator("summary", has_text="Traits").click()
    expect(tab.button("Save")).to_be_in_viewport(ratio=1)
    assert barriers(tab) == []
    for values, slip in (
        ({"Name": " "}, "Give this character a name."),
        ({"Name": "bruna"}, "The party already has a bruna."),
        ({"Name": "Odo", "Left, if hurt": 12}, "from 0 to 7"),
        ({"Left, if hurt": "", "Hit points": "2d4"}, "must be a whole number"),
    ):
        tab.submit(values)
        expect(tab.get_by_role("alert")).to_contain_text(slip)
    tab.submit({"Hit points": 8})
    tab.add_foes("rats", count=6)
    tab.locator("footer").scroll_into_view_if_needed()
    tab.tap("Start the grapple")
    expect(tab.locator("#party li").first).to_be_in_viewport(ratio=1)
    tab.locator("footer").scroll_into_view_if_needed()
    expect(tab.button("Undo")).to_be_in_viewport(ratio=1)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360 and barriers(tab) == []


def middle_of(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_is_one_and_nothing_moves_under_the_thumb(tab):
    tab.clock.install()
    tab.tap("Start the grapple")
    tab.button("2").click(trial=True)
    places = middle_of(tab.button("2")), middle_of(tab.button("Roll for me"))
    tab.clock.pause_at(tab.evaluate("Date.now() / 1000") + 1)
    for _ in range(2):
        tab.mouse.click(*places[0])
        expect(tab.locator("#prompt")).to_contain_text("Boa checks")
        expect(tab.button("2")).to_be_enabled()
    tab.clock.resume()
    tab.throw(("Boa checks", 12))
    expect(tab.locator("#prompt")).to_contain_text("Boa harms")
    assert middle_of(tab.button("Roll for me")) == places[1]


def test_the_second_of_a_double_tap_on_a_link_removes_no_foe(site, new_tab):
    (tab := new_tab(site)).clock.install(time=0)
    tab.clock.pause_at(1000)
    tab.open("foe=boa")
    tab.mouse.click(*middle_of(tab.button("Remove Boa")))
    tab.clock.resume()
    tab.add_foes("rat")
    expect(tab.locator("#setup-foes .row")).to_contain_text(["Boa", "Rat"])


def test_no_tap_is_taken_while_the_rules_load(tab):
    tab.tap("Start the grapple")
    expect(tab.locator("#prompt")).to_contain_text("Bruna checks")
    tab.site.is_ready.clear()
    tab.reload()
    tab.shows("#prompt", "Getting the rules ready…")
    for name in "7", "Roll for me":
        tab.button(name).evaluate("(button) => button.click()")
    tab.site.is_ready.set()
    tab.throw(("Bruna checks", 2))
    tab.shows("#story", "Bruna rolls 2+3 = 5.")
