"""Passing exact weights from state to state.

A state's weights are integers over one denominator, listed by the points left in the pool from 1
up. They wait as parcels until everything that leads to the state has been passed on.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, chain, zip_longest
from math import gcd, lcm
from operator import mul, sub
from typing import Any, cast

from jorune.engine.dice.distribution import Distribution
from jorune.engine.dice.graph import Node, Split
from jorune.engine.dice.steps import End, Fill, Hit, Mend, Sort
from jorune.engine.dice.work import (
    Budget,
    multiplying_work,
    passing_work,
    reducing_work,
    round_work,
)

Weights = list[int]
# A denominator, a multiplier and the weights that it multiplies.
Parcel = tuple[int, int, Weights]

# A spare state, which gathers the weight of every turn.
TURNS = -1
# A state that many lead to adds its parcels up as they come, to save memory.
MOST_PARCELS = 64


def _gathered(parcels: list[Parcel]) -> tuple[int, Weights]:
    if len(parcels) == 1:
        denominator, times, weights = parcels[0]
        return denominator, weights if times == 1 else [times * weight for weight in weights]
    if len(parcels) == 2:
        (a, a_times, first), (b, b_times, second) = parcels
        common = lcm(a, b)
        a_times, b_times = common // a * a_times, common // b * b_times
        pairs = zip_longest(first, second, fillvalue=0)
        return common, [a_times * one + b_times * other for one, other in pairs]
    denominators, multipliers, lists = zip(*parcels, strict=True)
    common = lcm(*set(denominators))
    factors = [common // over * n for over, n in zip(denominators, multipliers, strict=True)]
    return common, [sum(map(mul, factors, column)) for column in zip_longest(*lists, fillvalue=0)]


def _divided(denominator: int, weights: Weights, by: int) -> tuple[int, Weights]:
    if (common := gcd(by, *weights)) > 1:
        weights = [weight // common for weight in weights]
    return denominator * (by // common), weights


def _lowest_terms(denominator: int, weights: Weights) -> tuple[int, Weights]:
    common = gcd(denominator, *weights)
    return denominator // common, [weight // common for weight in weights]


def _worn(weights: Weights, roll: Distribution) -> Weights:
    listed = roll.listed
    starts, width = range(roll.lowest, len(weights)), len(listed)
    if roll.total == len(roll.weights) == width:  # a plain die
        return [sum(weights[start : start + width]) for start in starts]
    return [sum(map(mul, listed, weights[start : start + width])) for start in starts]


def _fallen_by_size(weights: Weights, worn: Weights, roll: Distribution) -> Weights:
    lost = [roll.total * weight for weight in weights]
    lost[: len(worn)] = map(sub, lost, worn)
    return list(accumulate(reversed(lost)))[::-1]


class Flow:
    """The weights that wait at each state while a chain is being solved.

    With `every_size`, one pool of a fixed size stands for every smaller pool as well. What falls is
    then listed by how much smaller the pool would have to be to fall at that Hit.
    """

    def __init__(self, nodes: Sequence[Node], budget: Budget, every_size: bool = False) -> None:
        self.nodes, self.budget, self.every_size = nodes, budget, every_size
        self.parcels: dict[int, list[Parcel]] = defaultdict(list, {0: [(1, 1, [1])]})
        self._sums: dict[int, list[Parcel]] = defaultdict(list)

    def take(self, number: int) -> tuple[int, Weights]:
        """Remove all that waits at a state, and return it as a denominator and weights."""
        if number in self._sums:
            return self.sum_of([*self._sums.pop(number), *self.parcels.pop(number)])
        return _gathered(self.parcels.pop(number)) if number in self.parcels else (1, [])

    def sum_of(self, parcels: list[Parcel]) -> tuple[int, Weights]:
        """Add parcels up by halves, as denominators from far parts of a chain may share little."""
        if len(parcels) < 2:
            return _gathered(parcels) if parcels else (1, [])
        half = len(parcels) // 2
        (a, first), (b, second) = self.sum_of(parcels[:half]), self.sum_of(parcels[half:])
        self.budget.spend(multiplying_work(2, max(a, b).bit_length()))
        return _gathered([(a, 1, first), (b, 1, second)])

    def chance(self, number: int) -> Fraction:
        denominator, weights = self.take(number)
        self.budget.spend(reducing_work(denominator.bit_length()))
        return Fraction(sum(weights), denominator)

    def _give(self, number: Any, denominator: int, weights: Weights, times: int = 1) -> None:
        (parcels := self.parcels[number]).append((denominator, times, weights))
        if len(parcels) > MOST_PARCELS:
            self._add_up(number)

    def _add_up(self, number: int) -> None:
        denominator, weights = _gathered(self.parcels[number])
        self._sums[number].append((denominator, 1, weights))
        self.parcels[number].clear()

    def pass_on(self, numbers: Iterable[int]) -> None:
        """Send on all that waits at each of these states, one state after another."""
        nodes, waiting = self.nodes, self.parcels
        for number in numbers:
            if number not in waiting or isinstance(node := nodes[number], End):
                continue
            if number in self._sums:
                denominator, weights = self.take(number)
                self._send(node, denominator, 1, weights)
            elif len(parcels := waiting.pop(number)) == 1:
                self._send(node, *parcels[0])
            else:
                denominator, weights = _gathered(parcels)
                self._send(node, denominator, 1, weights)

    def pass_on_together(self, numbers: Sequence[int]) -> None:
        """Send on from all these states at once.

        What one of them sends to another waits there for the next call.
        """
        taken = [(number, self.take(number)) for number in numbers if number in self.parcels]
        for number, (denominator, weights) in taken:
            self._send(self.nodes[number], denominator, 1, weights)

    def _send(
        self, node: Node, denominator: int, times: int, weights: Weights, loop: Container[Any] = ()
    ) -> None:
        """Share weights among a node's successors. Those in `loop` have had theirs already."""
        branches = 1
        if isinstance(node, Hit):
            roll, stands, falls = node
            branches = len(roll.weights)
            denominator *= roll.total
            worn = _worn(weights, roll) if len(weights) > roll.lowest else []
            if any(worn) and stands not in loop:
                self._give(stands, denominator, worn, times)
            if self.every_size:
                self._give(falls, denominator, _fallen_by_size(weights, worn, roll), times)
            elif fallen := sum(map(mul, weights, roll.exceeds)):
                self._give(falls, denominator, [fallen], times)
        elif isinstance(node, Split):
            branches, total = len(node.branches), node.total
            if (common := gcd(total, times)) > 1:
                total, times = total // common, times // common
            denominator, weights = _divided(denominator, weights, total)
            waiting = self.parcels
            for after, share in node.branches.items():
                if after not in loop:
                    (parcels := waiting[after]).append((denominator, times * share, weights))
                    if len(parcels) > MOST_PARCELS:
                        self._add_up(after)
            if node.turns:
                self._give(TURNS, denominator, [sum(weights)], times * node.turns)
        elif isinstance(node, Fill):
            points = [0] * (node.points.lowest - 1) + node.points.listed
            self._give(node.then, denominator * node.points.total, points, times * sum(weights))
        elif isinstance(node, Mend):
            mended = [0] * node.amount + weights
            if len(mended) > node.full:
                mended[node.full - 1 :] = [sum(mended[node.full - 1 :])]
            self._give(node.then, denominator, mended, times)
        elif isinstance(node, Sort):
            below = 0
            for limit, band in node.bands:
                if any(weights[below:limit]):
                    self._give(band, denominator, [0] * below + weights[below:limit], times)
                below = limit
        self.budget.spend(passing_work(branches, len(weights), denominator.bit_length()))

    def _entering(self, loop: list[int]) -> tuple[int, int, dict[int, Weights]]:
        """Take what waits at a loop's states, over one denominator and at one length."""
        entering = {number: self.take(number) for number in loop if number in self.parcels}
        common = lcm(*(denominator for denominator, _ in entering.values()))
        length = max((len(weights) for _, weights in entering.values()), default=0)
        table = {
            number: [weight * (common // denominator) for weight in weights]
            + [0] * (length - len(weights))
            for number, (denominator, weights) in entering.items()
        }
        return common, length, table

    def go_through(self, loop: list[int]) -> None:
        """Pass weights through a straightened loop.

        Its long totals cancel only if all its weights are kept together.
        """
        common, length, table = self._entering(loop)
        for number in loop:
            if number not in table or not isinstance(node := self.nodes[number], Split):
                continue
            growth, shares = _divided(1, table.pop(number), node.total)
            table = {after: [weight * growth for weight in row] for after, row in table.items()}
            for after, times in [*node.branches.items(), (TURNS, node.turns)]:
                row = table.get(after) or [0] * length
                table[after] = [w + times * share for w, share in zip(row, shares, strict=True)]
            common *= growth
            if (excess := gcd(common, *chain.from_iterable(table.values()))) > 1:
                common //= excess
                table = {after: [w // excess for w in row] for after, row in table.items()}
            sizes = common.bit_length(), node.total.bit_length()
            self.budget.spend(multiplying_work(4 * len(table) * length, *sizes))
        for number, weights in table.items():
            self._give(number, common, weights)

    def go_round(self, loop: list[int]) -> None:
        """Pass weights round a loop of Hits, settling each number of points from the most down."""
        common, length, entering = self._entering(loop)
        table = {number: entering.get(number) or [0] * length for number in loop}
        moves = [(table[number], *self._moves(number, table)) for number in loop]
        spare = 1
        for left in reversed(range(length)):
            for weights, total, onward in moves:
                share, remainder = divmod(weights[left], total)
                if remainder:
                    # Growing by more each time keeps it rare; the excess is cancelled below.
                    growth, spare = total**spare, spare + 1
                    common *= growth
                    for row in table.values():
                        row[:] = [weight * growth for weight in row]
                    share = weights[left] // total
                    sizes = common.bit_length(), growth.bit_length()
                    self.budget.spend(multiplying_work(len(loop) * length, *sizes))
                for row, damage, times in onward:
                    if damage <= left:
                        row[left - damage] += share * times
        branches = sum(len(onward) for _, _, onward in moves)
        self.budget.spend(round_work(len(loop), branches, length, common.bit_length()))
        for number, weights in table.items():
            if any(weights):
                denominator, weights = _lowest_terms(common, weights)
                self._send(self.nodes[number], denominator, 1, weights, table)

    def _moves(
        self, number: int, table: dict[int, Weights]
    ) -> tuple[int, list[tuple[Weights, int, int]]]:
        """Return a state's total, and its moves within the loop: target, damage and weight."""
        node = self.nodes[number]
        if isinstance(node, Hit):
            stands = table[cast(int, node.stands)]
            return node.roll.total, [(stands, damage, times) for damage, times in node.roll.weights]
        assert isinstance(node, Split)
        inside = [(after, times) for after, times in node.branches.items() if after in table]
        return node.total, [(table[after], 0, times) for after, times in inside]
