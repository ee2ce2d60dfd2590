"""An exact solver for a chain of chance steps.

A chain is mapped first, which is quick and tells how much arithmetic solving it will take.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf

from jorune.engine.dice.flow import TURNS, Flow
from jorune.engine.dice.forecast import solving_work
from jorune.engine.dice.graph import UNREACHED, Graph
from jorune.engine.dice.loops import untangle
from jorune.engine.dice.steps import End, Hit, State, Step, Trapped
from jorune.engine.dice.turns import Turns
from jorune.engine.dice.work import Budget


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause the garbage collector.

    A chain is millions of small objects that all stay alive, so scanning them is wasted time.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@dataclass(frozen=True)
class Solution:
    """A solved chain: the chance of each end, by its label, and the mean number of turns.

    There is no mean if a walk may be trapped.
    """

    ends: dict[Hashable, Fraction]
    mean_turns: Fraction | None


class Chain:
    """A chain of chance steps, mapped from its start and ready to solve.

    `work` is a forecast for `solve`. Each method also counts the work that it really does.
    """

    def __init__(
        self, start: State, step: Callable[[State], Step], budget: Budget | None = None
    ) -> None:
        budget = budget or Budget(inf)
        with uncollected():
            self.graph = Graph(start, step, budget)
            # Turn by turn, a walk must go round the loops as they were given.
            self._as_given = list(self.graph.nodes), list(self.graph.successors)
            self._groups = untangle(self.graph, budget)
            self.work = solving_work(self.graph, self._groups)

    @cached_property
    def turns(self) -> Turns:
        with uncollected():
            return Turns(*self._as_given)

    def _ends(self) -> list[tuple[int, Hashable]]:
        nodes = enumerate(self.graph.nodes)
        return [(n, one.label) for n, one in nodes if isinstance(one, End) and one is not UNREACHED]

    @uncollected()
    def _run(self, budget: Budget, every_size: bool) -> Flow:
        budget.require(self.work - budget.grace)
        flow = Flow(self.graph.nodes, budget, every_size)
        for group in self._groups:
            states = group.states
            if not group.is_loop:
                flow.pass_on(states)
            elif isinstance(self.graph.nodes[states[-1]], Hit):
                flow.go_round(states)
            else:
                flow.go_through(states)
        return flow

    def solve(self, budget: Budget | None = None) -> Solution:
        flow = self._run(budget or Budget(inf), every_size=False)
        ends: dict[Hashable, Fraction] = defaultdict(Fraction)
        for number, label in self._ends():
            if chance := flow.chance(number):
                ends[label] += chance
        is_endless = any(isinstance(label, Trapped) for label in ends)
        return Solution(dict(ends), None if is_endless else flow.chance(TURNS))

    def by_pool_size(
        self, size: int, wanted: Callable[[Hashable], bool], budget: Budget
    ) -> tuple[int, list[int]]:
        """Return a denominator, and the `wanted` ends' weight for each size of pool from 1 up.

        The chain must fill one pool, with `size` points, which it never mends or reads, and the
        ends must be ones that follow its fall.
        """
        flow = self._run(budget, every_size=True)
        ends = [flow.take(number) for number, label in self._ends() if wanted(label)]
        denominator, weights = flow.sum_of([(over, 1, weights) for over, weights in ends])
        return denominator, [0] * (size - len(weights)) + weights[::-1]
