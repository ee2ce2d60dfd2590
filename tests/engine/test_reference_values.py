"""Figures that were computed apart from this program."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from jorune import Rulings, fight
from jorune.engine.dice.distribution import die, highest_of
from jorune.engine.rules.check import bonus, opposed
from jorune.engine.rules.ride import ride
from jorune.engine.rules.wrestling import Variant, Wrestler, wrestle
from jorune.text.numbers import decimal, percent
from tests.engine.cast import TRAITS, grappler, solved
from tests.engine.reference import REFERENCE
from tests.engine.reference_abilities import REFERENCE_ABILITIES

CHECKS = [
    (575, 146, 575), (721, 140, 435), (861, 125, 310), (986, 104, 206), (1090, 80, 126),
    (1170, 56, 70), (1226, 35, 35),
]  # fmt: skip


@pytest.mark.parametrize(("net", "counts"), list(enumerate(CHECKS)))
def test_opposed_check(net, counts):
    assert opposed(net) == tuple(F(count, 1296) for count in counts)
    assert opposed(-net) == opposed(net)[::-1]


def test_the_tiger_has_three_against_a_person(shipped):
    assert bonus(shipped.creatures["sabre-tooth-tiger"], shipped.characters["novice"]).total == 3


def summary(result):
    chances = {name: percent(chance, 2, "") for name, chance in result.outcomes.items()}
    return chances, decimal(result.mean_rounds, 2)


@pytest.mark.parametrize(
    ("hp", "knows", "has", "options", "figures"),
    [
        (None, [], ["maul"], {}, "23.41 75.31 1.28 3.64"),
        (14, [], ["maul"], {}, "16.09 82.50 1.41 3.80"),
        (14, [], ["maul"], {"opening_hit": 1}, "29.10 69.12 1.78 3.61"),
        (14, [], ["maul"], {"rulings": Rulings(damage_order="together")}, "9.33 73.72 16.95 3.80"),
        (14, ["chuko"], ["maul"], {}, "46.10 52.39 1.52 3.93"),
        (14, [], [], {}, "39.41 58.81 1.77 4.51"),
    ],
)
def test_hero_against_tiger(shipped, hp, knows, has, options, figures):
    hero = replace(
        shipped.characters["champion"], hp=hp, proficiencies=tuple(map(TRAITS.get, knows))
    )
    special = tuple(map(TRAITS.get, [*has, "ferocious"]))
    tiger = replace(shipped.creatures["sabre-tooth-tiger"], hp=hp, special=special)
    *chances, rounds = figures.split()
    expected = dict(zip(["party_wins", "foe_wins", "both_down"], chances, strict=True))
    assert summary(fight([hero], tiger, **options)) == (expected, rounds)


@pytest.mark.parametrize(
    ("party", "tactic", "foe", "outcomes", "rounds"),
    [
        ("champion", "wound", "giant-python",
         "party_wins 48.21 swallowed 36.76 foe_wins 14.24 both_down 0.78", "3.15"),
        ("veteran", "escape", "giant-python",
         "escaped 43.37 swallowed 27.77 foe_wins 24.87 party_wins 2.96 both_down 1.03", "1.64"),
        ("novice novice", "wound", "sabre-tooth-tiger",
         "foe_wins 93.75 party_wins 5.95 both_down 0.30", "1.74"),
        ("veteran veteran", "capture", "giant-python",
         "driven_off 69.67 swallowed 26.19 captured 4.15", "2.60"),
        ("champion novice", "tie-up", "sabre-tooth-tiger",
         "driven_off 69.51 captured 23.42 foe_wins 7.07", "2.00"),
    ],
)  # fmt: skip
def test_other_fights(shipped, party, tactic, foe, outcomes, rounds):
    members, words = [shipped.characters[name] for name in party.split()], outcomes.split()
    expected = dict(zip(words[::2], words[1::2], strict=True))
    found = fight(members, shipped.creatures[foe], tactic=tactic, rulings=Rulings(swallow="ends"))
    assert summary(found) == (expected, rounds)


FIGHTS = REFERENCE | REFERENCE_ABILITIES


@pytest.mark.parametrize(("case", "expected"), FIGHTS.values(), ids=FIGHTS)
def test_packs_coils_rescues_effects_and_abilities(case, expected):
    result = solved(case)
    chances, rounds = summary(result)
    found = chances | {"rounds": rounds}
    if "no_losses" in expected:
        found["no_losses"] = percent(result.losses[0], 2, "")
    assert found == {name: f"{figure:.2f}" for name, figure in expected.items()}


@pytest.mark.parametrize(
    ("trait", "name"),
    [("armoured-hide", "reduce-damage"), ("venom", "venom"), ("wins-ties", "win-ties"),
     ("spit", "opening"), ("tiring", "tiring"), ("skittish", "morale")],
)  # fmt: skip
def test_the_example_traits_are_those_of_the_reference(shipped, trait, name):
    hero = replace(shipped.characters["champion"], hp=14)
    tiger = replace(shipped.creatures["sabre-tooth-tiger"], hp=14)
    tiger = tiger.with_traits([*tiger.traits, TRAITS[trait]])
    assert fight(hero, tiger).outcomes == solved(REFERENCE[name][0]).outcomes


def test_a_mount_at_net_minus_one():
    outcomes = ride(grappler(), grappler(size="L", rideable=True), 0, Rulings()).outcomes
    assert outcomes["broken"] == F(9145875, 204024244)
    assert outcomes["thrown_tramples"] == (1 - outcomes["broken"]) * F(21, 36)
    assert sum(outcomes.values()) == 1


def test_highest_of_d20s():
    assert [highest_of([die(20)] * n).mean for n in (2, 3)] == [F(553, 40), F(1239, 80)]


@pytest.mark.parametrize(
    ("defender", "attackers", "chances"),
    [
        (3, [0, 0], "189/800 361/800 7721/16000 7721/16000 3467/8000"),
        (5, [0, 0, 0], "43/500 289/800 1279/2560 1279/2560 25631/64000"),
        (5, [3, 1, 0], "133/3200 169/800 3401/8000 96199/320000 13013/40000"),
    ],
)
def test_lotfp_piles(defender, attackers, chances):
    pile = [Wrestler(bonus) for bonus in attackers]
    assert [str(wrestle(pile, Wrestler(defender), v).lose) for v in Variant] == chances.split()
