"""Making the cards or the GM's sheet that the form on the preview's list of creatures asks for."""

import asyncio
from dataclasses import replace

from starlette.datastructures import QueryParams

from jorune.engine.refusal import Refusal
from jorune.jobs.runner import CachedRunner
from jorune.model.book import CARD_LAYOUTS, card_inches
from jorune.publish.build.plan import make
from jorune.publish.edition import Edition
from jorune.publish.selection import MOST_COPIES, party_named, select


def edition_for(edition: Edition, query: QueryParams) -> Edition:
    """Return the edition with the form's creatures, party, and size and layout of cards."""
    book, cards = edition.book, edition.book.settings.cards
    size, layout = query.get("size", cards.size), query.get("layout", cards.layout)
    if not card_inches(size) or layout not in CARD_LAYOUTS:
        raise Refusal("Go back and pick a size and a layout for the cards.")
    party = party_named(book, query["party"]) if query.get("party") else None
    if not query.getlist("id") and not party:
        raise Refusal("Go back and tick at least one creature, or pick a party.")
    names = []
    for name in query.getlist("id"):
        count = query.get(f"copies.{name}", "1").strip() or "1"
        if not (count.isdecimal() and len(count) < 4 and 1 <= int(count) <= MOST_COPIES):
            raise Refusal(f"Go back and give each ticked creature 1 to {MOST_COPIES} copies.")
        names += [name] * int(count)
    settings = replace(book.settings, cards=replace(cards, size=size, layout=layout))
    book = replace(book, settings=settings)
    return replace(edition, book=book, copies=select(book, names), party=party)


def pdf_of(name: str, edition: Edition) -> bytes:
    """Make the product `name` in this process, and return its PDF."""
    if name == "session" and not edition.party:
        raise Refusal("The GM's sheet is for one party. Go back and pick it.")
    _, made = asyncio.run(make(edition, {name: None}, CachedRunner()))
    return made[name].files[f"{name}.pdf"]
