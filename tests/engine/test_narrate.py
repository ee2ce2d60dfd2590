from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from jorune import Rulings
from jorune.cli.odds.story import story_lines
from jorune.engine.odds.fight import fight_out
from jorune.engine.odds.narrate import sample_fight
from jorune.engine.odds.questions import Question
from tests.engine.cast import bare, mighty, question, wounds
from tests.engine.random_abilities import any_case_with_abilities
from tests.engine.random_cases import any_case
from tests.engine.reference import effect, set_roll

SAMPLES = 250


def told(party, foes, **options):
    sample = sample_fight(Question(party, foes, **options).matchup(), Random(1))
    return list(story_lines(sample.story))


@pytest.mark.parametrize("seed", range(30))
def test_sample_fights_end_as_often_as_the_solver_says(seed):
    rng = Random(seed)
    while True:
        asked = question(
            any_case(rng, most=5) if seed % 2 else any_case_with_abilities(rng)
        ).matchup()
        exact = fight_out(asked)
        if exact.mean_rounds is not None and exact.mean_rounds < 10:
            break
    samples = [sample_fight(asked, rng) for _ in range(SAMPLES)]
    outcomes = Counter(sample.ending.outcome for sample in samples)
    losses = Counter(sample.ending.dropped + sample.ending.inside for sample in samples)
    assert outcomes.keys() <= exact.outcomes.keys()
    assert losses.keys() <= exact.losses.keys()
    events = [(outcomes[name], chance) for name, chance in exact.outcomes.items()]
    events += [(losses[count], chance) for count, chance in exact.losses.items()]
    events.append((sum(sample.ending.dropped > 0 for sample in samples), exact.someone_drops))
    events += [(sum(s.rounds <= n for s in samples), p) for n, p in enumerate(exact.over_by(3))]
    for count, chance in events:
        assert abs(count - SAMPLES * chance) <= 4 * sqrt(SAMPLES * chance * (1 - chance)) + 2
    mean = sum(sample.rounds for sample in samples) / SAMPLES
    spread = sqrt(sum((sample.rounds - mean) ** 2 for sample in samples)) / SAMPLES
    assert abs(mean - exact.mean_rounds) <= 4 * spread + 0.03


def test_blows_that_land_at_once_are_told_so_and_no_one_drops_twice():
    prick = set_roll("automatic", "2")
    party = [bare(2, prick, name="Ann"), bare(2, prick, name="Bo")]
    story = told(party, [mighty(1, prick, name="Snake")], foe_tactic="hold")
    assert story[-5:] == [
        "  These blows land at once, so one who is dropped by them still deals its own:",
        "    Ann deals 2 (automatic).",
        "    Bo deals 2 (automatic).",
        "    Snake deals 2 (automatic).",
        "    Snake drops. Ann drops.",
    ]


def test_the_story_tells_each_effect_as_it_acts():
    biter = mighty(1, wounds(3), effect("venom", roll="1"), name="Ann")
    effects = effect("reduce-damage", by=1), effect("heal", amount=2), effect("test-morale")
    story = told([biter], [bare(9, *effects, hp_left=8, morale=12, name="Newt")], from_round=4)
    assert story[1:3] == ["Newt has 8 hp (of 9).", "Round 4"]
    assert story[5:8] == [
        "  Ann wounds for 3. Newt shrugs off 1. Newt has 6 hp. Newt is envenomed.",
        "  Newt takes 1 from venom. Newt has 5 hp.",
        "  Newt heals, and has 7 hp.",
    ]
    assert story[8].startswith("  Newt rolls") and "against morale 12, and stays ([" in story[8]


def test_like_foes_are_told_apart():
    story = told([mighty(1, wounds(1))], [bare(1, name="Rat")] * 2)
    assert [line[-12:] for line in story if "drops" in line] == ["Rat 1 drops.", "Rat 2 drops."]


ANN, SNAKE = {"name": "Ann"}, {"name": "Snake"}
SQUEEZE, PRICK = set_roll("immobilize", "1"), set_roll("automatic", "1")


@pytest.mark.parametrize(
    ("party", "foe", "options", "lines"),
    [
        (
            [mighty(9, **ANN)],
            bare(1, weapon="close", **SNAKE),
            {"tactic": "disarm"},
            ["Ann disarms Snake."],
        ),
        ([mighty(1, **ANN)], bare(1), {"tactic": "escape"}, ["Ann breaks free."]),
        (
            [mighty(1, set_roll("break", "1"), **ANN)],
            bare(2),
            {"tactic": "escape"},
            ["Ann breaks free with a throw, for 1."],
        ),
        (
            [mighty(1)] * 2,
            bare(1, **SNAKE),
            {"tactic": "tie-up"},
            ["The party immobilizes Snake (2 running)."],
        ),
        (
            [mighty(9, weapon="close", **ANN)],
            bare(9, set_roll("opening", "2"), **SNAKE),
            {"opening_hit": 1},
            ["Snake strikes first for 2.", "Ann lands the opening stab"],
        ),
        (
            [mighty(9, weapon="close", **ANN)],
            bare(1),
            {"opening_hit": Fraction(1, 10**9)},
            ["Ann misses with the opening stab."],
        ),
        (
            [bare(20, **ANN), bare(20, PRICK)],
            mighty(4, SQUEEZE, effect("finish", after=2, victim="any"), **SNAKE),
            {"rulings": Rulings(swallow="rescue")},
            [
                "Snake immobilizes Ann (1 running).",
                "Snake deals 1 to what it holds.",
                "Snake takes Ann inside (2 running; taken by finish).",
                " inside (1d6: [",
            ],
        ),
        (
            [bare(20, **ANN), bare(20, PRICK)],
            mighty(1, effect("finish", after=1, victim="any")),
            {},
            ["Ann comes out."],
        ),
        (
            [bare(2, **ANN)],
            mighty(1, SQUEEZE, effect("capacity"), **SNAKE),
            {"foe_tactic": "coil"},
            [
                "Snake seizes Ann.",
                "Snake deals 1 to what it holds.",
                "Snake has no room for anyone more.",
            ],
        ),
        ([bare(1, **ANN)], mighty(1, SQUEEZE, **SNAKE), {}, ["Snake immobilizes Ann (1 running)."]),
        (
            [bare(1, **ANN)],
            mighty(1, effect("helpless", on="round", save="str 99", rounds=1), **SNAKE),
            {},
            [
                "Snake uses helpless.",
                " against 99, and fails ([",
                "Ann is under helpless for 1 round.",
                "Ann is helpless, and has no one to roll instead.",
            ],
        ),
        (
            [mighty(9, **ANN)],
            bare(1, effect("summon", creature="self", on="drop", chance="6 in 6"), **SNAKE),
            {},
            ["Snake 1 drops.", ", and uses summon ([", "Snake 2 joins.", "Snake 2 has 1 hp"],
        ),
    ],
)
def test_the_story_tells_who_did_each_deed_to_whom(party, foe, options, lines):
    story = "\n".join(told(party, [foe], **options))
    assert [line for line in lines if line not in story] == []
