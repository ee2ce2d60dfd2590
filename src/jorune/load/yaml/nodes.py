"""What a reader found and where, before any of it has a meaning.

A scalar stays text until its key says what it is, so `name: No` and `hd: 1-1` are never guessed at.
"""

from dataclasses import dataclass, field

from jorune.diagnostics import Place
from jorune.load.source import Source


@dataclass(eq=False, slots=True)
class Node:
    """A piece of a file. `start` and `end` are each a line and a column, counted from 0.

    An alias stands where it was typed, and has the contents of the node that it is `alias_of`.
    """

    source: Source
    start: tuple[int, int]
    end: tuple[int, int]
    alias_of: "Node | None" = field(default=None, kw_only=True)

    @property
    def place(self) -> Place:
        line, column = self.start
        end = self.end[1] if self.end[0] == line else len(self.source.place(line).excerpt)
        return self.source.place(line, column, end - column)


@dataclass(eq=False, slots=True)
class Scalar(Node):
    """A single value, as text.

    `bare` marks YAML without quotes, where `null` means nothing and `#` starts a comment. `exact`
    marks text that is tagged `!!str`, in which no dash, comma or quote is one of our spellings.
    """

    text: str
    bare: bool = False
    exact: bool = False


@dataclass(eq=False, slots=True)
class Items(Node):
    """A list. It is `inline` if it was written between brackets."""

    items: list[Node] = field(default_factory=list)
    inline: bool = False


@dataclass(eq=False, slots=True)
class Pairs(Node):
    """A mapping. `merged` holds the pairs that came by `<<`, which its own pairs override.

    `typed` is its own pairs with any `<<` among them, as they stand in a YAML file.
    """

    pairs: list[tuple[Node, Node]] = field(default_factory=list)
    merged: list[tuple[Node, Node]] = field(default_factory=list)
    inline: bool = False
    typed: list[tuple[Node, Node]] = field(default_factory=list)
