"""Estimating the work of a fight beforehand, so that one too large is refused at once.

The estimate counts, and never times, so a fight is refused on every machine or on none.
`benchmarks/limits.py` compares it with real runs.
"""

from dataclasses import dataclass
from itertools import groupby
from math import log2, prod

from jorune.diagnostics import Refusal
from jorune.rules.grapple import Grapple, Kind

MOST_SECONDS = 30
MOST_BYTES = 2 * 10**9

# Fitted to runs: to build a branch of the chain, to carry one weight along it, and per bit of it.
_BRANCH_SECONDS, _WEIGHT_SECONDS, _BIT_SECONDS = 5e-6, 4.5e-8, 7e-11
_BRANCH_BYTES = 250


class TooLarge(Refusal):
    """An exact answer would take too long, and no approximate one is ever given."""


@dataclass(frozen=True)
class Effort:
    seconds: float
    bytes: float


def _behind(kind: Kind, count: int, shared: int, reach: int) -> tuple[float, float]:
    """The ways in which like members may stand at `shared` damage, and after one more blow."""
    least, most = kind.hit_points.lowest, kind.hit_points.highest
    if least == most or shared >= most or shared + reach < least:
        return 1, 1
    return (1, count + 1) if shared < least else (count + 1, (count + 1) * (count + 2) / 2)


def _shape(grapple: Grapple, rounds: int | None) -> tuple[float, float]:
    """About how many positions the party can be in, and how many branches lead out of them."""
    matchup, foe = grapple.matchup, grapple.foe_arms[0]
    wounding = matchup.foe_tactic == "wound"
    rolls = [
        roll and roll.distribution for roll in (foe.wound if wounding else foe.hold, foe.automatic)
    ]
    aimed, automatic = (len(roll.weights) if roll else 0 for roll in rolls)
    if not aimed and not automatic:
        return 1, 3
    heaviest = max(roll.highest for roll in rolls if roll)
    most_harm = 10**6 if rounds is None else 1 + heaviest * rounds * 5 // 6
    groups = [(grapple.kinds[k], len(list(like))) for k, like in groupby(grapple.outset.standing)]
    hit_points = sorted(member.hit_points.highest for member in matchup.party)
    on_all = wounding and foe.wounds_all and len(hit_points) > 1
    reach = heaviest * on_all
    positions = branches = 0.0
    # Shared damage matters only while two can stand.
    for shared in range(min(hit_points[-2], most_harm) if on_all else 1):
        harm_left = most_harm - shared
        for index, (kind, count) in enumerate(groups):
            hurts = max(0, min(kind.hit_points.highest - shared, harm_left))
            if on_all and not automatic:
                hurts = min(hurts, 1)
            leads = max(0, min(count, 1 + harm_left // max(1, kind.hit_points.lowest - shared)))
            harm_left -= count * max(0, kind.hit_points.lowest - shared)
            behind = [_behind(*group, shared, reach) for group in groups[index + 1 :]]
            here = hurts * leads * prod(now for now, _ in behind)
            alike = (count + 1) / 2 if _behind(kind, count, shared, reach)[1] > 1 else 1
            fates = 1 if kind.hit_points.lowest == kind.hit_points.highest else 1.7
            positions += here
            branches += fates * automatic * here
            branches += fates * aimed * hurts * leads * alike * prod(then for _, then in behind)
    runs = grapple.binds_after or 1
    runs += 0 if wounding else max(kind.taken_after or 1 for kind in grapple.kinds) - 1
    copies = (1 + runs) / 2 + (matchup.tactic == "disarm" and matchup.foe.weapon == "close") / 2
    return positions * copies, (branches + 6 * positions) * copies


def effort(grapple: Grapple, rounds: int | None = None) -> Effort:
    """The cost of the outcomes or, given `rounds`, of following that many rounds one by one."""
    matchup = grapple.matchup
    members = [grapple.kinds[kind] for kind in grapple.outset.standing]
    positions, branches = _shape(grapple, rounds)
    dealt = [
        roll for blow in ("wound", "automatic") if (roll := grapple.roll(grapple.outset, blow))
    ]
    faces, length = sum(len(roll.weights) for roll in dealt), matchup.foe.hit_points.highest
    bits_a_round = 14 + sum(log2(roll.total) for roll in dealt) / 3
    if grapple.binds_after:
        faces, length = 0, (min(length, 8) if matchup.opening_hit else 1)

    # Weights grow with the longest fight possible, which a side that harms every round bounds.
    party_hp = sum(member.hit_points.highest for member in members)
    disarming = matchup.tactic == "disarm" and matchup.foe.weapon == "close"
    foe_steady = bool(grapple.foe_arms[disarming].automatic)
    idle = [m.hit_points.highest for m in members if grapple.binds_after or not m.arms.automatic]
    longest = min(party_hp, length + sum(idle)) if foe_steady else length + sum(idle)
    looping, copies = 0, 1.0
    if rounds is not None:
        longest = min(rounds, longest) if foe_steady or not idle else rounds
        copies, length = max(1, 0.8 * longest), min(length, 1 + longest * faces // 2)
    elif not foe_steady:
        # Each loop is summed at every amount of damage, and one with no damage has its own scale.
        looping, bits_a_round = 25, bits_a_round * (2 + len(idle)) / 3
    bits = longest * bits_a_round
    weights = (branches + positions * (1.5 * faces + looping)) * length * copies
    seconds = branches * copies * _BRANCH_SECONDS + weights * (
        _WEIGHT_SECONDS + bits * _BIT_SECONDS
    )
    return Effort(seconds, branches * copies * _BRANCH_BYTES + positions * length * (32 + bits / 8))


def require_feasible(grapple: Grapple, rounds: int | None = None) -> None:
    cost = effort(grapple, rounds)
    if cost.seconds <= MOST_SECONDS and cost.bytes <= MOST_BYTES:
        return
    matchup = grapple.matchup
    changes = ["count fewer rounds"] if rounds is not None else []
    if any(not member.hp for member in matchup.party):
        changes.append("fix `hp` for the members")
    if len(grapple.kinds) > 1:
        changes.append("use fewer kinds of member")
    elif len(matchup.party) > 1:
        changes.append("use fewer members")
    changes.append("give either side fewer hit points")
    raise TooLarge(
        f"This fight is too large to work out exactly: it would take about {cost.seconds:,.0f} "
        f"seconds and {cost.bytes / 1e9:,.1f} GB, and the limit is {MOST_SECONDS} seconds and "
        f"{MOST_BYTES // 10**9} GB. To make it smaller: {'; '.join(changes)}."
    )
