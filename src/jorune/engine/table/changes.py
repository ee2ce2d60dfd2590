"""What a GM does between rounds: starting, changing tactics, joining, leaving and setting hp."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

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
from jorune.engine.table.position import DROPPED, LEFT, Entrant, Position, own_name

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
    """Return a fight's first position, with the foes best first and the too small out of it."""
    if max(len(party), len(foes)) > MOST_A_SIDE:
        raise refusal("table.side-size", most=MOST_A_SIDE)
    copies, taken = Counter(one["name"] for one in (*party, *foes)), set[str]()

    def enter(one: Stats) -> Entrant:
        is_numbered = copies[one["name"]] > 1
        return _entrant(one, own_name(one["name"], taken, is_numbered=is_numbered), rng)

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
    changed = settled(replace(position, tactic=tactic, foe_tactic=foe_tactic, dice=()))
    for pips, need in zip(position.dice, play(position).met, strict=False):
        if changed.ending or play(changed).need != need:
            break
        changed = replace(changed, dice=(*changed.dice, pips))
    return changed


def may_leave(position: Position, entrant: Entrant) -> bool:
    is_free = not entrant.out and entrant.plight.where == Where.FREE
    return (
        is_free
        and not (position.ending or entrant.plight.bears(Helpless))
        and entrant.name not in leads(position)
    )


def leave(position: Position, name: str) -> Position:
    if not may_leave(position, position.named(name)):
        raise refusal("table.cannot-leave", who=name)
    plight = position.named(name).plight._replace(held=0)
    return settled(position.changing(name, out=LEFT, plight=plight))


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
    name = own_name(stats["name"], taken, is_numbered=f"{stats['name']} 1" in taken)
    return _joined(position, _entrant(stats, name, rng), is_foe=is_foe)


def come_back(position: Position, name: str) -> Position:
    """Return one who left, fled or was healed to the grapple."""
    entrant = position.named(name)
    return _joined(position, entrant, is_foe=entrant in position.foes)


def with_hit_points(position: Position, name: str, left: int) -> Position:
    """Set hit points, as after a shot or a spell. One who had dropped must then join again.

    One who does something as it drops stays in the fight until that has been played.
    """
    _check_hit_points(left, 0)
    entrant = position.named(name)
    if left:
        stats = {**entrant.stats, "hp": max(left, entrant.stats["hp"])}
        out = LEFT if entrant.out == DROPPED else entrant.out
        return settled(position.changing(name, stats=stats, left=left, out=out))
    effects = entrant.statblock.effects
    is_playing = entrant.stands and not position.ending
    if is_playing and any(one.trigger and one.trigger.on == On.DROP for one in effects):
        return position.changing(name, left=0)
    if entrant is next((foe for foe in position.foes if not foe.out), None):
        # Its run ends, its coils open, and those inside it are cut out.
        freed = (x.plight._replace(where=Where.FREE, held=0) for x in position.party)
        party = (replace(x, plight=its) for x, its in zip(position.party, freed, strict=True))
        position = replace(position, party=tuple(party), bound=0)
    return settled(position.changing(name, left=0, out=DROPPED, plight=Plight()))


def may_fight_on(position: Position) -> bool:
    has_stopped = position.ending in (Outcome.SWALLOWED, Outcome.DRIVEN_OFF)
    return has_stopped and any(one.stands for one in position.party)


def fight_on(position: Position) -> Position:
    """Go on after a swallowing, to the rescue, or after the captors have given up."""
    rescue = {"swallow": Swallowing.RESCUE} if position.ending == Outcome.SWALLOWED else {}
    return settled(replace(position, ending="", rulings={**position.rulings, **rescue}))
