"""A duel of wounds written with icepool: the peer for speed, and a second opinion for the tests."""

from fractions import Fraction
from functools import cache

import icepool
from icepool import Die, d6

PLAIN, BEST, WORST = d6, d6.highest(2), d6.lowest(2)
ENDS = {(1, 0): "party_wins", (0, 1): "foe_wins", (0, 0): "both_down"}


def duel(net, hero, foe, together=False):
    """Each side is its hit points, its wound and its automatic damage, as dice."""
    (hero_hp, hero_wound, hero_automatic), (foe_hp, foe_wound, foe_automatic) = hero, foe

    def blows(sign):
        by_hero = hero_wound if sign > 0 else hero_automatic
        by_foe = foe_wound if sign < 0 else foe_automatic
        return Die([icepool.tupleize(sign, by_hero, by_foe)])

    one_round = (2 @ d6 + net - 2 @ d6).sign().map(blows).simplify()

    @cache
    def step(ours, theirs):
        def land(sign, by_hero, by_foe):
            a, b = ours - by_foe, theirs - by_hero
            if not together and sign > 0 and b <= 0:
                return 1, 0
            if not together and sign < 0 and a <= 0:
                return 0, 1
            return (a, b) if a > 0 and b > 0 else (int(a > 0), int(b > 0))

        return one_round.map(land, star=True) if ours and theirs else (ours, theirs)

    longest = min(hero_hp.max_outcome(), foe_hp.max_outcome())
    end = Die([icepool.tupleize(hero_hp, foe_hp)]).map(step, star=True, repeat=longest)
    return {ENDS[state]: Fraction(weight, end.denominator()) for state, weight in end.items()}


def hero_against_tiger():
    return duel(-1, (4 @ d6, PLAIN, WORST), (4 @ d6, BEST, PLAIN))
