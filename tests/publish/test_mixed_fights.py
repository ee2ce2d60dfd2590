"""`--fight`, and the words on the sheet that must agree with its odds."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from jorune import load_book
from jorune.engine.odds.narrate import sample_fight
from jorune.engine.odds.one_round import first_check
from jorune.engine.odds.questions import Question, ask_ride
from jorune.publish.views.session.fights import _habits
from jorune.publish.views.session.table_link import carried
from jorune.text.catalogue import english
from jorune.text.numbers import percent, signed
from tests.publish.markup import document, each, html_text, rows, words
from tests.publish.printed import build, html_pages
from tests.support import PARTY, creature, make_book, read_pdf, squeezed

FILES = {
    "parties/three.yaml": PARTY + "  - {name: Tam, hp: 5, str: 1, agl: 0, size: S}\n",
    "creatures/queen.yaml": creature("Queen", str=1, hp=6, special=["pounce"], habit="It hisses."),
    "creatures/kit.yaml": creature("Kit", str=-1, hp=2, size="S"),
    "creatures/ox.yaml": creature(
        "Ox", str=3, hp=9, size="H", special=["ferocious", "drag"], rideable=True
    ),
}
MIXED = "--party", "three", "--fight", "kit x3", "queen Str+2"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return make_book(tmp_path_factory.mktemp("mixed"), FILES)


def test_a_mix_is_one_fight_with_its_best_foe_leading(book, cli):
    sheet = document(book, "session", *MIXED)
    asked = "odds", "fight", "three", "--book", book, "--format", "json", "--vs"
    answer = cli(*asked, "queen Str+2", "kit x3").json
    (part,) = sheet.select(".fight")
    assert words(part.h2) == "Queen + 3 × Kit" and "It hisses." in words(part)
    assert rows(part.select(".figures")[1])[1][1] == percent(Fraction(answer["beaten"]))
    assert cli(*asked, "kit x3", "queen Str+2").json == answer and not sheet.select(".separate")


def test_a_named_lead_heads_the_table_and_the_code(book, tmp_path):
    party = FILES["parties/three.yaml"].replace("name: Tam,", "name: Tam, lead: true,")
    named = make_book(tmp_path, FILES | {"parties/three.yaml": party}, "url: https://example.org")
    part, loaded = document(named, "session", *MIXED).select_one(".fight"), load_book(named)
    assert rows(part.select_one(".nets tbody"))[1][0] == "Tam" and "Tam leads" in words(part)
    usual = document(book, "session", *MIXED).select_one(".fight")
    assert rows(part.select(".figures")[1]) != rows(usual.select(".figures")[1])
    assert carried(loaded.parties["three"].members[2], is_foe=False)["lead"]


def test_its_cards_are_of_the_changed_foes_and_nothing_else_has_them(book):
    cards = html_text(book, "cards", *MIXED, "--fight", "queen", "--creatures", "ox")
    assert "Kit3" in cards and "Kit4" not in cards and "Ox" in cards
    assert "2d6+2" in cards and cards.count("Ithisses") == 2
    assert html_text(book, "statblocks", *MIXED) == html_text(book, "statblocks")
    assert "up to 8 foes" in build(book, *MIXED, "kit x5", status=2).err


@pytest.mark.parametrize(
    ("group", "lead", "number"), [(0, "queen", 2), (1, "queen", 1), (2, "kit", 1)]
)
def test_every_check_can_be_read_off(book, group, lead, number):
    loaded, table = (
        load_book(book),
        document(book, "session", *MIXED[:-1], "queen").select_one(".nets"),
    )
    members = {one.name: one for one in loaded.parties["three"].members}
    columns = {
        pile: at for row in rows(table.thead) for at, pile in enumerate(row) if " v " in pile
    }
    assert len(columns) == 12
    for name, *cells in rows(table.tbody)[4 * group + 1 :][:3]:
        for pile, at in columns.items():
            party, foes = map(int, pile.split(" v "))
            sides = [members[name]] * party, [loaded.creatures[lead]] * foes
            check = first_check(Question(*sides, from_round=number).matchup())
            assert cells[at - 1].split("/")[0] == signed(check.ours.total - check.theirs.total)


def test_a_ferocious_mount_that_is_too_large_for_one_member(book, cli):
    loaded = load_book(book)
    ox, (bruna, ishi, _) = loaded.creatures["ox"], loaded.parties["three"].members
    sheet = document(book, "session", "--party", "three", "--creatures", "ox,kit")
    text = words(sheet.select_one(".fight"))
    assert "wounds everyone who stands" in text and "immobilize instead, for Drag" in text
    assert "left out of these figures: Tam." in text and "meeting those foes alone" in words(sheet)
    assert (
        "out of this fight: Tam." in cli("odds", "fight", "three", "--vs", "ox", "--book", book).out
    )

    def chances(rider):
        return [
            percent(ask_ride([rider], [ox], n, loaded.rulings).outcomes["broken"]) for n in (0, 1)
        ]

    wanted = [["Bruna", *chances(bruna)], ["Ishi", *chances(ishi)], ["Tam", "—", "—"]]
    assert rows(sheet.select_one(".riders table"))[1:] == wanted
    assert each(sheet, ".fall") == [
        "A fall deals lower of 2d6. It then tramples on 58%, and otherwise flees."
    ]
    assert "…withChuko" in html_text(book, "odds")


def test_what_each_shipped_creature_does_on_a_win_is_what_its_odds_suppose(shipped, tmp_path):
    """Two people who must lose every check, and have one hit point each, show what it does."""
    say, weak = english(), replace(shipped.characters["novice"], hp=1, strength=-40, weapon="none")
    for foe in shipped.creatures.values():
        (told, *_) = _habits(say, foe, may_coil=False)
        story = sample_fight(Question([weak] * 2, [foe], from_round=2).matchup(), Random(1)).story
        step = next(one for one in story if one.key not in ("has", "round", "checks"))
        does = "immobilizes the lead"
        if step.key == "blows":
            does = "wounds everyone" if len(step.facts["results"]) == 2 else "wounds the lead"
        assert does in told, foe.name


@pytest.mark.parametrize("product", ["bestiary", "cards", "screen", "handouts", "session"])
def test_every_product_lets_automatic_damage_be_forgone(book, product):
    assert "Eachmayforgoit" in html_text(book, product, *MIXED)


@pytest.mark.parametrize("product", ["bestiary", "cards", "statblocks", "session", "site"])
def test_an_authors_holding_trait_has_its_figures_everywhere(tmp_path, product):
    effects = "[{effect: finish, after: 4}, {effect: capacity, same_size: 2, smaller: 5}]"
    files = FILES | {
        "traits/engulf.yaml": f"name: Engulf\ntext: It flows.\neffects: {effects}\n",
        "creatures/kit.yaml": creature("Kit", hp=2, special=["engulf"]),
    }
    book = make_book(tmp_path, files)
    text = squeezed(
        "".join(html_pages(book, product, "--party", "three", "--creatures", "kit").values())
    )
    assert "smallervictim4roundsrunning" in text and "victims5atatime,andothers2" in text


def test_a_code_stays_on_the_page_of_its_fight(tmp_path):
    book = make_book(tmp_path, FILES, "url: https://example.org")
    fights = "--party", "three", "--fight", "queen x2", "ox x2", "--fight", "kit"
    assert "overflow" not in build(book, "--only", "session", *fights).err
    pages = [squeezed(page.text) for page in read_pdf(book / "build/session.pdf")]
    codes = [text.count("Runitonaphone") for text in pages]
    assert sum(codes) == 2 and codes == [text.count("Iftheparty") for text in pages]
