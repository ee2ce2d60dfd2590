"""A question gets the notes that apply to it, and no others."""

from fractions import Fraction

import pytest

from jorune.engine.odds.notes import fight_notes
from jorune.engine.odds.questions import Question
from tests.engine.cast import grappler

HERO, WOLF = grappler(weapon="close"), grappler()
SNAKE = grappler(size="L", traits=["constrict", "swallow"])
COILER = grappler(traits=["constrict"])
SURE = Fraction(1)


@pytest.mark.parametrize(
    ("party", "foe", "choices", "keys"),
    [
        ([HERO], WOLF, {}, []),
        ([HERO], SNAKE, {}, []),
        ([HERO] * 2, SNAKE, {}, ["could-coil"]),
        ([HERO] * 2, SNAKE, {"foe_tactic": "coil"}, []),
        ([HERO] * 2, SNAKE, {"foe_tactic": "wound"}, ["could-coil"]),
        ([HERO] * 2, COILER, {}, ["could-coil"]),
        ([HERO], WOLF, {"foe_tactic": "coil"}, ["cannot-coil"]),
        ([COILER], WOLF, {}, ["never-holds"]),
        ([grappler(effects=[{"effect": "test-morale"}])], WOLF, {}, ["no-morale"]),
        ([HERO], grappler(size="G"), {}, ["must-start"]),
        ([HERO, SNAKE], grappler(size="G"), {}, ["never-holds", "stay-out"]),
        ([HERO] * 2, grappler(size="G"), {}, ["must-start", "seized"]),
        ([HERO], WOLF, {"opening_hit": SURE}, []),
        ([HERO], WOLF, {"opening_hit": SURE, "from_round": 2}, ["too-late-to-stab"]),
        ([HERO], grappler(weapon="none"), {"foe_opening_hit": SURE}, ["unarmed-stab"]),
        ([HERO], grappler(weapon="none"), {"opening_hit": SURE}, []),
        ([HERO], SNAKE, {"held": 1}, []),
        ([HERO], SNAKE, {"held": 1, "foe_tactic": "coil"}, []),
        ([HERO], SNAKE, {"held": 1, "foe_tactic": "wound"}, ["idle-held"]),
        ([HERO], COILER, {"held": 1}, ["idle-held"]),
        ([HERO] * 2, WOLF, {"bound": 1}, ["idle-bound"]),
        ([HERO] * 2, WOLF, {"bound": 1, "tactic": "capture"}, []),
        ([HERO], WOLF, {"tactic": "disarm"}, ["no-weapon"]),
        ([HERO], HERO, {"tactic": "disarm"}, []),
    ],
)
def test_notes(party, foe, choices, keys):
    matchup = Question(party, [foe], **choices).matchup()
    assert [note.key for note in fight_notes(matchup)] == keys


def test_a_tactic_is_said_to_be_left_out_only_when_all_were_asked_for():
    assert list(Question([HERO], [WOLF], "all").tactics_left_out()) == [
        "disarm",
        "capture",
        "tie-up",
    ]
    assert Question([HERO], [WOLF], "wound").tactics_left_out() == {}
