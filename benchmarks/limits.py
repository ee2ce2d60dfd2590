"""The estimate of a fight's size against real runs, on random fights near the limit."""

import multiprocessing
import random
import resource
import time
from dataclasses import replace

from jorune.rules.matchup import matchup, tactics_that_apply

from benchmarks.common import finish, report
from jorune import load_book
from jorune.files import SHIPPED
from jorune.model.creature import HitDice
from jorune.odds.cost import MOST_SECONDS, effort
from jorune.odds.fight import fight_out
from jorune.rules.grapple import Grapple

FIGHTS = 12


def random_fight(rng, book):
    def member():
        hd, weapon = rng.choice([1, 2, 3, 4, 5, 6, 10, 30]), rng.choice(["close"] * 3 + ["none"])
        changes = {"hp": rng.choice([None, None, 3 * hd]), "strength": rng.randint(0, 2)}
        return replace(book.characters["novice"], hd=HitDice(hd), weapon=weapon, **changes)

    kinds = [member() for _ in range(rng.randint(1, 8))]
    party = rng.choices(kinds, k=rng.randint(1, 8))
    foe = rng.choice(list(book.creatures.values()))
    foe = replace(foe, hd=HitDice(rng.choice([4, 8, 20, 40, 100])), hp=None)
    return matchup(party, foe, tactic=rng.choice(tactics_that_apply(party, foe)))


def measure(asked):
    start = time.perf_counter()
    fight_out(asked)
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main():
    rng, book, fights = random.Random(1), load_book(SHIPPED), []
    while len(fights) < FIGHTS:
        asked = random_fight(rng, book)
        if MOST_SECONDS / 2 < (seconds := effort(Grapple(asked)).seconds) < MOST_SECONDS:
            fights.append((asked, seconds))
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.map(measure, [asked for asked, _ in fights], chunksize=1)
    ratios = sorted(real / guess for (real, _), (_, guess) in zip(results, fights, strict=True))
    detail = f"median {ratios[FIGHTS // 2]:.2f}, least {ratios[0]:.2f}"
    report("real / estimated seconds, worst", ratios[-1], most=2, detail=detail)
    report("megabytes, most", max(memory for _, memory in results), most=2000)
    finish()


if __name__ == "__main__":
    main()
