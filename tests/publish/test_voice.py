"""The book is its author's: what we add can be reworded, translated or turned off."""

import re

import pytest

from jorune import load_book
from jorune.text.catalogue import FACT, shipped_languages, shipped_phrases
from tests.publish.markup import html_text
from tests.publish.pages import PDFS, assert_legible, png
from tests.publish.printed import build, html_pages
from tests.support import PARTY, ROOT, codes, creature, make_book, read_pdf, squeezed, text_of

FILES = {
    "creatures/bear.yaml": creature(
        "Bear",
        size="L",
        shape="beast",
        special=["maul", "drag", "hex"],
        habit="It sniffs.",
        habitat=["Wood"],
    ),
    "creatures/tiger.yaml": creature("Tiger", origin="source", proficiencies=["grip"]),
    "creatures/ghost.yaml": creature("Ghost", secret=True),
    "traits/hex.yaml": "name: Hex\ntext: It curses.\n",
    "proficiencies/grip.yaml": "name: Death Grip\ntext: Unspeakable.\nsecret: true\n",
    "parties/tuesday.yaml": PARTY,
}
ENTRIES = "contents: [creatures]\n"


def printed(folder, settings="", only="bestiary", files=()):
    book = make_book(folder, FILES | dict(files), settings)
    assert codes(book) == []
    return "".join(html_text(book, product) for product in only.split(","))


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    book = make_book(tmp_path_factory.mktemp("usual"), FILES)
    return {name: html_text(book, name) for name in [*PDFS, "site"]}


def test_an_entry_reads_like_a_bestiarys(tmp_path):
    text = printed(tmp_path, ENTRIES)
    assert text.count("Bear") == text.count("Statsfromthesource") == 1
    assert "NotcountingDragandHex." in text and "Amatchfor" in text and "besideaperson" in text
    assert not re.search(r"Notfromthesource|[Oo]utsidetheodds|R(?![a-z])", text)


def test_no_page_speaks_of_settings_or_claims_what_we_cant_know(usual):
    text = "".join(usual.values())
    assert not re.search(r"yaml|Skyrealms|\b(plain|best|third)[:=]|(plain|best|third)roll", text)
    assert "Skyrealms" in load_book(ROOT).settings.licence


def test_rulings_stay_marked_where_the_rules_are(usual):
    for name in "bestiary", "screen":
        assert "RItswounddealsthehigherof2d6" in usual[name]


def test_show_brings_the_marks_back_and_turns_the_rest_off(tmp_path):
    show = "show: {rulings: true, odds: false, danger: false, scale: false, origin: false}"
    text = printed(tmp_path, ENTRIES + show)
    assert "WoundRhigherof2d6" in text and "Outsidetheodds" in text
    assert not re.search("%|Amatch|Menace|Hazard|besideaperson|fromthesource", text)


def test_secrets_stay_off_what_the_players_get(usual):
    handouts, bestiary = usual["handouts"], usual["bestiary"]
    assert "Ghost" in bestiary and "Unspeakable" in bestiary and "Bear" in handouts
    assert not re.search("Ghost|Unspeakable|DeathGrip", handouts)


def test_a_picture_credit_that_repeats_is_given_once(tmp_path):
    files = {f"{n}.png": png(40, 30 + n) for n in range(3)}
    for n, credit in enumerate(["By Inkwell", "By Inkwell", "By Quill"]):
        files[f"creatures/{n}.yaml"] = creature(f"Moth{n}", image=f"{n}.png", image_credit=credit)
    text = printed(tmp_path, files=files)
    assert text.count("ByInkwell") == text.count("ByQuill") == 1
    assert "ByInkwell(Moth0,Moth1)" in text


def test_wording_replaces_any_phrase_everywhere(tmp_path):
    wording = """cards: {layout: single}\nwording:
      Habit: Quirk
      "The game publishes no to-hit number, so use your table's own.": Hit on <b>12+</b>.
      "An unofficial bestiary for Jorune: Evolutions": ""
    """
    text = printed(tmp_path, wording, "bestiary,cards,screen,handouts,site")
    assert text.count("Quirk.Itsniffs.") == 3 and text.count("Hiton<b>12+</b>.") == 5
    assert not re.search("Habit[^a]|to-hit|unofficialbestiary", text)


@pytest.mark.parametrize("language", sorted(set(shipped_languages()) - {"en"}))
def test_a_shipped_translation_is_whole(language):
    english, other = shipped_phrases("en"), shipped_phrases(language)
    assert list(other) == list(english)
    for key, phrase in english.items():
        assert sorted(FACT.findall(phrase)) == sorted(FACT.findall(other[key])), key
        assert phrase.count("ruling>") == other[key].count("ruling>"), key


def test_the_catalogue_has_each_shipped_trait_as_its_file_does(shipped):
    english = shipped_phrases("en")
    ours = [one for one in (shipped.traits | shipped.examples).values() if one.shipped]
    assert len(ours) == 50
    for trait in ours:
        texts = [english.get(f"trait.{trait.id}.{key}", "") for key in ("name", "text", "ruling")]
        assert texts == [" ".join(text.split()) for text in (trait.name, trait.text, trait.ruling)]


def test_a_french_book_has_none_of_our_english(tmp_path):
    book = make_book(tmp_path, FILES, "language: fr\npaper: a4")
    ask = "--party", "tuesday", "--creatures", "bear,bear,tiger"
    assert build(book, *ask).err == ""
    paths = list((book / "build").glob("*.pdf"))
    text = "".join(map(text_of, paths)) + html_text(book, "site", *ask)
    french = shipped_phrases("fr")
    pieces = {
        squeezed(piece)
        for key, phrase in shipped_phrases("en").items()
        for piece in re.split(r"\{\w+}|\*+|</?ruling>", phrase)
        if len(piece) > 11 and piece not in french[key]
    }
    assert [piece for piece in pieces if piece in text] == []
    assert "modèledelangage" in text and len(read_pdf(book / "build/screen.pdf")) == 1
    for path in paths:
        assert_legible(path)


def test_a_language_that_we_lack_prints_english_marked_as_english(tmp_path):
    files = {"locales/de.yaml": "entry.habit: Eigenart\n"}
    book = make_book(tmp_path, FILES | files, "language: de")
    assert codes(book) == []
    page = html_pages(book, "site")["creatures/bear.html"]
    assert '<html lang="de">' in page and "<b>Eigenart.</b>" in page
    assert '<span lang="en">Habitat</span>' in page or '<span lang="en">Check</span>' in page
