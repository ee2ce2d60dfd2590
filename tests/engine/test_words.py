"""Each effect words itself, and asks for its own tick boxes."""

from random import Random

import pytest

from jorune import Rulings
from jorune.engine.effects import EFFECTS
from jorune.engine.rules.check import bonus
from jorune.publish.views.gm_aids import trait_trackers
from jorune.text import effects, phrases
from jorune.text.catalogue import Catalogue, english, shipped_phrases
from tests.engine.cast import grappler, question
from tests.engine.random_abilities import any_case_with_abilities
from tests.engine.reference import effect, set_roll
from tests.engine.reference_abilities import BURSTS, DRAINS_STRENGTH, ROUTS, STUNNING_CRY

SAY = english()
SWALLOW = effect("finish", after=2, fate="swallowed")
# An effect, its figures, and each row of its boxes. The trait is named after the effect.
TAKES = "If it immobilizes {} rounds running, it takes them inside, where they suffer 1d6 a round."
HOLDS = "It can hold smaller victims {} at a time, and others {} at a time."
CASES = [
    (effect("add-to-check", bonus=-2, when={"from_round": 3}),
     "From round 3 on, it rolls its checks at −2.", []),
    (effect("win-ties", when={"hurt": "any"}), "While it is hurt, it wins a tied check.", []),
    (effect("reverse-strength"), "Its opponent's Str bonus counts as a minus.", []),
    (effect("wound-all"), "Its wound lands on everyone who is grappling it, with one roll.", []),
    (set_roll("wound", "best"), "Its wound deals the higher of 2d6.", []),
    (set_roll("opening", "2"), "Before round 1, the other side's lead takes 2.",
     [("set-roll used", 1, "")]),
    (effect("reduce-damage", by=2), "It takes 2 less damage from each blow.", []),
    (effect("reduce-damage", by="all", unless="silver"),
     "Blows deal it no damage. This is no help against anyone with silver.", []),
    (effect("heal", amount=3, until="lose"),
     "Until its side has lost a check, it regains 3 hp at the end of each round.",
     [("heal ended", 1, "")]),
    (effect("venom", roll="1d4", when={"to_round": 1}),
     "In round 1, whoever it wounds takes 1d4 damage at the end of that round and of each that "
     "follows.", [("Envenomed", 3, "")]),
    (effect("test-morale"),
     "It must test morale at the end of the round, once in a fight, and flees if it fails.",
     [("Morale tested", 1, "")]),
    (effect("drag"), "When it immobilizes someone, it may haul them half its move.",
     [("Dragged 6", 3, "")]),
    (SWALLOW, TAKES.format("a smaller victim 2"), [("finish", 2, "if smaller"), ("Inside", 3, "")]),
    (effect("finish", after=4, victim="any"), TAKES.format("someone of any size 4"),
     [("finish", 4, "")]),
    (effect("capacity", same_size=1, smaller=3, held_in="coils"), HOLDS.format(3, 1),
     [("Coils", 3, "")]),
    (effect("capacity", same_size=2, smaller=1), HOLDS.format(1, 2), [("Held", 2, "")]),
    (STUNNING_CRY,
     "Every third round, everyone grappling it must roll 8 or more on 2d6 + Str, or be helpless "
     "for that round.", [("helpless count", 3, "")]),
    (DRAINS_STRENGTH,
     "When it wounds someone, the victim rolls checks at −1 for the rest of the fight. This stacks "
     "up to 3 times.", [("add-to-check stacks", 3, "")]),
    (BURSTS,
     "When it drops, everyone grappling it must roll 9 or more on 2d6 + Agl, or take 2d6 damage. "
     "One who saves takes half.", []),
    (ROUTS,
     "At the start of a round, with a chance of 2 in 6, everyone grappling it must pass a "
     "morale test, or flee. This happens only once in a fight.", [("rout used", 1, "")]),
    (effect("mend", roll="1d3", on="win", to="allies", times=3),
     "When it wins the check, each of its allies regains 1d3 hp. This happens only 3 times in a "
     "fight.", [("mend used", 3, "")]),
    (effect("take-out", on="immobilize", after=3, unless="gills"),
     "When it has immobilized someone 3 or more rounds running, the victim drops to 0 hit points. "
     "Anyone with gills is spared.", [("take-out", 3, "")]),
    (effect("disarm", on="wounded"),
     "When it is wounded, the attacker loses any close weapon.", []),
    (effect("summon", creature=grappler(name="Wolf"), count=2, on="round"),
     "At the start of the first round that it fights, 2 × Wolf join it at the end of the round.",
     [("summon used", 1, "")]),
    (effect("bleed", roll="1", on="lose", rounds="1d4", until="lose"),
     "When it loses the check, the winner takes 1 damage a round for the next 1d4 rounds, or until "
     "their side wins a check.", [("bleed rounds", 4, "")]),
]  # fmt: skip


