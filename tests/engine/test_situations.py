"""Single rules, each in a case small enough to work out by hand."""

from fractions import Fraction as F

import pytest

from jorune import Refusal, Rulings, fight
from jorune.engine.dice.distribution import constant, die
from jorune.engine.odds.questions import Question, ask_one_round, ask_ride
from jorune.engine.rules.check import bonus, compare, opposed, stray_blow
from jorune.engine.rules.damage import damage
from jorune.engine.rules.ride import ride, run_of
from jorune.engine.rules.wrestling import Wrestler, wrestle
from jorune.engine.rulings import DamageOrder, Swallowing, Ties
from tests.engine.cast import grappler

WIN, TIE, LOSE = opposed(0)
PYTHON = grappler(size="L", traits=["constrict", "swallow"])


@pytest.mark.parametrize(
    ("hd", "least", "most", "mean"),
    [("1/2", 1, 3, 2), ("1-1", 1, 5, F(8, 3)), ("4+1", 5, 25, 15), ("1-9", 1, 1, 1)],
)
def test_hit_dice(hd, least, most, mean):
    rolled = grappler(hd).hit_points
    assert (rolled.lowest, rolled.highest, rolled.mean) == (least, most, mean)
    assert grappler(hd).hd.span == (least, most)


def test_bonuses():
    chuko = grappler(traits=["chuko"])
    assert bonus(grappler(strength=1, size="G"), grappler()).total == 3
    assert bonus(grappler(strength=2), chuko).total == -2
    assert bonus(grappler(strength=-1), chuko).total == -1
    assert not bonus(grappler(strength=2, agility=-1), chuko, nimble=True).by_strength
    assert bonus(grappler(strength=1, agility=1), grappler(), nimble=True).by_strength


def test_weapons_and_stacked_traits():
    def rolls(weapon, *traits):
        dealt = damage(grappler(weapon=weapon, traits=traits).abilities(), Rulings())
        return str(dealt.wound), str(dealt.automatic)

    assert rolls("natural", "maul", "braz-juju") == ("higher of 2d6", "1d6")
    assert rolls("close", "maul") == ("1d6", "lower of 2d6")
    assert rolls("none", "mantis-boxing") == ("1d6/3", "None")
    assert rolls("none", "braz-juju") == ("1d6", "None")


def test_the_unarmed_go_round_ties():
    frail = grappler(weapon="none", hp=1)
    result = fight([frail], frail)
    assert result.outcomes == {"party_wins": F(1, 2), "foe_wins": F(1, 2)}
    assert result.mean_rounds == 1 / (1 - TIE)


def test_stalemate():
    result = fight([grappler(weapon="none")], grappler(1, 20, weapon="none"), foe_tactic="hold")
    assert (result.outcomes, result.mean_rounds) == ({"stalemate": 1}, None)
    assert result.over_by(3) == [0, 0, 0, 0]


def test_a_stab_can_end_it_in_no_rounds():
    frail = grappler(hp=1)
    assert fight([frail], frail, opening_hit=1).mean_rounds == 0
    assert fight([frail], frail, foe_opening_hit=1).outcomes == {"foe_wins": 1}
    assert fight([frail] * 2, frail, foe_opening_hit=1, tactic="capture").outcomes == {
        "driven_off": 1
    }


def test_a_disarmed_foe_deals_no_automatic_damage():
    hero, foe = grappler(1, 20, hp=1), grappler(hp=1, weapon="close")
    assert fight([hero], foe, tactic="disarm").outcomes == {"party_wins": 1}


def test_only_a_smaller_victim_is_swallowed():
    victim, traits = grappler(weapon="none", hp=50), ["swallow"]
    assert fight([victim], grappler(1, 20, "L", traits)).outcomes == {"swallowed": 1}
    assert fight([victim], grappler(1, 20, "M", traits)).outcomes == {"foe_wins": 1}


def test_a_throw_needs_a_win_on_strength():
    foe = grappler(weapon="none", hp=1)
    strong = grappler(1, 20, traits=["chuko"], weapon="none")
    nimble = grappler(traits=["chuko"], weapon="none", agility=20)
    assert fight([strong], foe, tactic="escape").outcomes == {"party_wins": 1}
    assert fight([nimble], foe, tactic="escape").outcomes == {"escaped": 1}


def test_a_round():
    _, result = ask_one_round(Question([grappler(weapon="none")], [grappler()]))
    assert result.party_damage.chances() == {0: TIE + LOSE, 1: WIN / 2, 2: WIN / 2}
    assert result.foe_damage.mean == LOSE * F(7, 2) + (WIN + TIE) * F(91, 36)
    assert [stray_blow(grappler(size=s), grappler()) * 6 for s in "SMH"] == [2, 3, 4]


def test_helpers_and_kept_ties_in_a_ride():
    mount = grappler(size="L", rideable=True)
    assert ride(grappler(), mount, 1, Rulings(ties="keep")).outcomes["broken"] == F(1, 8)


