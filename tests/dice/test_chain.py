from collections import Counter
from fractions import Fraction as F
from random import Random

import pytest

from jorune.dice.chain import End, Fork, Hit, end_turns, solve
from jorune.dice.distribution import constant, dice, die
from jorune.dice.roll import Roll


def test_gamblers_ruin_has_its_textbook_chance_and_length():
    solution = solve(3, lambda n: End(n) if n in (0, 10) else Fork([(1, n - 1), (1, n + 1)], True))
    assert solution.ends == {0: F(7, 10), 10: F(3, 10)}
    assert solution.mean_turns == 21


def test_a_loop_with_no_way_out_traps_its_share():
    steps = {"start": Fork([(1, "a"), (2, "end")]), "a": Fork([(1, "b")]), "b": Fork([(1, "a")])}
    solution = solve("start", lambda state: steps.get(state, End(state)))
    assert solution.ends == {"end": F(2, 3)}
    assert sum(solution.trapped.values()) == F(1, 3)
    assert solution.mean_turns is None


def wear_down(state):
    """Each turn: quit, idle, or hit for 1d3."""
    return {
        "turn": Fork([(1, "quit"), (2, "turn"), (4, "hit")], turn=True),
        "hit": Hit(die(3), "turn", "felled"),
    }.get(state, End(state))


def test_a_loop_that_deals_damage_matches_plain_recursion():
    def felled(hp):
        return F(1) if hp <= 0 else F(4, 5) * sum(felled(hp - d) for d in (1, 2, 3)) / 3

    expected = sum(chance * felled(hp) for hp, chance in dice(2, 4).chances().items())
    assert solve("turn", wear_down, dice(2, 4)).ends["felled"] == expected


def test_end_turns_is_cumulative():
    assert end_turns("turn", wear_down, constant(1), 2) == [0, F(5, 7), 1 - F(2, 7) ** 2]


@pytest.mark.parametrize(
    ("text", "mean", "words"),
    [
        ("1d6", F(7, 2), "1d6"),
        ("Higher of 2d6", F(161, 36), "higher of 2d6"),
        ("2d6kl1", F(91, 36), "lower of 2d6"),
        ("1d6/3", F(3, 2), "1d6/3 (round up)"),
        ("d6 − 1", F(16, 6), "1d6−1 (min 1)"),
        ("3", 3, "3"),
    ],
)
def test_rolls(text, mean, words):
    roll, rng = Roll.parse(text), Random(1)
    assert (roll.distribution.mean, roll.words) == (mean, words)
    assert Roll.parse(str(roll)) == roll
    thrown = Counter(roll.throw(rng)[0] for _ in range(4000))
    for value, chance in roll.distribution.chances().items():
        assert thrown[value] / 4000 == pytest.approx(float(chance), abs=0.03)


@pytest.mark.parametrize("text", ["", "0", "0d6", "1d1", "11d6", "1d21", "1d6/0", "d", "3+1"])
def test_what_is_not_a_roll(text):
    assert Roll.parse(text) is None
