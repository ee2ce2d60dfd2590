"""Each effect, in a fight whose answer is worked out here.

Out of 1296, a check at net 0 goes 575/146/575 and at +1 goes 721/140/435. Between two who are
unarmed and drop at any wound, a tie only starts the round again.
"""

from fractions import Fraction as F

import pytest

from jorune import Refusal, Rulings, fight
from jorune.engine.effects import EFFECTS
from jorune.engine.rules.ride import ride
from tests.engine.cast import bare, grappler, mighty, sure, wounds
from tests.engine.reference import effect, set_roll

FRAIL = bare(1)
AT_PLUS_ONE = F(721, 721 + 435)


def wins(party, foe, **options):
    return fight(party, foe, **options).chance("party_wins")


def adds(bonus, **when):
    return effect("add-to-check", bonus=bonus, when=when)


def test_every_effect_has_a_test_here():
    tests = " ".join(name for name in globals() if name.startswith("test_"))
    assert [name for name in EFFECTS if f"test_{name.replace('-', '_')}_" not in tests] == []


def test_add_to_check_adds_on_either_side_and_stacks():
    assert wins(bare(1, adds(1)), FRAIL) == AT_PLUS_ONE
    assert wins(FRAIL, bare(1, adds(1))) == 1 - AT_PLUS_ONE
    assert wins(bare(1, adds(3), adds(-2)), FRAIL) == AT_PLUS_ONE


def test_add_to_check_counts_only_in_its_rounds():
    tie, win = F(146, 1296), F(575, 1296)
    # +1 in round 1, and even after a tie.
    assert wins(bare(1, adds(1, to_round=1)), FRAIL) == F(721, 1296) + F(140, 1296) / 2
    assert wins(bare(1, adds(1, from_round=2)), FRAIL) == win + tie * AT_PLUS_ONE
    only_the_second = bare(1, adds(1, from_round=2, to_round=2))
    assert wins(only_the_second, FRAIL) == win + tie * (F(721, 1296) + F(140, 1296) / 2)
    assert wins(only_the_second, FRAIL, from_round=3) == F(1, 2)


@pytest.mark.parametrize(("hp", "hurt", "tries"), [(4, "any", 1), (4, "half", 2), (5, "half", 3)])
def test_add_to_check_counts_once_its_bearer_is_hurt_enough(hp, hurt, tries):
    # Each even check that it loses costs 1 hp, and once it is at -20 it never wins.
    assert wins(bare(hp, adds(-20, hurt=hurt)), bare(1, wounds(1))) == 1 - F(1, 2) ** tries


def test_add_to_check_follows_the_rounds_of_a_ride():
    # Two sure wins, then an even check; a tie there ends the run, and the rest are lost.
    rider = bare(1, adds(20, to_round=2), adds(-20, from_round=4))
    result = ride(rider, FRAIL, 0, Rulings())
    assert (result.outcomes["broken"], result.mean_rounds) == (F(575, 1296), 3 + F(146, 1296))


def test_reverse_strength_turns_only_a_positive_strength():
    art = effect("reverse-strength")
    assert wins(bare(1, art), bare(1, strength=1)) == AT_PLUS_ONE
    assert wins(bare(1, art), bare(1, strength=-1)) == AT_PLUS_ONE
    assert wins(bare(1, strength=1), bare(1, art)) == 1 - AT_PLUS_ONE


def test_win_ties_takes_the_ties_unless_both_have_it():
    stubborn = bare(1, effect("win-ties"))
    assert wins(stubborn, FRAIL) == F(575 + 146, 1296)
    assert wins(FRAIL, stubborn) == F(575, 1296)
    assert fight(stubborn, stubborn).mean_rounds == F(1296, 2 * 575)
    late = bare(1, effect("win-ties", when={"from_round": 2}))
    assert wins(late, FRAIL) == F(575, 1296) + F(146, 1296) * F(721, 1296)


def test_set_roll_at_wound_takes_the_highest_mean_of_several():
    # 12 hp last four rounds at 3 a round.
    assert sure(fight(mighty(1, wounds(1), wounds(3), wounds(2)), bare(12))) == ("party_wins", 4)
    # 1d6 has the higher mean, though 3 would be surer to fell 3 hp.
    assert fight(mighty(1, wounds(3), wounds("plain")), bare(3)).over_by(1) == [0, F(4, 6)]


