"""Finding the loops of a chain, and summing every way round them in closed form."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm

# Each node's total weight, and its weights to the nodes of the same loop.
Rows = tuple[tuple[int, tuple[tuple[int, int], ...]], ...]
Passes = tuple[int, list[list[tuple[int, int]]]]


def components(successors: Sequence[Sequence[int]]) -> list[list[int]]:
    """The strongly connected components reached from node 0, sources first (Tarjan)."""
    closed = len(successors) + 1
    low = [0] * len(successors)
    low[0] = 1
    stack, walk, found = [0], [(0, 1, iter(successors[0]))], []
    while walk:
        node, depth, rest = walk[-1]
        for after in rest:
            if not low[after]:
                stack.append(after)
                low[after] = len(stack)
                walk.append((after, len(stack), iter(successors[after])))
                break
            if low[after] < low[node]:
                low[node] = low[after]
        else:
            walk.pop()
            if low[node] == depth:
                found.append(stack[depth - 1 :])
                del stack[depth - 1 :]
                for member in found[-1]:
                    low[member] = closed
            elif low[node] < low[walk[-1][0]]:
                low[walk[-1][0]] = low[node]
    return found[::-1]


@lru_cache(maxsize=1024)
def passes(rows: Rows) -> Passes | None:
    """How often a walk that enters at one node passes each: the inverse of I − P.

    The result is a denominator and sparse rows of numerators, or None if no walk ever leaves.
    """
    size = len(rows)
    table: list[dict[int, Fraction]] = []
    for node, (total, weights) in enumerate(rows):
        row = {node: Fraction(1), size + node: Fraction(1)}
        for after, weight in weights:
            row[after] = row.get(after, 0) - Fraction(weight, total)
        table.append(row)
    for node in range(size):
        pivot = table[node].pop(node)
        if not pivot:
            return None
        table[node] = {column: entry / pivot for column, entry in table[node].items()}
        for row in table:
            if factor := row.pop(node, 0):
                for column, entry in table[node].items():
                    row[column] = row.get(column, 0) - factor * entry
    scale = lcm(*(entry.denominator for row in table for entry in row.values()))
    return scale, [[(c - size, int(entry * scale)) for c, entry in row.items()] for row in table]
