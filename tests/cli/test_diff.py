"""`jorune diff`, between folders and between git revisions."""

import re
import shutil
import subprocess
from fractions import Fraction

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from jorune.publish.build import kept_odds
from tests.publish.pages import png
from tests.support import creature, make_book, run

GORE = "name: Gore\ntext: It gores.\neffects: [{{effect: add-to-check, bonus: {}}}]\n"
FILES = {
    "creatures/ox.yaml": creature("Ox", hd=2, special=["gore"], description="It is very\nlarge."),
    "creatures/calf.yaml": "extends: ox\nname: Calf\nhd: 1\n",
    "creatures/eel.yaml": creature("Eel", size="L", special=["swallow"], image="eel.png"),
    "traits/gore.yaml": GORE.format(1),
    "chapters/fen.md": "# Fen\n\nIt is *very*\nwet.\n",
    "eel.png": png(40, 30),
}
SETTINGS = "contents: [chapters/fen.md, creatures]\n"


@pytest.fixture
def diff(cli, tmp_path):
    """Compares the book with a copy that has these files, of which None is a deletion."""

    def call(files=(), settings="", *options, status=0):
        changed = {name: text for name, text in (FILES | dict(files)).items() if text is not None}
        make_book(tmp_path / "old", FILES, SETTINGS)
        shutil.rmtree(tmp_path / "new", ignore_errors=True)
        make_book(tmp_path / "new", changed, SETTINGS + settings)
        return cli("diff", "old", "new", *(options or ("--format", "json")), status=status)

    return call


def causes(ran):
    return {one["id"]: one["because"] for one in ran.json["creatures"]}


def test_a_change_has_its_fields_causes_and_odds(diff, cli):
    ox = FILES["creatures/ox.yaml"].replace("hd: 2", "hd: 4")
    first, second = diff({"creatures/ox.yaml": ox, "traits/gore.yaml": GORE.format(2)}).json[
        "creatures"
    ]

    def wins(book):
        asked = "odds", "fight", "veteran", "--vs", "ox", "--book", book, "--format", "json"
        return cli(*asked).json["outcomes"]["party_wins"]

    assert (first["id"], first["change"], first["was"]) == ("ox", "changed", None)
    assert first["fields"] == {"hd": ["2", "4"]} and first["danger"] == ["Menace", "Menace"]
    assert first["because"] == ["creatures/ox.yaml", "traits/gore.yaml"]
    assert first["wins"]["veteran"] == [wins("old"), wins("new")]
    assert (second["id"], second["fields"], second["because"]) == ("calf", {}, ["traits/gore.yaml"])


def test_before_and_after_keep_their_order_in_every_format(diff):
    weaker = {"creatures/calf.yaml": "extends: ox\nname: Calf\nhd: 1\nstr: -6\n"}
    stronger = {"creatures/ox.yaml": FILES["creatures/ox.yaml"].replace("hd: 2", "hd: 12")}
    changes = {one["id"]: one for one in diff(weaker | stronger).json["creatures"]}
    assert changes["ox"]["danger"] == ["Menace", "Killer"]
    assert changes["calf"]["danger"] == ["Hazard", "Nuisance"]
    before, after = map(Fraction, changes["ox"]["wins"]["champion"])
    assert before > Fraction(1, 2) > after
    assert re.search("Danger +Menace → Killer", diff(stronger, "", "--format", "text").out)
    assert "| Danger | Menace | Killer |" in diff(stronger, "", "--format", "markdown").out


def test_a_reformatting_or_a_comment_is_no_change_and_costs_no_odds(diff, monkeypatch):
    monkeypatch.delattr(kept_odds, "_worked_out")
    ox = "# An ox.\r\n" + creature(
        "Ox", hd=2, special=["Gore"], description="It is very large.", weapon="natural"
    )
    files = {
        "creatures/ox.yaml": None,
        "creatures/large/ox.yaml": ox,
        "traits/gore.yaml": "# Mine\n" + GORE.format("+1"),
        "chapters/fen.md": "Fen\n===\n\n<!-- later -->\n\nIt is _very_ wet.\n",
    }
    assert (
        diff(files, "paper: letter", "--format", "text").out
        == "Nothing that the book says has changed.\n"
    )


