"""A duel of wounds in icepool: the peer for speed, and a second opinion for the tests."""

from collections import Counter
from fractions import Fraction
from functools import cache

import icepool
from icepool import Die, d6

PLAIN, BEST, WORST = d6, d6.highest(2), d6.lowest(2)
ENDS = {(True, False): "party_wins", (False, True): "foe_wins", (False, False): "both_down"}


def duel(net, hero, foe, together=False, tuned=True):
    """Each side is its hit points, its wound and its automatic damage, as dice.

    Both ways use `Die.map` with a finite `repeat`. The plain one rolls a round's dice in each
    state; the tuned one joins them beforehand, merges the finished states and remembers each step.
    """
    (hero_hp, hero_wound, hero_automatic), (foe_hp, foe_wound, foe_automatic) = hero, foe
    check = (2 @ d6 + net - 2 @ d6).sign()

    def dice_for(sign):
        return (
            sign,
            hero_wound if sign > 0 else hero_automatic,
            foe_wound if sign < 0 else foe_automatic,
        )

    one_round = check.map(lambda sign: Die([icepool.tupleize(*dice_for(sign))])).simplify()

    def step(ours, theirs):
        def land(sign, by_hero, by_foe):
            a, b = max(0, ours - by_foe), max(0, theirs - by_hero)
            if not together:
                a, b = (ours if sign > 0 and not b else a), (theirs if sign < 0 and not a else b)
            return (min(a, 1), min(b, 1)) if tuned and not (a and b) else (a, b)

        if not (ours and theirs):
            return ours, theirs
        if tuned:
            return one_round.map(land, star=True)
        return check.map(lambda sign: icepool.map(land, *dice_for(sign)))

    longest = min(hero_hp.max_outcome(), foe_hp.max_outcome())
    end = Die([icepool.tupleize(hero_hp, foe_hp)]).map(
        cache(step) if tuned else step, star=True, repeat=longest
    )
    outcomes = Counter()
    for (ours, theirs), weight in end.items():
        outcomes[ENDS[ours > 0, theirs > 0]] += Fraction(weight, end.denominator())
    return dict(outcomes)


def hero_against_tiger(tuned):
    return duel(-1, (4 @ d6, PLAIN, WORST), (4 @ d6, BEST, PLAIN), tuned=tuned)
