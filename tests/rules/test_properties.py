from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod, sqrt
from random import Random

import pytest
from icepool import d6

from benchmarks import peer
from jorune import Rulings, fight
from jorune.odds.fight import fight_out
from jorune.odds.narrate import sample_fight
from tests.rules.cast import any_fight, grappler

SAMPLES = 1200


@pytest.mark.parametrize("seed", range(80))
def test_the_engine_agrees_with_real_dice(seed):
    rng = Random(seed)
    asked = any_fight(rng)
    exact = fight_out(asked)
    assert sum(exact.outcomes.values()) == 1
    if exact.mean_rounds > 40:
        return  # too slow to play out; the sum above is still checked
    samples = [sample_fight(asked, rng) for _ in range(SAMPLES)]
    seen = Counter(sample.outcome for sample in samples)
    assert set(seen) <= set(exact.outcomes)
    events = [(seen[name], chance) for name, chance in exact.outcomes.items()]
    events.append((sum(sample.someone_dropped for sample in samples), exact.someone_drops))
    events += [(sum(s.rounds <= n for s in samples), p) for n, p in enumerate(exact.over_by(3))]
    for count, chance in events:
        assert abs(count - SAMPLES * chance) <= 4.5 * sqrt(SAMPLES * chance * (1 - chance)) + 2
    mean = sum(sample.rounds for sample in samples) / SAMPLES
    spread = sqrt(sum((sample.rounds - mean) ** 2 for sample in samples)) / SAMPLES
    assert abs(mean - exact.mean_rounds) <= 4.5 * spread + 0.01


@pytest.mark.parametrize("seed", range(12))
def test_rolled_hit_points_are_the_mixture_of_fixed_ones(seed):
    asked = any_fight(Random(1000 + seed), most=3)
    small = [replace(c, hd=grappler("1/2").hd, hp=None) for c in asked.party]
    everyone = [*small, replace(asked.foe, hd=grappler("1+1").hd, hp=None)]
    mixed, rounds = Counter(), 0
    for rolls in product(*(c.hit_points.chances().items() for c in everyone)):
        *party, foe = (replace(c, hp=hp) for c, (hp, _) in zip(everyone, rolls, strict=True))
        fixed, weight = (
            fight_out(replace(asked, party=tuple(party), foe=foe)),
            prod(p for _, p in rolls),
        )
        mixed.update({name: weight * chance for name, chance in fixed.outcomes.items()})
        rounds += weight * fixed.mean_rounds
    rolled = fight_out(replace(asked, party=tuple(small), foe=everyone[-1]))
    assert (rolled.outcomes, rolled.mean_rounds) == (dict(mixed), rounds)


@pytest.mark.parametrize("seed", range(15))
def test_duels_agree_with_icepool(seed):
    rng = Random(seed)
    ours, theirs, net = rng.randint(1, 3), rng.randint(1, 3), rng.randint(-4, 4)
    mauls, together = rng.random() < 0.5, rng.random() < 0.5
    rulings = Rulings(damage_order="together" if together else "winner-first")
    exact = fight([grappler(ours, net)], grappler(theirs, traits=["maul"] * mauls), rulings=rulings)
    blows = (peer.BEST, peer.PLAIN) if mauls else (peer.PLAIN, peer.WORST)
    hero = ours @ d6, peer.PLAIN, peer.WORST
    assert exact.outcomes == peer.duel(net, hero, (theirs @ d6, *blows), together)


def test_mean_rounds_is_the_sum_of_the_chances_that_it_goes_on():
    result = fight([grappler(), grappler("1/2")], grappler(2, traits=["ferocious"]))
    over_by = result.over_by(12)
    assert over_by[-1] == 1
    assert sum((1 - chance for chance in over_by), Fraction(0)) == result.mean_rounds
