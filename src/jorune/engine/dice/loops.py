"""Finding the loops of a chain, and rewriting them so that a walk only ever goes forward."""

from collections.abc import Callable, Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import chain
from math import gcd
from typing import NamedTuple, cast

from jorune.engine.dice.distribution import constant
from jorune.engine.dice.graph import Graph, Node, Split
from jorune.engine.dice.steps import End, Fill, Hit, Mend, Sort, Trapped
from jorune.engine.dice.work import BRANCH_WORK, STATE_WORK, Budget, multiplying_work

_CLOSED = 2**60

# Chances in their lowest terms, each as a numerator and a denominator.
Chances = tuple[tuple[int, int], ...]


class StateGroup(NamedTuple):
    """Some states, in the order in which they are solved.

    In a loop a Hit may lead back, but only with fewer points in the pool. Loops with the same
    `chances` of going round bring the same factors to a denominator.
    """

    states: list[int]
    chances: Chances = ()

    @property
    def is_loop(self) -> bool:
        return bool(self.chances)


def components(starts: Iterable[int], successors: Sequence[Iterable[int]]) -> list[list[int]]:
    """Return the strongly connected components reached from `starts`, sources first (Tarjan)."""
    low = [0] * len(successors)
    stack: list[int] = []
    found = []
    for start in starts:
        if low[start]:
            continue
        stack.append(start)
        low[start] = 1
        walk = [(start, 1, iter(successors[start]))]
        while walk:
            node, depth, rest = walk[-1]
            for after in rest:
                if not (reached := low[after]):
                    stack.append(after)
                    low[after] = len(stack)
                    walk.append((after, len(stack), iter(successors[after])))
                    break
                if reached < low[node]:
                    low[node] = reached
            else:
                walk.pop()
                if low[node] == depth:
                    found.append(stack[depth - 1 :])
                    del stack[depth - 1 :]
                    for member in found[-1]:
                        low[member] = _CLOSED
                elif low[node] < low[walk[-1][0]]:
                    low[walk[-1][0]] = low[node]
    return found[::-1]


def _before_any_loop(successors: Sequence[Iterable[int]]) -> tuple[list[int], list[int]]:
    """Return the states that no loop leads to, in order, and the other states that they lead to.

    Most chains have no loop, and this is several times quicker than looking for one.
    """
    entries = [0] * len(successors)
    for after in chain.from_iterable(successors):
        entries[after] += 1
    if entries[0]:
        return [], [0]
    left, order, ready = entries.copy(), [], [0]
    while ready:
        order.append(number := ready.pop())
        for after in successors[number]:
            left[after] -= 1
            if not left[after]:
                ready.append(after)
    return order, [number for number, count in enumerate(left) if 0 < count < entries[number]]


def untangle(graph: Graph, budget: Budget) -> list[StateGroup]:
    """Return the graph's states in groups, such that no step leads to an earlier group."""
    order, others = _before_any_loop(graph.successors)
    groups = [StateGroup(order)]
    for loop in components(others, graph.successors):
        if len(loop) > 1 and any(isinstance(graph.nodes[n], Mend | Sort) for n in loop):
            found = _spelled_out(graph, loop, budget)
        else:
            found = [_straightened(graph, loop, budget)]
        for group in found:
            if group.is_loop or groups[-1].is_loop:
                groups.append(group)
            else:
                groups[-1].states.extend(group.states)
    return groups


def _spelled_out(graph: Graph, loop: list[int], budget: Budget) -> list[StateGroup]:
    """Give a loop that mends or reads the pool a state for each number of points left."""
    budget.spend(sum(graph.most[n] for n in loop) * (2 * STATE_WORK + 6 * BRANCH_WORK))
    places = ((n, left) for n in loop for left in range(1, graph.most[n] + 1))
    cells = {(n, left): graph.add(graph.states[n], most=1) for n, left in places}
    exits: dict[tuple[int, int], int] = {}

    def cell(number: int, left: int) -> int:
        if (number, left) not in cells and (number, left) not in exits:
            exits[number, left] = graph.put(graph.add(None, 1), Fill(constant(left), number))
        return cells.get((number, left)) or exits[number, left]

    entries = []
    for (number, left), here in cells.items():
        graph.put(here, _with_points_left(graph.nodes[number], left, cell))
    for number in loop:
        lefts = range(1, graph.most[number] + 1)
        doors = [graph.put(graph.add(None, n), Fill(constant(1), cells[number, n])) for n in lefts]
        graph.put(number, Sort(tuple(zip(lefts, doors, strict=True))))
        entries += [number, *doors]
    # The cells were numbered one after another.
    inside = range(min(cells.values()), max(cells.values()) + 1)
    links = [[n - inside.start for n in graph.successors[here] if n in inside] for here in inside]
    inner_loops = [[inside[n] for n in inner] for inner in components(range(len(links)), links)]
    within = (_straightened(graph, inner, budget) for inner in inner_loops)
    return [StateGroup(entries), *within, StateGroup(list(exits.values()))]