def test_set_roll_needs_its_weapon_and_its_round():
    clawed = mighty(1, wounds(1), wounds(4, weapon="natural"), wounds(2, weapon="none"))
    assert sure(fight(clawed, bare(4))) == ("party_wins", 2)
    rising = mighty(1, wounds(1), wounds(5, when={"from_round": 3}))
    assert sure(fight(rising, bare(8))) == ("party_wins", 4)  # 1 + 1 + 5 + 5


def test_set_roll_at_automatic_lands_for_one_who_has_dealt_nothing():
    spiny = bare(9, set_roll("automatic", "2"))
    assert sure(fight(spiny, mighty(5, wounds(1)))) == ("party_wins", 3)
    winner = mighty(9, wounds(1), set_roll("automatic", "2"))
    assert sure(fight(winner, bare(5))) == ("party_wins", 5)


def test_set_roll_at_immobilize_makes_a_foe_hold_and_squeeze():
    squeezer = mighty(1, wounds(9), set_roll("immobilize", "2"))
    assert sure(fight(bare(5), squeezer)) == ("foe_wins", 3)
    assert sure(fight(bare(5), squeezer, foe_tactic="wound")) == ("foe_wins", 1)
    # It holds from the first round, when it can't yet squeeze.
    slow = mighty(1, wounds(9), set_roll("immobilize", "2", when={"from_round": 3}))
    assert sure(fight(bare(5), slow)) == ("foe_wins", 5)


def test_set_roll_at_break_is_the_throw_of_an_escape():
    result = fight(mighty(1, set_roll("break", "plain")), bare(5), tactic="escape")
    assert result.outcomes == {"party_wins": F(2, 6), "escaped": F(4, 6)}


def test_set_roll_at_opening_lands_at_once_from_every_bearer_before_round_one():
    spit = set_roll("opening", "2")
    assert sure(fight([bare(1, spit)] * 2, mighty(4))) == ("party_wins", 0)
    assert sure(fight(bare(2, spit), bare(2, spit))) == ("both_down", 0)
    assert sure(fight(mighty(1, spit, wounds(1)), bare(5))) == ("party_wins", 3)
    assert sure(fight(mighty(1, spit, wounds(1)), bare(5), from_round=2)) == ("party_wins", 5)
    assert sure(fight([mighty(1, spit)] * 2, FRAIL, tactic="capture")) == ("captured", 3)


def test_set_roll_at_melee_changes_nothing():
    assert sure(fight(mighty(1, wounds(1), set_roll("melee", "9")), bare(3))) == ("party_wins", 3)


def test_drag_changes_nothing():
    assert sure(fight(bare(3), mighty(1, wounds(1), effect("drag")))) == ("foe_wins", 3)


def test_wound_all_lands_one_roll_on_all_who_stand():
    ferocious = mighty(1, wounds("plain"), effect("wound-all"))
    # One d6 of 4 or more fells all three. Three rolls would do it one time in eight.
    assert fight([bare(4)] * 3, ferocious).over_by(1) == [0, F(1, 2)]
    assert fight(ferocious, [bare(4)] * 3).over_by(1) == [0, F(1, 2)]


@pytest.mark.parametrize(
    ("victim", "size", "ending"),
    [
        ("smaller", "S", ("swallowed", 3)),
        ("smaller", "M", ("stalemate", None)),
        ("any", "M", ("swallowed", 3)),
        ("any", "H", ("swallowed", 3)),
    ],
)
def test_finish_takes_its_victim_after_its_run(victim, size, ending):
    foe = mighty(1, effect("finish", after=3, victim=victim))
    assert sure(fight(bare(1, size=size), foe)) == ending


def test_finish_takes_the_shortest_run_that_fits_the_victim():
    foe = mighty(1, effect("finish", after=4, victim="any"), effect("finish", after=2))
    assert sure(fight(bare(1, size="S"), foe)) == ("swallowed", 2)
    assert sure(fight(FRAIL, foe)) == ("swallowed", 4)


@pytest.mark.parametrize(
    ("sizes", "rounds"),
    [
        ("SSS", 5),  # seized in rounds 1, 2 and 3, and each lasts three squeezes
        ("SSSS", 6),  # the fourth is seized in round 4, when the first has dropped
        ("MM", 4),
        ("MMM", 6),  # the third waits for room until round 4
        ("MSS", 6),  # 1/2 + 1/3 + 1/3 is too much
    ],
)
def test_capacity_is_how_many_one_squeeze_lands_on(sizes, rounds):
    foe = mighty(1, effect("capacity", same_size=2, smaller=3), set_roll("immobilize", "1"))
    party = [bare(3, size=size, strength=int(size == "S")) for size in sizes]
    assert sure(fight(party, foe, foe_tactic="coil")) == ("foe_wins", rounds)


