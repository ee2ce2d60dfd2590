"""Play at the table, and the odds from every position that it can reach."""

import json
import os
import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from jorune.engine.odds.fight import fight_out
from jorune.engine.odds.questions import Question
from jorune.engine.plain import plain_rulings, plain_statblock
from jorune.engine.refusal import Refusal
from jorune.engine.rulings import Rulings
from jorune.engine.table import changes
from jorune.engine.table.changes import Change
from jorune.engine.table.play import play
from jorune.engine.table.position import Position
from jorune.text.catalogue import english
from jorune.text.phone import Phone
from tests.engine.at_the_table import BOA, BRUNA, TAM, begun, screen_of, thrown
from tests.engine.cast import grappler, question
from tests.engine.random_abilities import any_case_with_abilities
from tests.engine.random_cases import any_case
from tests.engine.reference import effect
from tests.engine.reference_abilities import BURSTS, DRAINS_STRENGTH

# Small dice, so that every way in which a round can go may be followed.
SMALL = {"plain": "1d2", "best": "2", "worst": "1", "third": "1"}


def following(position):
    """Every position after the next round, with its chance."""
    _, need, after, *_ = play(position)
    if not need:
        return [(Fraction(1), after)]
    roll, ways = need.roll, Counter()
    for faces in product(range(1, roll.sides + 1), repeat=roll.count):
        ways[{"all": sum, "higher": max, "lower": min}[roll.keep](faces)] += 1
    if need.why in ("nerve", "save-str", "save-agl", "chance"):  # only passing or failing matters
        by_result = defaultdict(list)
        for pips in ways:
            story = play(replace(position, dice=(*position.dice, pips))).story
            by_result[tuple(phrase.key for phrase in story)].append(pips)
        throws = {(alike[0],): sum(map(ways.get, alike)) for alike in by_result.values()}
    elif need.why == "check":  # only the difference between the two sides' dice matters
        by_margin = defaultdict(list)
        for ours, theirs in product(ways, ways):
            by_margin[ours - theirs].append((ours, theirs))
        throws = {
            pairs[0]: sum(ways[a] * ways[b] for a, b in pairs) for pairs in by_margin.values()
        }
    else:
        throws = {(pips,): count for pips, count in ways.items()}
    return [
        (Fraction(count, sum(throws.values())) * chance, then)
        for dice, count in throws.items()
        for chance, then in following(replace(position, dice=position.dice + dice))
    ]


def meddled_with(position, rng):
    anyone = rng.choice(position.party + position.foes)
    if rng.random() < 0.15:
        return changes.with_hit_points(position, anyone.name, rng.randint(0, 6))
    if rng.random() < 0.3 and (choices := changes.choices(position, anyone)):
        with suppress(Refusal):  # it may be too small
            return changes.changed(position, anyone.name, rng.choice(choices))
    if rng.random() < 0.3 and (sides := changes.stabbers(position)):
        return changes.with_a_stab(position, rng.choice(list(sides)))
    if rng.random() < 0.1:
        with suppress(Refusal):  # it may be too small
            return changes.join(position, anyone.stats, rng, is_foe=anyone in position.foes)
    tactics = rng.choice(position.tactics()), rng.choice(["", "wound", "hold", "coil"])
    return changes.with_tactics(position, *tactics) if rng.random() < 0.4 else position


def any_fight(rng, seed, **limits):
    return question(any_case(rng, **limits) if seed % 2 else any_case_with_abilities(rng))


@pytest.mark.parametrize("seed", range(int(os.environ.get("JORUNE_SEEDS", 30))))
def test_the_odds_at_a_position_are_the_mean_of_those_that_follow(seed):
    rng = random.Random(seed)
    asked = any_fight(rng, seed, most_hp=6)
    position = begun(asked.party, asked.foes, **plain_rulings(asked.rulings) | SMALL)
    for _ in range(4):
        if position.ending or (position := meddled_with(position, rng)).ending:
            return
        position = Position.from_plain(json.loads(json.dumps(position.plain())))
        mean, chances, alike = Counter(), Counter(), {}
        for chance, after in following(position):
            chances[repr(after)] += chance
            alike[repr(after)] = after
        for key, after in alike.items():
            odds = {after.ending: 1} if after.ending else after.odds(after.tactic).outcomes
            mean.update({end: chances[key] * share for end, share in odds.items()})
        assert mean == position.odds(position.tactic).outcomes
        position = changes.settled(play(position, rng).after)


@pytest.mark.parametrize("seed", range(30))
def test_at_the_start_they_are_those_of_the_fight(seed):
    asked = question(any_case(random.Random(seed), rolled=[0]))
    position = begun(asked.party, asked.foes, **plain_rulings(asked.rulings))
    for tactic in position.tactics():
        whole = Question(asked.party, asked.foes, tactic, rulings=asked.rulings)
        assert position.odds(tactic).outcomes == fight_out(whole.matchup()).outcomes


