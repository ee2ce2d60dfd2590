"""What a template sees of a creature or a trait: text and measures, ready to print.

Views hold no paths and no live objects, because a book's own templates can reach all of them.
Their fields are public, and `docs/templates.md` lists them.
"""

from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from jorune.model.creature import ARMOUR, Creature, Picture
from jorune.odds.fight import Fight
from jorune.odds.ratings import DANGERS, Prospects
from jorune.publish.views.silhouettes import Scale, Shape
from jorune.rules.damage import finishing_trait, prefers_holding
from jorune.rules.effects import Trait
from jorune.rules.matchup import parts_left_out
from jorune.rules.rulings import Rulings
from jorune.text import phrases
from jorune.text.markdown import run_in
from jorune.text.numbers import decimal, percent, signed


@dataclass(frozen=True)
class TraitView:
    id: str
    name: str
    kind: str
    text: Markup
    dice: str
    ruling: Markup
    from_source: bool
    in_odds: bool
    partly_outside: bool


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
class Duel:
    """`cells` follow the chart's `head`; `bar` gives each part's kind and width in percent."""

    name: str
    cells: tuple[str, ...]
    bar: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Chart:
    head: tuple[str, ...]
    duels: tuple[Duel, ...]
    holds: bool


@dataclass(frozen=True)
class Danger:
    word: str
    chance: str


@dataclass(frozen=True)
class CreatureView:
    id: str
    slug: str
    name: str
    statline: str
    stats: tuple[Labelled, ...]
    hd: str
    size: str
    hit_points: str
    weapon: str
    rideable: bool
    facts: tuple[Labelled, ...]
    moves: str
    habitats: tuple[str, ...]
    checks: tuple[Labelled, ...]
    size_note: str
    bonus_note: str
    damage: tuple[Labelled, ...]
    trackers: tuple[Tracker, ...]
    by_bonus: Table
    traits: tuple[TraitView, ...]
    left_out: str
    from_source: bool
    credit: str
    appearance: Markup
    description: Markup
    habit: Markup
    short: bool
    image: str
    image_credit: str
    shape: Shape
    shape_given: bool
    scale: Scale
    chart: Chart | None
    danger: Danger | None


def image_url(picture: Picture | None) -> str:
    if not picture:
        return ""
    return f"images/{picture.digest}.{picture.media_type.split('/')[1].removesuffix('+xml')}"


def trait_view(trait: Trait, rulings: Rulings) -> TraitView:
    return TraitView(
        trait.id,
        trait.name,
        trait.kind,
        run_in(trait.text),
        phrases.trait_dice(trait, rulings),
        run_in(trait.ruling),
        trait.origin == "source",
        trait.in_odds,
        bool(parts_left_out(trait)),
    )


def stats(creature: Creature) -> tuple[Labelled, ...]:
    values = {
        "HD": phrases.hit_dice(creature),
        "AC": ARMOUR[creature.ac],
        "Str": signed(creature.strength),
        "Agl": signed(creature.agility),
        "Sz": creature.size,
        "Mv": str(creature.move),
        "ML": str(creature.morale),
    }
    return tuple(Labelled(*pair) for pair in values.items())


def _duel(name: str, duel: Fight | None, outcomes: list[str]) -> Duel:
    if duel is None:
        return Duel(name, (), ())
    # Widths round down, so that the parts never outgrow the bar.
    widths = [(kind, int(duel.chance(kind) * 1000)) for kind in outcomes]
    return Duel(
        name,
        (*(percent(duel.chance(kind)) for kind in outcomes), phrases.mean_rounds(duel)),
        tuple((kind, decimal(Fraction(width, 10))) for kind, width in widths if width),
    )


def chart(creature: Creature, characters: list[Creature], odds: Prospects) -> Chart:
    """A column that can happen to no character is left out, but for winning and losing."""
    taker = finishing_trait(creature)
    titles = {
        "party_wins": "Wins",
        "stalemate": "No end",
        "both_down": "Draw",
        "swallowed": taker.name if taker and len(taker.name) < 9 else "Taken",
        "foe_wins": "Loses",
    }
    outcomes = [
        kind
        for kind in titles
        if kind.endswith("_wins") or any(duel and duel.chance(kind) for duel in odds.duels)
    ]
    return Chart(
        (*(titles[kind] for kind in outcomes), "Rounds"),
        tuple(_duel(c.name, d, outcomes) for c, d in zip(characters, odds.duels, strict=True)),
        prefers_holding(creature),
    )


def danger(odds: Prospects) -> Danger:
    if (chance := odds.danger) is None:
        return Danger("Unrated", phrases.NOT_COMPUTED)
    return Danger(next(word for word, bound in DANGERS if chance < bound), percent(chance))
