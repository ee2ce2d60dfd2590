"""The damage that a grappler deals, once its weapon, its traits and the rulings are applied."""

from collections.abc import Iterable
from dataclasses import dataclass

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Abilities, Moment, Weapon
from jorune.engine.rulings import Rulings


@dataclass(frozen=True)
class Damage:
    """The roll that a grappler deals at each moment, or None where it deals nothing."""

    wound: Roll
    automatic: Roll | None
    hold: Roll | None
    throw: Roll | None
    stab: Roll | None
    opening: Roll | None


def best_of(rolls: Iterable[Roll | str], rulings: Rulings) -> Roll | None:
    # Equal means are settled by spelling, so that the order of a statblock never matters.
    dice = map(rulings.roll, rolls)
    return max(dice, key=lambda roll: (roll.distribution.mean, str(roll)), default=None)


def damage(abilities: Abilities, rulings: Rulings) -> Damage:
    def set_for(moment: Moment) -> Roll | None:
        holding = [one for one in abilities.rolls if one.moment == moment]
        rolls = (one.roll for one in [x for x in holding if x.has_condition] or holding)
        return best_of(rolls, rulings)

    armed = abilities.weapon != Weapon.NONE
    return Damage(
        wound=set_for(Moment.WOUND) or (rulings.plain if armed else rulings.third),
        automatic=set_for(Moment.AUTOMATIC) or (rulings.worst if armed else None),
        hold=set_for(Moment.IMMOBILIZE),
        throw=set_for(Moment.BREAK),
        stab=rulings.plain if armed else None,
        opening=set_for(Moment.OPENING),
    )
