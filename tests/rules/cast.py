"""Random grapplers and fights, with every effect in play."""

from dataclasses import replace
from fractions import Fraction

from jorune.rules.matchup import FOE_TACTICS, TACTICS, matchup, why_not

from jorune import load_book
from jorune.dice.roll import Roll
from jorune.model.creature import Creature, HitDice
from jorune.rules.effects import AddToCheck, Finish, SetRoll, Trait
from jorune.rules.rulings import Rulings
from tests.support import ROOT

TRAITS = load_book(ROOT).traits
POOL = [
    *TRAITS.values(),
    *[TRAITS["ferocious"], TRAITS["swallow"], TRAITS["chuko"]] * 2,
    Trait("grip", "Grip", "", effects=(AddToCheck(1), SetRoll("wound", Roll(2, 4)))),
    Trait("gulp", "Gulp", "", effects=(Finish(1, "any"),)),
]


def grappler(hd=1, strength=0, size="M", traits=(), **more):
    hd = HitDice.parse(str(hd))
    special = tuple(TRAITS[name] for name in traits)
    return replace(Creature("x", "X", hd, "none", strength, 0, size, 12, 7, special), **more)


def anyone(rng, hit_dice):
    return grappler(
        rng.choice(hit_dice),
        rng.randint(-1, 3),
        rng.choice("SMMMLL"),
        agility=rng.randint(-1, 2),
        weapon=rng.choice(["natural", "close", "none"]),
        hp=rng.choice([None, None, None, 4]),
        special=tuple(dict.fromkeys(rng.sample(POOL, rng.randint(0, 3)))),
    )


def any_fight(rng, most=4):
    kinds = [anyone(rng, ["1/2", "1-1", 1, "1+1", 2]) for _ in range(3)]
    party, foe = rng.choices(kinds, k=rng.randint(1, most)), anyone(rng, [1, 2, "2+1", 3, 4])
    rulings = Rulings(rng.choice(["reset", "keep"]), rng.choice(["winner-first", "together"]))
    stab = {rng.choice(["opening_hit", "foe_opening_hit"]): rng.choice([0, Fraction(2, 3), 1])}
    return matchup(
        party,
        foe,
        tactic=rng.choice([t for t in TACTICS if not why_not(t, party, foe)]),
        foe_tactic=rng.choice([None, *FOE_TACTICS]),
        rulings=rulings.changed({"advantage": rng.choice(["two-dice", "plus-one"])}),
        **stab,
    )
