import sys
from fractions import Fraction

import pytest

from tests.support import PYTHON, RAT, TIGER, creature, make_book, run


def test_show(cli):
    shown = cli("show", "sabre-tooth-tiger", "--format", "json").json
    assert shown["statline"] == TIGER
    assert (shown["hd"], shown["ac"], shown["str"], shown["special"]) == (
        4,
        "light",
        2,
        ["maul", "ferocious"],
    )
    assert cli("show", PYTHON).out.split("\n")[0] == cli("show", "giant-python").out.split("\n")[0]
    assert "| Champion | 23.4% |" in cli("show", TIGER, "--format", "markdown").out


def test_which_book(cli, tmp_path):
    make_book(
        tmp_path / "b",
        {"creatures/rat.yaml": RAT, "creatures/bad.yaml": "x"},
        "rulings: {ties: keep}",
    )
    (tmp_path / "loose.yaml").write_text("extends: sabre-tooth-tiger\nname: Loose\n")
    assert cli("show", "loose.yaml").out.startswith("Loose HD4")
    for where in (["rat", "--book", "b"], ["b/creatures/rat.yaml"]):
        assert (
            cli("odds", "fight", "novice", "--format", "json", "--vs", *where).json["rulings"][
                "ties"
            ]
            == "keep"
        )
    assert "did you mean `giant-python`?" in cli("show", "python", status=2).err
    assert "b/creatures/bad.yaml:1:1" in cli("show", "bad", "--book", "b", status=1).err


@pytest.mark.parametrize(
    "question",
    [
        "check -3 -1",
        "round champion novice --vs giant-python",
        "fight novice novice --vs kiln-ox --tactic all --opening-hit 50%",
        "ride veteran --vs spinnaker --helpers 2",
        "wrestle -1 2 --vs -3 --variant all --save 12 --vs-hd 4 --dex 1",
    ],
)
def test_every_question_answers_in_json_and_in_text(cli, question):
    outcomes = cli("odds", *question.split(), "--format", "json").json["outcomes"]
    assert sum(map(Fraction, outcomes.values())) == 1
    first = Fraction(next(iter(outcomes.values())))
    assert f"{float(first):.2%}" in cli("odds", *question.split()).out


def test_exact_answers(cli):
    assert (
        cli("odds", "check", "−1", "-2", "--format", "json").json["outcomes"]["win"] == "721/1296"
    )
    answer = cli("odds", "wrestle", "0", "0", "--vs", "3", "--format", "json").json
    assert (answer["outcomes"]["lose"], answer["pin"]) == ("189/800", str(Fraction(611, 800) ** 3))


def test_a_fight_reads_like_a_note(cli):
    out = cli("odds", "fight", "champion", "--vs", f"{TIGER}, Drag").out
    for words in ("2d6+3: Str +2, size +1", "75.31%", "█", "Drag is outside the odds", "Rulings:"):
        assert words in out
    out = cli("odds", "fight", "novice", "--vs", "walking-harbour").out
    assert "<0.01%" in out
    assert "must start this one" in " ".join(out.split())


def test_only_the_tactics_that_apply_are_compared(cli):
    def tactics(*whos):
        return list(
            cli("odds", "fight", *whos, "--tactic", "all", "--format", "json").json["tactics"]
        )

    assert tactics("novice", "--vs", "giant-python") == ["wound", "escape"]
    assert len(tactics("novice", "novice", "--vs", "veteran")) == 5


def test_explain_follows_its_seed(cli):
    def story(seed):
        return cli("odds", "fight", "champion", "--vs", TIGER, "--explain", "--seed", seed).out

    assert story(1) == story(1) != story(2).replace("seed 2", "seed 1")
    assert "Round 1\n  Champion rolls " in story(1)


def test_stalemate_and_huge_fractions(cli):
    def fight(ours, theirs, *more):
        rest = "AC:None Agl+0 Sz:M Mv1 ML7 Weapon: none"
        return run(
            "odds",
            "fight",
            f"A {ours} {rest}",
            "--vs",
            f"B {theirs} {rest}",
            "--format",
            "json",
            *more,
        ).json

    assert fight("HD1 Str+0", "HD1 Str+20", "--foe-tactic", "hold")["mean_rounds"] is None
    long = fight(
        "HD1 Str+0", "HD1 Str+0", "--rounds", "1000", "--foe-tactic", "hold", "--opening-hit", "0"
    )
    assert len(long["over_by_round"]["1000"]) > 4300


@pytest.mark.parametrize(
    "call",
    ["", "biuld", "odds", "odds check x", "odds fight novice", "build", "validate", "export",
     "odds fight novice --vs novice --tactic capture",
     "odds fight novice --vs novice --opening-hit 2", "build --only posters"],
)  # fmt: skip
def test_a_wrong_call(cli, call):
    ran = cli(*call.split(), status=2)
    assert ran.err
    assert not ran.out


def test_validate_formats(cli, tmp_path):
    make_book(tmp_path, {"creatures/rat.yaml": RAT + "hp: 9\n"})
    assert "9 | hp: 9\n  |     ^\n" in cli("validate").out
    (found,) = cli("validate", "--strict", "--format", "json", status=1).json["diagnostics"]
    assert found.pop("message").startswith("HD 1 can't roll 9")
    assert found == {
        "file": "creatures/rat.yaml",
        "line": 9,
        "column": 5,
        "severity": "warning",
        "code": "impossible-hp",
    }
    assert cli("validate", "--format", "github").out.startswith(
        "::warning file=creatures/rat.yaml,line=9,col=5,"
    )
    assert "no such file" in cli("validate", "gone.yaml", status=1).out


def test_a_strangers_text_gives_ci_no_orders(cli, tmp_path):
    text = creature(ac="x\n::error::b %0A ##[stop]")
    make_book(tmp_path, {"creatures/a,line=1\n::warning::\x1b.yaml": text})
    line, of_its_name = cli("validate", "--format", "github", status=1).out.splitlines()[::-1]
    assert "title=file-name" in of_its_name
    assert "a%2Cline=1%0A%3A%3Awarning" in line
    assert "%250A" in line
    out = cli("validate", status=1).out + line
    assert not any(order in out for order in ("\n::w", "##[", "\x1b"))


def test_init_and_new(cli, tmp_path):
    cli("init", "b")
    assert cli("new", "Rat #3: NAME", "--book", "b").out.strip() == "b/creatures/rat-3-name.yaml"
    assert cli("show", "b/creatures/rat-3-name.yaml").out.startswith("Rat #3: NAME HD2")
    cli("validate", "--strict", "b")
    cli("fmt", "--check", "b")
    assert (tmp_path / "b/schema/creature.schema.json").is_file()
    (tmp_path / "b/book.yaml").write_text("title: Mine")
    cli("init", "b", status=2)
    cli("new", "rat 3 name", "--book", "b", status=2)
    assert (tmp_path / "b/book.yaml").read_text() == "title: Mine"


@pytest.mark.parametrize(
    ("call", "unwanted"),
    [
        ("odds check 3", "jsonschema"),
        ("validate", "weasyprint"),
        ("odds fight novice --vs caulk", "jinja2"),
    ],
)
def test_a_command_loads_only_what_it_needs(call, unwanted):
    imports = run(*call.split(), command=[sys.executable, "-X", "importtime", "-m", "jorune"]).err
    assert "jorune.cli" in imports
    assert unwanted not in imports
