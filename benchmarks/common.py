"""Timing, reporting, and books of any size to measure."""

import compileall
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from jorune import load_book
from jorune.files import PACKAGE, SHIPPED
from jorune.load.creatures import as_values
from jorune.rewrite import spelling

JORUNE = [sys.executable, "-m", "jorune"]
missed = []
# An installed package is compiled, and so are the peers.
compileall.compile_dir(PACKAGE, quiet=2)


def run(command):
    """A command's seconds, and the most megabytes that any one of its processes held."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command[:6]}")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def best_runs(*commands, repeat=5):
    """The commands take turns, so that a busy spell slows them all alike."""
    rounds = [[run(command) for command in commands] for _ in range(repeat)]
    return [min(results) for results in zip(*rounds, strict=True)]


def report(what, figure, least=0.0, most=float("inf"), detail=""):
    met = least <= figure <= most
    target = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{what}: {figure:.3g} ({target}: {'met' if met else 'MISSED'}) {detail}", flush=True)
    if not met:
        missed.append(what)


def finish():
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


def copy_of_a_book(repository, folder):
    """A repository's own book, without its templates."""
    for name in "creatures", "art", "chapters", "traits/homebrew":
        shutil.copytree(repository / name, folder / name)
    shutil.copy(repository / "book.yaml", folder)
    return folder


def make_book(folder, count, pictures=True):
    """The shipped creatures over and over, each with its own name, text, stats and picture."""
    folder, rng = Path(folder), random.Random(count)
    models = [one for one in load_book(SHIPPED).creatures.values() if not one.parent]
    shutil.copytree(SHIPPED / "traits" / "homebrew", folder / "traits")
    for name in ("creatures", "art"):
        (folder / name).mkdir()
    (folder / "book.yaml").write_text("title: Benchmark\n")
    for number in range(count):
        values = as_values(models[number % len(models)])
        values |= {"name": f"{values['name']} {number}", "agl": rng.randint(-2, 2)}
        for key in ("appearance", "description", "habit"):
            values[key] += f" ({number})"
        values["str"] += rng.randint(-1, 1)
        drawing = (SHIPPED / values.pop("image")).read_text()
        if pictures:
            values["image"] = f"art/{number}.svg"
            (folder / values["image"]).write_text(f"{drawing}<!-- {number} -->")
        (folder / "creatures" / f"c{number}.yaml").write_text(spelling.dump(values), "utf-8")
    return folder
