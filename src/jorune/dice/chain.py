"""An exact solver for a chain of chance steps.

A chain is mapped first, which is quick and tells how much arithmetic solving it will take.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, count
from math import inf, log2

from jorune.dice.flow import TURNS, Flow
from jorune.dice.graph import UNREACHED, Graph, Split
from jorune.dice.loops import components, untangle
from jorune.dice.steps import End, Hit, State, Step, Trapped
from jorune.dice.work import Budget, passing_work

# Most of a longer total cancels: it is the chance of having stood so far, or a loop's.
MOST_BITS_A_SPLIT = 11
# In states times points. A smaller chain is solved sooner than a close forecast is made.
SMALL_CHAIN = 10**6


@contextmanager
def uncollected() -> Iterator[None]:
    """A chain is millions of small objects that all stay alive; sifting them is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@dataclass(frozen=True)
class Solution:
    """`ends` has the chance of each label. There is no mean if a walk may be trapped."""

    ends: dict[Hashable, Fraction]
    mean_turns: Fraction | None


class Chain:
    """`work` is a forecast for `solve`. Each method also counts what it really does."""

    def __init__(
        self, start: State, step: Callable[[State], Step], budget: Budget | None = None
    ) -> None:
        budget = budget or Budget(inf)
        with uncollected():
            self.graph = Graph(start, step, budget)
            # Turn by turn, a walk must go round the loops as they were given.
            self._as_given = list(self.graph.nodes), list(self.graph.successors)
            self._groups = untangle(self.graph, budget)
        self.work = self._forecast()

    def _forecast(self) -> float:
        """Weights grow with the longest walk to a state, and each branch carries them all."""
        graph = self.graph
        if len(graph.nodes) * max(graph.most) < SMALL_CHAIN:
            return len(graph.nodes) * passing_work(4, max(graph.most) // 2, 200)
        bits, work = [0.0] * len(graph.nodes), 0.0
        for number in chain.from_iterable(self._groups):
            node, branches, grown = graph.nodes[number], 1, bits[number]
            if isinstance(node, Split):
                branches = len(node.branches)
                grown += min(log2(node.total), MOST_BITS_A_SPLIT)
            elif isinstance(node, Hit):
                branches = len(node.roll.weights)
                grown += log2(node.roll.total)
            work += passing_work(branches, graph.most[number], grown)
            for after in graph.successors[number]:
                if grown > bits[after]:
                    bits[after] = grown
        return work

    def _ends(self) -> list[tuple[int, Hashable]]:
        return [
            (number, node.label)
            for number, node in enumerate(self.graph.nodes)
            if isinstance(node, End) and node is not UNREACHED
        ]

    @uncollected()
    def _run(self, budget: Budget, every_size: bool) -> Flow:
        budget.require(self.work)
        flow = Flow(self.graph.nodes, budget, every_size)
        for group in self._groups:
            if len(group) == 1:
                flow.pass_on(group[0])
            elif isinstance(self.graph.nodes[group[-1]], Hit):
                flow.go_round(group)
            else:
                flow.go_through(group)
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
        """The weights of some ends for each size of pool from 1 up, after their denominator.

        The chain must fill one pool, with `size` points, which it never mends or reads, and
        the ends must be ones that follow its fall.
        """
        flow = self._run(budget, every_size=True)
        ends = [flow.take(number) for number, label in self._ends() if wanted(label)]
        denominator, weights = flow.sum_of([(over, 1, weights) for over, weights in ends])
        return denominator, [0] * (size - len(weights)) + weights[::-1]

    def ended_by_turn(self, budget: Budget, wanted: int = 0) -> Iterator[Fraction]:
        """The chance that the walk has ended after no turn, after one, and so on until it must.

        If it goes round loops, no turn is much cheaper than the last, so `wanted` turns that
        would be over budget are refused early.
        """
        nodes, successors = self._as_given
        turns = [n for n, node in enumerate(nodes) if isinstance(node, Split) and node.turns]
        ends = [n for n, node in enumerate(nodes) if isinstance(node, End)]
        stops = set(turns)
        within_a_turn = components(
            [0, *(after for number in turns for after in successors[number])],
            [() if number in stops else onward for number, onward in enumerate(successors)],
        )
        order = [number for (number,) in within_a_turn if number not in stops]
        flow, ended = Flow(nodes, budget), Fraction(0)
        has_loops = any(len(group) > 1 for group in self._groups)
        for turn in count():
            before = budget.left
            if turn:
                budget.spend(100 * len(nodes))
                flow.pass_on_together(turns)
            for number in order:
                flow.pass_on(number)
            ended += sum(flow.chance(number) for number in ends if number in flow.parcels)
            yield ended
            flow.parcels.pop(TURNS, None)
            if not flow.parcels:
                return
            if has_loops and budget.left < inf:
                budget.require((before - budget.left) * (wanted - turn) / 2)
