import pytest

from tests.phone.driving import SCREEN, Tab, built, code_for, serving
from tests.support import PATIENCE, creature, make_book

FILES = {
    "creatures/boa.yaml": creature(
        "Boa", size="L", hp=12, special=["constrict", "swallow", "eerie"], habit="It waits."
    ),
    "creatures/rat.yaml": creature(
        "Rat <b>", size="S", hp=2, special=["skittish"], habitat=["Fen"], appearing="10"
    ),
    "creatures/stilt.yaml": creature("Stilt", size="L", hp=9, rideable=True),
    "creatures/ghost.yaml": creature("Ghost", hp=9, special=["dread-presence", "sapping-touch"]),
    "traits/eerie.yaml": "name: Eerie\ntext: It hums.\n",
    "parties/two.yaml": "name: Two\nmembers:\n  - {name: Bruna, hp: 9, str: 2, agl: 0}\n"
    "  - {name: Ishi, hp: 6, str: 0, agl: 2, weapon: none, proficiencies: [chuko]}\n",
    "chapters/mill.md": "# Mill\n\n## 1. Race\n\nA ![[boa|statline]].\n\n"
    "## 2. Loft\n\nSome ![[rat x2|statline]].\n\n"
    "## Fights\n\n![[fights]]\n\n![[encounters: Fen]]\n",
}
SETTINGS = "url: https://example.org/book\ncontents: [chapters/mill.md, creatures]\n"


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    built(book := make_book(tmp_path_factory.mktemp("phone"), FILES, SETTINGS))
    return book


@pytest.fixture(scope="session")
def tonight(book):
    return code_for(book, "two", "rat", "boa")


@pytest.fixture
def site(book):
    with serving(book / "build") as site:
        yield site


@pytest.fixture
def new_tab(browser):
    """Opens a tab on a phone of its own, or `beside` another. No script may fail in any."""
    phones, faults = [], []

    def call(site, beside=None, **options):
        if not beside:
            phones.append(browser.new_context(**SCREEN | options))
            phones[-1].set_default_timeout(1000 * PATIENCE)
        page = (beside.context if beside else phones[-1]).new_page()
        page.on("pageerror", lambda fault: faults.append(fault))
        return Tab(page, site)

    yield call
    for phone in phones:
        phone.close()
    assert not faults


@pytest.fixture
def tab(site, new_tab, tonight):
    """A phone that has just scanned tonight's code."""
    (tab := new_tab(site).open(tonight)).shows("#setup-party small", ["9 hp", "6 hp · Chuko"])
    return tab