def test_reduce_damage_takes_from_each_blow_and_adds_up():
    hide = effect("reduce-damage", by=1)
    assert sure(fight(mighty(1, wounds(3)), bare(4, hide))) == ("party_wins", 2)
    assert sure(fight(bare(4, hide, hide), mighty(1, wounds(3)))) == ("foe_wins", 4)
    assert sure(fight(mighty(1, wounds(1)), bare(1, hide, hide))) == ("stalemate", None)
    # Two automatic blows of 2 deal 1 each, not 3 together.
    spiny = bare(9, set_roll("automatic", "2"))
    assert sure(fight([spiny] * 2, mighty(6, hide, wounds(1)))) == ("party_wins", 3)


def test_reduce_damage_is_judged_before_the_blow_lands():
    curls_up = bare(8, effect("reduce-damage", by=3, when={"hurt": "half"}))
    assert sure(fight(mighty(1, wounds(4)), curls_up)) == ("party_wins", 5)  # 4, then 1 a round
    braced = bare(2, effect("reduce-damage", by=9, when={"to_round": 0}))
    spitter = mighty(1, set_roll("opening", "5"), wounds(1))
    assert sure(fight(spitter, braced)) == ("party_wins", 2)


def test_venom_works_from_the_round_of_the_bite_and_through_armour():
    biter = mighty(1, wounds(2), effect("venom", roll="1"), effect("venom", roll="3"))
    assert sure(fight(bare(10), biter)) == ("foe_wins", 2)  # 2 + 3 a round
    assert sure(fight(biter, bare(12, effect("reduce-damage", by=1)))) == ("party_wins", 3)
    assert sure(fight(biter, bare(1, effect("reduce-damage", by=2)))) == ("stalemate", None)


def test_venom_is_judged_at_the_bite_and_only_the_first_counts():
    early, late = (
        effect("venom", roll="1", when={"to_round": 1}),
        effect("venom", roll="9", when={"from_round": 2}),
    )
    assert sure(fight(bare(8), mighty(1, wounds(1), early, late))) == ("foe_wins", 4)
    assert sure(fight(bare(8), mighty(1, wounds(1), late))) == ("foe_wins", 2)


def test_venom_is_not_in_a_squeeze():
    foe = mighty(1, set_roll("immobilize", "1"), effect("venom", roll="9"))
    assert sure(fight(bare(3), foe)) == ("foe_wins", 3)


def test_heal_adds_up_but_neither_passes_the_total_nor_raises_the_fallen():
    heal, hitter = effect("heal", amount=1), mighty(1, wounds(3))
    # 7, then 5 and 3 at the ends of rounds, and the third blow fells it.
    assert sure(fight(hitter, bare(7, heal))) == ("party_wins", 3)
    assert sure(fight(bare(7, heal, heal), hitter)) == ("foe_wins", 5)
    assert sure(fight(hitter, bare(4, heal, heal, heal))) == ("stalemate", None)
    # The 9 healed in round 1 bring it back to 4, and no further.
    rising = mighty(1, wounds(1), wounds(4, when={"from_round": 2}))
    assert sure(fight(rising, bare(4, effect("heal", amount=9)))) == ("party_wins", 2)


def test_heal_with_rolled_hit_points_stops_at_what_was_rolled():
    # Blows of 3 and heals of 2: 1 to 3 hp last a round, 4 two, 5 three and 6 four.
    troll = grappler(weapon="none", effects=[effect("heal", amount=2)])
    assert sure(fight(mighty(1, wounds(3)), troll)) == ("party_wins", F(3 + 2 + 3 + 4, 6))
    assert sure(fight(troll, mighty(1, wounds(3)))) == ("foe_wins", 2)


def test_heal_is_judged_once_for_all_of_a_bearers_heals():
    # At 2 of 4 both act, though the first alone would bring it over half.
    heal = effect("heal", amount=1, when={"hurt": "half"})
    assert sure(fight(mighty(1, wounds(2)), bare(4, heal, heal))) == ("stalemate", None)
    assert sure(fight(mighty(1, wounds(2)), bare(4, heal))) == ("party_wins", 3)


def test_test_morale_comes_once_in_the_first_round_in_which_it_holds():
    # 2d6 is over 7 in 15 ways of 36. It is at half after round 2, and drops in round 4.
    skittish = effect("test-morale", when={"hurt": "half"})
    result = fight(mighty(1, wounds(1)), bare(4, skittish, skittish))
    assert result.outcomes == {"party_wins": F(21, 36), "foe_flees": F(15, 36)}
    assert result.over_by(4) == [0, 0, F(15, 36), F(15, 36), 1]


