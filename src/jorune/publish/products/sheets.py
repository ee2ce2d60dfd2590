"""The loose sheets: statblocks, handouts, the screen, the tables of odds and the GM's sheet."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from jorune.engine.rules.grapple.matchup import Matchup
from jorune.jobs.runner import CachedRunner
from jorune.publish.edition import Edition
from jorune.publish.products.product import Draft, ProductFiles
from jorune.publish.products.typesetting import set_product
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Stock
from jorune.publish.views.session.fights import sheet_fight
from jorune.publish.views.session.party import member_view
from jorune.publish.views.tables import check_table, odds_tables
from jorune.publish.views.template_data import TemplateData
from jorune.publish.warnings import About, BuildWarning, not_computed
from jorune.text import phrases
from jorune.text.numbers import counted


def _sheets(
    name: str,
    data: TemplateData,
    *,
    most_pages: int | None = None,
    remedy: str = "",
    warnings: Sequence[BuildWarning] = (),
    **variables: Any,
) -> Draft:
    """Draft a product that is one flowing document, from `NAME/page.html.j2`.

    If it runs over `most_pages`, it gets a warning with this `remedy`.
    """
    html = data.render(f"{name}/page.html.j2", **variables)
    return Draft({name: html}, (most_pages, remedy), list(warnings))


async def finish(
    draft: Draft, edition: Edition, names: Sequence[str], runner: CachedRunner
) -> dict[str, ProductFiles]:
    (name,), (most_pages, remedy) = names, draft.facts
    done = await set_product(name, draft.pages[name], edition, runner)
    warnings = done.warnings
    if most_pages and done.pages > most_pages:
        problem = f"{name}.pdf runs to {done.pages} pages"
        about = About.SETTING, "fonts" if name == "screen" else ""
        warnings.append(BuildWarning(*about, f"{name}-overflow", problem, remedy))
    files = {f"{name}.pdf": await done.pdf(runner)}
    return {name: ProductFiles(files, counted(done.pages, "page"), warnings)}


def draft_statblocks(edition: Edition) -> Draft:
    return _sheets("statblocks", TemplateData(Medium(edition, Stock.SHEET)))


def draft_handouts(edition: Edition) -> Draft:
    return _sheets("handouts", TemplateData(Medium(edition, Stock.SHEET, for_players=True)))


def draft_odds(edition: Edition) -> Draft:
    medium, piles = Medium(edition, Stock.SHEET), edition.crowds
    warnings = not_computed({name: pile.too_large for name, pile in piles.items()})
    tables = odds_tables(medium, piles)
    return _sheets("odds", TemplateData(medium), warnings=warnings, tables=tables)


def draft_screen(edition: Edition) -> Draft:
    medium = Medium(edition, Stock.SHEET)
    remedy = "use narrower fonts, or shorten the book's own wording for it"
    check = check_table(medium.say, 0)
    return _sheets("screen", TemplateData(medium), most_pages=1, remedy=remedy, check=check)


def draft_session(edition: Edition) -> Draft:
    """Draft the party in each fight that it will meet."""
    assert edition.party
    met = [foe for foes in edition.fights for foe in foes]
    called = {one.id for foe in met for one in foe.summons}
    met += [one for one in edition.creatures if one.id in called]
    medium = Medium(edition.with_only(met), Stock.SHEET)
    data, translated = TemplateData(medium), {one.id: one for one in medium.creatures}
    members = [phrases.translated(medium.say, member) for member in edition.party.members]
    too_large: dict[str, list[Matchup]] = defaultdict(list)
    fights = [
        sheet_fight(data, members, [translated[foe.id] for foe in foes], too_large[foes[0].id])
        for foes in edition.fights
    ]
    return _sheets(
        "session",
        data,
        most_pages=2,
        remedy="name fewer kinds of foe, to keep it to one sheet",
        warnings=not_computed(too_large),
        party=edition.party.name,
        members=[member_view(member, medium, for_players=False) for member in members],
        fights=fights,
    )