@pytest.mark.parametrize(
    ("files", "settings", "wanted"),
    [
        (
            {"creatures/ox.yaml": FILES["creatures/ox.yaml"] + "habit: It lows.\n"},
            "",
            {"ox": ["creatures/ox.yaml"], "calf": ["creatures/ox.yaml"]},
        ),
        ({"eel.png": png(50, 30)}, "", {"eel": ["eel.png"]}),
        ({}, "rulings: {ties: keep}", {"eel": ["book.yaml"]}),
        (
            {"traits/swallow.yaml": "name: Swallow\ntext: A bird.\n"},
            "",
            {"eel": ["traits/swallow.yaml"]},
        ),
        ({"creatures/calf.yaml": None}, "", {"calf": ["creatures/calf.yaml"]}),
        (
            {"characters/hero.yaml": creature("Hero")},
            "",
            {id: ["characters/hero.yaml"] for id in ("ox", "calf", "eel")},
        ),
    ],
)
def test_whichever_file_caused_it(diff, files, settings, wanted):
    assert causes(diff(files, settings)) == wanted


def test_added_removed_and_renamed(diff):
    eel = FILES["creatures/eel.yaml"].replace("Eel", "Conger")
    files = {"creatures/eel.yaml": None, "creatures/conger.yaml": eel, "creatures/calf.yaml": None}
    found = {
        x["id"]: x
        for x in diff(files | {"creatures/imp.yaml": creature("Imp", hd="1/2")}).json["creatures"]
    }
    assert {id: (x["change"], x["was"]) for id, x in found.items()} == {
        "conger": ("renamed", "eel"), "calf": ("removed", None), "imp": ("added", None),
    }  # fmt: skip
    assert (
        found["imp"]["fields"]["hd"] == [None, "½"] and found["calf"]["wins"]["novice"][1] is None
    )


def test_other_files_are_named_and_rules_and_templates_are_called_out(diff):
    files = {
        "chapters/fen.md": "# Fen\n\nIt is dry.\n",
        "traits/maul.yaml": "name: Maul\ntext: Nothing.\n",
        "templates/screen/style.css.j2": "p {}",
        "notes.txt": "The book does not read this.",
    }
    assert {x["file"]: x["change"] for x in diff(files, "paper: a5").json["others"]} == {
        "book.yaml": "changed", "chapters/fen.md": "changed", "traits/maul.yaml": "added",
        "templates/screen/style.css.j2": "added",
    }  # fmt: skip
    text = diff(files, "rulings: {swallow: ends}", "--format", "text").out
    assert "maul.yaml (added) replaces one of the game's own rules" in text
    assert "review it as you would code" in text and "rulings.swallow  rescue → ends" in text


def test_a_faulty_creature_is_not_taken_for_a_removed_one(diff):
    ran = diff(
        {"creatures/eel.yaml": "name: Eel\nhd: lots\n", "traits/gore.yaml": GORE.format(3)},
        status=1,
    )
    assert set(causes(ran)) == {"ox", "calf"} and "eel.yaml:2:" in ran.err
    assert ran.json["others"] == [{"file": "creatures/eel.yaml", "change": "changed"}]


