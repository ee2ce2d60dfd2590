"""An exact solver for a chain of chance steps that wears down one target.

The caller's states say nothing of the target. Each state holds a list instead, of its weight
at each amount of damage that the target has taken. Those weights ignore the target's endurance,
which multiplies in only where a walk ends, so a rolled endurance costs no more than a fixed one.
Weights are integers over one common scale, which grows whenever a division would not come out.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from operator import add, mul
from typing import Generic, NamedTuple, TypeVar

from jorune.dice.distribution import Distribution, constant
from jorune.dice.loops import components, passes

State = TypeVar("State", bound=Hashable)
Weights = list[int]

# The scale grows by this power of what it lacks, so that it seldom has to grow.
HEADROOM = 6


class Fork(NamedTuple, Generic[State]):
    """Go to one of `branches`, by weight. Passing a `turn` counts towards the mean turns."""

    branches: Sequence[tuple[int, State]]
    turn: bool = False


class Hit(NamedTuple, Generic[State]):
    """Deal `roll`, at least 1, to the target. No Hit may follow `falls`."""

    roll: Distribution
    stands: State
    falls: State


class End(NamedTuple):
    """The walk is over; `label` names how."""

    label: Hashable


Step = Fork[State] | Hit[State] | End


@dataclass(frozen=True)
class Solution:
    """`ends` has the chance of each label; `trapped` that of each loop with no way out."""

    ends: dict[Hashable, Fraction]
    trapped: dict[Hashable, Fraction]
    mean_turns: Fraction | None


def solve(
    start: State, step: Callable[[State], Step[State]], endurance: Distribution | None = None
) -> Solution:
    """Follow every walk from `start`. The target falls when its damage reaches `endurance`."""
    return _Solver(start, step, endurance or constant(1)).run()


def end_turns(
    start: State, step: Callable[[State], Step[State]], endurance: Distribution, turns: int
) -> list[Fraction]:
    """The chance that the walk has ended by each turn from 0 to `turns`."""
    known: dict[State, Step[State]] = {}

    def timed(moment: tuple[int, State]) -> Step[tuple[int, State]]:
        turn, state = moment
        then = known.get(state) or known.setdefault(state, step(state))
        if isinstance(then, End):
            return End(turn)
        if isinstance(then, Hit):
            return Hit(then.roll, (turn, then.stands), (turn, then.falls))
        if turn + then.turn > turns:
            return End(None)
        return Fork([(weight, (turn + then.turn, after)) for weight, after in then.branches])

    ends = solve((0, start), timed, endurance).ends
    running = [ends.get(0, Fraction(0))]
    for turn in range(1, turns + 1):
        running.append(running[-1] + ends.get(turn, 0))
    return running


class _Solver(Generic[State]):
    def __init__(
        self, start: State, step: Callable[[State], Step[State]], endurance: Distribution
    ) -> None:
        self.states = [start]
        self.steps: list[Step[int]] = []
        self.successors: list[list[int]] = []
        self._explore(step)
        self.exceeds = endurance.exceeds
        self.scale = 1
        # Weights not yet passed on, with the scale at which they were written.
        self.waiting: dict[int, tuple[int, Weights]] = {0: (1, [1])}
        self.turns = len(self.states)  # a spare node, which gathers the weight of every turn
        self.felling: dict[Distribution, Weights] = {}

    def _explore(self, step: Callable[[State], Step[State]]) -> None:
        numbers = {self.states[0]: 0}

        def number(state: State) -> int:
            found = numbers.setdefault(state, len(numbers))
            if found == len(self.states):
                self.states.append(state)
            return found

        for state in self.states:
            then = step(state)
            if isinstance(then, Fork):
                merged: dict[int, int] = defaultdict(int)
                for weight, after in then.branches:
                    if weight:
                        merged[number(after)] += weight
                common = gcd(*merged.values())
                self.steps.append(Fork([(w // common, n) for n, w in merged.items()], then.turn))
                self.successors.append(list(merged))
            elif isinstance(then, Hit):
                self.successors.append([number(then.stands), number(then.falls)])
                self.steps.append(Hit(then.roll, *self.successors[-1]))
            else:
                self.steps.append(then)
                self.successors.append([])

    def run(self) -> Solution:
        ends: dict[Hashable, Fraction] = defaultdict(Fraction)
        trapped: dict[Hashable, Fraction] = {}
        for nodes in components(self.successors):
            first, then = nodes[0], self.steps[nodes[0]]
            if not any(node in self.waiting for node in nodes):
                continue
            if isinstance(then, End):
                ends[then.label] += self._chance(first)
            elif len(nodes) == 1 and first not in self.successors[first]:
                self._pass_on(first, ())
            elif self._go_round(nodes):
                for node in nodes:
                    self._pass_on(node, nodes)
            elif stuck := sum(map(self._chance, nodes), Fraction(0)):
                trapped[self.states[first]] = stuck
        mean = None if trapped else self._chance(self.turns)
        return Solution({label: p for label, p in ends.items() if p}, trapped, mean)

    def _take(self, node: int) -> Weights:
        scale, weights = self.waiting.pop(node, (self.scale, []))
        if scale is self.scale:
            return weights
        ratio = self.scale // scale
        return [weight * ratio for weight in weights]

    def _give(self, node: int, weights: Weights, times: int = 1) -> None:
        held = self._take(node)
        if not held:
            held = weights if times == 1 else [times * w for w in weights]
        else:
            both = [h + times * w for h, w in zip(held, weights, strict=False)]
            if len(held) != len(weights):
                both += held[len(both) :] or [times * w for w in weights[len(both) :]]
            held = both
        self.waiting[node] = self.scale, held

    def _chance(self, node: int) -> Fraction:
        weight = sum(map(mul, self._take(node), self.exceeds))
        return Fraction(weight, self.scale * self.exceeds[0])

    def _divide(self, weights: Weights, by: int) -> Weights:
        """Divide exactly, growing the scale first if need be."""
        if by == 1:
            return weights
        shares = [weight // by for weight in weights]
        if sum(shares) * by == sum(weights):
            return shares
        growth = (by // gcd(by, *(weight % by for weight in weights))) ** HEADROOM
        self.scale *= growth
        return [weight * growth // by for weight in weights]

    def _pass_on(self, node: int, settled: Sequence[int]) -> None:
        """Send a node's weights to its successors, but for those of its own `settled` loop."""
        then, weights = self.steps[node], self._take(node)
        if not any(weights):
            return
        if isinstance(then, Fork):
            if then.turn:
                self._give(self.turns, weights)
            shares = self._divide(weights, sum(weight for weight, _ in then.branches))
            for weight, after in then.branches:
                if after not in settled:
                    self._give(after, shares, weight)
        elif isinstance(then, Hit):
            shares = self._divide(weights, then.roll.total)
            if then.stands not in settled:
                self._give(then.stands, self._worn(shares, then.roll))
            # A fallen target's endurance is already counted, so it is filed as undamaged.
            if fallen := sum(map(mul, shares, self._felling(then.roll))):
                self._give(then.falls, self._divide([fallen], self.exceeds[0]))

    def _worn(self, shares: Weights, roll: Distribution) -> Weights:
        limit = min(len(self.exceeds), len(shares) + roll.highest)
        worn = [0] * limit
        for damage, weight in roll.weights:
            if damage >= limit:
                break
            span = slice(damage, damage + len(shares))
            if weight == 1:
                worn[span] = map(add, worn[span], shares)
            else:
                worn[span] = [w + weight * s for w, s in zip(worn[span], shares, strict=False)]
        return worn

    def _felling(self, roll: Distribution) -> Weights:
        """By damage taken so far, the weight of the endurances and rolls that end the target."""
        if roll not in self.felling:
            left = (*self.exceeds, *[0] * roll.highest)
            self.felling[roll] = [
                sum(weight * (left[taken] - left[taken + d]) for d, weight in roll.weights)
                for taken in range(len(self.exceeds))
            ]
        return self.felling[roll]

    def _go_round(self, nodes: list[int]) -> bool:
        """Replace the weights that enter a loop with those of all passes, if it can be left."""
        place = {node: index for index, node in enumerate(nodes)}
        steps = [self.steps[node] for node in nodes]
        closed = passes(
            tuple(
                (
                    sum(weight for weight, _ in then.branches),
                    tuple((place[n], weight) for weight, n in then.branches if n in place),
                )
                if isinstance(then, Fork)
                else (1, ())
                for then in steps
            )
        )
        if closed is None:
            return False
        denominator, rows = closed
        hits = [
            (index, then.roll, place[then.stands])
            for index, then in enumerate(steps)
            if isinstance(then, Hit) and then.stands in place
        ]
        spare = lcm(*(roll.total for _, roll, _ in hits))
        table = [self._take(node) for node in nodes]
        length = len(self.exceeds) if hits else max(map(len, table))
        table = [weights + [0] * (length - len(weights)) for weights in table]
        for taken in range(length):
            column = [0] * len(nodes)
            for weights, row in zip(table, rows, strict=True):
                if entering := weights[taken]:
                    for index, times in row:
                        column[index] += entering * times
            scale = self.scale
            column = self._divide(column, denominator * spare)
            if scale is not self.scale:
                growth = self.scale // scale
                table = [[weight * growth for weight in weights] for weights in table]
            for weights, share in zip(table, column, strict=True):
                weights[taken] = share * spare
            for index, roll, stands in hits:
                share = column[index] * (spare // roll.total)
                for damage, weight in roll.weights:
                    if taken + damage < length:
                        table[stands][taken + damage] += share * weight
        self.waiting.update((node, (self.scale, table[place[node]])) for node in nodes)
        return True