def test_test_morale_does_nothing_for_a_member():
    coward = bare(3, effect("test-morale"), morale=2)
    assert sure(fight(coward, mighty(1, wounds(1)))) == ("foe_wins", 3)


def test_damage_is_a_blow_on_top_of_the_rounds_own_and_a_save_may_halve_it():
    assert sure(fight(bare(6), mighty(1, wounds(1), effect("damage", roll="2", on="win")))) == (
        "foe_wins",
        2,
    )
    # A save of 8 passes 15 ways in 36. Half of 5 is 3, which is 2 after the hide.
    breath = effect("damage", roll="5", on="round", save="agl 8", save_halves=True)
    hide = effect("reduce-damage", by=1)
    assert wins(mighty(3, hide), bare(1, breath)) == F(15, 36)
    assert wins(mighty(2, hide), bare(1, breath)) == 0


def test_mend_gives_back_no_more_than_was_lost():
    sips = effect("mend", roll="9", on="wounded", times=1)
    assert sure(fight(mighty(1, wounds(2)), bare(4, sips))) == ("party_wins", 3)


def test_take_out_needs_its_chance_and_then_a_failed_save():
    gaze = effect("take-out", on="round", chance="2 in 6", save="agl 9")
    assert wins(mighty(9, agility=1), bare(1, gaze)) == 1 - F(1, 3) * F(21, 36)


def test_rout_is_no_loss_and_spares_one_who_has_no_morale():
    dread = bare(1, effect("rout", on="round", save="morale"))
    result = fight(mighty(1), dread)
    assert result.outcomes == {"party_wins": F(21, 36), "driven_off": F(15, 36)}
    assert result.losses == {0: 1}
    assert sure(fight(mighty(1, has_morale=False), dread)) == ("party_wins", 1)


def test_disarm_takes_only_a_close_weapon():
    rust, blade = (
        effect("disarm", on="round"),
        [wounds(4, weapon="close"), wounds(1, weapon="none")],
    )
    assert sure(fight(mighty(1, *blade, weapon="close"), bare(4, rust))) == ("party_wins", 4)
    claws = mighty(1, wounds(4, weapon="natural"), weapon="natural")
    assert sure(fight(claws, bare(4, rust))) == ("party_wins", 1)


def test_summon_brings_those_who_summon_no_one_and_rules_out_a_capture():
    splits = bare(1, effect("summon", creature="self", count=2, on="drop"))
    assert sure(fight(mighty(1), splits)) == ("party_wins", 3)
    with pytest.raises(Refusal, match="can summon others"):
        fight([FRAIL] * 2, splits, tactic="capture")


def test_helpless_loses_the_check_for_its_rounds():
    stuns = effect("helpless", on="round", times=1, rounds=2)
    assert sure(fight(mighty(3), bare(1, stuns, wounds(1)))) == ("party_wins", 3)
    assert sure(fight(mighty(2), bare(1, stuns, wounds(1)))) == ("foe_wins", 2)


def test_bleed_starts_in_the_next_round_and_stacks():
    # Wounds of 1, and bleeding of 0, 1, 2 and 2, come to 9 in round 4.
    bleeds = effect("bleed", roll="1", on="wound", stacks=2)
    assert sure(fight(bare(9), mighty(1, wounds(1), bleeds))) == ("foe_wins", 4)
    assert sure(fight(bare(10), mighty(1, wounds(1), bleeds))) == ("foe_wins", 5)


def test_a_ride_reads_every_condition():
    def broken(rider, mount, helpers=0):
        return ride(rider, mount, helpers, Rulings()).outcomes["broken"]

    plain, at_two = broken(FRAIL, FRAIL), broken(FRAIL, FRAIL, 2)
    assert broken(bare(1, adds(1, allies=1)), FRAIL) == plain
    assert broken(bare(1, adds(1, allies=1)), FRAIL, 1) == at_two
    assert broken(bare(1, adds(2) | {"unless": "win-ties"}), FRAIL) == at_two
    # Once it has lost a check it loses the rest, and until then a tie only starts again.
    spent = bare(1, adds(20) | {"until": "lose"}, adds(-20))
    assert broken(FRAIL, spent) == F(1, 2)
    assert broken(bare(1, adds(20), adds(-20, every=3), adds(-20, every=3)), FRAIL) == 0
