"""From the last keystroke in the editor to the new figures and pages, in Chromium."""

import os
import re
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

CURRENT = "#spreads[aria-busy=false]"
# The two pages that the editor has turned to, which lie across the middle of their pane.
SPREAD = """[...document.querySelectorAll(".sheet img")].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    const { y, height } = image.closest("#spreads").getBoundingClientRect();
    return top < y + height / 2 && y + height / 2 < bottom;
})"""
ARE_NEW = f"""(old) => {SPREAD}.every((image) => image.ariaBusy === "false")
    && {SPREAD}.some((image) => !old.includes(image.src))"""
HAS_FIGURES = "(words) => document.getElementById('statline').textContent.includes(words)"


@contextmanager
def editing(browser, book, path=""):
    command = [*JORUNE, "edit", book, "--no-open", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    page = browser.new_page(bypass_csp=True, viewport={"width": 1280, "height": 720})
    try:
        page.set_default_timeout(1_200_000)
        page.goto(server.stdout.readline().strip())
        page.wait_for_selector("#spreads")
        page.evaluate("(path) => { location.hash = path }", path)
        page.server = server
        yield page
    finally:
        page.close()
        server.terminate()


def timed(page, field, values):
    """Return the seconds to a creature's new figures, if it is one, and to the new pages."""
    figures, pages = [], []
    for value in values:
        page.wait_for_selector(CURRENT)
        time.sleep(2)
        old = page.evaluate("[...document.images].map((image) => image.src)")
        if field == "Strength":
            page.get_by_label(field, exact=True).fill(f"+{value}")
        else:
            page.get_by_text("The colonists").click()
            page.keyboard.insert_text(value)
        start = time.perf_counter()
        if field == "Strength":
            page.wait_for_function(HAS_FIGURES, arg=f"Str+{value}", polling=10)
            figures.append(time.perf_counter() - start)
        page.wait_for_function(ARE_NEW, arg=old, polling=20)
        pages.append(time.perf_counter() - start)
    return figures, pages


def workers_seconds(server):
    """The processor's time in a server's workers, living and dead, as Linux counts it."""

    def ticks(pid, first):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[first]) + int(fields[first + 1])

    lists = Path(f"/proc/{server.pid}/task").glob("*/children")
    living = [pid for one in lists for pid in one.read_text().split()]
    return (ticks(server.pid, 13) + sum(ticks(x, 11) for x in living)) / os.sysconf("SC_CLK_TCK")


def until_current(browser, book, path, pause):
    """The workers' seconds until the first pages are current, with twelve edits and with none."""
    seconds, file = [], book / path
    for edits in 12, 0:
        with editing(browser, book) as page:
            for number in range(edits):
                time.sleep(pause)
                file.write_text(re.sub("(?m)^str: .*", f"str: {number - 6:+}", file.read_text()))
            time.sleep(1)
            page.wait_for_selector(CURRENT)
            seconds.append(workers_seconds(page.server))
    return seconds


def main():
    base, seconds, work = two_pages(SHIPPED, "underworks"), {}, {}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shipped = copy_of_a_book(SHIPPED, Path(folder, "shipped"))
        (large := Path(folder, "large")).mkdir()
        make_book(large, 300)
        with editing(browser, shipped, "chapters/underworks.md") as page:
            seconds["a chapter"] = timed(page, "Text", "1234567")[1]
        with editing(browser, shipped, "creatures/kiln-ox.yaml") as page:
            figures, seconds["a creature"] = timed(page, "Strength", "1245670")
        with editing(browser, large, "creatures/c19.yaml") as page:
            among_many, seconds["one of 300 creatures"] = timed(page, "Strength", "3456789")
        work["the shipped book"] = until_current(browser, shipped, "creatures/kiln-ox.yaml", 0.5)
        work["300 creatures"] = until_current(browser, large, "creatures/c19.yaml", 2.5)
    report("seconds to a statblock and odds, median", median(figures), most=0.26)
    report("the same among 300 creatures", median(among_many), most=0.26)
    for what, each in seconds.items():
        detail = f"{median(each):.2f} s, {base:.2f} s"
        report(f"the spread of {what} / bare", median(each) / base, most=2.5, detail=detail)
    for what, (edited, alone) in work.items():
        detail = f"{edited:.1f} s, {alone:.1f} s"
        report(f"work on {what}, with twelve edits / none", edited / alone, most=1.5, detail=detail)
    finish()


if __name__ == "__main__":
    main()
