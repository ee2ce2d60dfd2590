"""What a GM does between rounds: starting, choosing, joining, leaving and setting hit points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Any

from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.check import Helpless
from jorune.engine.effects.presence import ITS_OWN_KIND
from jorune.engine.effects.trigger import On
from jorune.engine.plain import statblock_from
from jorune.engine.refusal import refusal
from jorune.engine.rules.damage import damage
from jorune.engine.rules.grapple import closing
from jorune.engine.rules.grapple.lineup import able_to_join, claim_to_lead
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE, Outcome
from jorune.engine.rules.grapple.round import Round
from jorune.engine.rules.grapple.state import Fighter, Grappler, Phase, Plight, Scene, Side, Where
from jorune.engine.rules.grapple.tactics import BINDING, Tactic
from jorune.engine.rulings import Swallowing
from jorune.engine.table.play import play
from jorune.engine.table.position import (
    CARRIED,
    DROPPED,
    FLED,
    LEFT,
    SIDES,
    Entrant,
    Position,
    own_name,
)

MOST_HP = 9999
Stats = Mapping[str, Any]
# No change to who is in the grapple undoes one of these.
_CHOSEN_ENDINGS = (Outcome.ESCAPED, Outcome.CAPTURED, Outcome.DRIVEN_OFF)


class Change(StrEnum):
    """Something that the GM has one fighter do between rounds."""

    LEAVE = "leave"
    FLEE = "flee"
    FREE = "free"
    CUT_OUT = "cut-out"
    LEAD = "lead"
    COME_BACK = "come-back"


def _check_hit_points(amount: object, least: int) -> None:
    if type(amount) is not int or not least <= amount <= MOST_HP:
        raise refusal("table.bad-hp", least=least, most=MOST_HP)


def new_entrant(stats: Stats, name: str, rng: Random) -> Entrant:
    """Make an entrant, rolling its hit points unless they are given, less its `damage`.

    One who has none left, or who `sits_out`, stays out of the grapple until they join it.
    """
    full = stats.get("hp") or statblock_from(stats).hd.roll.throw(rng)[0]
    _check_hit_points(full, 1)
    left = max(0, (stats.get("hp_left") or full) - stats.get("damage", 0))
    out = DROPPED if not left else LEFT if stats.get("sits_out") else ""
    own = {
        "name": name,
        "hp": full,
        "special": [_with_kin(x, stats) for x in stats.get("special", ())],
    }
    return Entrant({**stats, **own}, min(left, full), out)


def _with_kin(trait: Stats, stats: Stats) -> Stats:
    """Return a trait whose summons of its bearer's kind keep the kind's name and hit dice."""
    effects = trait.get("effects", ())
    kin = ({"summoned": stats} if x.get("creature") == ITS_OWN_KIND else {} for x in effects)
    return {**trait, "effects": [{**more, **x} for x, more in zip(effects, kin, strict=True)]}


def begin(party: Sequence[Stats], foes: Sequence[Stats], rulings: Stats, rng: Random) -> Position:
    """Return a fight's first position, with the foes best first.

    Members start out of it if they are too small, or if their side is full.
    """
    copies, taken = Counter(one["name"] for one in (*party, *foes)), set[str]()

    def enter(one: Stats) -> Entrant:
        is_numbered = copies[one["name"]] > 1
        return new_entrant(one, own_name(one["name"], taken, is_numbered=is_numbered), rng)

    members = tuple(map(enter, party))
    ordered = sorted(map(enter, foes), key=lambda foe: -claim_to_lead(foe.statblock))
    if all(one.out for one in members) or not 0 < len(foes) <= MOST_A_SIDE:
        raise refusal("table.side-size", most=MOST_A_SIDE)
    position = Position(members, tuple(ordered), rulings)
    if not position.leading_foe:  # their hit points have been rolled, and are not rolled again
        return settled(position)
    matchup = position.matchup.without_the_too_small()
    lead_first = sorted(matchup.party, key=lambda member: not member.lead)
    for member in (*matchup.stay_out, *lead_first[MOST_A_SIDE:]):
        position = position.changing(member.name, out=LEFT)
    dealt = (damage(one.abilities(), matchup.rulings) for one in matchup.party + matchup.foes)
    return replace(position, has_opened=not any(one.opening for one in dealt))


def leads(position: Position) -> tuple[str, ...]:
    """Return the names of each side's lead, or none if the fight is over."""
    if position.ending:
        return ()
    rules = Round(position.matchup)
    scene = rules.first_round()
    firsts = ((side, rules.order.standing(scene, side)[0]) for side in Side)
    return tuple(scene.side(side)[at].creature.name for side, at in firsts)


