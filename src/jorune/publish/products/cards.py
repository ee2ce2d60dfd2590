"""The cards as pages. Each side flows on to as many pages as it needs, so nothing is clipped."""

from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise, zip_longest

import pikepdf

from jorune.diagnostics import fault, quoted
from jorune.publish.build.warnings import Caution
from jorune.publish.edition import Edition
from jorune.publish.pdf.geometry import CARD_SIZES
from jorune.publish.pdf.pages import overlay, saved
from jorune.publish.pdf.typeset import Typeset, typeset
from jorune.publish.views.creature import CreatureView, TraitView
from jorune.text.names import counted

TEMPLATE = "cards/page.html.j2"
TYPE_SIZES = {"poker": 8, "tarot": 9.5, "3x5": 10.3}
PICTURE_MARGIN, SMALLEST_PICTURE = 0.15, 0.5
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
    designs = [Design("creature", c.slug, c) for c in edition.creatures]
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
    stock["points"] = TYPE_SIZES[settings.size]
    return edition.render(TEMPLATE, cards=_designs(edition), stock=stock)


def _overflow(design: Design, extra: int) -> Caution:
    subject = design.subject
    name = quoted(subject.name) if subject else "the rules"
    problem = f"the text of {name} goes on to {counted(extra, 'more card')}"
    about = {"creature": "creature", "proficiency": "trait"}.get(design.kind, "book")
    cause = "shorten its traits or habit" if about == "creature" else "use narrower fonts"
    remedy = f"{cause}, or print larger cards with `--card-size tarot`"
    return Caution(about, subject.id if subject else "", "card-overflow", problem, remedy)


def _with_pictures(pages: Typeset, designs: list[Design], size: tuple[float, float]) -> bytes:
    """Fit each picture into the space that its front's text has left, if that is worth having."""
    pdf, (width, height) = pikepdf.open(BytesIO(pages.pdf)), size
    for design in designs:
        picture, end = (pages.anchors.get(f"{p}-{design.front}") for p in ("picture", "end"))
        if not picture or not end or end[0] != pages.anchors[design.front][0]:
            continue
        if (free := height - end[1] - PICTURE_MARGIN - 0.03) > SMALLEST_PICTURE:
            box = PICTURE_MARGIN, PICTURE_MARGIN, width - PICTURE_MARGIN, PICTURE_MARGIN + free
            overlay(pdf, end[0], picture[0], box)
    return saved(pdf)


def deal(edition: Edition) -> Deck:
    designs, pages = _designs(edition), typeset(deck_html(edition), edition)
    first = {name: page for name, (page, _) in pages.anchors.items()}
    sides = [side for design in designs for side in (design.front, design.back)]
    captions = [first[name] for name in CAPTIONS if name in first]
    pictures = [page for name, page in first.items() if name.startswith("picture-")]
    starts = [first.get(side, -1) for side in sides] + [min([*captions, *pictures, pages.pages])]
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
    return Deck(_with_pictures(pages, designs, size), size, cards, captions, cautions)
