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
_BRANCH_SECONDS, _WEIGHT_SECONDS, _BIT_SECONDS = 6e-6, 6e-8, 1.2e-10
_BRANCH_BYTES = 330


class TooLarge(Refusal):
    """An exact answer would take too long, and no approximate one is ever given."""


@dataclass(frozen=True)
class Effort:
    seconds: float
    bytes: float


def _shape(grapple: Grapple) -> tuple[float, float]:
    """About how many positions the party can be in, and how many branches lead out of them."""
    matchup, foe = grapple.matchup, grapple.foe_arms[0]
    wounding = matchup.foe_tactic == "wound"
    rolls = [foe.wound if wounding else foe.hold, foe.automatic]
    faces = [len(roll.distribution.weights) if roll else 0 for roll in rolls]
    groups = [(grapple.kinds[k], len(list(like))) for k, like in groupby(grapple.outset.standing)]
    if not any(faces):
        return 1, 3
    on_all = wounding and foe.wounds_all and len(matchup.party) > 1
    reach = foe.wound.distribution.highest if on_all else 0
    positions = branches = 0.0
    for shared in range(max(kind.hit_points.highest for kind, _ in groups) if on_all else 1):

        def choices(kind: Kind, count: int, shared: int = shared) -> tuple[float, float]:
            """How many of a kind may stand behind the lead, and may after one more blow."""
            least, most = kind.hit_points.lowest, kind.hit_points.highest
            if shared >= most or shared + reach < least:
                return 1, 1
            if least == most:
                return 1, 1
            return (1, count + 1) if shared < least else (count + 1, (count + 1) * (count + 2) / 2)

        for index, (kind, count) in enumerate(groups):
            hurts = max(0, kind.hit_points.highest - shared)
            if on_all and not foe.automatic:
                hurts = min(hurts, 1)
            behind = [choices(*group) for group in groups[index + 1 :]]
            here = hurts * count * prod(now for now, _ in behind)
            alike = (count + 1) / 2 if choices(kind, count)[1] > 1 else 1
            fates = 1 if kind.hit_points.lowest == kind.hit_points.highest else 1.7
            positions += here
            branches += fates * faces[1] * here
            branches += fates * faces[0] * hurts * count * alike * prod(then for _, then in behind)
    runs = (grapple.binds_after or 1) + (0 if wounding else _longest_run(grapple) - 1)
    runs *= 2 if matchup.tactic == "disarm" and matchup.foe.weapon == "close" else 1
    return positions * runs, (branches + 6 * positions) * runs


def _longest_run(grapple: Grapple) -> int:
    return max(kind.taken_after or 1 for kind in grapple.kinds)


def effort(grapple: Grapple, rounds: int | None = None) -> Effort:
    """The cost of the outcomes or, given `rounds`, of following that many rounds one by one."""
    matchup, foe = grapple.matchup, grapple.foe_arms[0]
    members = [grapple.kinds[kind] for kind in grapple.outset.standing]
    positions, branches = _shape(grapple)
    dealt = [grapple.roll(grapple.outset, blow) for blow in ("wound", "automatic")]
    faces = sum(len(roll.weights) for roll in dealt if roll)
    foe_hp, party_hp = matchup.foe.hit_points.highest, sum(m.hit_points.highest for m in members)
    length = foe_hp
    if grapple.binds_after:
        faces, length = 0, (min(foe_hp, 8) if matchup.opening_hit else 1)

    # Weights grow with the longest fight possible; a loop with no damage has a scale of its own.
    disarming = matchup.tactic == "disarm" and matchup.foe.weapon == "close"
    foe_steady = bool(foe.automatic) and not disarming
    party_steady = all(m.arms.automatic for m in members) and not grapple.binds_after
    longest = min(party_hp if foe_steady else 10**6, foe_hp if party_steady else 10**6)
    bits_a_round = 14 + sum(log2(roll.total) for roll in dealt if roll) / 2
    if longest == 10**6:
        longest = party_hp + length
        bits_a_round *= min(positions, len(members) * len(grapple.kinds))
    if grapple.binds_after and not foe_steady:
        bits_a_round *= 2
    copies = 1.0
    if rounds is not None:
        rounds = min(rounds, longest) if foe_steady or party_steady else rounds
        longest, copies = rounds, max(1, 0.7 * rounds)
        length = min(length, 1 + rounds * faces)
        bits_a_round = min(bits_a_round, 40)
    bits = longest * bits_a_round
    # A loop is summed for every amount of damage, each node against the others.
    looping = 0 if foe_steady or rounds is not None else 40
    weights = (branches + positions * (2 * faces + looping)) * length * copies
    seconds = branches * copies * _BRANCH_SECONDS + weights * (_WEIGHT_SECONDS + bits * _BIT_SECONDS)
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
