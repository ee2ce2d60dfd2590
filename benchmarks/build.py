"""A full build against bare WeasyPrint rendering the same HTML, one document after another."""

import asyncio
import time
from tempfile import TemporaryDirectory

from benchmarks.common import JORUNE, finish, make_book, report, run
from jorune import load_book
from jorune.diagnostics import Report
from jorune.jobs.runner import CachedRunner
from jorune.load.settings.templates import read_templates
from jorune.publish.assets import assets
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition
from jorune.publish.products.registry import PRODUCTS
from jorune.typeset.portions.cuts import without_cuts
from jorune.typeset.supplies import BASE_URL, Supplies
from jorune.typeset.weasy.loading import load_weasyprint, read_html


def baseline(folder):
    """Only the rendering is timed: not the import, the odds or the templates."""
    book = load_book(folder)
    edition = Edition(book, read_templates(folder, book.settings, Report()))
    pages = {}
    for name in "bestiary", "cards", "statblocks", "odds", "screen", "handouts":
        rated = asyncio.run(with_odds(PRODUCTS[name], edition, CachedRunner()))
        pages[name] = without_cuts(PRODUCTS[name].draft(rated).pages[name])
    weasyprint, fetch = load_weasyprint(), read_html("", Supplies(assets(edition))).url_fetcher
    start = time.perf_counter()
    for name, html in pages.items():
        page = weasyprint.HTML(string=html, base_url=BASE_URL, url_fetcher=fetch)
        page.write_pdf(pdf_tags=name == "bestiary")
    return time.perf_counter() - start


def main():
    with TemporaryDirectory() as folder:
        books = {count: make_book(f"{folder}/{count}", count) for count in (30, 100, 1000)}
        cold = {count: run([*JORUNE, "build", book]) for count, book in books.items()}
        again, _ = run([*JORUNE, "build", books[100]])
        bare = baseline(books[100])
    each = {count: seconds / count for count, (seconds, _) in cold.items()}
    detail = f"{cold[100][0]:.1f} s, {bare:.1f} s"
    report("cold build / bare WeasyPrint", cold[100][0] / bare, most=0.8, detail=detail)
    report("rebuild / cold build", again / cold[100][0], most=0.05, detail=f"{again:.2f} s")
    detail = ", ".join(f"{seconds:.2f} s each at {count}" for count, seconds in each.items())
    report("time per creature, 1,000 / 30", each[1000] / each[30], most=1.3, detail=detail)
    report("megabytes in any one process", cold[1000][1], most=1000)
    finish()


if __name__ == "__main__":
    main()
