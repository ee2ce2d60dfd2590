"""The work that is counted against real time, on large random fights under all the rules."""

import multiprocessing
import random
import resource
import time
from dataclasses import replace
from statistics import median

from benchmarks.common import finish, report
from jorune import Rulings, load_book
from jorune.engine.creature import HitDice
from jorune.engine.dice.work import SECOND
from jorune.engine.odds.cost import MAPPING_SECONDS, SOLVING_SECONDS, Allowance, TooLarge
from jorune.engine.odds.questions import Question, ask
from jorune.files import SHIPPED

FIGHTS = 60


def random_question(rng, book):
    traits = list((book.traits | book.examples).values())

    def member():
        hd, weapon = rng.choice([1, 2, 3, 4, 6, 10]), rng.choice(["close"] * 3 + ["none"])
        changes = {"hp": rng.choice([None, 3 * hd]), "strength": rng.randint(0, 2)}
        one = replace(book.characters["novice"], hd=HitDice(hd), weapon=weapon, **changes)
        return one.with_traits(rng.sample(traits, rng.choice([0, 0, 0, 1])))

    party = rng.choices([member() for _ in range(rng.randint(1, 5))], k=rng.randint(1, 8))
    foe = rng.choice(list(book.creatures.values()))
    foe = replace(foe, hd=HitDice(rng.choice([3, 5, 8, 20, 40])), hp=None, size="L")
    foe = foe.with_traits(list(dict.fromkeys([*foe.traits, rng.choice(traits)])))
    rulings = Rulings(swallow=rng.choice(["ends", "rescue"]))
    tactic, foe_tactic = rng.choice(["wound", "all"]), rng.choice([None, None, "coil"])
    return Question(party, [foe] * rng.choice([1, 1, 2, 4]), tactic, foe_tactic, rulings)


def measure(seed):
    """Real seconds, counted seconds or None if it is refused, and megabytes."""
    question, allowance = random_question(random.Random(seed), load_book(SHIPPED)), Allowance()
    start = time.process_time()
    try:
        ask(question, allowance=allowance)
        left = (allowance.mapping.left + allowance.solving.left) / SECOND
        counted = MAPPING_SECONDS + SOLVING_SECONDS - left
    except TooLarge:
        counted = None
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    return time.process_time() - start, counted, memory


def main():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.map(measure, range(FIGHTS), chunksize=1)
    ratios = sorted(real / counted for real, counted, _ in results if counted and real > 1)
    detail = f"{len(ratios)} fights of over 1 s; median {median(ratios):.2f}, least {ratios[0]:.2f}"
    report("real / counted seconds, worst", ratios[-1], most=2, detail=detail)
    waits = [real for real, counted, _ in results if counted is None]
    detail = f"{len(waits)} refused; median {median(waits):.1f} s, worst {max(waits):.1f} s"
    report("a refusal / the limit on mapping", max(waits) / MAPPING_SECONDS, most=2, detail=detail)
    report("megabytes, most", max(memory for _, _, memory in results), most=2000)
    finish()


if __name__ == "__main__":
    main()
