"""From saving a creature in a book of 300, or a chapter, to seeing its pages in Chromium."""

import shutil
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.common import JORUNE, copy_of_a_book, finish, make_book, report
from jorune.files import SHIPPED

SHOWN = """([text, old]) => document.querySelector("main").textContent.includes(text)
    && document.querySelector("#proof[aria-busy=false]") && document.images[0].src !== old
    && document.images.length >= 3 && [...document.images].every((image) => image.complete)"""


def waits(browser, book, file, address, old, new):
    """`new` replaces `old` in the file, with a number for its {} that the page will then show."""
    text, seconds = file.read_text("utf-8"), []
    server = subprocess.Popen([*JORUNE, "serve", book, "--port", "0"], stdout=subprocess.PIPE)
    try:
        page = browser.new_page(bypass_csp=True)
        page.goto(server.stdout.readline().decode().strip() + address)
        page.wait_for_selector(".proofs img")
        for number in range(900, 912):
            time.sleep(1)
            old_picture, start = page.get_attribute(".proofs img", "src"), time.perf_counter()
            file.write_text(text.replace(old, new.format(number), 1), "utf-8")
            page.wait_for_function(SHOWN, arg=[str(number), old_picture], polling=20)
            seconds.append(time.perf_counter() - start)
    finally:
        server.terminate()
    return seconds


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        large, shipped = make_book(Path(folder, "large"), 300), Path(folder, "shipped")
        copy_of_a_book(SHIPPED, shipped)
        file = large / "creatures/c19.yaml"
        creature = waits(browser, large, file, "#creatures/c19.yaml", "move: ", "move: {}  # was ")
        file = shipped / "chapters/underworks.md"
        chapter = waits(browser, shipped, file, "#chapters/underworks.md", "# The", "# {}")
    detail = f"median {median(creature):.2f}"
    report("seconds to show a creature, worst", max(creature), most=1, detail=detail)
    detail = f"worst {max(chapter):.2f}"
    report(
        "seconds to show a chapter of four pages, median", median(chapter), most=1.25, detail=detail
    )
    finish()


if __name__ == "__main__":
    main()
