"""What the forms show, and how they read what is typed."""

from dataclasses import MISSING, fields

import pytest
from playwright.sync_api import expect

from jorune import fight, load_book
from jorune.editor.saving import opened, save
from jorune.editor.store import Store
from jorune.engine.effects import EFFECTS
from jorune.engine.plain import plain_effect
from jorune.load.schema import check
from jorune.rewrite import spelling
from jorune.text.numbers import percent
from tests.editor.driving import comes_to, running
from tests.publish.pages import png
from tests.support import PARTY, RAT, codes, creature, make_book

PATH = "creatures/rat.yaml"
FILES = {PATH: RAT, "parties/p.yaml": PARTY}


def typed(book, path, **values):
    store = Store(book)
    return save(store, path, {"base": opened(store, path)["version"], "values": values})


@pytest.mark.parametrize(
    ("key", "text"),
    [
        *(("str", x) for x in ("−2", "–2", "+ 2", "14", "2*", "two", "1.5", "—")),
        *(("move", x) for x in ("9 (swim 3)", "2d4", "12'", "1,000", "９", "1e2", "0x10")),
        *(("morale", x) for x in ("20-25", "7-9", "13", "7 (cowardly)")),
        *(("hd", x) for x in ("1-4", "1−4", "4+1", "1/2", "½", "2 (9hp)", "3d8", "0")),
    ],
)
def test_a_field_reads_what_a_file_would_or_says_why_not(tmp_path, key, text):
    lines = [line for line in RAT.splitlines() if not line.startswith(f"{key}:")]
    by_hand = make_book(tmp_path / "a", {PATH: "\n".join([*lines, f"{key}: {text}\n"])})
    faults = typed(by_form := make_book(tmp_path / "b", FILES), PATH, **{key: text})["faults"]
    if set(codes(by_hand)) - {"set-aside", "missing-glyph"}:
        assert [one["trail"] for one in faults] == [(key,)] and (by_form / PATH).read_text() == RAT
    else:
        assert not faults and load_book(by_form).creatures == load_book(by_hand).creatures


def test_prose_with_tabs_is_saved(tmp_path):
    prose = "\tIt lies in the ditch.\n\tIt wakes for calves."
    assert not typed(book := make_book(tmp_path, FILES), PATH, description=prose)["faults"]
    assert load_book(book).creatures["rat"].description == prose.strip()


def test_facts_keep_their_order_and_none_is_lost(tmp_path):
    book, facts = make_book(tmp_path, FILES), [["XP", "5"], ["20", "a pearl"], ["3", "a ring"]]
    assert typed(book, PATH, facts=[*facts, ["", ""]])["file"]["values"]["facts"] == facts
    for more, problem in (["XP ", "9"], "two have the label `XP`"), (["", "9"], "`9` has no label"):
        assert [x["problem"] for x in typed(book, PATH, facts=[*facts, more])["faults"]] == [
            problem
        ]
    assert load_book(book).creatures["rat"].facts == tuple(map(tuple, facts))


def test_a_members_fault_names_it_and_its_field(tmp_path):
    book = make_book(tmp_path, FILES)
    bruna, ishi = opened(Store(book), "parties/p.yaml")["values"]["members"]
    members = [bruna | {"hp": "lots"}, ishi | {"agl": " "}]
    faults = typed(book, "parties/p.yaml", name="New", members=members)["faults"]
    found = [(one["member"], one["trail"]) for one in faults]
    assert found == [("Bruna", ("members", 0, "hp")), ("Ishi", ("members", 1, "agl"))]
    assert load_book(book).parties["p"].name == "New"


def test_each_default_in_a_schema_is_what_a_blank_means(tmp_path):
    def defaults(rules):
        found = {
            x: one.get("default", defaults(one)) for x, one in rules.get("properties", {}).items()
        }
        return {key: value for key, value in found.items() if value != {}}

    def read(name, settings, more, member):
        party = {"name": "P", "members": [{"name": "A", "hp": 5, "str": 0, "agl": 0, **member}]}
        files = {PATH: creature(**more), "parties/p.yaml": spelling.dump(party)}
        book = load_book(make_book(tmp_path / name, files, spelling.dump(settings)))
        return book.settings, book.contents, book.creatures, book.parties

    member = check.schema("party")["properties"]["members"]["items"]
    given = list(map(defaults, (check.schema("book"), check.schema("creature"), member)))
    assert all(given) and read("given", *given) == read("blank", {}, {}, {})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    needed = {"moment": "wound", "roll": "1d6", "bonus": 1, "after": 2, "by": 1, "amount": 1}
    needed |= {"creature": "rat"}
    effects = [
        {"effect": name, **({} if kind.is_modifier else {"on": "win"})}
        | {key.name: needed[key.name] for key in fields(kind) if key.default is MISSING}
        for name, kind in EFFECTS.items()
    ]
    files = FILES | {
        "creatures/eel.yaml": creature("Eel", speeds={"swim": 18}, image="art/eel.png"),
        "creatures/king.yaml": "extends: eel\nname: King\n",
        "traits/all.yaml": spelling.dump({"name": "All", "text": "All.", "effects": effects[:12]}),
        "traits/more.yaml": spelling.dump(
            {"name": "More", "text": "More.", "effects": effects[12:]}
        ),
        "creatures/cock.yaml": creature("Cock", hp=4, special=["stunning-cry"]),
        "chapters/a.md": "# Listed\n",
        "chapters/b.md": "# Left out\n",
        "art/eel.png": png(40, 30),
    }
    settings = "contents: [cover, chapters/a.md, creatures]\n"
    with running(make_book(tmp_path_factory.mktemp("book"), files, settings)) as started:
        yield started


