"""What an author may set: wording, a translation, a design, facts, cards and effects."""

import json

import pytest
from jsonschema import Draft202012Validator

from jorune import load_book
from jorune.diagnostics import Report
from jorune.load.schema.derive import derived_files
from jorune.load.settings.templates import read_templates
from jorune.model.book import Show
from jorune.text.catalogue import catalogue
from tests.support import RAT, ROOT, SVG, codes, creature, faults, make_book


def test_settings_are_read(tmp_path):
    settings = "show: {odds: no, rulings: yes}\nwording: {Habit: Quirk}\nlanguage: de-AT\n"
    book = load_book(make_book(tmp_path, {"locales/de.yaml": "stat.hd:\xa0TW"}, settings))
    assert (book.settings.show, book.warnings) == (Show(odds=False, rulings=True), ())
    say = catalogue(book.settings)
    assert say("stat.hd") == "TW"
    assert "Quirk" in say.phrases.values()


@pytest.mark.parametrize(
    ("size", "inches"),
    [
        ("Bridge", (2.25, 3.5)),
        ("4×6", (4, 6)),
        ("2.5in x 4 in", (2.5, 4)),
        ("'2,5x4'", (2.5, 4)),
        ("63.5 x 88.9 mm", (2.5, 3.5)),
    ],
)
def test_a_cards_size(tmp_path, size, inches):
    book = load_book(make_book(tmp_path, settings=f"cards: {{size: {size}}}"))
    assert book.settings.cards.inches == pytest.approx(inches)


def test_facts_secrets_and_a_pictures_place(tmp_path):
    keys = "facts:\n  XP: 1,200\n  Loot: -\n  Flies: no\n  Code: 007\n"
    keys += "secret: yes\nimage: a.svg\nimage_placement: Full page\n"
    files = {
        "creatures/rat.yaml": RAT + keys,
        "creatures/young.yaml": "extends: rat\nname: Young\nimage: b.svg\n",
        **dict.fromkeys(["a.svg", "b.svg"], SVG.format("")),
    }
    rat, young = load_book(make_book(tmp_path, files)).creatures.values()
    assert dict(rat.facts) == {"XP": "1,200", "Loot": "–", "Flies": "no", "Code": "007"}
    assert (rat.secret, rat.image_placement) == (True, "full-page")
    assert (young.facts, young.secret, young.image_placement) == (rat.facts, True, "")


def test_a_design_changes_only_the_measurements_that_it_gives(tmp_path):
    files = {"templates/designs/Mine/design.yaml": "large: {columns: 3}"}
    book = load_book(make_book(tmp_path, files, "design: mine"))
    own, usual = (
        read_templates(root, load_book(root).settings, Report()).measurements
        for root in (book.root, make_book(tmp_path / "other"))
    )
    assert own == usual | {"large": usual["large"] | {"columns": 3}} != usual


