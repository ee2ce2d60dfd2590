"""The preview's pages. No address is ever turned into a path, so only these can be served."""

import asyncio
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from jorune.diagnostics import BookError, Diagnostic
from jorune.engine.refusal import Refusal
from jorune.jobs.pool import WorkerPool
from jorune.model.book import CARD_LAYOUTS, CARD_SIZES
from jorune.preview import tonight
from jorune.preview.live_book import LiveBook
from jorune.preview.odds_answer import quick_answer, whole_answer
from jorune.preview.odds_form import OddsForm
from jorune.preview.page_images import PageImages
from jorune.preview.renames import Subject
from jorune.preview.waiting import while_awaited
from jorune.publish.assets import assets
from jorune.publish.build.excerpts import excerpt_of
from jorune.publish.edition import Edition
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Stock
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases
from jorune.text.catalogue import english
from jorune.typeset.supplies import Asset

MOST_DIAGNOSTICS = 50
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def _coded(message: str) -> Markup:
    """Return a message as HTML, with what it quotes between backticks set as code."""
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(message))))


class Pages:
    """The preview's request handlers."""

    def __init__(self, live: LiveBook, images: PageImages, closing: Callable[[], bool]) -> None:
        self.live, self.images, self.closing = live, images, closing
        # Two pools, so that working out odds can't hold up a download.
        self.sums, self.downloads = WorkerPool(3, niceness=15), WorkerPool(2)
        self.data = TemplateData(Medium(live.plain, Stock.WEB))
        text = self.data.medium.renderer.text
        style = self.data.render("site/style.css.j2") + text("preview/style.css")
        self.static = {
            "style.css": Asset("text/css", style.encode),
            "live.js": Asset("text/javascript", text("preview/live.js").encode),
            **{url: one for url, one in assets(live.plain).items() if url.startswith("fonts/")},
        }

    def routes(self) -> list[Route]:
        return [
            Route("/", self.index),
            Route("/creatures/{id}", self.creature),
            Route("/chapters/{id}", self.chapter),
            Route("/odds", self.odds),
            Route("/cards.pdf", partial(self.download, "cards")),
            Route("/session.pdf", partial(self.download, "session")),
            Route("/changes", self.changes),
            Route("/{name:path}", self.file),
        ]

    def _page(
        self,
        name: str,
        version: str,
        status: int = 200,
        more: Iterable[Diagnostic] = (),
        **variables: Any,
    ) -> Response:
        """Render one of the preview's pages, with the book's diagnostics and any `more`.

        `version` is that of the book from which the page was made, which may by now be an old one.
        """
        found = sorted({*self.live.diagnostics, *more}, key=lambda one: (one.severity, one))
        shared = {
            "title": self.live.edition.book.title,
            "made_from": version,
            "diagnostics": found[:MOST_DIAGNOSTICS],
            "unshown": max(0, len(found) - MOST_DIAGNOSTICS),
            "is_last_good": False,
            "refusal": "",
            "coded": _coded,
        }
        html = self.data.render(f"preview/{name}.html.j2", **(shared | variables))
        return HTMLResponse(html, status, HEADERS)

    async def index(self, request: Request) -> Response:
        version, book = self.live.version, self.live.edition.book
        rows = [
            (id, one.name, phrases.bare_statline(english(), one))
            for id, one in book.creatures.items()
        ]
        cards = book.settings.cards
        sizes = list(dict.fromkeys([*CARD_SIZES, cards.size]))
        return self._page(
            "index",
            version,
            rows=rows,
            renamed=self.live.renames.all_followed(book.creatures),
            stock=[("size", sizes, cards.size), ("layout", CARD_LAYOUTS, cards.layout)],
            parties={id: party.name for id, party in book.parties.items()},
            chapters={chapter.id: chapter.title for chapter in book.chapters},
            is_last_good=bool(self.live.kept),
        )

    async def creature(self, request: Request) -> Response:
        version, edition, name = self.live.version, self.live.edition, request.path_params["id"]
        if not (creature := edition.book.creatures.get(name)):
            return self._elsewhere("creature", name, edition.book.creatures)
        about = {"id": name, "name": creature.name}
        about["statline"] = phrases.statline(english(), creature)
        drawn = await self._drawn(request, excerpt_of(edition, [name]))
        drawn["is_last_good"] |= name in self.live.kept
        return self._page("creature", version, creature=about, **drawn)

    async def chapter(self, request: Request) -> Response:
        version, edition, name = self.live.version, self.live.edition, request.path_params["id"]
        chapters = {chapter.id: chapter for chapter in edition.book.chapters}
        if not (chapter := chapters.get(name)):
            return self._elsewhere("chapter", name, chapters)
        drawn = await self._drawn(request, excerpt_of(edition, [], chapter))
        drawn["is_last_good"] |= self.live.is_last_good
        return self._page("chapter", version, chapter=chapter.title, **drawn)

    def _elsewhere(self, kind: str, name: str, present: Mapping[str, Subject]) -> Response:
        """Redirect to the new id of a renamed creature or chapter, or else answer 404."""
        if renamed := self.live.renames.follow(name, present):
            return RedirectResponse(f"/{kind}s/{quote(renamed, safe='')}", headers=HEADERS)
        refusal = f"The book has no such {kind}."
        if any(found.severity == "error" for found in self.live.diagnostics):
            refusal = f"The book has no such {kind}, or none that can be read yet."
        return self._page("frame", self.live.version, 404, refusal=refusal)

    async def _drawn(self, request: Request, excerpt: Edition) -> dict[str, Any]:
        """Return the variables for an excerpt's drawings, or its last good ones on a fault."""
        more, refusal, is_last_good = list[Diagnostic](), "", False
        try:
            drawings = await self.images.draw(request.url.path, excerpt)
            more = [one.placed_in(excerpt) for drawn in drawings.values() for one in drawn.warnings]
        except (BookError, Refusal) as error:
            drawings = self.images.last_good(request.url.path)
            is_last_good = bool(drawings)
            if isinstance(error, BookError):
                more = list(error.diagnostics)
            else:
                refusal = str(error)
        pictures = {kind: drawing.pictures for kind, drawing in drawings.items()}
        return {
            "pictures": pictures,
            "more": more,
            "refusal": refusal,
            "is_last_good": is_last_good,
        }

    async def odds(self, request: Request) -> Response:
        """Serve the odds page.

        A browser gets the form at once, and its script then asks again for an answer that is slow.
        """
        version, book = self.live.version, self.live.edition.book
        form = OddsForm(book, request.query_params, self.live.renames)
        headers, answer, problem = request.headers, None, ""
        wants_the_form = headers.get("sec-fetch-mode") == "navigate" or "x-form-first" in headers
        try:
            question = form.question()
            if not form.target:
                answer = await asyncio.to_thread(quick_answer, question)
            if not answer and (not wants_the_form or "wait" in request.query_params):
                traits = [*book.traits.values(), *book.examples.values()]
                work = self.sums.run(whole_answer, question, traits, form.target)
                answer = await while_awaited(request, self.closing, work)
        except Refusal as error:
            problem = str(error)
        return self._page(
            "odds",
            version,
            form=list(form.choices.values()),
            answer=answer,
            problem=problem,
            is_last_good=bool(self.live.kept),
        )

    async def download(self, name: str, request: Request) -> Response:
        version, query = self.live.version, request.query_params
        again = f"/{name}.pdf?{request.url.query}"
        if "x-form-first" in request.headers:  # an error page, refreshing as the book changes
            return self._page("download", version, again=again)
        try:
            edition = tonight.edition_for(self.live.edition, query)
            work = self.downloads.run(tonight.pdf_of, name, edition)
            pdf = await while_awaited(request, self.closing, work)
        except BookError as error:
            return self._page("download", version, 400, error.diagnostics, again=again)
        except (Refusal, OSError) as error:
            return self._page("download", version, 400, refusal=str(error), again=again)
        attached = {"Content-Disposition": f'attachment; filename="{name}.pdf"'}
        return Response(pdf, headers=HEADERS | attached, media_type="application/pdf")

    async def changes(self, request: Request) -> Response:
        """Answer with the book's version once it differs from `since`, or after a while anyway."""
        for _ in range(1000):
            if self.live.version != request.query_params.get("since") or self.closing():
                break
            await asyncio.sleep(0.02)
        return PlainTextResponse(self.live.version, headers=HEADERS)

    async def file(self, request: Request) -> Response:
        if not (found := self.static.get(request.path_params["name"])):
            return self._page("frame", self.live.version, 404, refusal="There is no such page.")
        return Response(found.read(), 200, {"Cache-Control": "max-age=600"}, found.media_type)
