"""Order, packs, coils, rescues and starts in mid-fight, in fights worked out here."""

from dataclasses import replace
from fractions import Fraction as F

from jorune import Rulings, fight
from tests.engine.cast import bare, grappler, mighty, sure, wounds
from tests.engine.reference import effect, set_roll

RESCUE = Rulings(swallow="rescue")
GULP = effect("finish", after=1, victim="any")
PRICK = set_roll("automatic", "1")


def test_each_other_foe_adds_one_and_damage_beyond_the_lead_is_lost():
    # The first check is at -1, and the second is even.
    assert fight(bare(1), [bare(1)] * 2).chance("party_wins") == F(435, 721 + 435) / 2
    assert sure(fight(mighty(1, wounds(9)), [bare(1)] * 3)) == ("party_wins", 3)


def test_each_foe_uses_its_own_tactic_when_it_leads():
    biter, swallower = mighty(2, wounds(1)), mighty(9, GULP)
    assert sure(fight(bare(9, PRICK), [biter, swallower])) == ("swallowed", 3)
    assert sure(fight(bare(9, PRICK), [swallower, biter])) == ("swallowed", 1)


def test_a_pack_that_is_partly_slain_and_partly_fled_has_fled():
    coward = bare(9, effect("test-morale"), morale=2)
    result = fight(mighty(1, wounds(9)), [bare(1), coward])
    assert result.outcomes == {"foe_flees": F(35, 36), "party_wins": F(1, 36)}


def test_an_effect_with_a_when_does_not_set_the_order():
    first, second = bare(1), bare(1, effect("add-to-check", bonus=20, when={"from_round": 1}))
    # The first leads at +1 for help. If he drops, the second is sure to win.
    assert fight([first, second], bare(1)).losses == {0: F(721, 1156), 1: F(435, 1156)}


def test_those_inside_take_a_roll_from_the_next_round_and_come_out_when_it_drops():
    # Round 1: the lead goes inside, and the other two deal 2. Round 2: the next goes, and the
    # last fells it before step 7 can harm anyone.
    party = [bare(1, PRICK)] * 3
    result = fight(party, mighty(3, GULP), rulings=RESCUE)
    assert (sure(result), result.losses) == (("party_wins", 2), {0: 1})
    assert fight(party, mighty(3, GULP), rulings=Rulings(swallow="ends")).losses == {1: 1}
    # This one lasts until round 3, so the first takes one d6, which 4 hp outlast half the time.
    result = fight([bare(4, PRICK)] * 4, mighty(6, GULP), rulings=RESCUE)
    assert (sure(result), result.losses) == (("party_wins", 3), {0: F(1, 2), 1: F(1, 2)})


def test_a_foe_with_someone_inside_does_not_test_morale():
    coward = mighty(9, GULP, effect("test-morale"), morale=2)
    result = fight([bare(9)] * 2, coward, rulings=RESCUE)
    assert (sure(result), result.losses, result.someone_drops) == (("swallowed", 2), {2: 1}, 0)


def test_a_stalemate_counts_those_who_ever_drop():
    result = fight([bare(1), bare(1, effect("reduce-damage", by=1))], mighty(1, wounds(1)))
    assert (sure(result), result.losses) == (("stalemate", None), {1: 1})


def test_runs_may_be_under_way_at_the_start():
    swallower = mighty(1, effect("finish", after=3, victim="any"))
    assert sure(fight(bare(1), swallower, held=2)) == ("swallowed", 1)
    assert sure(fight([mighty(1)] * 2, bare(1), tactic="capture", bound=1)) == ("captured", 2)
    coiler = mighty(1, effect("capacity", same_size=3), set_roll("immobilize", "1"))
    assert sure(fight([bare(1)] * 3, coiler, foe_tactic="coil", held=2)) == ("foe_wins", 1)


def test_one_who_starts_hurt_has_what_is_left():
    assert sure(fight(bare(9, hp_left=2), mighty(1, wounds(1)))) == ("foe_wins", 2)
    assert sure(fight(mighty(1, wounds(1)), bare(9, hp_left=2))) == ("party_wins", 2)


def test_there_is_no_stab_once_the_opening_has_driven_captors_off():
    spitter = grappler(hp=1, effects=[set_roll("opening", "1")])
    result = fight([grappler(hp=1)] * 2, spitter, tactic="capture", opening_hit=1)
    assert sure(result) == ("driven_off", 0)


def test_a_tie_for_the_lead_goes_to_the_first_listed_against_each_foe_in_turn():
    # Against Chuko the weak one leads, and fells it. Then they are level, so the first listed
    # leads and is the one whom the second foe wounds.
    lead_at_last = bare(1, wounds(1), strength=1)
    lead_at_first = bare(9, PRICK, size="L")
    foes = [bare(1, traits=["chuko"], strength=-40), mighty(2, wounds(1))]
    assert fight([lead_at_last, lead_at_first], foes).losses == {1: 1}
    assert fight([lead_at_first, lead_at_last], foes).losses == {0: 1}


def test_the_opening_and_a_run_find_the_lead_against_the_foe_of_the_moment():
    # The foes order the party differently, and against the first the second listed leads.
    stout, frail = bare(9, PRICK), bare(1, strength=1)
    second = bare(1, traits=["chuko"], strength=-40)
    spitter = bare(1, set_roll("opening", "1"), strength=-40)
    assert fight([stout, frail], [spitter, second]).losses == {1: 1}
    # Its run ends with its victim, so it has only one of two on the next before it drops.
    snake = mighty(2, set_roll("immobilize", "1"), effect("finish", after=2, victim="any"))
    assert fight([stout, frail], [snake, second]).losses == {1: 1}


def test_a_run_ends_when_its_own_foe_flees_and_not_when_another_does():
    snake = mighty(9, effect("finish", after=2, victim="any"))
    coward = replace(
        mighty(9, effect("test-morale"), effect("finish", after=2, victim="any")), morale=2
    )
    # It flees in round 1, but for one time in 36.
    assert fight(bare(1), [snake, coward]).mean_rounds == 2
    assert fight(bare(1), [coward, snake]).mean_rounds == 2 + F(35, 36)
