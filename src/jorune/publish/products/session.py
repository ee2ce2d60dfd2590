"""The GM's sheet for one session: the party in each fight that it will meet."""

from collections import defaultdict

from jorune.engine.rules.grapple.matchup import Matchup
from jorune.publish.edition import Edition
from jorune.publish.products.product import Draft
from jorune.publish.products.sheets import sheets
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Stock
from jorune.publish.views.session.fights import sheet_fight
from jorune.publish.views.session.party import member_view
from jorune.publish.views.template_data import TemplateData
from jorune.publish.warnings import not_computed
from jorune.text import phrases


def draft(edition: Edition) -> Draft:
    assert edition.party
    medium = Medium(
        edition.with_only([foe for foes in edition.fights for foe in foes]), Stock.SHEET
    )
    data, translated = TemplateData(medium), {one.id: one for one in medium.creatures}
    members = [phrases.translated(medium.say, member) for member in edition.party.members]
    too_large: dict[str, list[Matchup]] = defaultdict(list)
    fights = [
        sheet_fight(data, members, [translated[foe.id] for foe in foes], too_large[foes[0].id])
        for foes in edition.fights
    ]
    return sheets(
        "session",
        data,
        most_pages=2,
        remedy="name fewer kinds of foe, to keep it to one sheet",
        warnings=not_computed(too_large),
        party=edition.party.name,
        members=[member_view(member, medium, for_players=False) for member in members],
        fights=fights,
    )
