"""The cards as pages. Each side flows on to as many pages as it needs, so nothing is clipped."""

from dataclasses import dataclass
from itertools import pairwise, zip_longest

from jorune.diagnostics import fault, quoted
from jorune.publish.cautions import Caution
from jorune.publish.edition import Edition
from jorune.publish.geometry import CARD_SIZES
from jorune.publish.typeset import typeset
from jorune.publish.views import CreatureView, TraitView

TEMPLATE = "cards/page.html.j2"
CAPTIONS = ("caption-front", "caption-back")


@dataclass(frozen=True)
class Design:
    """What the template is asked to draw. `front` and `back` are the ids its sides must have."""

    kind: str
    slug: str
    subject: CreatureView | TraitView | None

    @property
    def front(self) -> str:
        return f"front-{self.slug}"

    @property
    def back(self) -> str:
        return f"back-{self.slug}"


@dataclass(frozen=True)
class Card:
    """One piece of card, as the pages of its sides."""

    slug: str
    front: int
    back: int | None


@dataclass(frozen=True)
class Deck:
    pdf: bytes
    size: tuple[float, float]
    cards: list[Card]
    # The pages that hold the sheets' printing instructions, for fronts and for backs.
    captions: list[int]
    cautions: list[Caution]


def _designs(edition: Edition) -> list[Design]:
    designs = [Design("creature", view.slug, view) for view in edition.creatures]
    if not edition.excerpt:
        # A slug never has an underscore, so these can't clash with a creature's.
        designs += [
            Design("proficiency", f"art_{a.id}", a) for a in edition.variables["proficiencies"]
        ]
        designs.append(Design("rules", "the_rules", None))
    return designs


def deck_html(edition: Edition) -> str:
    settings = edition.book.settings.cards
    width, height = CARD_SIZES[settings.size]
    stock = {"size": settings.size, "width": width, "height": height, "layout": settings.layout}
    return edition.render(TEMPLATE, cards=_designs(edition), stock=stock)


def _overflow(design: Design, extra: int) -> Caution:
    subject = design.subject
    name = quoted(subject.name) if subject else "the rules"
    problem = f"the text of {name} goes on to {extra} more card{'s' * (extra > 1)}"
    about = {"creature": "creature", "proficiency": "trait"}.get(design.kind, "book")
    remedy = "shorten its traits or habit, or print larger cards with `--card-size tarot`"
    return Caution(about, subject.id if subject else "", "card-overflow", problem, remedy)


def deal(edition: Edition) -> Deck:
    designs, pages = _designs(edition), typeset(deck_html(edition), edition)
    sides = [side for design in designs for side in (design.front, design.back)]
    captions = [pages.anchors[name] for name in CAPTIONS if name in pages.anchors]
    starts = [pages.anchors.get(side, -1) for side in sides] + [min([*captions, pages.pages])]
    if starts[0] != 0 or any(a >= b for a, b in pairwise(starts)):
        problem = "the cards' sides can't be told apart"
        remedy = "start a page for each, in order, with the id `card.front` or `card.back`"
        raise fault(edition.templates.place(TEMPLATE), "template", problem, remedy)
    spans = [range(a, b) for a, b in pairwise(starts)]
    cards, cautions = [], list(pages.cautions)
    for design, front, back in zip(designs, spans[::2], spans[1::2], strict=True):
        cards.append(Card(design.slug, front[0], back[0]))
        more = [*front[1:], *back[1:]]
        extra = list(zip_longest(more[::2], more[1::2]))
        cards += [Card(f"{design.slug}_{n}", *pair) for n, pair in enumerate(extra, 2)]
        if extra:
            cautions.append(_overflow(design, len(extra)))
    size = CARD_SIZES[edition.book.settings.cards.size]
    return Deck(pages.pdf, size, cards, captions, cautions)
