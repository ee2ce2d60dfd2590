"""From the last keystroke in the editor to the new figures and pages, in Chromium."""

import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.bare import two_pages
from benchmarks.common import JORUNE, copy_of_a_book, finish, make_book, report
from jorune.files import SHIPPED

IN_VIEW = """[...document.querySelectorAll(".sheet img")].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 150 && top < innerHeight;
})"""
ARE_NEW = f"""(old) => {IN_VIEW}.every((image) => image.complete)
    && {IN_VIEW}.some((image) => !old.includes(image.src)
        && image.closest(".fresh, [aria-busy=false]"))"""
HAS_FIGURES = "(words) => document.getElementById('figures').textContent.includes(words)"


@contextmanager
def editing(browser, book, path):
    command = [*JORUNE, "edit", book, "--no-open", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    page = browser.new_page(bypass_csp=True, viewport={"width": 1280, "height": 720})
    try:
        page.set_default_timeout(600_000)
        page.goto(server.stdout.readline().strip())
        page.wait_for_selector("#spreads[aria-busy=false]")
        page.click(f"[data-place='{path}']")
        yield page
    finally:
        page.close()
        server.terminate()


def timed(page, field, values):
    """Return the seconds to a creature's new figures, if it is one, and to the new pages."""
    figures, pages = [], []
    for value in values:
        page.wait_for_selector("#spreads[aria-busy=false]")
        time.sleep(2)
        old = page.evaluate("[...document.images].map((image) => image.src)")
        page.get_by_label(field).fill(f"+{value}" if field == "Strength" else value)
        start = time.perf_counter()
        if field == "Strength":
            page.wait_for_function(HAS_FIGURES, arg=f"Str+{value}", polling=10)
            figures.append(time.perf_counter() - start)
        page.wait_for_function(ARE_NEW, arg=old, polling=20)
        pages.append(time.perf_counter() - start)
    return figures, pages


def main():
    base = two_pages(SHIPPED, "underworks")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        chapter = "chapters/underworks.md"
        shipped = copy_of_a_book(SHIPPED, Path(folder, "shipped"))
        text, seconds = (shipped / chapter).read_text("utf-8"), {}
        with editing(browser, shipped, chapter) as page:
            texts = [text.replace(" the ", f" {number} ", 1) for number in range(7)]
            page.evaluate(
                "addEventListener('input', (event) => event.target.setSelectionRange(0, 0), true)"
            )
            seconds["a chapter"] = timed(page, "The text of", texts)[1]
        with editing(browser, shipped, "creatures/kiln-ox.yaml") as page:
            figures, seconds["a creature"] = timed(page, "Strength", "1245670")
        with editing(browser, make_book(Path(folder, "large"), 300), "creatures/c19.yaml") as page:
            among_many, seconds["one of 300 creatures"] = timed(page, "Strength", "3456789")
    report("seconds to a statblock and odds, median", median(figures), most=0.5)
    report("the same among 300 creatures", median(among_many), most=0.5)
    for what, each in seconds.items():
        detail = f"{median(each):.2f} s, {base:.2f} s"
        report(f"the spread of {what} / bare", median(each) / base, most=2.5, detail=detail)
    finish()


if __name__ == "__main__":
    main()
