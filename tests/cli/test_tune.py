import re
from fractions import Fraction as F

import pytest

from jorune.engine.odds import tune as search
from tests.support import creature, make_book

FILES = {
    "creatures/wolf.yaml": creature("Wolf", hd=1, str=2, hp=4, special=["maul"]),
    "creatures/cat.yaml": creature("Cat", hd="2+1", str=1, size="L", proficiencies=["chuko"]),
    "parties/gang.yaml": "name: Gang\nmembers: [{name: Thug, hp: 5, str: 1, agl: 0}]\n",
}
HERO = "veteran hp 6"


@pytest.fixture(autouse=True)
def book(tmp_path):
    return make_book(tmp_path, FILES)


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 0.15)


@pytest.fixture
def tune(cli):
    return lambda *words: cli("tune", *words, "--format", "json").json


def chances(options):
    return [F(option["beaten"]) for option in options]


@pytest.mark.parametrize(
    "words",
    [
        ["cat"],
        ["wolf x2 Str+0", "--damage-order", "together"],
        ["wolf hp 2/4 ML4 Weapon: close Special: Skittish"],
        ["wolf HD2"],
        ["thug"],
        ["Eel HD1-1 AC:None Str+0 Agl+0 Sz:L Mv9 ML7 hp 3 Special: Swallow"],
    ],
)
def test_every_who_gives_its_figure_when_it_is_asked_about(cli, tune, words):
    def party_wins(who):
        answer = cli("odds", "fight", HERO, "--vs", who, *words[1:], "--format", "json").json
        return answer["outcomes"].get("party_wins", "0")

    answer = tune(HERO, "--vs", *words)
    options = answer["steps"] + answer["suggestions"]
    assert answer["party_wins"] == party_wins(words[0])
    assert len(options) > 15
    assert [party_wins(one["who"]) for one in options] == [one["party_wins"] for one in options]


def test_every_suggestion_comes_nearer_to_a_distant_target(tune):
    answer = tune("champion x3 Proficiencies: chuko", "--vs", "wolf hp 1 Str+0", "--target", "1%")
    assert (
        answer["suggestions"] and max(chances(answer["suggestions"])) < F(answer["beaten"]) - 0.01
    )


def test_the_steps_are_every_single_change(tune):
    steps = {step["change"]: step["who"] for step in tune(HERO, "--vs", "wolf")["steps"]}
    assert steps.items() >= {
        "HD 1 to 2 (rolled, not 4 hp)": "wolf HD2",
        "HD 1 to ½ (rolled, not 4 hp)": "wolf HD1/2",
        "Str +2 to +3": "wolf Str+3",
        "Str +2 to +1": "wolf Str+1",
        "Size M to L": "wolf Sz:L",
        "Size M to S": "wolf Sz:S",
        "2 of them": "wolf x2",
        "Take away Maul": "wolf Special: none",
        "Add Venom": "wolf Special: maul, venom",
    }.items()  # fmt: skip
    assert "Add Drag" not in steps


@pytest.mark.parametrize("target", ["10%", "1/2", "0.9"])
def test_suggestions_are_ranked_by_nearness_and_beat_every_step(tune, target):
    answer = tune("champion hp 12", "--vs", "cat", "--target", target)
    steps, best = (
        [abs(chance - F(answer["target"])) for chance in chances(answer[key])]
        for key in ("steps", "suggestions")
    )
    assert best == sorted(best)
    assert best[0] <= min(*steps, F(3, 100))
    assert answer["within_reach"]


def test_of_changes_with_the_same_odds_the_least_is_suggested(tune):
    # Str +3, size L, and Str +1 with size H all make the same fight.
    words = "champion hp 4", "--vs", "wolf"
    (step,) = (step for step in tune(*words)["steps"] if step["who"] == "wolf Str+3")
    best = tune(*words, "--target", f"{float(F(step['party_wins'])):.9f}")["suggestions"]
    assert best[0]["who"] in ("wolf Str+3", "wolf Sz:L")
    assert len(set(chances(best))) == len(best)


def test_a_target_out_of_reach_is_said_to_be(cli, tune):
    words = "novice hp 1", "--vs", "wolf x8 Str+40", "--target", "90%"
    assert not tune(*words)["within_reach"]
    assert "out of reach" in cli("tune", *words).out


def test_against_chuko_more_strength_makes_a_beast_weaker(cli, tune):
    words = f"{HERO} Special: Chuko", "--vs", "wolf"
    answer = tune(*words)
    (stronger,) = (step for step in answer["steps"] if step["who"] == "wolf Str+3")
    assert F(stronger["party_wins"]) > F(answer["party_wins"])
    assert "More makes it weaker, because Chuko" in cli("tune", *words).out
    assert "weaker" not in cli("tune", HERO, "--vs", "wolf").out