def settled(position: Position) -> Position:
    """Return a changed position with its ending if it has one, and a tactic that is still open."""
    were_routed = position.ending == Outcome.DRIVEN_OFF and position.tactic not in BINDING
    if position.ending not in _CHOSEN_ENDINGS or were_routed:
        matchup = replace(position, tactic=Tactic.WOUND).matchup
        pairs = zip(matchup.party + matchup.foes, matchup.plights, strict=True)
        anyone = [Fighter(Grappler(x, matchup.rulings, Side.PARTY), plight=its) for x, its in pairs]
        party, foes = tuple(anyone[: len(matchup.party)]), tuple(anyone[len(matchup.party) :])
        scene = Scene(Phase.OUTCOME, party, foes, position.round, a_foe_fled=matchup.a_foe_fled)
        ending = closing.outcome(scene._replace(members_fled=matchup.members_fled), matchup)
        position = replace(position, ending=ending.outcome if ending else "")
    if position.ending or position.tactic in position.tactics():
        return position
    return replace(position, tactic=Tactic.WOUND)


def with_tactics(position: Position, tactic: str, foe_tactic: str) -> Position:
    """Change the tactics.

    A winner may choose after seeing the dice, so they stay for as long as they are the same rolls.
    """
    after = settled(replace(position, tactic=tactic, foe_tactic=foe_tactic, dice=()))
    for pips, need in zip(position.dice, play(position).met, strict=False):
        if after.ending or play(after).need != need:
            break
        after = replace(after, dice=(*after.dice, pips))
    return after


def stabbers(position: Position) -> dict[str, str]:
    """Return, by its side, each lead that may still be given the opening stab."""
    is_late = position.round > 1 or position.dice or position.stab or position.stabber
    if is_late or position.matchup.falling:
        return {}
    firsts = zip(SIDES, map(position.named, leads(position)), strict=False)
    return {side: x.name for side, x in firsts if x.statblock.weapon != Weapon.NONE}


def with_a_stab(position: Position, side: str) -> Position:
    """Give a side's lead the opening stab, which the table has found to hit."""
    return replace(position, stab=side) if side in stabbers(position) else position


def _free(entrant: Entrant) -> Entrant:
    return replace(entrant, plight=entrant.plight._replace(where=Where.FREE, held=0))


def _letting_go(position: Position, foe: Entrant, *, keeps_victims: bool) -> Position:
    """End all that a foe has on the party, as it stops leading."""
    if foe != position.leading_foe:
        return position

    def after(one: Entrant) -> Entrant:
        is_carried = keeps_victims and not one.out and not one.stands
        return _free(replace(one, out=CARRIED) if is_carried else one)

    return replace(position, party=tuple(map(after, position.party)), bound=0)


