"""Following a walk turn by turn, round its loops as they were given."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import count

from jorune.engine.dice.flow import TURNS, Flow
from jorune.engine.dice.forecast import branches_and_bits
from jorune.engine.dice.graph import UNREACHED, Node, Split, onward
from jorune.engine.dice.loops import components
from jorune.engine.dice.steps import End
from jorune.engine.dice.work import BRANCH_WORK, Budget, passing_work, reducing_work

# The work of seeing whether anything waits at a state.
LOOKING_WORK = 50


class Turns:
    """A chain arranged to be followed one turn at a time."""

    def __init__(self, nodes: Sequence[Node], successors: Sequence[Collection[int]]) -> None:
        self.nodes, self.successors = nodes, successors
        self.starts = [n for n, node in enumerate(nodes) if isinstance(node, Split) and node.turns]
        self.ends = [n for n, x in enumerate(nodes) if isinstance(x, End) and x is not UNREACHED]
        starts = set(self.starts)
        firsts = [0, *(after for number in self.starts for after in successors[number])]
        cut = [() if number in starts else afters for number, afters in enumerate(successors)]
        within_a_turn = components(firsts, cut)
        self.order = [number for (number,) in within_a_turn if number not in starts]

    def ended(self, budget: Budget) -> Iterator[Fraction]:
        """Yield the chance that the walk has ended after 0 turns, 1, and so on until it must."""
        flow, ended = Flow(self.nodes, budget), Fraction(0)
        for turn in count():
            if turn:
                budget.spend(LOOKING_WORK * len(self.nodes))
                flow.pass_on_together(self.starts)
            flow.pass_on(self.order)
            parts = [flow.take(number) for number in self.ends if number in flow.parcels]
            denominator, weights = flow.sum_of([(over, 1, weights) for over, weights in parts])
            budget.spend(reducing_work(denominator.bit_length()))
            ended += Fraction(sum(weights), denominator)
            yield ended
            flow.parcels.pop(TURNS, None)
            if not flow.parcels:
                return

    def forecast(self, turns: int, looking: Budget) -> Iterator[float]:
        """Estimate each turn's work, from a walk that carries only the pool's length."""
        bits_a_turn = self._bits_a_turn() if turns else 0
        waiting, sends = {0: 1}, Counter[tuple[int, int]]()
        before: dict[int, int] = {}
        for turn in range(turns + 1):
            if not waiting:
                return
            if waiting != before:  # or else this turn is the last one over again
                before = dict(waiting) if turn else {}
                sends = self._rehearse(waiting, self.starts if turn else [])
                looking.spend(LOOKING_WORK * len(self.nodes) + 4 * BRANCH_WORK * sends.total())
            bits = turn * bits_a_turn
            passing = sum(times * passing_work(*send, bits) for send, times in sends.items())
            yield LOOKING_WORK * len(self.nodes) + passing + reducing_work(bits)

    def _rehearse(self, waiting: dict[int, int], starts: list[int]) -> Counter[tuple[int, int]]:
        """Move `waiting` on by a turn, and count the steps taken by their branches and length."""
        sends = Counter[tuple[int, int]]()

        def send(number: int, most: int) -> None:
            sends[branches_and_bits(self.nodes[number])[0], most] += 1
            for after, left in onward(self.nodes[number], most):
                if waiting.get(after, 0) < left:
                    waiting[after] = left

        for number, most in [(n, waiting.pop(n)) for n in starts if n in waiting]:
            send(number, most)
        for number in self.order:
            if number in waiting:
                send(number, waiting.pop(number))
        return sends

    def _bits_a_turn(self) -> float:
        bits, starts = [0.0] * len(self.nodes), set(self.starts)
        for number in self.starts + self.order:
            grown = branches_and_bits(self.nodes[number])[1]
            if number not in starts:
                grown += bits[number]
            for after in self.successors[number]:
                bits[after] = max(bits[after], grown)
        return max(bits)
