"""The engine against icepool, each timed once in a new process, and the start of a command."""

import multiprocessing
import sys
import time
from dataclasses import replace

from benchmarks import peer
from benchmarks.common import JORUNE, best_runs, finish, report
from jorune import fight, load_book
from jorune.files import SHIPPED
from jorune.model.creature import HitDice


def timed(case):
    book = load_book(SHIPPED)
    tiger, who = book.creatures["sabre-tooth-tiger"], book.characters
    work = {
        "icepool": lambda: peer.hero_against_tiger(tuned=False),
        "tuned": lambda: peer.hero_against_tiger(tuned=True),
        "duel": lambda: fight([who["champion"]], tiger).outcomes,
        "four": lambda: fight([who["veteran"]] * 4, tiger).outcomes,
        "forty": lambda: fight([who["veteran"]] * 4, replace(tiger, hd=HitDice(40))).outcomes,
    }[case]
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main():
    cases = ["icepool", "tuned", "duel", "four", "forty"]
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.map(timed, cases * 3, chunksize=1)
    assert results[0][0] == results[1][0] == results[2][0], "the programs disagree"
    icepool, tuned, duel, four, forty = (min(t for _, t in results[n::5]) for n in range(5))
    report("icepool / duel", icepool / duel, 100, detail=f"{icepool:.2f} s, {duel * 1e3:.1f} ms")
    print(f"tuned icepool / duel: {tuned / duel:.3g} (no target) {tuned:.2f} s")
    report("four veterans / icepool", four / icepool, most=0.2, detail=f"{four * 1e3:.0f} ms")
    report("40 HD / 4 HD", forty / four, most=15, detail=f"{forty * 1e3:.0f} ms")
    (ours, _), (theirs, _) = best_runs(
        [*JORUNE, "odds", "check", "3"], [sys.executable, "-c", "import jsonschema"], repeat=10
    )
    report("odds check / import jsonschema", ours / theirs, most=3, detail=f"{ours * 1e3:.0f} ms")
    finish()


if __name__ == "__main__":
    main()
