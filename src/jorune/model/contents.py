"""A book is a list of parts: built-in ones, and the author's chapters."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from jorune.diagnostics import Place
from jorune.model.assets import Picture


class Part(StrEnum):
    """In the order of a book that has no `contents`."""

    COVER = "cover"
    CREDITS = "credits"
    INTRODUCTION = "introduction"
    CONTENTS = "contents"
    KEY = "key"
    RULES = "rules"
    CREATURES = "creatures"
    GLOSSARY = "glossary"
    ENCOUNTERS = "encounters"
    INDEXES = "indexes"


class Placement(StrEnum):
    """Where a picture goes."""

    LEFT = "left"
    RIGHT = "right"
    WIDE = "wide"
    HALF_PAGE = "half-page"
    FULL_PAGE = "full-page"


class PlacedCreature(NamedTuple):
    id: str
    compact: bool = False


class PlacedEncounters(NamedTuple):
    habitat: str


@dataclass(frozen=True)
class Chapter:
    """`pictures` and `placed` go by the words that the text uses for each."""

    id: str
    title: str
    text: str
    pictures: tuple[tuple[str, Picture], ...] = ()
    placed: tuple[tuple[str, PlacedCreature | PlacedEncounters], ...] = ()
    place: Place = field(default=Place(""), compare=False, repr=False)


Contents = tuple[Part | Chapter, ...]
USUAL_CONTENTS: Contents = tuple(Part)
