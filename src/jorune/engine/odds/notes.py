"""What a question's odds leave out, and what was asked for but has no effect."""

from collections.abc import Iterator, Sequence

from jorune.engine.creature import Statblock
from jorune.engine.effects.abilities import Weapon
from jorune.engine.phrase import Phrase
from jorune.engine.rules.check import can_start
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.tactics import (
    BINDING,
    Bar,
    FoeTactic,
    Tactic,
    bar_to,
    longest_run,
    tactic_of,
    usual_tactic,
)


def _note(key: str, /, **facts: object) -> Phrase:
    return Phrase(key, facts)


def why_barred(bar: Bar, tactic: Tactic, foes: Sequence[Statblock]) -> Phrase:
    """Return the phrase that says why a tactic is no choice against these foes."""
    names = [foe.name for foe in foes]
    return _note(bar.value, tactic=str(tactic), foe=names[0], size=foes[0].size, foes=names)


def _idle_in_a_party(member: Statblock) -> Iterator[Phrase]:
    if usual_tactic(member) == FoeTactic.HOLD:
        yield _note("never-holds", who=member.name)
    if member.all_abilities().tests_morale:
        yield _note("no-morale", who=member.name)
    if member.summons:
        yield _note("never-summons", who=member.name)


def _not_in_play(matchup: Matchup, foe: Statblock) -> Iterator[Phrase]:
    abilities, tactic = foe.abilities(), tactic_of(foe, matchup.foe_tactic)
    if matchup.foe_tactic == FoeTactic.COIL and not abilities.coils:
        yield _note("cannot-coil", who=foe.name)
    if len(matchup.party) > 1 and abilities.coils and tactic != FoeTactic.COIL:
        yield _note("could-coil", who=foe.name)
    if not any(can_start(member, foe) for member in matchup.party):
        yield _note("must-start", who=foe.name)


def _asked_in_vain(matchup: Matchup) -> Iterator[Phrase]:
    foe = matchup.foes[0]
    stabs = (matchup.lineup[0], matchup.opening_hit), (foe, matchup.foe_opening_hit)
    for stabber in (who for who, chance in stabs if chance):
        if matchup.from_round > 1:
            yield _note("too-late-to-stab")
        elif stabber.weapon == Weapon.NONE:
            yield _note("unarmed-stab", who=stabber.name)
    counts_runs = foe.abilities().finishers or longest_run(foe, matchup.lineup[0]) > 1
    holds = matchup.first_foe_tactic == FoeTactic.HOLD and counts_runs
    if matchup.held and not holds and matchup.first_foe_tactic != FoeTactic.COIL:
        yield _note("idle-held", who=foe.name)
    if matchup.bound and matchup.tactic not in BINDING:
        yield _note("idle-bound")
    if bar := bar_to(matchup.tactic, matchup.party, matchup.foes):
        yield why_barred(bar, matchup.tactic, matchup.foes)


def fight_notes(matchup: Matchup) -> Iterator[Phrase]:
    for member in matchup.party:
        yield from _idle_in_a_party(member)
    for foe in matchup.foes:
        yield from _not_in_play(matchup, foe)
    if names := [member.name for member in matchup.stay_out]:
        is_seized = not able_to_join(matchup.party, matchup.foes)
        yield _note("seized" if is_seized else "stay-out", names=names, who=matchup.party[0].name)
    saves = {effect.trigger.save for effect in matchup.effects if effect.trigger}
    if "morale" in saves and (names := [one.name for one in matchup.party if not one.has_morale]):
        yield _note("fearless", names=names)
    yield from _asked_in_vain(matchup)
