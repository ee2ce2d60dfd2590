"""What a GM does between rounds: starting, changing tactics, joining, leaving and setting hp."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from jorune.engine.odds.one_round import first_check
from jorune.engine.plain import statblock_from
from jorune.engine.refusal import refusal
from jorune.engine.rules.damage import damage
from jorune.engine.rules.grapple import closing
from jorune.engine.rules.grapple.lineup import able_to_join, claim_to_lead
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE, Outcome
from jorune.engine.rules.grapple.state import Fighter, Grappler, Phase, Scene, Where
from jorune.engine.rules.grapple.tactics import Tactic
from jorune.engine.rulings import Swallowing
from jorune.engine.table.position import DROPPED, LEFT, Entrant, Position

MOST_HP = 9999
Stats = Mapping[str, Any]
# No change to who is in the grapple undoes one of these.
_CHOSEN_ENDINGS = (Outcome.ESCAPED, Outcome.CAPTURED, Outcome.DRIVEN_OFF)


def _check_hit_points(amount: object, least: int) -> None:
    if type(amount) is not int or not least <= amount <= MOST_HP:
        raise refusal("table.bad-hp", least=least, most=MOST_HP)


def _entrant(stats: Stats, name: str, rng: Random) -> Entrant:
    """Make an entrant, rolling its hit points unless they are given.

    One who has none left, or who `sits_out`, stays out of the grapple until they join it.
    """
    full = stats.get("hp") or statblock_from(stats).hd.roll.throw(rng)[0]
    left = full if stats.get("hp_left") is None else stats["hp_left"]
    _check_hit_points(full, 1)
    _check_hit_points(left, 0)
    out = LEFT if stats.get("sits_out") or not left else ""
    return Entrant({**stats, "name": name, "hp": full}, min(left, full), out)


def _own_name(name: str, taken: set[str], *, is_numbered: bool) -> str:
    numbered = (f"{name} {number}" for number in count(1 if is_numbered else 2))
    if is_numbered or name in taken:
        name = next(one for one in numbered if one not in taken)
    taken.add(name)
    return name


def begin(party: Sequence[Stats], foes: Sequence[Stats], rulings: Stats, rng: Random) -> Position:
    """Return a fight's first position, with the foes best first and the too small out of it."""
    if max(len(party), len(foes)) > MOST_A_SIDE:
        raise refusal("table.side-size", most=MOST_A_SIDE)
    copies, taken = Counter(one["name"] for one in (*party, *foes)), set[str]()

    def enter(one: Stats) -> Entrant:
        is_numbered = copies[one["name"]] > 1
        return _entrant(one, _own_name(one["name"], taken, is_numbered=is_numbered), rng)

    members = tuple(map(enter, party))
    ordered = sorted(map(enter, foes), key=lambda foe: -claim_to_lead(foe.statblock))
    if any(all(one.out for one in side) for side in (members, ordered)):
        raise refusal("table.side-size", most=MOST_A_SIDE)
    position = Position(members, tuple(ordered), rulings)
    matchup = position.matchup.without_the_too_small()
    for member in matchup.stay_out:
        position = position.changing(member.name, out=LEFT)
    dealt = (damage(one.abilities(), matchup.rulings) for one in matchup.party + matchup.foes)
    return replace(position, has_opened=not any(one.opening for one in dealt))


def leads(position: Position) -> tuple[str, ...]:
    """Return the names of the two who will make the next check, or none if the fight is over."""
    if position.ending:
        return ()
    check = first_check(position.matchup)
    return check.lead.creature.name, check.foe.creature.name


def settled(position: Position) -> Position:
    """Return a changed position with its ending if it has one, and a tactic that is still open."""
    if position.ending not in _CHOSEN_ENDINGS:
        matchup = replace(position, tactic=Tactic.WOUND).matchup
        pairs = zip(matchup.party + matchup.foes, matchup.plights, strict=True)
        everyone = [Fighter(Grappler(one, matchup.rulings), plight=its) for one, its in pairs]
        party, foes = tuple(everyone[: len(matchup.party)]), tuple(everyone[len(matchup.party) :])
        scene = Scene(Phase.OUTCOME, party, foes, position.round, a_foe_fled=matchup.a_foe_fled)
        ending = closing.outcome(scene, matchup)
        position = replace(position, ending=ending.outcome if ending else "")
    if position.ending or position.tactic in position.tactics():
        return position
    return replace(position, tactic=Tactic.WOUND)