@pytest.mark.parametrize(
    ("file", "line", "code", "words"),
    [
        ("book.yaml", "wording: {Habbit: Quirk}", "unknown-phrase", "did you mean `Habit`?"),
        ("book.yaml", "wording: {Habit: '{x}'}", "unknown-phrase", "no {x} to fill in"),
        ("book.yaml", "show: {scael: no}", "unknown-key", "did you mean `scale`?"),
        ("book.yaml", "odds: false", "unknown-key", "`show: {odds: …}`"),
        ("book.yaml", "cards: {size: 1x1}", "bad-value", "from 1.7x2.4"),
        ("book.yaml", "cover_layout: full", "missing-key", "`cover: art/cover.png`"),
        ("book.yaml", "icc_profile: book.yaml", "bad-profile", "your printer"),
        ("locales/de.yaml", "stat.hdd: TW", "unknown-phrase", "did you mean `stat.hd`?"),
        ("locales/de.yaml", "list: [a]", "bad-value", "double quotes"),
        ("templates/designs/m/design.yaml", "large: {top: 9}", "bad-value", "0.3 to 2"),
        ("templates/designs/m/cards/page.html.j2", "{% if %}", "template", "mend it"),
        ("creatures/rat.yaml", "facts: {XP: 1,200}", "bad-value", "a comma starts a new key"),
        ("creatures/rat.yaml", "loot: none", "unknown-key", "under `facts`"),
        ("creatures/rat.yaml", "secret: gm", "bad-value", "true or false"),
        ("creatures/rat.yaml", "image_placement: middle", "bad-value", "half-page"),
        ("creatures/rat.yaml", "habit: See [[rot]].", "unknown-link", "did you mean `rat`?"),
        ("creatures/rat.yaml", "description: '![[rat]]'", "misplaced", "only a chapter"),
        ("creatures/rat.yaml", "description: It bites.[^1]", "as-typed", "`[^1]` works only in a"),
        ("creatures/rat.yaml", "habit: '\\page'", "as-typed", "delete it"),
        ("creatures/rat.yaml", "habit: See ![](a.png)", "misplaced", "`habit` can't hold"),
        ("creatures/rat.yaml", "appearance: See ![[a.png]]", "misplaced", "`description`"),
        ("traits/t.yaml", "ruling: See [[rot]].", "unknown-link", "did you mean `rat`?"),
        ("traits/t.yaml", "ruling: It bites.[^1]", "as-typed", "in brackets"),
        ("book.yaml", "blurb: See ![](a.png)", "misplaced", "`blurb` can't hold"),
        ("book.yaml", "licence: See [[rot]].", "unknown-link", "did you mean `rat`?"),
        ("book.yaml", "introduction: Hello.[^1]", "as-typed", "only in a chapter"),
        ("traits/t.yaml", "- {effect: drag, when: {hurt: any}}", "unknown-key", "means nothing"),
        ("traits/t.yaml", "- {effect: heal}", "missing-key", "`amount`"),
        (
            "traits/t.yaml",
            "- {effect: win-ties, from_round: 3}",
            "unknown-key",
            "`when: {from_round: …}`",
        ),
        ("traits/t.yaml", "- {effect: win-ties, when: hurt}", "bad-value", "`from_round`"),
        (
            "traits/t.yaml",
            "- {effect: win-ties, when: {hurt: yes}}",
            "bad-value",
            "any, half, none or above-half",
        ),
        (
            "traits/t.yaml",
            "- {effect: win-ties, when: {from_round: 3, to_round: 1}}",
            "bad-value",
            "never acts",
        ),
        (
            "traits/t.yaml",
            "- {effect: set-roll, moment: opening, roll: 1d6, when: {hurt: any}}",
            "unknown-key",
            "comes once",
        ),
    ],
)
def test_a_slip(tmp_path, file, line, code, words):
    files = {
        "book.yaml": "title: T\nlanguage: de\ndesign: m\n",
        "locales/de.yaml": "stat.hd: TW\n",
        "templates/designs/m/design.yaml": "small: {columns: 2}\n",
        "creatures/rat.yaml": RAT,
        "traits/t.yaml": "name: T\ntext: x\neffects:\n",
    }
    files[file] = files.get(file, "") + line
    make_book(tmp_path, files)
    for path in (tmp_path, tmp_path / file, (tmp_path / file).parent):
        (found,) = faults(path)
        assert (found.code, found.place.excerpt) == (code, line)
        assert words in found.message


@pytest.mark.parametrize("text", ["`[^a-z]`", r"\[^1]", r"Turn the \page over.", "2^3 [^] 4"])
def test_what_is_not_meant_as_a_footnote_or_a_break(tmp_path, text):
    assert faults(make_book(tmp_path, {"creatures/rat.yaml": f"{RAT}habit: '{text}'"})) == []


def test_an_unknown_design(tmp_path):
    (found,) = faults(make_book(tmp_path, settings="design: clasic"))
    assert (found.code, found.remedy) == ("unknown-design", "did you mean `classic`?")


@pytest.mark.parametrize(
    ("file", "name"),
    [("traits/venom", "Bane"), ("traits/bane", "Venom"), ("proficiencies/venom", "Venom")],
)
def test_a_books_own_trait_replaces_an_example_of_its_id_or_name(tmp_path, file, name):
    files = {
        f"{file}.yaml": f"name: {name}\ntext: Ours.",
        "creatures/a.yaml": creature(special="Venom"),
    }
    book = load_book(make_book(tmp_path, files))
    assert ([t.text for t in book.creatures["a"].traits], book.warnings) == (["Ours."], ())
    assert "venom" not in book.examples


def test_an_example_joins_a_book_only_when_a_creature_has_it(tmp_path):
    book = load_book(make_book(tmp_path, {"creatures/a.yaml": creature(special="Venom")}))
    assert "venom" in book.traits
    assert "pounce" in book.examples.keys() - book.traits.keys()


@pytest.mark.parametrize(
    "name", ["creatures/aux.yaml", "creatures/what?.yaml", "creatures/old./a.yaml", "art/a:b.svg"]
)
def test_a_name_that_windows_cannot_check_out(tmp_path, name):
    files = {name: RAT}
    if name.endswith(".svg"):
        files = {name: SVG.format(""), "creatures/auxin.yaml": creature(image=name)}
    assert codes(make_book(tmp_path, files)) == ["file-name"]


def test_the_schemas_are_sound_and_current():
    files = {file.name: file.read_text("utf-8") for file in (ROOT / "schema").iterdir()}
    for text in files.values():
        Draft202012Validator.check_schema(json.loads(text))
    stale = [name for name, text in derived_files().items() if files[name] != text.decode()]
    assert not stale, "run python -m jorune.load.schema.derive"


def test_a_designs_pale_colour_is_warned_of(tmp_path):
    files = {"templates/designs/mine/design.yaml": "colours: {second: '#e8d9a0'}"}
    assert codes(make_book(tmp_path, files, "design: mine")) == ["low-contrast"]