def test_a_contributors_text_stays_text_in_markdown(diff):
    nasty = "<img src=x> [a](//b) | @all www.example.org\n# H ![i](https://example.org/i.png)"
    files = {
        "creatures/ox.yaml": creature("<b>Ox</b> *x*", hd=2, special=["gore"], description=nasty),
        "creatures/`new`.yaml": creature(
            "[New](//x)",
            habit="<script>x</script>",
            description=f"{nasty} [b](https://example.org) <https://example.org> #12 GH-3 **bold**",
            facts={"@all": "a@example.org"},
        ),
    }
    html = MarkdownIt("js-default", {"html": True}).render(
        diff(files, "", "--format", "markdown").out
    )
    assert not any(tag in html for tag in ("<img", "<a ", "<b>", "<em>", "<script", "@all"))
    assert "**bold**" in html and not re.search(r"https://|www\.ex|a@ex|#12|GH-3", html)
    assert html.count("<h1>") == 1 and "&lt;b&gt;Ox&lt;/b&gt; *x*" in html


def test_revisions_of_a_book_in_a_subfolder_with_pictures(tmp_path):
    def git(*words):
        who = (
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        )
        return subprocess.run(
            ["git", *who, *words], cwd=tmp_path, check=True, capture_output=True
        ).stdout

    git("init")
    git("commit", "--allow-empty", "--message=Nothing")
    book = make_book(tmp_path / "my book", FILES, SETTINGS)
    git("add", "--all")
    git("commit", "--message=A book")
    (book / "creatures/calf.yaml").write_text("extends: ox\nname: Calf\nhd: 3\n")
    index, status = (
        (tmp_path / ".git/index").read_bytes(),
        git("--no-optional-locks", "status", "--short"),
    )
    ran = run("diff", "HEAD^", "HEAD", cwd=book / "creatures")
    assert "There is no book at HEAD^" in ran.out and ran.out.count("): added") == 3
    assert "no folder or revision `nope`" in run("diff", "nope", cwd=book, status=2).err
    assert (
        (tmp_path / ".git/index").read_bytes(),
        git("--no-optional-locks", "status", "--short"),
    ) == (index, status)
    ran = run("diff", "HEAD", "--book", book, "--pictures", tmp_path / "out")
    assert "hd             1 → 3" in ran.out and "Ox (ox)" not in ran.out
    before, after = (Image.open(tmp_path / f"out/calf-{when}.png") for when in ("before", "after"))
    assert before.width == after.width > 500 and before.tobytes() != after.tobytes()
    make_book(book, {"build/site/index.html": "Not ours.", "build/mine.txt": ""}, SETTINGS)
    git("add", "my book/build/site")
    git("commit", "--message=A page")
    for sides in ["HEAD^"], ["HEAD^", "HEAD"]:
        review = run("diff", *sides, "--format", "json", cwd=book).json["review"]
        assert review == [{"file": "build/site/index.html", "why": "output"}]


def test_it_says_what_differs_in_a_trait(diff):
    told = diff({"traits/gore.yaml": GORE.format(2)}, "", "--format", "text").out
    assert "effect: add-to-check, bonus: 1 → effect: add-to-check, bonus: 2" in told


def test_a_ruling_that_moves_only_the_odds_of_a_ride_lists_the_mount(cli, tmp_path):
    files = {"creatures/nag.yaml": creature("Nag", rideable=True)}
    make_book(tmp_path / "old", files)
    make_book(tmp_path / "new", files, "rulings: {ties: keep}\n")
    assert causes(cli("diff", "old", "new", "--format", "json")) == {"nag": ["book.yaml"]}


def test_a_change_to_what_is_summoned_moves_its_summoner(cli, tmp_path):
    files = {"creatures/wolf.yaml": creature("Wolf", hp=2, special=["howl"])}
    files["traits/howl.yaml"] = (
        "name: Howl\ntext: Oo.\neffects: [{effect: summon, creature: pup, on: drop}]\n"
    )
    for side, hp in ("old", 1), ("new", 4):
        make_book(tmp_path / side, files | {"creatures/pup.yaml": creature("Pup", hp=hp)})
    ran = cli("diff", "old", "new", "--format", "json")
    assert causes(ran) == {id: ["creatures/pup.yaml"] for id in ("pup", "wolf")}
