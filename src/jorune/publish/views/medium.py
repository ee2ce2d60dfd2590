"""What a product is printed on, which sets its words, its links and the room for its prose."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote

from markupsafe import Markup

from jorune.model.assets import SVG, Face, Picture
from jorune.model.contents import Chapter, Part, Placement
from jorune.publish.edition import Edition, distinct_slugs
from jorune.publish.pdf.geometry import Page, bestiary_page
from jorune.publish.templating import Renderer
from jorune.publish.views.pieces import Figure
from jorune.publish.views.prose import Prose
from jorune.text import phrases
from jorune.text.catalogue import catalogue
from jorune.text.links import Destination, Destinations, placement
from jorune.text.markdown import Reference

# A full-page picture is cropped to fill the page only if it keeps this much of itself.
LEAST_KEPT = 0.8
CARD_MARGINS, SHEET_COLUMN = 0.26, 3.3
# The ids that the first release's contents linked to.
PART_ANCHORS = {Part.KEY: "reading", Part.INDEXES: "by-hd"}
_WEB_PAGES = {
    Part.CREATURES: "index.html",
    Part.INDEXES: "index.html",
    Part.ENCOUNTERS: "encounters.html",
}


class Stock(StrEnum):
    BOOK = "book"
    CARD = "card"
    SHEET = "sheet"
    WEB = "web"


class Medium:
    """`parts` are those that a link can reach, and `root` is the way up to the site's folder."""

    def __init__(
        self,
        edition: Edition,
        stock: Stock,
        *,
        page: Page | None = None,
        parts: Iterable[Part | Chapter] = (),
        root: str = "",
    ) -> None:
        self.edition, self.stock, self.root, self.parts = edition, stock, root, list(parts)
        self.settings = settings = edition.book.settings
        self.say = catalogue(settings)
        self.page = page or bestiary_page(settings.paper, edition.templates.measurements)
        self.renderer = Renderer(edition.templates.files)
        self.creatures = [phrases.translated(self.say, one) for one in edition.creatures]
        self.characters = [phrases.translated(self.say, one) for one in edition.book.yardsticks]
        self.traits = [
            phrases.translated_trait(self.say, one) for one in edition.book.traits.values()
        ]
        self.chapter_slugs = distinct_slugs([one.id for one in edition.book.chapters], "chapter")

    @cached_property
    def shared_credits(self) -> list[str]:
        """Those of several pictures, which the credits page gives once for them all."""
        parts = self.edition.book.contents if self.edition.excerpt else self.parts
        if Part.CREDITS not in parts or self.edition.templates.ignore_contents:
            return []
        pictures = {
            (one.image, one.image_credit)
            for one in self.edition.book.creatures.values()
            if one.image
        }
        counts = Counter(credit for _, credit in pictures if credit)
        return sorted(credit for credit, count in counts.items() if count > 1)

    def face(self, *families: str) -> Face:
        faces = self.settings.fonts
        return next(face for family in families for face in faces if face.family == family)

    def url(self, picture: Picture | None, *, thumbnail: bool = False) -> str:
        if picture is None:
            return ""
        if self.stock != Stock.WEB or picture.media_type == SVG:
            return picture.url
        suffix = "jpeg" if picture.media_type == "image/jpeg" else "webp"
        return f"images/{picture.digest}{'-small' if thumbnail else ''}.{suffix}"

    def figure(self, picture: Picture, where: str, caption: str = "", credit: str = "") -> Figure:
        ratio, page = picture.width / picture.height, self.page
        kept = min(ratio * page.height / page.width, page.width / page.height / ratio)
        fills = where == Placement.FULL_PAGE and kept >= LEAST_KEPT
        alt = caption or PurePosixPath(picture.path).stem
        return Figure(self.root + self.url(picture), where, caption, credit, ratio, fills, alt)

    def prose(
        self, pictures: Iterable[tuple[str, Picture]] = (), here: Chapter | None = None
    ) -> Prose:
        known = dict(pictures)

        def figure(reference: Reference) -> Figure | None:
            if reference.kind != "picture" or reference.target not in known:
                return None
            where = placement(reference) or ""
            return self.figure(known[reference.target], where, reference.label, reference.credit)

        has_display_tables = here or self.stock in (Stock.CARD, Stock.SHEET)
        return Prose(
            self.face("display", "sans") if has_display_tables else self.face("text", "serif"),
            self._room(here),
            lambda one: self._link(one, here),
            figure,
            table_label=self.say("site.table"),
            spells_addresses=self.stock == Stock.BOOK and self.edition.press is not None,
        )

    def _room(self, chapter: Chapter | None) -> float | None:
        if self.stock == Stock.CARD:
            cards = self.settings.cards
            return (cards.inches[0] - CARD_MARGINS) * 72 / card_type(cards.inches)
        if self.stock == Stock.SHEET:
            return SHEET_COLUMN * 72 / 11.5
        page = self.page
        inches = page.column if chapter or page.entries_in_columns else page.measure
        return inches * 72 / page.type if self.stock == Stock.BOOK else None

    @cached_property
    def _destinations(self) -> Destinations:
        return Destinations(self.edition.book.creatures.values(), self.edition.book.contents)

    @cached_property
    def _printed(self) -> set[str]:
        return {one.id for one in self.creatures}

    def anchor(self, destination: Destination) -> str:
        subject, heading = destination
        if isinstance(subject, Part):
            return PART_ANCHORS.get(subject, subject.value)
        if isinstance(subject, Chapter):
            stem = f"chapter-{self.chapter_slugs[subject.id]}"
            return f"{stem}_{heading.anchor}" if heading else stem
        return f"creature-{self.edition.slugs[subject.id]}"

    def address(self, destination: Destination) -> str:
        """On the web."""
        subject, anchor = destination.subject, self.anchor(destination)
        if isinstance(subject, Part):
            return self.root + _WEB_PAGES.get(subject, f"rules.html#{anchor}")
        if isinstance(subject, Chapter):
            file = f"{self.root}chapters/{quote(self.chapter_slugs[subject.id])}.html"
            return f"{file}#{quote(anchor)}" if destination.heading else file
        return f"{self.root}creatures/{quote(self.edition.slugs[subject.id])}.html"

    def _link(self, reference: Reference, here: Chapter | None) -> Markup | None:
        if reference.kind != "link" or not (
            found := self._destinations.find(reference.target, here)
        ):
            return None
        subject, heading = found
        if isinstance(subject, Part):
            key = "part.by-hd" if subject == Part.INDEXES else f"part.{subject}"
            title = self.say(key) if key in self.say.phrases else self.settings.title
            is_there = subject in self.parts and subject != Part.COVER
        elif isinstance(subject, Chapter):
            title, is_there = (heading or subject).title, subject in self.parts
        else:
            title = subject.name
            is_there = subject.id in self._printed and not self.edition.excerpt
        words = Prose(self.face("serif"), None, lambda _: None).run_in(reference.label) or title
        if self.stock == Stock.WEB and is_there:
            return Markup('<a href="{}">{}</a>').format(self.address(found), words)
        if self.stock != Stock.BOOK or not (is_there or self.edition.excerpt):
            return Markup("{}").format(words)
        before, has_page, after = self.say.phrases["page-reference"].partition("{page}")
        if not is_there:  # the preview draws one chapter, and can't know the others' pages
            return Markup("{}{}{}{}").format(words, before, "00" if has_page else "", after)
        link = Markup('<a class="{}" href="#{}" data-before="{}" data-after="{}">{}</a>')
        return link.format(
            "reference" if has_page else "", self.anchor(found), before, after, words
        )


def card_type(inches: tuple[float, float]) -> float:
    """The size of a card's type in points: 8 on a poker card or less, and more on a larger."""
    width, height = inches
    return round(max(8, min(3.45 * width, 2.06 * height, 13)), 1) if width > 2.5 else 8
