"""The damage that a grappler deals, once its weapon, traits and the rulings are applied."""

from dataclasses import dataclass

from jorune.dice.roll import Roll
from jorune.model.creature import Creature
from jorune.rules.effects import Finish, Moment, SetRoll, Trait, Weapon, WoundAll
from jorune.rules.rulings import Rulings


@dataclass(frozen=True)
class Arms:
    """A roll is None at a moment when the grappler deals nothing."""

    wound: Roll
    automatic: Roll | None
    hold: Roll | None
    throw: Roll | None
    stab: Roll | None
    wounds_all: bool


def arms(grappler: Creature, rulings: Rulings, weapon: Weapon | None = None) -> Arms:
    """`weapon` replaces the grappler's own, as after a disarm."""
    weapon = weapon or grappler.weapon
    armed = weapon != "none"
    effects = [effect for trait in grappler.traits for effect in trait.effects]

    def set_for(moment: Moment) -> Roll | None:
        rolls = [
            rulings.roll(effect.roll)
            for effect in effects
            if isinstance(effect, SetRoll)
            and effect.moment == moment
            and effect.weapon in (None, weapon)
        ]
        # Equal means are settled by spelling, so that the order of a statblock never matters.
        return max(rolls, key=lambda roll: (roll.distribution.mean, str(roll)), default=None)

    return Arms(
        wound=set_for("wound") or (rulings.plain if armed else rulings.third),
        automatic=set_for("automatic") or (rulings.worst if armed else None),
        hold=set_for("immobilize"),
        throw=set_for("break"),
        stab=rulings.plain if armed else None,
        wounds_all=WoundAll() in effects,
    )


def finishes(grappler: Creature) -> list[Finish]:
    return [e for trait in grappler.traits for e in trait.effects if isinstance(e, Finish)]


def finishing_trait(grappler: Creature) -> Trait | None:
    return next((t for t in grappler.traits if any(isinstance(e, Finish) for e in t.effects)), None)


def fate_of_victim(grappler: Creature) -> str:
    """The outcome is always `swallowed`, but only the source's own trait means it literally."""
    trait = finishing_trait(grappler)
    return f"taken by {trait.name}" if trait and trait.origin != "source" else "swallowed"


def finish_after(grappler: Creature, victim: Creature) -> int | None:
    """The immobilizes running after which `victim` is taken, if it can be."""
    smaller = victim.size_rank < grappler.size_rank
    return min((f.after for f in finishes(grappler) if smaller or f.victim == "any"), default=None)


def prefers_holding(grappler: Creature) -> bool:
    return bool(finishes(grappler) or arms(grappler, Rulings()).hold)