def test_a_beast_that_flees_is_not_taken_for_a_stronger_one(tune):
    steps = tune(HERO, "--vs", "wolf")["steps"]
    skittish, tiring = (next(x for x in steps if name in x["change"]) for name in ("Skit", "Tir"))
    assert (
        F(skittish["party_wins"]) < F(tune(HERO, "--vs", "wolf")["beaten"]) < F(skittish["beaten"])
    )
    assert tiring["party_wins"] == tiring["beaten"]


def test_a_mixed_pack_is_refused(cli):
    assert "one kind of beast" in cli("tune", HERO, "--vs", "wolf", "cat", status=2).err


@pytest.mark.parametrize(("stat", "missing"), [("Str+99", "Str+100"), ("Str-99", "Str-100")])
def test_no_step_goes_off_the_end_of_a_scale(tune, stat, missing):
    steps = " ".join(step["who"] for step in tune(HERO, "--vs", f"wolf {stat}")["steps"])
    assert missing.replace("100", "98") in steps and missing not in steps


def test_a_short_search_is_enough_to_try_the_hit_dice(tune, monkeypatch):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 0)
    best = tune("champion hp 12", "--vs", "wolf", "--target", "10%")["suggestions"]
    assert {"wolf HD4", "wolf HD5"} & {one["who"] for one in best}


def test_the_search_goes_as_far_as_a_pack_of_eight(cli, tune, monkeypatch):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 1)
    hero, rat = "champion hp 9 Str+6", "wolf hp 1 Weapon: none Special: none"
    eight = cli("odds", "fight", hero, "--vs", f"{rat} x8", "--format", "json").json
    chance = F(eight["outcomes"]["party_wins"])
    assert (
        chances(tune(hero, "--vs", rat, "--target", f"{float(chance):.9f}")["suggestions"])[0]
        == chance
    )


@pytest.mark.parametrize("target", ["20%", "35%", "80%"])
def test_no_suggestion_makes_up_for_a_trait_that_pulls_the_wrong_way(tune, monkeypatch, target):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 1)
    answer = tune("veteran hp 4", "--vs", "wolf hp 2", "--target", target)
    now, wanted = F(answer["party_wins"]), F(answer["target"])
    wrong = [
        step["change"].lower()
        for step in answer["steps"]
        if "Special" in step["who"] and (F(step["party_wins"]) - now) * (wanted - now) <= 0
    ]
    changes = " ".join(one["change"].lower() for one in answer["suggestions"])
    assert wrong and [change for change in wrong if change in changes] == []


def test_suggestions_differ_in_kind_and_a_modest_one_is_not_crowded_out(tune, monkeypatch):
    monkeypatch.setattr(search, "SEARCH_SECONDS", 1)
    answer = tune("champion hp 9 x2", "--vs", "wolf HD1")
    kinds = [re.sub(r"[-+\d½]", "", one["change"]) for one in answer["suggestions"]]
    assert len(set(kinds)) == len(kinds) > 2 and any("of them" in kind for kind in kinds)


@pytest.mark.parametrize(
    "beast", ["cat hp 9 Special: Swallow, Skittish", "cat Sz:H", "cat Special: jumpy"]
)
def test_each_figure_is_the_fights_with_a_flight_a_rescue_or_a_giant(cli, tune, book, beast):
    jumpy = "name: Jumpy\ntext: So.\neffects: [{effect: test-morale, when: {from_round: 2}}]\n"
    make_book(book, {"traits/jumpy.yaml": jumpy})
    answer = tune(f"{HERO} x2", "--vs", beast)
    for one in [answer | {"who": beast}, *answer["steps"][:6], *answer["suggestions"]]:
        fought = cli("odds", "fight", f"{HERO} x2", "--vs", one["who"], "--format", "json").json
        assert one["beaten"] == fought["beaten"]
        assert one["party_wins"] == fought["outcomes"].get("party_wins", "0")


@pytest.mark.parametrize(
    "ability", ["death-burst", "killing-venom", "blood-drinker", "splitting-body"]
)
def test_a_suggestion_for_a_beast_with_an_ability_is_exact(cli, tune, ability):
    answer = tune("veteran hp 4", "--vs", f"wolf HD1 Special: {ability}", "--target", "5%")
    assert answer["suggestions"]
    for one in answer["suggestions"]:
        asked = cli("odds", "fight", "veteran hp 4", "--vs", one["who"], "--format", "json").json
        assert asked["beaten"] == one["beaten"]


def test_with_time_for_only_a_few_fights_it_still_comes_near(tune, monkeypatch):
    monkeypatch.setattr(search, "TUNING_SECONDS", 0.5)
    answer = tune("champion hp 14 x3", "--vs", "cat HD20 Str+3")
    assert float(F(answer["beaten"])) < 0.4 and answer["within_reach"]
    assert any("in the time allowed" in note for note in answer["notes"])
