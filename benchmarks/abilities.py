"""Each example against icepool's duel, and plain fights against an earlier copy of the engine.

Give the folder of that copy, as in `python -m benchmarks.abilities ../before`.
"""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks import peer
from benchmarks.common import finish, report
from benchmarks.odds import unlike_party
from jorune import Refusal, fight, load_book
from jorune.engine.creature import HitDice
from jorune.files import SHIPPED

PLAIN_FIGHTS = """
import json, time
from benchmarks.odds import cases
times = {}
for name, work in cases().items():
    if name not in ("icepool", "tuned", "tune"):
        start = time.process_time()
        work()
        times[name] = time.process_time() - start
print(json.dumps(times))
"""


def seconds(work, *given, **keys):
    start = time.process_time()
    try:
        work(*given, **keys)
    except Refusal:
        return float("inf")
    return time.process_time() - start


def the_examples():
    book, duel = load_book(SHIPPED), seconds(peer.hero_against_tiger, tuned=False)
    beast = replace(book.creatures["sabre-tooth-tiger"], hd=HitDice(5))
    times = {
        id: seconds(fight, unlike_party(book), beast.with_traits([one]))
        for id, one in (book.traits | book.examples).items()
        if one.example and one.effects
    }
    slowest, refused = max(times, key=times.get), [x for x in times if times[x] == float("inf")]
    detail = f"{len(times)} examples, {duel:.2f} s; {slowest} takes {times[slowest]:.2f} s"
    report("the median example / icepool", median(times.values()) / duel, most=1, detail=detail)
    print("refused:", ", ".join(refused) or "none")


def plain_fights(before):
    def timed(folder):
        env = os.environ | {"PYTHONPATH": str(folder / "src")}
        command = [sys.executable, "-c", PLAIN_FIGHTS]
        return json.loads(subprocess.check_output(command, cwd=folder, env=env))

    runs = [(timed(before), timed(SHIPPED)) for _ in range(9)]
    for name in runs[0][0]:
        old, new = (min(run[side][name] for run in runs) for side in (0, 1))
        report(f"{name}, now / before", new / old, most=1.1, detail=f"{new:.3g} s, {old:.3g} s")


if __name__ == "__main__":
    the_examples()
    for folder in sys.argv[1:]:
        plain_fights(Path(folder).resolve())
    finish()
