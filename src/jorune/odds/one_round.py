"""What one round deals, from its check to its automatic damage, supposing that no one drops."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from jorune.dice.distribution import Distribution, constant, mixture
from jorune.dice.work import Budget
from jorune.odds.hit_points import Ledger, runs_of_alike, spread
from jorune.odds.walk import damage_rolls
from jorune.rules.check import Check, contest
from jorune.rules.effects.conditions import Hurt
from jorune.rules.grapple.matchup import Matchup
from jorune.rules.grapple.round import Round
from jorune.rules.grapple.state import Blow, Grappler, Phase, Scene, Side
from jorune.rules.grapple.steps import Event, OpposedCheck

Dealt = dict[Side, Distribution]


@dataclass(frozen=True)
class OneRound:
    """Each side's damage is what the worst hit of the other side takes."""

    check: Check
    party_damage: Distribution
    foe_damage: Distribution


def _rules_and_check(matchup: Matchup) -> tuple[Round, OpposedCheck]:
    rules = Round(matchup, lambda creature: Grappler(creature, matchup.rulings))
    check = rules.step(rules.first_check())
    assert isinstance(check, OpposedCheck)
    return rules, check


def first_check(matchup: Matchup) -> OpposedCheck:
    """As it is if no blow has landed before it."""
    return _rules_and_check(matchup)[1]


def one_round(matchup: Matchup, budget: Budget) -> OneRound:
    rules, check = _rules_and_check(matchup)
    chances = contest(check.ours, check.theirs)
    ways = [
        (chance * share, dealt)
        for chance, result in zip(chances, (check.win, check.tie, check.lose), strict=True)
        for share, dealt in _steps_five_and_six(rules, result, budget)
        if chance
    ]
    party, foes = (mixture((chance, dealt[side]) for chance, dealt in ways) for side in Side)
    return OneRound(chances, party, foes)


def _steps_five_and_six(
    rules: Round, result: Event | Scene, budget: Budget
) -> Iterator[tuple[Fraction, Dealt]]:
    scene = result.then if isinstance(result, Event) else result
    assert isinstance(scene, Scene)
    if not scene.pending:
        yield Fraction(1), _step_six(rules, scene)
        return
    (blow,) = scene.pending
    assert isinstance(blow, Blow)
    # The blow may bring a `when` into force for step 6, so how hurt it leaves them matters.
    ledger, fighters = Ledger(), scene.side(blow.side)
    runs = runs_of_alike(fighters, tuple(ledger.at_start(one.grappler) for one in fighters))
    ways: dict[tuple[int, tuple[Hurt | None, ...]], int] = {}
    for times, damages in damage_rolls(scene, blow)[0]:
        for weight, fates, _ in spread(runs, damages, times, budget):
            standing = tuple(
                fate and one.grappler.felt(min(fate, Hurt.HALF))
                for one, fate in zip(fighters, fates, strict=True)
            )
            ways[max(damages), standing] = ways.get((max(damages), standing), 0) + weight
    for (damage, fates), weight in ways.items():
        dealt = _step_six(rules, rules.landed(scene, fates))
        dealt[blow.side.other] += constant(damage)
        yield Fraction(weight, sum(ways.values())), dealt


def _step_six(rules: Round, scene: Scene) -> Dealt:
    assert scene.phase == Phase.AUTOMATIC
    queued, dealt = rules.step(scene), dict.fromkeys(Side, constant(0))
    assert isinstance(queued, Scene)
    for blow in queued.pending:
        assert isinstance(blow, Blow)
        rolls, _ = damage_rolls(queued, blow)
        dealt[blow.side.other] = Distribution.of((max(each), weight) for weight, each in rolls)
    return dealt
