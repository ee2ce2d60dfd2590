"""The small shapes from which views are made.

Views hold no paths and no live objects, because a book's own templates can reach all of them.
Their fields are public, and `docs/templates.md` lists them.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Labelled:
    label: str
    value: str
    note: str = ""
    ruled: bool = False


@dataclass(frozen=True)
class Tracker:
    label: str
    boxes: int
    ruling: str = ""


@dataclass(frozen=True)
class Table:
    """The first cell of each row names it. `groups` are headings that span several columns."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    groups: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Figure:
    """A picture where its author put it. With `fills`, it is close to the page's shape."""

    url: str
    placement: str
    caption: str
    credit: str
    ratio: float
    fills: bool = False
    alt: str = ""
