"""The small vocabulary from which every trait and proficiency is built."""

from jorune.rules.effects.check import AddToCheck, ReverseStrength, WinTies
from jorune.rules.effects.damage import Heal, ReduceDamage, SetRoll, Venom, WoundAll
from jorune.rules.effects.effect import Effect
from jorune.rules.effects.holding import Capacity, Drag, Finish
from jorune.rules.effects.morale import MoraleTest

EFFECTS: dict[str, type[Effect]] = {
    effect.name: effect
    for effect in (
        SetRoll,
        ReverseStrength,
        AddToCheck,
        WoundAll,
        Finish,
        Drag,
        Capacity,
        ReduceDamage,
        WinTies,
        Venom,
        Heal,
        MoraleTest,
    )
}