def test_every_effect_has_a_case():
    assert {one["effect"] for one, _, _ in CASES} == set(EFFECTS)


@pytest.mark.parametrize(("one", "figures", "boxes"), CASES, ids=[c[0]["effect"] for c in CASES])
def test_an_effects_figures_and_boxes(one, figures, boxes):
    bearer = grappler(effects=[one])
    assert effects.rules(SAY, bearer.effects, Rulings()) == figures
    assert [(row.label, row.boxes, row.ruling) for row in trait_trackers(SAY, bearer)] == boxes


@pytest.mark.parametrize("language", ["en", "fr"])
def test_effects_that_differ_have_whole_sentences_that_differ(language):
    say, told = Catalogue(shipped_phrases(language), language), {}
    for seed in range(300):
        asked = question(any_case_with_abilities(Random(seed)))
        for bearer in (*asked.party, *asked.foes):
            assert all("{" not in row.label for row in trait_trackers(say, bearer))
            for one in bearer.effects:
                rule = effects.rules(say, [one], Rulings())
                assert rule[0].isupper() and rule.endswith(".") and not set("{}") & set(rule)
                if (trigger := one.trigger) and one.name != "summon":
                    facts = one.name, trigger.on, one.target, trigger.save, trigger.chance
                    assert told.setdefault(rule, facts) == facts
    assert len(told) > 500


def test_only_a_swallow_is_called_one():
    assert phrases.fate_of_victim(SAY, [grappler(effects=[SWALLOW])]) == "swallowed"
    web = grappler(effects=[effect("finish", after=2)])
    assert phrases.fate_of_victim(SAY, [web]) == "taken by finish"


def test_only_melee_and_distance_are_outside_the_odds():
    assert phrases.left_out(SAY, [grappler(traits=["maul", "swallow", "spit"])]) == []
    both = grappler(traits=["mantis-boxing", "drag"])
    assert [note.split()[0] for note in phrases.left_out(SAY, [both])] == ["Mantis", "Drag"]


@pytest.mark.parametrize(
    ("trait", "weapon", "is_idle"),
    [
        ("maul", "close", True),
        ("maul", "natural", False),
        ("braz-juju", "close", False),
        ("ferocious", "none", False),
    ],
)
def test_a_trait_is_idle_only_for_want_of_a_natural_weapon(trait, weapon, is_idle):
    assert {one.is_idle_with(weapon) for one in grappler(traits=[trait]).effects} == {is_idle}


def test_a_check_names_only_what_adds_to_it():
    monk = grappler(traits=["chuko"])
    slippery = grappler(strength=2, effects=[effect("add-to-check", bonus=1)])
    assert phrases.check_reasons(SAY, bonus(grappler(), monk)) == "Str +0"
    reasons = phrases.check_reasons(SAY, bonus(slippery, monk))
    assert "Chuko" in reasons and reasons.endswith("add-to-check +1")