def test_a_swallowing_and_a_rescue():
    held = thrown(begun([TAM, BRUNA], [BOA], swallow="ends"), 2, 12, 3, 1, 1)
    assert (held.named("Bruna").plight.held, held.named("Bruna").left, held.named("Boa").left) == (
        1,
        6,
        18,
    )
    inside = thrown(held, 2, 12, 1)
    assert (inside.ending, inside.round) == ("swallowed", 3)
    rescuing = changes.fight_on(inside)
    assert changes.leads(rescuing) == ("Tam", "Boa")
    with pytest.raises(Refusal):
        changes.changed(rescuing, "Bruna", Change.LEAVE)
    shot = changes.with_hit_points(rescuing, "Boa", 0)
    assert shot.ending == "party_wins" and shot.named("Bruna").stands


def test_a_change_of_tactic_ends_the_other_kind_of_run():
    start = begun([BRUNA, TAM], [BOA])
    bound = thrown(changes.with_tactics(start, "capture", ""), 12, 2, 1)
    assert bound.bound == 1
    assert thrown(changes.with_tactics(bound, "wound", ""), 12, 2, 1, 1, 1).bound == 0
    coiled = thrown(changes.with_tactics(start, "wound", "coil"), 2, 12, 1, 1, 1)
    assert changes.leads(coiled)[0] == "Tam"
    assert (
        changes.leads(thrown(changes.with_tactics(coiled, "wound", "wound"), 2, 12, 1, 1, 1))[0]
        == "Bruna"
    )


def test_a_checks_dice_outlast_a_change_of_tactic_only_if_it_is_still_the_same_check():
    rolled = replace(begun([BRUNA, TAM], [BOA]), dice=(12, 2))
    assert changes.with_tactics(rolled, "capture", "").dice == (12, 2)
    nimble = replace(begun([BRUNA, replace(TAM, agility=4)], [BOA]), dice=(12, 2))
    assert changes.with_tactics(nimble, "escape", "").dice == ()


def test_one_who_sits_out_or_has_dropped_counts_only_once_they_join():
    bruna, tam, boa = map(plain_statblock, (BRUNA, TAM, BOA))
    rulings, rng = plain_rulings(Rulings()), random.Random(1)
    for out in {"damage": 9}, {"sits_out": "yes"}:
        start = changes.begin([bruna, tam | out], [boa], rulings, rng)
        assert start.odds("wound") == begun([BRUNA], [BOA]).odds("wound")
        with pytest.raises(Refusal, match="Each side needs"):
            changes.begin([tam | out], [boa], rulings, rng)
    back = changes.changed(start, "Tam", Change.COME_BACK)
    assert back.odds("wound") == begun([BRUNA, TAM], [BOA]).odds("wound")


def test_the_too_small_start_outside_and_a_named_lead_leads():
    giant = grappler(name="Giant", size="G", hp=20)
    ogre = replace(TAM, name="Ogre", size="L")
    assert [one.out for one in begun([BRUNA, ogre], [giant]).party] == ["left", ""]
    assert [one.out for one in begun([TAM, BRUNA], [giant]).party] == ["left", ""]
    named = [replace(TAM, lead=True), BRUNA]
    assert [one.out for one in begun(named, [giant]).party] == ["", "left"]
    assert changes.leads(begun(named, [BOA])) == ("Tam", "Boa")
    with pytest.raises(Refusal, match="too small"):
        changes.changed(begun(named, [giant]), "Bruna", Change.COME_BACK)


def test_joining_and_leaving():
    start, rng = begun([BRUNA, TAM], [grappler(name="Rat", hp=2)] * 2), random.Random(1)
    joined = changes.join(start, plain_statblock(BOA), rng, is_foe=True)
    assert [foe.name for foe in joined.foes] == ["Rat 1", "Rat 2", "Boa"]
    assert [changes.choices(joined, one) for one in joined.party] == [[], ["leave", "lead"]]
    alone = begun([BRUNA], [grappler(name="Rat", hp=2)] * 2)
    assert changes.changed(start, "Tam", Change.LEAVE).odds("wound") == alone.odds("wound")
    with pytest.raises(Refusal, match="too small"):
        changes.join(
            begun([BRUNA], [BOA]), plain_statblock(replace(TAM, size="T")), rng, is_foe=False
        )