def test_wrestling_details():
    assert wrestle([Wrestler(0, 1), Wrestler(-30)], Wrestler(0), "best-roll").win == F(21, 40)
    assert wrestle([Wrestler(0)], Wrestler(0, 1)).win == F(19, 40)
    even = wrestle([Wrestler(4)], Wrestler(1, grappling_hd=3))
    assert (even.win, even.pin, even.disarm(11)) == (F(1, 2), F(1, 8), F(1, 4))


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: fight([grappler()], grappler(), tactic="capture"), "several grapplers"),
        (lambda: fight([grappler()] * 2, grappler(size="G"), tactic="tie-up"), "three or more"),
        (lambda: fight([grappler()] * 9, grappler()), "1 to 8"),
        (lambda: fight([grappler()], grappler(), opening_hit=1, foe_opening_hit=1), "not both"),
        (lambda: ask_ride([grappler()], [grappler(size="G")], 0, Rulings()), "three or more"),
        (lambda: ask_ride([grappler()], [grappler()], 0, Rulings()), "rideable"),
        (lambda: ask_ride([grappler()] * 2, [grappler()], 0, Rulings()), "one rider"),
        (lambda: fight([grappler()] * 2, [grappler()] * 2, tactic="capture"), "not on several"),
        (lambda: fight(grappler(), [grappler()] * 9), "1 to 8"),
        (lambda: fight([], grappler()), "1 to 8"),
        (lambda: fight(grappler(), grappler(), opening_hit=2), "from 0 to 1"),
        (lambda: fight(grappler(), grappler(), from_round=0), "starts at round 1"),
        (lambda: fight(grappler(), grappler(), held=-1), "0 or more"),
        (lambda: fight([grappler()] * 2, grappler(), tactic="tie-up", bound=2), "already won"),
        (lambda: fight(grappler(), PYTHON, held=2), "at most 1"),
        (lambda: fight([grappler()] * 4, PYTHON, foe_tactic="coil", held=4), "can't have 4"),
        (lambda: fight(grappler(), grappler()).over_by(1001), "0 to 1000"),
    ],
)
def test_a_senseless_question_gets_its_rule(ask, words):
    with pytest.raises(Refusal, match=words):
        ask()


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Rulings(ties="kept"), "'kept'.*reset.*keep"),
        (lambda: Rulings(damage_order="winner_first"), "winner-first"),
        (lambda: Rulings(swallow="end"), "ends.*rescue"),
        (lambda: Rulings().changed({"advantage": "plus-two"}), "plus-one"),
        (lambda: fight(grappler(), grappler(), tactic="stab"), "'stab'.*wound"),
        (lambda: fight(grappler(), grappler(), foe_tactic="coils"), "'coils'.*hold"),
        (lambda: fight(grappler(), grappler()).chance("party_win"), "'party_win'.*party_wins"),
    ],
)
def test_a_misspelt_choice_is_refused_with_the_right_ones(ask, words):
    with pytest.raises(Refusal, match=words):
        ask()


def test_a_choice_may_be_given_as_its_word():
    words = Rulings(ties="keep", damage_order="together", swallow="rescue")
    assert words == Rulings(Ties.KEEP, DamageOrder.TOGETHER, swallow=Swallowing.RESCUE)
    frail = grappler(hp=1)
    result = fight(frail, frail, rulings=words)
    assert result.chance("both_down") == 1
    assert result.chance("party_wins", "foe_flees") == 0


def test_a_comparison_has_all_three_chances():
    assert compare(die(4) - constant(2)) == (F(2, 4), F(1, 4), F(1, 4))


def test_a_tie_ends_a_single_try_at_a_run():
    run_of.cache_clear()
    assert run_of(2, opposed(0), "reset", until_loss=False) == WIN**2


def test_a_mounts_own_conditions_count_in_a_ride():
    def bucks(**when):
        return [{"effect": "add-to-check", "bonus": 60, "when": when}]

    rider = grappler(strength=30)
    late = ride(rider, grappler(effects=bucks(from_round=3)), 0, Rulings())
    assert (late.outcomes["broken"], late.mean_rounds, late.mount_bonus.total) == (0, 3, 0)
    early = ride(rider, grappler(effects=bucks(to_round=1)), 0, Rulings())
    assert (early.mean_rounds, early.mount_bonus.total) == (1, 60)
    for left, broken in (9, 1), (8, 0):
        mount = grappler(hp=9, hp_left=left, effects=bucks(hurt="any"))
        assert ride(rider, mount, 0, Rulings()).outcomes["broken"] == broken


def test_a_book_may_set_any_dice():
    assert str(Rulings().changed({"third": "1d4"}).third) == "1d4"


def test_rolls_of_one_mean_are_chosen_between_whatever_their_order():
    venoms = [{"effect": "venom", "roll": roll} for roll in ("1d3", "2")]
    first, second = (
        fight(grappler(hp=5), grappler(hp=4, effects=x)) for x in (venoms, venoms[::-1])
    )
    assert first.outcomes == second.outcomes
