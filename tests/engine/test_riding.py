"""Breaking a mount at the table."""

import json
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from jorune.engine.plain import plain_rulings, plain_statblock
from jorune.engine.refusal import Refusal
from jorune.engine.rules.ride import ride
from jorune.engine.rulings import Rulings
from jorune.engine.table.riding import Riding, begin_ride, ride_on
from tests.engine.at_the_table import TAM
from tests.engine.cast import grappler

STILT = grappler(name="Stilt", hp=9, size="L", strength=1)
WAYS = Counter(map(sum, product(range(1, 7), repeat=2)))


def mounted(rider=TAM, mount=STILT, helpers=0, **rulings):
    pair = map(plain_statblock, (rider, mount))
    return begin_ride(*pair, helpers, plain_rulings(Rulings()) | rulings, random.Random(1))


def after(riding, *dice):
    return ride_on(replace(riding, dice=dice))[2]


def test_three_wins_running_break_it_and_a_loss_is_a_fall_and_a_test_of_morale():
    twice = after(after(mounted(), 12, 2), 12, 2)
    assert (twice.ending, after(twice, 12, 2).ending) == ("", "broken")
    fallen = after(twice, 2, 12, 4)
    assert (fallen.rider.left, fallen.ending) == (5, "")
    assert [after(fallen, pips).ending for pips in (7, 8)] == ["thrown_tramples", "thrown_flees"]


def test_one_who_is_too_small_cannot_ride():
    with pytest.raises(Refusal, match="too small"):
        mounted(replace(TAM, size="T"))


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_are_the_printed_ones_and_then_the_mean_of_those_that_follow(seed):
    rng = random.Random(seed)
    bucks = {
        "effect": "add-to-check",
        "bonus": 2,
        "when": rng.choice([{"to_round": 1}, {"from_round": 2}]),
    }
    mount = grappler(name="Stilt", hp=9, strength=rng.randint(-1, 2), effects=[bucks])
    helpers, ties = rng.randint(0, 3), rng.choice(["keep", "reset"])
    riding = mounted(TAM, mount, helpers, ties=ties)
    assert riding.odds() == ride(TAM, mount, helpers, Rulings().changed({"ties": ties})).outcomes
    while not (riding.ending or riding.is_thrown):
        riding, mean = Riding.from_plain(json.loads(json.dumps(riding.plain()))), Counter()
        for ours, theirs in product(WAYS, WAYS):
            then, chance = after(riding, ours, theirs, 1), Fraction(WAYS[ours] * WAYS[theirs], 1296)
            odds = {then.ending: 1} if then.ending else then.odds()
            mean.update({end: chance * share for end, share in odds.items()})
        assert mean == Counter(riding.odds())
        riding = ride_on(riding, rng)[2]
