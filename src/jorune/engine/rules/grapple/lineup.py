"""Who leads each side, and who is large enough to join the grapple."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from jorune.engine.creature import SIZES, Statblock
from jorune.engine.rules.check import MOST_SIZE_EDGE, can_start

Anyone = TypeVar("Anyone", bound=Statblock)

_A_PERSONS_RANK = list(SIZES).index("M")


def claim_to_lead(foe: Statblock) -> int:
    """Return a foe's Strength, plus what its traits always add, plus its steps of size from M."""
    steps = max(-MOST_SIZE_EDGE, min(foe.size_rank - _A_PERSONS_RANK, MOST_SIZE_EDGE))
    return foe.strength + sum(amount for _, amount in foe.abilities().check_bonuses) + steps


def best_first(foes: Iterable[Anyone]) -> tuple[Anyone, ...]:
    """Return the foes in the order in which they lead. Equals stay in the order given."""
    return tuple(sorted(foes, key=lambda foe: -claim_to_lead(foe)))


def led_by(party: Sequence[Anyone], index: int | None) -> tuple[Anyone, ...]:
    """Return the party with the member at this index, and no other, as its named lead."""
    leads = ((one, at == index) for at, one in enumerate(party))
    return tuple(one if one.lead == lead else replace(one, lead=lead) for one, lead in leads)


def able_to_join(side: Iterable[Anyone], opponents: Sequence[Statblock]) -> tuple[Anyone, ...]:
    """Return those who are large enough to make a grapple attack on one of their opponents."""
    return tuple(one for one in side if any(can_start(one, other) for other in opponents))
