"""From saving a creature in a book of 300 to seeing its page and card in Chromium."""

import shutil
import subprocess
import time
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.common import JORUNE, finish, make_book, report

SHOWN = """(text) => document.querySelector("#statline").textContent.includes(text)
    && document.images.length >= 3 && [...document.images].every((image) => image.complete)"""


def main():
    waits = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = make_book(folder, 300) / "creatures" / "c19.yaml"
        text = file.read_text("utf-8")
        server = subprocess.Popen([*JORUNE, "serve", folder, "--port", "0"], stdout=subprocess.PIPE)
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(bypass_csp=True)
            page.goto(server.stdout.readline().decode().strip() + "creatures/c19")
            for move in range(100, 112):
                time.sleep(1)
                start = time.perf_counter()
                file.write_text(text.replace("move: ", f"move: {move}  # was "), "utf-8")
                page.wait_for_function(SHOWN, arg=f"Mv{move}", polling=20)
                waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
    report(
        "seconds from save to page, worst", max(waits), most=1, detail=f"median {median(waits):.2f}"
    )
    finish()


if __name__ == "__main__":
    main()
