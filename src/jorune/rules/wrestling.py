"""LotFP's wrestling draft: a separate rule set, whose bonuses are always inputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from jorune.dice.distribution import Distribution, constant, die, highest_of, total_of
from jorune.rules.check import compare

WINS_TO_PIN = 3
VARIANTS = {
    "sum": "every attacker's d20 and bonus, all added up",
    "plus-four": "one d20, plus everyone's bonuses, plus 4 for each extra attacker",
    "best-roll": "the highest roll, each attacker adding their own bonus",
    "best-die": "the highest d20, plus everyone's bonuses",
    "best-plus-one": "the highest roll with its own bonus, plus 1 for each extra attacker",
}


@dataclass(frozen=True)
class Wrestler:
    """`grappling_hd` is the hit dice of a creature built to grapple, each worth +1."""

    bonus: int
    dexterity: int = 0
    grappling_hd: int = 0

    @property
    def total(self) -> int:
        return self.bonus + self.grappling_hd


@dataclass(frozen=True)
class Contest:
    """Seen from the attackers' side."""

    win: Fraction

    @property
    def lose(self) -> Fraction:
        return 1 - self.win

    @property
    def pin(self) -> Fraction:
        return self.win**WINS_TO_PIN

    def disarm(self, save: int) -> Fraction:
        """The holder keeps the object on a d20 at or over `save`."""
        return self.win * (1 - die(20).at_least(save))


def _pile(bonuses: Sequence[int], variant: str) -> Distribution:
    rolls = [die(20) + constant(bonus) for bonus in bonuses]
    extra = len(bonuses) - 1
    match variant:
        case "sum":
            return total_of(rolls)
        case "plus-four":
            return die(20) + constant(sum(bonuses) + 4 * extra)
        case "best-roll":
            return highest_of(rolls)
        case "best-die":
            return highest_of([die(20)] * len(bonuses)) + constant(sum(bonuses))
        case "best-plus-one":
            return highest_of(rolls) + constant(extra)
    raise ValueError(variant)


def wrestle(attackers: Sequence[Wrestler], defender: Wrestler, variant: str = "sum") -> Contest:
    """Dexterity settles a tie, the pile using its best; then a fair die does."""
    pile = _pile([attacker.total for attacker in attackers], variant)
    check = compare(pile - die(20) - constant(defender.total))
    edge = max(attacker.dexterity for attacker in attackers) - defender.dexterity
    return Contest(check.win + check.tie * (Fraction(1, 2) if edge == 0 else edge > 0))
