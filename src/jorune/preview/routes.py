"""The preview's pages. No address is ever turned into a path, so only these can be served."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from jorune.diagnostics import BookError, Diagnostic, Refusal
from jorune.model.book import CARD_LAYOUTS, CARD_SIZES
from jorune.odds.cost import effort, require_feasible
from jorune.preview import odds_form
from jorune.preview.jobs import Errands
from jorune.preview.live_book import Workshop
from jorune.preview.page_images import Proofer
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition
from jorune.publish.pdf.typeset import assets
from jorune.publish.products.registry import make
from jorune.publish.selection import select
from jorune.rules.grapple import Grapple
from jorune.text import phrases

# A fight quicker than this is not worth starting a process for.
QUICK_SECONDS = 0.3
MOST_DIAGNOSTICS = 50
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def _cards_pdf(edition: Edition) -> bytes:
    return make("cards", with_odds(edition)).files["cards.pdf"]


class Pages:
    def __init__(self, workshop: Workshop, proofer: Proofer, closing: Callable[[], bool]) -> None:
        self.workshop, self.proofer, self.closing = workshop, proofer, closing
        self.errands = Errands(closing)
        plain = workshop.plain
        style = plain.render("site/style.css.j2") + plain.templates.text("preview/style.css")
        self.static = {
            "style.css": ("text/css", style.encode),
            "live.js": ("text/javascript", plain.templates.text("preview/live.js").encode),
            **{url: asset for url, asset in assets(plain).items() if url.startswith("fonts/")},
        }

    def routes(self) -> list[Route]:
        return [
            Route("/", self.index),
            Route("/creatures/{id}", self.creature),
            Route("/odds", self.odds),
            Route("/cards.pdf", self.cards),
            Route("/changes", self.changes),
            Route("/{name:path}", self.file),
        ]

    def _page(self, name: str, version: str, status: int = 200, **variables: Any) -> Response:
        """`version` is the one from which the page was made, which may by now be an old one."""
        more: list[Diagnostic] = variables.pop("more", [])
        found = sorted({*self.workshop.diagnostics, *more}, key=lambda d: (d.severity, d))
        shared = {
            "title": self.workshop.edition.book.title,
            "made_from": version,
            "diagnostics": found[:MOST_DIAGNOSTICS],
            "unshown": max(0, len(found) - MOST_DIAGNOSTICS),
            "refusal": "",
        }
        html = self.workshop.plain.render(f"preview/{name}.html.j2", **(shared | variables))
        return HTMLResponse(html, status, HEADERS)

    async def index(self, request: Request) -> Response:
        version, book = self.workshop.version, self.workshop.edition.book
        rows = [
            (c.id, c.name, phrases.typeset_statline(c).removeprefix(c.name))
            for c in book.creatures.values()
        ]
        cards = book.settings.cards
        stock = [("size", CARD_SIZES, cards.size), ("layout", CARD_LAYOUTS, cards.layout)]
        return self._page("index", version, rows=rows, stock=stock)

    async def creature(self, request: Request) -> Response:
        version, edition = self.workshop.version, self.workshop.edition
        name, more, refusal = request.path_params["id"], [], ""
        if not (creature := edition.book.creatures.get(name)):
            return self._page("frame", version, 404, refusal="The book has no such creature.")
        try:
            proofs = await self.proofer.draw(edition, name)
            more = [c.placed_in(edition.book) for proof in proofs.values() for c in proof.cautions]
        except BookError as error:
            more = list(error.diagnostics)
        except Refusal as error:
            refusal = str(error)
        pictures = {kind: proof.pictures for kind, proof in self.proofer.last_good(name).items()}
        about = {"id": name, "name": creature.name, "statline": phrases.typeset_statline(creature)}
        return self._page(
            "creature", version, creature=about, pictures=pictures, more=more, refusal=refusal
        )

    async def odds(self, request: Request) -> Response:
        version, book = self.workshop.version, self.workshop.edition.book
        form, answers, refusal = odds_form.form_of(book, request.query_params), [], ""
        try:
            matchups = odds_form.matchups_of(book, form)
            grapples = list(map(Grapple, matchups))
            for grapple in grapples:
                require_feasible(grapple)
            work = partial(odds_form.answers_to, matchups)
            is_quick = sum(effort(grapple).seconds for grapple in grapples) < QUICK_SECONDS
            answers = await (
                asyncio.to_thread(work) if is_quick else self.errands.run(request, work)
            )
        except Refusal as error:
            refusal = str(error)
        return self._page(
            "odds", version, form=list(form.values()), answers=answers, problem=refusal
        )

    async def cards(self, request: Request) -> Response:
        version, edition, query = self.workshop.version, self.workshop.edition, request.query_params
        settings = edition.book.settings
        size, layout = (
            query.get("size", settings.cards.size),
            query.get("layout", settings.cards.layout),
        )
        try:
            if not query.getlist("id") or size not in CARD_SIZES or layout not in CARD_LAYOUTS:
                raise Refusal("Go back and tick at least one creature.")
            settings = replace(settings, cards=replace(settings.cards, size=size, layout=layout))
            book = replace(select(edition.book, query.getlist("id")), settings=settings)
            pdf = await self.errands.run(request, partial(_cards_pdf, replace(edition, book=book)))
        except Refusal as error:
            return self._page("frame", version, 400, refusal=str(error))
        except BookError as error:
            return self._page("frame", version, 400, more=list(error.diagnostics))
        download = {"Content-Disposition": 'attachment; filename="cards.pdf"'}
        return Response(pdf, headers=HEADERS | download, media_type="application/pdf")

    async def changes(self, request: Request) -> Response:
        """Answers when the book differs from the version given, or after a while regardless."""
        for _ in range(1000):
            if self.workshop.version != request.query_params.get("since") or self.closing():
                break
            await asyncio.sleep(0.02)
        return PlainTextResponse(self.workshop.version, headers=HEADERS)

    async def file(self, request: Request) -> Response:
        if not (found := self.static.get(request.path_params["name"])):
            return self._page("frame", self.workshop.version, 404, refusal="There is no such page.")
        media_type, read = found
        return Response(read(), headers={"Cache-Control": "max-age=600"}, media_type=media_type)
