"""What the GM may do to a fight at the table: the stab, hit points, and the GM's word."""

import random
from dataclasses import replace

import pytest

from jorune.engine.odds.fight import fight_out
from jorune.engine.odds.questions import Question
from jorune.engine.plain import plain_rulings, plain_statblock
from jorune.engine.rulings import Rulings
from jorune.engine.table import changes
from jorune.engine.table.changes import Change, changed
from tests.engine.at_the_table import BOA, BRUNA, TAM, begun, screen_of, thrown
from tests.engine.cast import grappler, question
from tests.engine.random_cases import any_case

RAT = grappler(name="Rat", hp=2)


@pytest.mark.parametrize("seed", range(20))
def test_the_odds_after_a_stab_are_those_of_a_fight_with_a_sure_one(seed):
    asked = question(any_case(random.Random(seed), rolled=[0]))
    position = begun(asked.party, asked.foes, **plain_rulings(asked.rulings))
    for side in changes.stabbers(position):
        sure = {"opening_hit" if side == "party" else "foe_opening_hit": 1}
        whole = Question(asked.party, asked.foes, rulings=asked.rulings, **sure).matchup()
        stabbed = changes.with_a_stab(position, side)
        assert stabbed.odds("wound").outcomes == fight_out(whole).outcomes


def test_a_stab_is_rolled_once_and_only_by_an_armed_lead_before_round_1():
    start = begun([BRUNA, TAM], [BOA])
    assert changes.stabbers(start) == {"party": "Bruna", "foes": "Boa"}
    stabbing = changes.with_a_stab(start, "party")
    assert screen_of(stabbing)["prompt"].startswith("Bruna stabs: 1d6.")
    after = thrown(stabbing, 5)
    assert (after.round, after.named("Boa").left, changes.stabbers(after)) == (1, 15, {})
    assert not changes.stabbers(thrown(start, 12, 2, 1, 1, 1))
    assert changes.stabbers(begun([replace(BRUNA, weapon="none")], [BOA])) == {"foes": "Boa"}


def test_damage_before_the_start_leaves_the_full_total_and_rolls_nothing_again():
    def foe_after(foe, damage):
        foes = [plain_statblock(foe) | {"damage": damage}]
        rulings = plain_rulings(Rulings())
        start = changes.begin([plain_statblock(BRUNA)], foes, rulings, random.Random(1))
        return start.foes[0].left, start.foes[0].stats["hp"], start.ending

    assert foe_after(BOA, 6) == (14, 20, "")
    assert foe_after(BOA, 25) == (0, 20, "party_wins")
    _, rolled, _ = foe_after(ogre := grappler(name="Ogre", hd=4), 0)
    assert foe_after(ogre, 3) == (rolled - 3, rolled, "")
    assert foe_after(ogre, 24) == (0, rolled, "party_wins")


def test_each_die_of_damage_is_told_and_taken_as_it_is_given():
    screen = screen_of(replace(begun([BRUNA], [BOA, RAT]), dice=(12, 2, 1, 4)))
    assert screen["prompt"].startswith("Rat, automatic")
    assert (screen["story"][-1], screen["party"][0]["left"]) == ("Boa deals 4.", 5)


def test_healing_stops_at_the_full_total_unless_that_is_corrected():
    start = begun([BRUNA], [BOA])
    healed = changes.with_hit_points(start, "Bruna", 30).named("Bruna")
    assert (healed.left, healed.stats["hp"]) == (9, 9)
    corrected = changes.with_full_hit_points(start, "Bruna", 6).named("Bruna")
    assert (corrected.left, corrected.stats["hp"]) == (6, 6)


@pytest.mark.parametrize("change", [Change.LEAVE, Change.FLEE])
def test_any_foe_can_be_made_to_go_and_its_run_goes_with_it(change):
    held = thrown(begun([BRUNA], [BOA, RAT]), 2, 12, 1, 1, 1)
    assert held.named("Bruna").plight.held == 1
    assert changed(held, "Rat", change).named("Bruna").plight.held == 1
    gone = changed(held, "Boa", change)
    assert (changes.leads(gone), gone.named("Bruna").plight.held) == (("Bruna", "Rat"), 0)
    assert changed(gone, "Rat", change).ending == "foe_flees"


def test_a_victim_is_cut_out_even_of_a_foe_that_has_left():
    held = thrown(begun([TAM, BRUNA], [BOA, RAT], swallow="rescue"), 2, 12, 1, 1, 1, 1)
    assert changed(held, "Bruna", Change.FREE).named("Bruna").plight.held == 0
    inside = changes.settled(held)
    while inside.named("Bruna").stands:
        inside = thrown(inside, 2, 12, *[1] * 6)
    assert changes.choices(inside, inside.named("Bruna")) == [Change.CUT_OUT]
    assert changed(inside, "Bruna", Change.CUT_OUT).named("Bruna").stands
    carried = changed(inside, "Boa", Change.FLEE)
    assert screen_of(carried)["party"][1]["marks"] == ["carried off inside"]
    out = changed(carried, "Bruna", Change.CUT_OUT)
    assert changed(out, "Bruna", Change.COME_BACK).named("Bruna").stands


def test_either_sides_lead_is_chosen():
    start = begun([BRUNA, TAM], [BOA, RAT])
    tam_leads = changed(start, "Tam", Change.LEAD)
    assert tam_leads.odds("wound") == begun([BRUNA, replace(TAM, lead=True)], [BOA, RAT]).odds(
        "wound"
    )
    assert changes.leads(changed(tam_leads, "Rat", Change.LEAD)) == ("Tam", "Rat")


def test_members_past_the_eighth_start_outside_but_for_a_named_lead():
    start = begun([TAM] * 9 + [replace(BRUNA, lead=True)], [BOA])
    assert sum(not one.out for one in start.party) == 8 and changes.leads(start)[0] == "Bruna"
