"""Loaded by each process of a server under test, so that no sum for a foe of 77 hit dice ends.

A sum that was merely long would end too soon on a fast machine.
"""

import threading

from jorune.engine.odds.fight import MappedFight

solve = MappedFight.solve


def solve_unless_endless(self, budget):
    if self.matchup.foes[0].hd.canonical == 77:
        threading.Event().wait()
    return solve(self, budget)


MappedFight.solve = solve_unless_endless
