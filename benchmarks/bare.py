"""The baseline for pages: WeasyPrint as it comes, given the HTML that a build would typeset."""

import asyncio
import time

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from jorune.build_request import BuildRequest
from jorune.jobs.runner import CachedRunner
from jorune.publish.assets import assets
from jorune.publish.build.excerpts import excerpt_of
from jorune.publish.build.plan import with_odds
from jorune.publish.products.registry import PRODUCTS
from jorune.typeset.portions.cuts import without_cuts
from jorune.typeset.supplies import BASE_URL, Supplies

PDFS = "bestiary", "cards", "statblocks", "odds", "screen", "handouts"


def rendered(name, edition):
    """One product's seconds and pages. Neither the odds nor the templates are timed."""
    rated = asyncio.run(with_odds(PRODUCTS[name], edition, CachedRunner()))
    html, supplies = without_cuts(PRODUCTS[name].draft(rated).pages[name]), Supplies(assets(rated))

    class Fetcher(URLFetcher):
        def fetch(self, url, headers=None):
            asset = supplies.at(url)
            return URLFetcherResponse(url, asset.read(), {"Content-Type": asset.media_type})

    start = time.perf_counter()
    page = HTML(string=html, base_url=BASE_URL, url_fetcher=Fetcher())
    document = page.render(font_config=FontConfiguration())
    document.write_pdf(pdf_tags=name == "bestiary")
    return time.perf_counter() - start, len(document.pages)


def whole_book(folder):
    """The seconds for the six PDFs, one after another."""
    edition, _ = BuildRequest(folder).edition()
    return sum(rendered(name, edition)[0] for name in PDFS)


def two_pages(folder, chapter):
    """The seconds for two of a chapter's pages, at the best of three."""
    edition, _ = BuildRequest(folder).edition()
    excerpt = excerpt_of(edition, [], next(x for x in edition.book.chapters if x.id == chapter))
    seconds, pages = min(rendered("bestiary", excerpt) for _ in range(3))
    return 2 * seconds / pages