def with_tactics(position: Position, tactic: str, foe_tactic: str) -> Position:
    """Change the tactics.

    The check's own dice stay, since a winner may choose after seeing them, unless the new tactic
    makes it another check.
    """
    changed = settled(replace(position, tactic=tactic, foe_tactic=foe_tactic, dice=()))
    if position.dice and position.has_opened and _check(changed) == _check(position):
        return replace(changed, dice=position.dice[:2])
    return changed


def _check(position: Position) -> object:
    check = first_check(position.matchup)
    return check.lead.creature.name, check.ours, check.foe.creature.name, check.theirs


def may_leave(position: Position, entrant: Entrant) -> bool:
    is_free = not entrant.out and entrant.plight.where == Where.FREE
    return is_free and not position.ending and entrant.name not in leads(position)


def leave(position: Position, name: str) -> Position:
    if not may_leave(position, position.named(name)):
        raise refusal("table.cannot-leave", who=name)
    return settled(position.changing(name, out=LEFT))


def _joined(position: Position, entrant: Entrant, *, is_foe: bool) -> Position:
    """Put an entrant into the grapple. A foe goes last, and a member keeps any old place."""
    _check_hit_points(entrant.left, 1)
    entrant = replace(entrant, out="")
    own, others = (position.foes, position.party) if is_foe else (position.party, position.foes)
    if sum(not one.out for one in own) >= MOST_A_SIDE:
        raise refusal("table.side-size", most=MOST_A_SIDE)
    opponents = [one.statblock for one in others if one.stands]
    if opponents and not able_to_join([entrant.statblock], opponents):
        raise refusal("table.too-small-to-join", who=entrant.name)
    if is_foe:
        rest = (one for one in own if one.name != entrant.name)
        return settled(replace(position, foes=(*rest, entrant)))
    by_name = {one.name: one for one in (*own, entrant)}
    return settled(replace(position, party=tuple(by_name.values())))


def join(position: Position, stats: Stats, rng: Random, *, is_foe: bool) -> Position:
    taken = {one.name for one in position.party + position.foes}
    name = _own_name(stats["name"], taken, is_numbered=f"{stats['name']} 1" in taken)
    return _joined(position, _entrant(stats, name, rng), is_foe=is_foe)


def come_back(position: Position, name: str) -> Position:
    """Return one who left, fled or was healed to the grapple."""
    entrant = position.named(name)
    return _joined(position, entrant, is_foe=entrant in position.foes)


def with_hit_points(position: Position, name: str, left: int) -> Position:
    """Set hit points, as after a shot or a spell. One who had dropped must then join again."""
    _check_hit_points(left, 0)
    entrant = position.named(name)
    if left:
        stats = {**entrant.stats, "hp": max(left, entrant.stats["hp"])}
        out = LEFT if entrant.out == DROPPED else entrant.out
        return settled(position.changing(name, stats=stats, left=left, out=out))
    is_foes_lead = entrant is next((foe for foe in position.foes if not foe.out), None)
    if is_foes_lead or name in leads(position):
        position = replace(position, held=0)
    if is_foes_lead:  # its coils open, and those inside it are cut out
        freed = (replace(x, plight=x.plight._replace(where=Where.FREE)) for x in position.party)
        party = tuple(freed)
        position = replace(position, party=party, bound=0)
    plight = entrant.plight._replace(where=Where.FREE, venom=None)
    return settled(position.changing(name, left=0, out=DROPPED, plight=plight))


def may_fight_on(position: Position) -> bool:
    has_stopped = position.ending in (Outcome.SWALLOWED, Outcome.DRIVEN_OFF)
    return has_stopped and any(one.stands for one in position.party)


def fight_on(position: Position) -> Position:
    """Go on after a swallowing, to the rescue, or after the captors have given up."""
    rescue = {"swallow": Swallowing.RESCUE} if position.ending == Outcome.SWALLOWED else {}
    return settled(replace(position, ending="", rulings={**position.rulings, **rescue}))