def choices(position: Position, one: Entrant) -> list[Change]:
    """Return what the GM may have someone do now. The rules bind a member, but not a foe."""
    if position.dice or position.stab or not one.left:
        return []
    if one.out:
        return [Change.CUT_OUT if one.out == CARRIED else Change.COME_BACK]
    if not one.stands:
        return [Change.CUT_OUT]
    if position.ending:
        return []
    is_leading = one.name in leads(position)
    if one in position.foes:
        may_lead = not is_leading and all(x.out or x.stands for x in position.party)
        return [Change.LEAVE, Change.FLEE, *[Change.LEAD] * may_lead]
    is_coiled = one.plight.where == Where.COILED
    may = {
        Change.LEAVE: not (is_leading or is_coiled or one.plight.bears(Helpless)),
        Change.FREE: is_coiled or one.plight.held,
        Change.LEAD: not (is_leading or is_coiled),
    }
    return [change for change, is_open in may.items() if is_open]


def changed(position: Position, name: str, change: Change) -> Position:
    """Return the position after one of someone's `choices`."""
    one = position.named(name)
    if change not in choices(position, one):
        raise refusal("table.cannot-leave" if change == Change.LEAVE else "table.cannot", who=name)
    match change:
        case Change.COME_BACK:
            return _joined(position, one, is_foe=one in position.foes)
        case Change.LEAVE | Change.FLEE:
            position = _letting_go(position, one, keeps_victims=True)
            out = LEFT if change == Change.LEAVE else FLED
            position = position.changing(name, out=out, plight=_free(one).plight)
        case Change.FREE | Change.CUT_OUT:
            position = position.changing(name, out=one.out and LEFT, plight=_free(one).plight)
        case Change.LEAD if one in position.foes:
            position = _letting_go(position, position.leading_foe or one, keeps_victims=False)
            position = replace(position, foes=(one, *(x for x in position.foes if x != one)))
        case Change.LEAD:
            party = (replace(x, stats={**x.stats, "lead": x == one}) for x in position.party)
            position = replace(position, party=tuple(party))
    return settled(position)


def _joined(position: Position, entrant: Entrant, *, is_foe: bool) -> Position:
    """Put an entrant into the grapple. A foe goes last, and a member keeps any old place."""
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
    name = own_name(stats["name"], taken, is_numbered=f"{stats['name']} 1" in taken)
    entrant, side = new_entrant(stats, name, rng), SIDES[is_foe]
    if not entrant.left:
        sides: dict[str, Any] = {side: (*getattr(position, side), entrant)}
        return replace(position, **sides)
    return _joined(position, entrant, is_foe=is_foe)


def with_full_hit_points(position: Position, name: str, full: int) -> Position:
    """Correct someone's full total, and leave them no more than that."""
    _check_hit_points(full, 1)
    one = position.named(name)
    return position.changing(name, stats={**one.stats, "hp": full}, left=min(one.left, full))


def with_hit_points(position: Position, name: str, left: int) -> Position:
    """Set hit points, up to the full total. One who had dropped must then join again.

    One who does something as it drops stays in the fight until that has been played.
    """
    _check_hit_points(left, 0)
    entrant = position.named(name)
    if left:
        out = LEFT if entrant.out == DROPPED else entrant.out
        return settled(position.changing(name, left=min(left, entrant.stats["hp"]), out=out))
    effects = entrant.statblock.effects
    is_playing = entrant.stands and not position.ending
    if is_playing and any(one.trigger and one.trigger.on == On.DROP for one in effects):
        return position.changing(name, left=0)
    position = _letting_go(position, entrant, keeps_victims=False)
    return settled(position.changing(name, left=0, out=DROPPED, plight=Plight()))


def may_fight_on(position: Position) -> bool:
    has_stopped = position.ending in (Outcome.SWALLOWED, Outcome.DRIVEN_OFF)
    return has_stopped and any(one.stands for one in position.party)


def fight_on(position: Position) -> Position:
    """Go on after a swallowing, to the rescue, or after the captors have given up."""
    rescue = {"swallow": Swallowing.RESCUE} if position.ending == Outcome.SWALLOWED else {}
    return settled(replace(position, ending="", rulings={**position.rulings, **rescue}))
