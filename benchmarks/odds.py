"""The engine against icepool, each timed in a new process, and the start of a command."""

import multiprocessing
import sys
import time
from dataclasses import replace
from fractions import Fraction

from benchmarks import peer
from benchmarks.common import JORUNE, best_runs, finish, report
from jorune import Rulings, fight, load_book
from jorune.engine.creature import HitDice
from jorune.engine.odds.questions import Question
from jorune.engine.odds.tune import tune
from jorune.files import SHIPPED


def unlike_party(book):
    veteran, champion = book.characters["veteran"], book.characters["champion"]
    monk = replace(veteran, hp=9, strength=0, agility=2, weapon="none")
    return [
        replace(champion, hp=14, agility=-1),
        replace(veteran, hp=11, agility=1),
        monk.with_traits([book.traits["chuko"]]),
        replace(veteran, hp=6, strength=-1, agility=1),
    ]


def cases():
    book = load_book(SHIPPED)
    tiger, python = book.creatures["sabre-tooth-tiger"], book.creatures["giant-python"]
    veteran, champion = book.characters["veteran"], book.characters["champion"]
    wolf, unlike = replace(veteran, weapon="natural"), unlike_party(book)
    return {
        "icepool": lambda: peer.hero_against_tiger(tuned=False),
        "tuned": lambda: peer.hero_against_tiger(tuned=True),
        "duel": lambda: fight(champion, tiger).outcomes,
        "four": lambda: fight([veteran] * 4, tiger).outcomes,
        "forty": lambda: fight([veteran] * 4, replace(tiger, hd=HitDice(40))).outcomes,
        "three wolves": lambda: fight(unlike, [wolf] * 3).outcomes,
        "coils": lambda: fight(unlike, python, foe_tactic="coil").outcomes,
        "rescue": lambda: fight(unlike, python, rulings=Rulings(swallow="rescue")).outcomes,
        "tune": lambda: (
            tune(Question(unlike, [tiger]), book.traits.values(), Fraction(1, 2)).party_wins
        ),
    }


def timed(name):
    work = cases()[name]
    start = time.process_time()
    return work(), time.process_time() - start


def main():
    names = list(cases()) * 3
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.map(timed, names, chunksize=1)
    answers, best = {}, {}
    for name, (answer, seconds) in zip(names, results, strict=True):
        answers[name], best[name] = answer, min(seconds, best.get(name, seconds))
    assert answers["icepool"] == answers["tuned"] == answers["duel"], "the programs disagree"

    def compare(first, second, **target):
        detail = f"{best[first]:.3g} s, {best[second]:.3g} s"
        report(f"{first} / {second}", best[first] / best[second], detail=detail, **target)

    compare("icepool", "duel", least=100)
    print(f"tuned / duel: {best['tuned'] / best['duel']:.3g} (no target) {best['tuned']:.2f} s")
    compare("four", "icepool", most=0.2)
    compare("forty", "four", most=15)
    for name in "three wolves", "coils", "rescue":
        compare(name, "icepool", most=1 / 3)
    compare("tune", "icepool", most=3)
    (ours, _), (theirs, _) = best_runs(
        [*JORUNE, "odds", "check", "3"], [sys.executable, "-c", "import jsonschema"], repeat=10
    )
    report("odds check / import jsonschema", ours / theirs, most=3, detail=f"{ours * 1e3:.0f} ms")
    finish()


if __name__ == "__main__":
    main()
