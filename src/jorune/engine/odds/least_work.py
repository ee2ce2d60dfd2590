"""A floor under the work of mapping a fight, so that one plainly too large is refused at once.

The fights that grow fastest have a foe who wounds several unlike members with one roll, since any
set of them may be left standing. The floor counts only states that are sure to be mapped, so it
never refuses a fight that could be answered.
"""

from math import inf

from jorune.engine.creature import Statblock
from jorune.engine.dice.roll import Roll
from jorune.engine.dice.work import BRANCH_WORK, STATE_WORK
from jorune.engine.odds.merging import as_a_foe
from jorune.engine.odds.one_round import first_check
from jorune.engine.rules.check import contest
from jorune.engine.rules.damage import damage
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic


def _is_plain(one: Statblock) -> bool:
    """Return whether a fighter's damage and check are the same in every round."""
    return not one.hp_left and all(effect.is_steady for effect in one.effects)


def _fewest_rolls(roll: Roll | None, below: int) -> dict[int, int]:
    """Return each total under `below` that the roll can add up to, with the fewest rolls for it."""
    fewest = {0: 0}
    for total in range(1, below if roll else 0):
        faces = roll.distribution.weights if roll else ()
        if earlier := [fewest[total - face] for face, _ in faces if total - face in fewest]:
            fewest[total] = min(earlier) + 1
    return fewest


def least_mapping_work(matchup: Matchup) -> int:
    """Return a floor under the work of mapping a fight, or 0 if none is known.

    It counts the rounds that follow some ties, and then a run of the foe's wounds.
    """
    foe, (lead, *others) = matchup.foes[0], matchup.lineup
    wounds_all = foe.abilities().wounds_all and matchup.first_foe_tactic == FoeTactic.WOUND
    has_stab = matchup.opening_hit or matchup.foe_opening_hit or matchup.stabber
    has_more = len(matchup.foes) > 1 or has_stab or any(map(any, matchup.plights))
    if not wounds_all or has_more or matchup.tactic in BINDING:
        return 0
    check = first_check(matchup)
    chances = contest(check.ours, check.theirs)
    if not (chances.tie and chances.lose and all(map(_is_plain, [foe, lead, *others]))):
        return 0
    theirs, *ours = (damage(one.abilities(), matchup.rulings) for one in [foe, lead, *others])
    worn = sum(one.automatic.distribution.lowest for one in ours if one.automatic)
    rounds = (foe.hit_points.highest - 1) // worn if worn else inf
    most, faces = lead.hit_points.highest, len(theirs.wound.distribution.weights)
    on_the_lead = _fewest_rolls(theirs.automatic, most)
    kinds = {(as_a_foe(one), one.agility): one.hit_points for one in others}.values()
    work = 0
    for on_all, wounds in _fewest_rolls(theirs.wound, most).items():
        # Each of these may have dropped, or may drop at the next wound, or may stand.
        margin = theirs.wound.distribution.highest
        in_doubt = sum(one.lowest <= on_all < one.highest - margin for one in kinds)
        ways = sum(wounds + n <= rounds and on_all + d < most for d, n in on_the_lead.items())
        work += ways * (2**in_doubt * 3 * STATE_WORK + 3**in_doubt * faces * BRANCH_WORK)
    return work
