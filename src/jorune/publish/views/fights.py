"""A chapter's fights: their table, and those that the phone's page can run."""

from dataclasses import dataclass

from markupsafe import Markup

from jorune.engine.odds.ratings import USUAL_PARTY, Rating, middle_of
from jorune.model.contents import Chapter
from jorune.publish.secrets import has_a_secret_trait
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import FORBIDDEN, Stock
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases
from jorune.text.links import Destination, Heading
from jorune.text.rooms import Room, rooms_of


@dataclass(frozen=True)
class FightRow:
    """One fight in a table. `address` leads to its section, if this printing has that.

    The chances are those of the usual party. On the site, `id` names it to the phone's page.
    """

    title: str
    address: str
    foes: str
    danger: str
    wins: str
    someone_is_lost: str
    id: str


def _hides_a_trait(room: Room, medium: Medium) -> bool:
    return medium.hides_secrets and any(map(has_a_secret_trait, room.foes))


def _id(room: Room, chapter: Chapter, medium: Medium) -> str:
    """Return a fight's name for the phone's page, or nothing if that page can't run it."""
    is_here = medium.stock == Stock.WEB and _is_printed(chapter, medium)
    is_playable = is_here and room.foes and not _hides_a_trait(room, medium)
    return f"{medium.chapter_slugs[chapter.id]}/{room.anchor}" if is_playable else ""


def _is_printed(chapter: Chapter, medium: Medium) -> bool:
    return chapter.id in (x.id for x in medium.parts if isinstance(x, Chapter))


def playable_rooms(chapter: Chapter, medium: Medium) -> dict[str, Room]:
    rooms = rooms_of(chapter, medium.edition.book.statlines)
    return {id: room for room in rooms if (id := _id(room, chapter, medium))}


def _rating(room: Room, medium: Medium) -> Rating | None:
    if _hides_a_trait(room, medium):
        return None  # its danger would tell
    return medium.edition.groups.get(medium.edition.key_of(room.foes)) if room.has_odds else None


def _row(room: Room, chapter: Chapter, medium: Medium) -> FightRow:
    say, rating = medium.say, _rating(room, medium)
    odds = phrases.for_odds_of(say, *room.foes, middle_of(medium.characters))
    danger = wins = someone_is_lost = FORBIDDEN
    if rating:
        danger, party = phrases.danger(say, rating), rating.parties[USUAL_PARTY]
        wins, someone_is_lost = (
            phrases.percent(odds, p) for p in (party.beaten, party.someone_is_lost)
        )
    to = Destination(chapter, Heading("", room.anchor))
    address = medium.address(to) if medium.stock == Stock.WEB else f"#{medium.anchor(to)}"
    return FightRow(
        room.full_title,
        address if _is_printed(chapter, medium) else "",
        phrases.group(say, map(medium.shown, room.foes)),
        danger,
        wins,
        someone_is_lost,
        _id(room, chapter, medium),
    )


def fights_table(chapter: Chapter, data: TemplateData, at: Markup) -> Markup:
    """Return the table as HTML. `at` is the attribute that names its line."""
    medium, say = data.medium, data.say
    if not (rooms := [x for x in rooms_of(chapter, medium.edition.book.statlines) if x.foes]):
        return Markup()
    rated = [(room, rating) for room in rooms if (rating := _rating(room, medium))]
    everyone = [middle_of(medium.characters), *(foe for room, _ in rated for foe in room.foes)]
    party = say("copies", count=USUAL_PARTY, name=everyone[0].name)
    notes = [say("fights.note", party=party), phrases.rough_note(say, everyone)]
    notes.append(phrases.estimate_note(say, any(one.has_an_estimate for _, one in rated)))
    notes += [say("session.too-many")] * any(x.is_whole and not x.has_odds for x in rooms)
    rows = [_row(room, chapter, medium) for room in rooms]
    own = {"rows": rows, "notes": " ".join(notes), "at": at, "root": medium.root}
    return Markup(data.render("pieces/fights.html.j2", **own))