@pytest.mark.parametrize("seed", range(120))
def test_all_that_can_happen_has_its_words(seed):
    asked, phone = any_fight(random.Random(seed), seed, most=5), Phone(english().phrases)
    phone.rng.seed(seed)
    sides = {side: list(map(plain_statblock, getattr(asked, side))) for side in ("party", "foes")}
    request = {"rulings": plain_rulings(asked.rulings), **sides}
    action = {"do": "tactics", "tactic": asked.tactic, "foe_tactic": asked.foe_tactic or ""}
    for _ in range(30):
        answer = json.loads(phone.answer(json.dumps(request | {"actions": [action]})))
        screen, log, everyone = answer["screen"], answer["log"], answer["screen"]["party"]
        everyone = everyone + screen["foes"]
        lines = [mark for one in everyone for mark in one["marks"]] + screen.get("notes", [])
        lines += [screen.get("prompt", ""), answer["refused"]]
        lines += [line for told in log for line in told["lines"]]
        assert not any("{" in line or "None" in line for line in lines)
        if screen.get("is_over"):
            break
        request, action = {"position": answer["position"], "log": log}, {"do": "roll"}
        others = [{"do": x, "name": one["name"]} for one in everyone for x in one["choices"]]
        others += [{"do": "stab", "side": side} for side, _ in screen["stabs"]]
        if others and phone.rng.random() < 0.2:
            action = phone.rng.choice(others)
        elif screen["pips"] and seed % 4 < 2:
            action = {"do": "die", "pips": phone.rng.choice(screen["pips"])}
    assert log or screen["story"]


def test_it_asks_for_each_chance_save_and_duration_and_shows_who_bears_what():
    cry = effect(
        "helpless", on="round", to="opponents", chance="2 in 6", save="str 8", rounds="1d3"
    )
    cock = grappler(
        name="Cock", hp=20, effects=[cry | {"times": 2, "trait": "Cry"}, DRAINS_STRENGTH]
    )
    position = begun([BRUNA, TAM], [cock])
    for prompt, pips in (
        ("Cock, Cry: it needs 2 or less on 1d6.", 2),
        ("Bruna needs 8 with Str +2, against Cry:", 5),
        ("Tam needs 8 with Str +0, against Cry:", 8),
        ("Bruna, rounds of Cry: 1d3.", 3),
        ("Tam checks:", 2),
        ("Cock checks:", 12),
        ("Cock wounds:", 1),
        ("Tam, automatic:", 1),
    ):
        screen = screen_of(position)
        assert screen["prompt"].startswith(prompt)
        position = replace(position, dice=(*position.dice, pips))
    assert screen["checks"][0][:2] == ["Tam", "2d6+0"]
    assert (screen["party"][0]["left"], screen["party"][0]["marks"][1]) == (
        8,
        "Cry (helpless, for 3 rounds)",
    )
    screen = screen_of(play(position).after)
    assert screen["party"][0]["marks"] == [
        "leads",
        "Cry (helpless, for 2 rounds)",
        "add-to-check (check −1, for the rest of the fight)",
    ]
    assert screen["foes"][0]["marks"] == ["leads", "Cry used 1 of 2"]


def test_what_happens_before_any_die_is_told_at_once():
    hot = grappler(name="Imp", hp=9, effects=[effect("damage", roll="2", on="round", trait="Heat")])
    notes = screen_of(begun([BRUNA], [hot]))["notes"]
    assert notes == ["As this round begins: Imp uses Heat. Heat deals 2. Bruna has 7 hp."]


def test_one_that_the_gm_drops_still_bursts():
    start = begun([BRUNA], [grappler(name="Puff", hp=3, effects=[BURSTS])] * 2)
    shot = changes.with_hit_points(start, "Puff 2", 0)
    assert screen_of(shot)["prompt"].startswith("Bruna needs 9 with Agl +0")
    after = thrown(shot, 9, 7)
    assert (after.round, after.named("Bruna").left, after.named("Puff 2").out) == (1, 5, "dropped")
    assert not after.named("Puff 1").out


def test_its_own_kind_joins_under_a_name_and_hit_points_of_its_own():
    ooze = grappler(name="Ooze", hd=2, effects=[effect("summon", creature="self", on="round")])
    after = play(replace(begun([BRUNA], [ooze]), dice=(7, 9, 1, 1, 11))).after
    assert [foe.name for foe in after.foes] == ["Ooze", "Ooze 2"]
    assert (after.named("Ooze 2").left, after.named("Ooze 2").statblock.summons) == (11, [])


def test_a_run_is_on_one_victim():
    held = thrown(begun([TAM], [BOA]), 2, 12, 3, 1)
    joined = changes.join(held, plain_statblock(BRUNA), random.Random(1), is_foe=False)
    after = thrown(joined, 2, 12, 1, 1, 1)
    assert [(one.stands, one.plight.held) for one in after.party] == [(True, 0), (True, 1)]
    assert screen_of(joined)["notes"] == [
        "Boa has immobilized Tam. Rounds running: 1.",
        "If it wins now, it starts again on Bruna, who leads.",
    ]
