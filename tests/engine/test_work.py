"""The work that a fight is counted as, which decides whether it is refused.

No answer shows whether states were merged, or whether some of the work went uncounted.
"""

import pytest

from jorune import Refusal, Rulings
from jorune.engine.dice.work import SECOND, Budget
from jorune.engine.effects.status import with_status
from jorune.engine.odds.cost import Allowance, TooLarge
from jorune.engine.odds.fight import prospect
from jorune.engine.odds.questions import Question, ask
from jorune.engine.rules.grapple import acting
from jorune.engine.rules.ride import ride
from tests.engine.cast import grappler
from tests.engine.reference import effect

RESCUE = Rulings(swallow="rescue")
VETERAN, WOLF = grappler(2, 1, weapon="close"), grappler(2, 1)
HEALER = grappler(2, 1, weapon="close", effects=[effect("heal", amount=1)])
TIGER = grappler(4, 2, "L", ["maul", "ferocious"])
PYTHON = grappler(3, 1, "L", ["constrict", "swallow"])
RAGING = grappler(2, effects=[effect("add-to-check", bonus=2, when={"hurt": "half"})])
GULPER = grappler(1, 3, "L", ["swallow"])

# Millionths of a second of mapping and of solving. They are a record and not a rule: renew them
# when the solver changes, after `benchmarks/limits.py` has held the count to real time.
RECORDED = {
    "duel": (Question([VETERAN], [TIGER]), 2591, 930),
    "crowd": (Question([VETERAN] * 4, [TIGER]), 22976, 38451),
    "pack": (Question([VETERAN] * 2, [WOLF] * 2), 10806, 4022),
    "healing foe": (Question([VETERAN], [HEALER]), 8889, 6666),
    "raging foe": (Question([VETERAN] * 2, [RAGING]), 26218, 12759),
    "coils": (Question([VETERAN] * 2, [PYTHON], foe_tactic="coil"), 23128, 24942),
    "capture": (Question([VETERAN] * 3, [PYTHON], "capture"), 51702, 14708),
    "rescue of two": (Question([grappler(6)] * 2, [GULPER], rulings=RESCUE), 45787, 19150),
    "rescue of four": (Question([VETERAN] * 4, [PYTHON], rulings=RESCUE), 176657, 130902),
}


def spent(allowance):
    whole = Allowance()
    mapping = whole.mapping.left - allowance.mapping.left
    return [
        work * 10**6 / SECOND for work in (mapping, whole.solving.left - allowance.solving.left)
    ]


@pytest.mark.parametrize("name", RECORDED)
def test_a_fight_costs_what_it_did(name):
    question, *recorded = RECORDED[name]
    prospect(question.matchup(), allowance := Allowance())
    assert spent(allowance) == pytest.approx(recorded, rel=0.01)


def test_a_blow_on_many_totals_is_refused_before_they_are_paired():
    giant, budget = grappler(100, effects=[effect("heal", amount=1)]), Budget(SECOND)
    with pytest.raises(TooLarge):
        ask(Question([giant] * 2, [TIGER]), allowance=Allowance(mapping=budget))
    assert budget.left > SECOND / 2


def test_too_many_rounds_are_refused_before_any_is_followed():
    allowance = Allowance(solving=Budget(SECOND / 20))
    endless = grappler(hp=3, effects=[effect("heal", amount=1)])
    question = Question([endless], [endless])
    with pytest.raises(TooLarge) as refused:
        ask(question, 1000, allowance)
    assert allowance.solving.left == SECOND / 20
    assert "rounds" in refused.value.why.facts["remedies"]
    assert ask(question, 3, Allowance(solving=Budget(SECOND / 20))).over_by[0][3] > 0


@pytest.mark.parametrize(
    ("question", "remedies"),
    [
        (Question([grappler(hp=3)], [grappler(hp=3)]), []),
        (Question([grappler(hp=3)], [grappler(hp=3)], "all"), ["tactics"]),
        (Question([grappler(hp=3)], [WOLF]), ["rolled"]),
        (Question([VETERAN] * 2, [WOLF]), ["rolled", "members"]),
        (Question([VETERAN, HEALER], [WOLF] * 2), ["rolled", "kinds", "foes"]),
    ],
)
@pytest.mark.parametrize("stage", ["mapping", "solving"])
def test_a_refusal_offers_only_what_would_help(question, remedies, stage):
    with pytest.raises(TooLarge) as refused:
        ask(question, allowance=Allowance(**{stage: Budget(0)}))
    assert refused.value.why.facts["remedies"] == [*remedies, "hit-points"]


def test_the_scenes_that_a_roll_of_many_results_makes_are_counted():
    lingers = effect("helpless", on="round", to="opponents", rounds="10d20")
    question, made = Question([VETERAN] * 4, [grappler(effects=[lingers])]), []
    with pytest.MonkeyPatch.context() as patch, pytest.raises(TooLarge):
        patch.setattr(acting, "with_status", lambda *given: made.append(1) or with_status(*given))
        ask(question, allowance=Allowance(mapping=Budget(SECOND / 10)))
    assert 0 < len(made) < 3000


def test_a_ride_with_too_long_a_cycle_is_refused():
    cycles = [effect("add-to-check", bonus=1, when={"every": n}) for n in (7, 8, 9)]
    with pytest.raises(Refusal, match="every 504 rounds"):
        ride(VETERAN, grappler(effects=cycles), 0, Rulings())