def test_no_form_shows_a_key_a_path_or_a_blank_for_a_default(server, tab):
    tab.open(server)
    for place in (
        "book.yaml",
        "creatures/eel.yaml",
        "traits/all.yaml",
        "traits/more.yaml",
        "parties/p.yaml",
        "odds",
        "tonight",
    ):
        tab.go(place)
        closed = tab.locator("main .fold-head > [aria-expanded=false]")
        while closed.count():
            closed.evaluate_all("(all) => all.forEach((one) => one.click())")
        tab.assert_plain()
        blank = (
            "(all) => all.filter((x) => !(x.selectedOptions?.[0].text || x.value || x.placeholder))"
        )
        assert tab.locator("main :is(select, [type=text])").evaluate_all(blank) == []
    tab.locator("footer button").click()
    expect(tab.locator("dialog")).to_contain_text("not printed")
    tab.assert_plain()


def test_a_variant_shows_only_the_speeds_that_it_has(server, tab):
    def king():
        return load_book(server.folder).creatures["king"]

    tab.open(server, "creatures/king.yaml").click("Encounters and other facts")
    expect(tab.field("Swim")).to_have_attribute("placeholder", "18")
    tab.field("Fly").fill("6")
    comes_to(lambda: king().speeds, (("fly", 6), ("swim", 18)))
    tab.field("Swim").fill("")
    comes_to(lambda: king().speeds, (("fly", 6),))
    expect(tab.field("Swim")).to_have_attribute("placeholder", "None")
    as_a_variant = king()
    tab.click("Variant, credit and secrecy")
    tab.click("Stop being a variant")
    comes_to(lambda: (king().parent, king()), ("", as_a_variant))


def test_the_contents_are_dragged_into_order_and_lose_one_part_at_a_time(server, tab):
    def contents():
        return [getattr(part, "path", part) for part in load_book(server.folder).contents]

    rows = tab.open(server, "book.yaml").locator("[data-key=contents] li")
    rows.last.drag_to(rows.nth(1))
    comes_to(contents, ["cover", "creatures", "chapters/a.md"])
    others = tab.locator("[data-key=contents] button:not(li *)")
    expect(others).to_have_text(["Add a part or a chapter"])
    tab.click("Remove Cover")
    comes_to(contents, ["creatures", "chapters/a.md"])


def test_an_example_is_copied_and_changed_as_a_sentence_with_the_odds_following(server, tab):
    def written():
        return plain_effect(load_book(server.folder).creatures["cock"].effects[0])

    def offered():
        return tab.locator(".effect .adding button").all_inner_texts()

    tab.open(server, "creatures/cock.yaml").click("Add a trait")
    tab.keyboard.type("silver")
    expect(tab.get_by_role("option", name="Warded Hide")).to_contain_text(
        "Blows deal it no damage."
    )
    tab.keyboard.press("Escape")
    # A double click copies it once, and adds or takes away one clause, though the buttons move.
    tab.button("Copy Stunning Cry into the book, to change it").dblclick()
    tab.button("A first round").dblclick()
    expect(tab.locator(".clause")).to_have_count(4)
    tab.button("Take away: A first round").dblclick()
    expect(tab.locator(".clause")).to_have_count(3)
    tab.click("A chance")
    tab.field("Chance").fill("3 in 6")
    tab.button("Take away: A chance").dispatch_event("click")  # which leaves the focus in it
    expect(tab.locator(".clause")).to_have_count(3)
    tab.click("Show the pages")
    expect(tab.locator("#rule")).to_contain_text("Every third round, everyone grappling it must")
    assert "Stacking" not in offered() and "A chance" in offered()
    tab.assert_accessible()

    tab.field("Effect").select_option("Deals damage")
    tab.field("Event").select_option("When it drops")
    tab.click("Take away: Every few rounds")
    tab.click("Half on a save")
    tab.field("Roll needed").fill("11")
    whom = tab.field("Whom it acts on").locator("option")
    expect(whom).to_have_text(
        ["the other side's lead", "everyone grappling it", "each of its allies"]
    )
    burst = {"effect": "damage", "roll": "1d6", "on": "drop", "to": "opponents", "save": "str 11"}
    comes_to(written, burst | {"save_halves": True, "stacks": 1})
    expect(tab.locator("#rule")).to_contain_text(
        "When it drops, everyone grappling it must roll 11"
    )
    book = load_book(server.folder)
    chance = percent(fight(book.characters["veteran"], book.creatures["cock"]).beaten)
    expect(tab.locator("#figures tr").nth(2).locator("b")).to_have_text(chance)
    tab.click("Take away: A save")
    comes_to(lambda: written()["save_halves"], False)