def _with_points_left(node: Node, left: int, cell: Callable[[int, int], int]) -> Split:
    if isinstance(node, Split):
        branches = {cell(after, left): weight for after, weight in node.branches.items()}
        return Split(node.total, branches, node.turns)
    if isinstance(node, Mend):
        return Split(1, {cell(cast(int, node.then), min(node.full, left + node.amount)): 1})
    if isinstance(node, Sort):
        band = next(band for limit, band in node.bands if left <= limit)
        return Split(1, {cell(cast(int, band), left): 1})
    assert isinstance(node, Hit)  # no walk comes back from an End or from before a Fill
    survived = ((damage, weight) for damage, weight in node.roll.weights if damage < left)
    branches = {cell(cast(int, node.stands), left - damage): w for damage, w in survived}
    if falls := node.roll.total - sum(branches.values()):
        branches[cell(cast(int, node.falls), 1)] = falls
    return Split(node.roll.total, branches)


def _straightened(graph: Graph, loop: Sequence[int], budget: Budget) -> StateGroup:
    """Straighten a loop by Gaussian elimination: each Split is bypassed by those leading to it."""
    if len(loop) == 1 and loop[0] not in graph.successors[loop[0]]:
        return StateGroup([loop[0]])
    splits = {
        number: Split(node.total, dict(node.branches), node.turns)
        for number in loop
        if isinstance(node := graph.nodes[number], Split)
    }
    hits = [number for number in loop if number not in splits]
    chances = _chances_within(splits.values(), set(loop)) if len(loop) > 1 else ()
    sources: dict[int, set[int]] = {number: set() for number in splits}
    for number, split in splits.items():
        for after in split.branches.keys() & sources.keys():
            sources[after].add(number)

    def cost(number: int) -> int:
        return len(sources[number]) * len(splits[number].branches)

    # The cheapest goes first, which keeps the branches few.
    waiting, order = [(cost(number), number) for number in splits], []
    heapify(waiting)
    while waiting:
        listed_cost, number = heappop(waiting)
        if cost(number) > listed_cost:
            heappush(waiting, (cost(number), number))
            continue
        order.append(number)
        split, leading_here = splits[number], sources.pop(number) - {number}
        split.total -= split.branches.pop(number, 0)
        if not split.total:
            graph.put(number, End(Trapped(graph.states[number])))
            continue
        graph.put(number, split)
        for after in split.branches.keys() & sources.keys():
            sources[after] = (sources[after] - {number}) | leading_here
        for source in leading_here:
            _bypass(splits[source], number, split)
            entries, bits = len(splits[source].branches), splits[source].total.bit_length()
            budget.spend(STATE_WORK + 3 * multiplying_work(entries, bits))
    return StateGroup(order + hits, chances)


def _chances_within(splits: Iterable[Split], loop: set[int]) -> Chances:
    chances = []
    for split in splits:
        for after in split.branches.keys() & loop:
            common = gcd(split.branches[after], split.total)
            chances.append((split.branches[after] // common, split.total // common))
    return tuple(sorted(chances))


def _bypass(source: Split, number: int, split: Split) -> None:
    """Send what `source` sent to `split`, which has this number, straight on to its branches."""
    share = source.branches.pop(number)
    common = gcd(share, split.total)
    share, growth = share // common, split.total // common
    branches = {after: weight * growth for after, weight in source.branches.items()}
    for after, weight in split.branches.items():
        branches[after] = branches.get(after, 0) + share * weight
    total, turns = source.total * growth, source.turns * growth + share * split.turns
    common = gcd(total, turns, *branches.values())
    source.total, source.turns = total // common, turns // common
    source.branches = {after: weight // common for after, weight in branches.items()}
