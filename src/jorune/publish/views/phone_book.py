"""What the phone's page is told of a book: its edition of the rules, its rooms and its tables."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from markupsafe import Markup

from jorune.engine.plain import plain_rulings, plain_trait
from jorune.engine.trait import Trait
from jorune.model.contents import Chapter
from jorune.publish.views.creature import trait_view
from jorune.publish.views.encounters import EncounterTable
from jorune.publish.views.fights import playable_rooms
from jorune.publish.views.session.table_link import carried
from jorune.publish.views.template_data import TemplateData
from jorune.text import effects, phrases

# The number met, if it stands alone or before a remark: `3`, `2d4+1 (4d4 in lair)`, `2-8`.
_NUMBER = re.compile(
    r"(?:(\d{0,2})d([1-9]\d{0,2}) ?(?:([+-]) ?(\d{1,2}))?|(\d{1,3})(?: ?(?:-|to) ?(\d{1,3}))?)"
    r" ?(?:$|[(\[,;])",
    re.ASCII,
)
_RULES = ["table.rulings"], ["rules.attacking-in", "rules.into-a-pile"], ["rules.joining"]


def mark_of(content: object) -> str:
    return sha256(json.dumps(content).encode()).hexdigest()[:16]


def dice_in(text: str) -> list[int] | None:
    """Return the count, sides and modifier of the dice that some text asks for, if it is plain."""
    if not (found := _NUMBER.match(re.sub("[−–]", "-", text.lower()))):
        return None
    count, sides, sign, modifier, least, most = found.groups("")
    if sides:
        return [int(count or 1), int(sides), int(sign + modifier or 0)]
    if not most:
        return [0, 1, int(least)]
    low, high = int(least), int(most)
    if 0 < low < high and high % low == 0:  # as old books write them, 2-8 is 2d4
        return [low, high // low, 0]
    return [1, high - low + 1, low - 1] if low < high else None


def _how_it_is_played(data: TemplateData, trait: Trait) -> str:
    """Say where the page plays a stand-in for a trait, or leaves it to the GM."""
    say = data.say
    if not trait.in_odds:
        return say("table.left-to-you")
    if trait.approximate:
        figures = effects.rules(say, trait.effects, data.medium.settings.rulings)
        return say("table.stand-in", figures=figures)
    parts = [say(why.key) for effect in trait.effects if (why := effect.left_out())]
    return say("table.partly-left", part=say.listed(parts)) if parts else ""


def _note_on(data: TemplateData, trait: Trait) -> Markup:
    view = trait_view(trait, data.medium)
    return Markup("{} {} <em>{}</em>").format(view.text, view.dice, _how_it_is_played(data, trait))


def _edition(data: TemplateData) -> dict[str, Any]:
    """Return all that a fight needs of the book. One that is under way keeps its own copy."""
    say, medium, html = data.say, data.medium, data.variables["say"]
    examples, rulings = data.edition.book.examples.values(), medium.settings.rulings
    traits = [*medium.traits, *(phrases.translated_trait(say, one) for one in examples)]
    own = [effect for trait in traits for effect in trait.effects]
    own_rolls = [vars(x).get("roll") for x in own] + [x.trigger.duration for x in own if x.trigger]
    rolls = [*rulings.dice.values(), *(rulings.roll(roll) for roll in own_rolls if roll)]
    edition = {
        "creatures": [carried(one, is_foe=True) for one in medium.with_odds],
        "habits": [[x.id, x.habit] for x in data.creatures if x.has_odds and x.habit],
        "traits": [plain_trait(trait) for trait in traits],
        "notes": [[trait.id, _note_on(data, trait)] for trait in traits],
        "rough": [trait.id for trait in traits if trait.approximate and trait.in_odds],
        "rulings": plain_rulings(rulings),
        "rolls": {str(roll): phrases.roll(say, roll) for roll in rolls},
        "rules": [" ".join(map(html, keys)) for keys in (*_RULES, ["brief.mounts"])],
    }
    return edition | {"mark": mark_of(edition)}


def _rooms(data: TemplateData, chapter: Chapter) -> list[dict[str, Any]]:
    shown, rooms = data.medium.shown, playable_rooms(chapter, data.medium).items()
    return [
        {
            "id": id,
            "title": room.full_title,
            "chapter": chapter.title,
            "foes": [[carried(shown(x), is_foe=True), count] for x, count in room.kinds.items()],
        }
        for id, room in rooms
    ]


def _table(table: EncounterTable) -> dict[str, Any]:
    """Return an encounter table. Each row has the highest total that gives it."""
    rows = [[row.highest, row.creature.id, row.creature.name] for row in table.rows]
    return {"title": table.title, "text": table.dice, "dice": table.count_and_sides, "rows": rows}


def phone_book(data: TemplateData, tables: Sequence[EncounterTable]) -> dict[str, Any]:
    chapters = (part for part in data.medium.parts if isinstance(part, Chapter))
    numbers = ((one.id, one.appearing) for one in data.medium.with_odds if one.appearing)
    return {
        "title": data.medium.settings.title,
        "edition": _edition(data),
        "rooms": [room for chapter in chapters for room in _rooms(data, chapter)],
        "tables": list(map(_table, tables)),
        "appearing": [{"id": id, "text": text, "dice": dice_in(text)} for id, text in numbers],
    }
