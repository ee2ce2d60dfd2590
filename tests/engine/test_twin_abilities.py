"""The twin gives section 10's reference values, and some answers that can be worked in the head."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.engine.random_abilities import any_case_with_abilities
from tests.engine.reference import case, effect, plus, set_roll
from tests.engine.reference_abilities import REFERENCE_ABILITIES
from tests.engine.test_twin import summarise
from tests.engine.twin import Fight
from tests.engine.twin_odds import enumerate_rounds, play

AT_ONCE = ("damage", "mend", "take-out", "rout", "disarm", "summon")


@pytest.mark.parametrize(
    ("asked", "expected"), REFERENCE_ABILITIES.values(), ids=REFERENCE_ABILITIES
)
def test_reference_values(asked, expected):
    found = summarise(enumerate_rounds(asked, 200, floats=True))
    assert found == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize("name", ["bleed", "rout", "summon"])
def test_real_dice_agree_with_the_reference(name):
    asked, expected = REFERENCE_ABILITIES[name]
    rng, fights = Random(1), 1000
    seen = Counter(play(asked, rng) for _ in range(fights))
    found = summarise({ending: n / fights for ending, n in seen.items()})
    for key, figure in expected.items():
        assert found.get(key, 0) == pytest.approx(figure, abs=0.2 if key == "rounds" else 5)


def weak(hp, *effects, **sheet):
    """Unarmed, so with no automatic damage, and its Wound deals 1."""
    return plus({"hp": hp, "weapon": "none"} | sheet, set_roll("wound", "1"), *effects)


def strong(hp, *effects, **sheet):
    """It wins every check against the weak."""
    return weak(hp, *effects, **{"str": 20} | sheet)


STUN = effect("helpless", on="round")
BURST = effect("damage", roll="1", on="drop", to="opponents")
SLAY = effect("take-out", on="round")
SWALLOW = effect("finish", after=1, victim="any")
SUMMONER = weak(1, effect("summon", on="drop", creature=weak(1)))
# Each has no luck in it: the fight, then (outcome, rounds, dropped, inside).
SURE = {
    "every third round, from round 7": (
        case([weak(9)], [strong(1, SLAY | {"when": {"every": 3}})], from_round=7),
        ("foe_wins", 3, 1, 0),
    ),
    "numbers come off before the halving": (
        case(
            [strong(1, set_roll("wound", "6"))],
            [weak(4, *(effect("reduce-damage", by=by) for by in (3, -1, "half", "half")))],
        ),
        ("party_wins", 2, 0, 0),
    ),
    "silver gets through": (
        case(
            [strong(1, traits=["silver"])],
            [weak(2, effect("reduce-damage", by="all", unless="silver"))],
        ),
        ("party_wins", 2, 0, 0),
    ),
    "a side with no roller loses": (
        case([strong(2)], [weak(1, STUN)]),
        ("foe_wins", 2, 1, 0),
    ),
    "what is given at round waits for the other round effects": (
        case([weak(1, SLAY)], [strong(1, STUN)]),
        ("party_wins", 1, 0, 0),
    ),
    "bleeding starts a round later, and stacks": (
        case([weak(9)], [strong(1, effect("bleed", roll="1", on="wound", stacks=2))]),
        ("foe_wins", 4, 1, 0),
    ),
    "until its side loses": (
        case([strong(1)], [weak(2, effect("reduce-damage", by="all", until="lose"))]),
        ("party_wins", 3, 0, 0),
    ),
    "the third immobilize running": (
        case([weak(1)], [strong(1, effect("take-out", on="immobilize", after=3))]),
        ("foe_wins", 3, 1, 0),
    ),
    "one burst sets off another in round 0": (
        case([weak(1, set_roll("opening", "1"), BURST)], [weak(1, BURST), weak(1)]),
        ("both_down", 0, 1, 0),
    ),
    "no burst from inside": (
        case([weak(1, BURST), weak(1)], [strong(1, SWALLOW)]),
        ("swallowed", 2, 1, 1),
    ),
    "a member who fled is no loss": (
        case([weak(1)], [weak(1, effect("rout", on="round"))]),
        ("driven_off", 1, 0, 0),
    ),
    "no morale always passes": (
        case([strong(1, morale=None)], [weak(1, effect("rout", on="round", save="morale"))]),
        ("party_wins", 1, 0, 0),
    ),
    "the summoned do not summon, and only 8 stand": (
        case([strong(1)], [weak(1, effect("summon", on="drop", count=9, creature=SUMMONER))]),
        ("party_wins", 9, 0, 0),
    ),
}


@pytest.mark.parametrize(("asked", "ending"), SURE.values(), ids=SURE)
def test_a_fight_with_no_luck_in_it(asked, ending):
    assert enumerate_rounds(asked, 20) == {ending: Fraction(1)}
    assert play(asked, Random(1)) == ending


def test_a_summoner_cannot_be_captured():
    with pytest.raises(ValueError, match="summon"):
        Fight(case([weak(1)] * 2, [SUMMONER], tactic="capture"))


def is_refused(e):
    kind, on, hurt = e["effect"], e.get("on"), e.get("when", {}).get("hurt")
    to = e.get("to", "self" if kind == "mend" else "opponent")
    return (
        (on == "drop" and (to == "self" or hurt in ("none", "above-half")))
        or (hurt == "none" and (on == "wounded" or kind == "heal"))
        or ("stacks" in e and (e.get("rounds") == 1 or kind == "helpless"))
        or (kind in AT_ONCE and e.keys() & {"rounds", "stacks"})
        or ("after" in e and on != "immobilize" and kind != "finish")
        or ("save_halves" in e and not (kind == "damage" and "save" in e))
        or (kind == "summon" and e.keys() & {"to", "save", "unless"})
        or (not on and e.keys() & {"chance", "save", "times", "to"})
        or (not on and kind in (*AT_ONCE, "helpless", "bleed"))
        or (on and kind not in (*AT_ONCE, "helpless", "bleed", "add-to-check", "reduce-damage"))
    )


def test_random_cases_are_seeded_and_have_no_refused_effect():
    assert any_case_with_abilities(Random(1)) == any_case_with_abilities(Random(1))
    for seed in range(300):
        fight = Fight(any_case_with_abilities(Random(seed)))
        assert [e for who in fight.everyone for e in who.effects if is_refused(e)] == []
