"""The floor under a fight's work: it must refuse early, and never refuse what can be answered."""

import random
from dataclasses import replace

import pytest

from jorune.engine.dice.work import BRANCH_WORK, STATE_WORK, Budget
from jorune.engine.odds.cost import Allowance, TooLarge
from jorune.engine.odds.fight import MappedFight
from jorune.engine.odds.least_work import least_mapping_work
from jorune.engine.odds.merging import Focus
from jorune.engine.odds.questions import Question, ask
from tests.engine.cast import grappler
from tests.engine.reference import effect, set_roll


@pytest.mark.parametrize("seed", range(25))
def test_the_floor_is_under_the_real_work(seed):
    rng = random.Random(seed)
    party = [
        grappler(rng.randint(1, 3), rng.randint(0, 1), weapon=rng.choice(["close", "none"]))
        for _ in range(rng.randint(2, 4))
    ]
    foe = grappler(rng.randint(1, 4), 2, "L", rng.choice([["ferocious"], ["ferocious", "maul"]]))
    matchup = Question(party, [foe], rng.choice(["wound", "escape"])).matchup()
    budget = Budget(10**12)
    MappedFight(matchup, budget, rng.choice([Focus.EVERYTHING, Focus.OUTCOME]))
    assert 0 < least_mapping_work(matchup) <= 10**12 - budget.left


def test_eight_unlike_giants_are_refused_before_any_state_is_mapped():
    party = [grappler(30, 1, agility=n, weapon="close") for n in range(8)]
    allowance = Allowance()
    with pytest.raises(TooLarge):
        ask(Question(party, [grappler(20, 2, "L", ["ferocious"])]), allowance=allowance)
    assert allowance.mapping.left == Allowance().mapping.left


FEROCIOUS = grappler(
    hp=5, traits=["ferocious"], effects=[set_roll("wound", "2"), set_roll("automatic", "1")]
)
LEAD = grappler(hp=6, strength=1, effects=[set_roll("wound", "3"), set_roll("automatic", "1")])
PAIR = [LEAD, grappler(weapon="none")]


def test_a_floor_worked_by_hand():
    """The foe lasts 4 rounds, in which its wounds total 0, 2 or 4, and its ties add 1 each.

    That is 5, 4 and 2 totals on the lead. Only after one wound is the other member in doubt.
    """
    sure, in_doubt = 3 * STATE_WORK + BRANCH_WORK, 6 * STATE_WORK + 3 * BRANCH_WORK
    assert least_mapping_work(Question(PAIR, [FEROCIOUS]).matchup()) == 7 * sure + 4 * in_doubt


@pytest.mark.parametrize(
    "changes",
    [
        {"opening_hit": 1},
        {"foe_opening_hit": 1},
        {"tactic": "capture"},
        {"foe_tactic": "hold"},
        {"foes": [FEROCIOUS] * 2},
        {"foes": [grappler(hp=5)]},
        {"foes": [replace(FEROCIOUS, strength=30)]},
        {"foes": [replace(FEROCIOUS, hp_left=4)]},
        {"party": [LEAD, grappler(effects=[effect("take-out", on="round")])]},
        {"party": [LEAD, grappler(effects=[effect("add-to-check", bonus=9, until="lose")])]},
        {"party": [LEAD, grappler(effects=[effect("heal", amount=1)])]},
        {"party": [LEAD, grappler(effects=[effect("win-ties", when={"to_round": 1})])]},
    ],
)
def test_there_is_no_floor_where_its_reasoning_does_not_hold(changes):
    assert least_mapping_work(replace(Question(PAIR, [FEROCIOUS]), **changes).matchup()) == 0
