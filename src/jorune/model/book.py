"""A checked book: what the library reads and what is published."""

from dataclasses import dataclass, field
from pathlib import Path

from jorune.diagnostics import Diagnostic, Place
from jorune.model.creature import Creature, Picture
from jorune.rules.effects import Trait
from jorune.rules.rulings import Rulings

PAPERS = ("letter", "a4", "a5", "6x9")
THEMES = ("colour", "ink-saver")
CARD_SIZES = ("poker", "tarot", "3x5")
CARD_LAYOUTS = ("duplex-long", "duplex-short", "fold", "single")


@dataclass(frozen=True)
class Face:
    """One font file. `family` says what the book uses it for."""

    family: str
    weight: int
    italic: bool
    digest: str
    file: Path = field(compare=False, repr=False)

    @property
    def url(self) -> str:
        return f"fonts/{self.digest}.ttf"


@dataclass(frozen=True)
class CardSettings:
    size: str = "poker"
    layout: str = "duplex-long"
    offset_x: float = 0
    offset_y: float = 0


@dataclass(frozen=True)
class Settings:
    """The contents of `book.yaml`."""

    title: str
    subtitle: str = ""
    authors: tuple[str, ...] = ()
    language: str = "en"
    licence: str = ""
    introduction: str = ""
    cover: Picture | None = None
    paper: str = "letter"
    theme: str = "colour"
    colours: tuple[tuple[str, str], ...] = ()
    fonts: tuple[Face, ...] = ()
    cards: CardSettings = field(default=CardSettings())
    rulings: Rulings = field(default=Rulings())
    place: Place = field(default=Place("book.yaml"), compare=False, repr=False)
    cover_place: Place = field(default=Place("book.yaml"), compare=False, repr=False)


@dataclass(frozen=True)
class Book:
    """Creatures and traits are keyed by id in order of name, characters from weakest up."""

    settings: Settings
    creatures: dict[str, Creature]
    characters: dict[str, Creature]
    traits: dict[str, Trait]
    root: Path = field(repr=False)
    warnings: tuple[Diagnostic, ...] = field(default=(), repr=False)

    @property
    def title(self) -> str:
        return self.settings.title

    @property
    def rulings(self) -> Rulings:
        return self.settings.rulings
