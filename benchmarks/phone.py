"""The odds of a mixed fight on the phone's page, under Pyodide in Chromium, against CPython."""

import json
import shutil
import threading
import time
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.common import JORUNE, finish, report, run
from jorune import load_book
from jorune.engine.plain import plain_rulings, plain_statblock
from jorune.engine.table.changes import begin
from jorune.files import SHIPPED
from jorune.text.catalogue import english
from jorune.text.phone import Phone

# Each member's hit points, Strength, Agility and weapon.
PARTY = [
    (14, 2, -1, "close"),
    (9, 0, 2, "none"),
    (11, 1, 0, "close"),
    (7, -1, 1, "close"),
    (12, 1, 1, "none"),
]
IN_THE_BROWSER = """async (requests) => {
    const { runtime, phrases } = (await import("./table-book.js")).default;
    const worker = new Worker("table-worker.js", { type: "module" });
    const told = (message) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.kind === "loading" || resolve(data.text);
        worker.postMessage(message);
    });
    await told({ runtime, phrases: JSON.stringify(phrases) });
    const ask = async (request) => JSON.parse(await told(JSON.stringify(request)));
    const [seconds, answers] = [[], []];
    for (let n = 0; n < 3; n++) {
        const start = performance.now();
        for (const [at, request] of requests.entries()) answers[at] = await ask(request);
        seconds.push((performance.now() - start) / 1000);
    }
    return [Math.min(...seconds), answers];
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def requests():
    book = load_book(SHIPPED)
    novice, queen, kit = (
        book.characters["novice"],
        *(book.creatures[f"cable-ferret-{x}"] for x in ("queen", "kit")),
    )
    party = [replace(novice, hp=hp, strength=s, agility=a, weapon=arms) for hp, s, a, arms in PARTY]
    foes = [replace(queen, hp=11), *[replace(kit, hp=2)] * 3]
    sides = (list(map(plain_statblock, side)) for side in (party, foes))
    position = begin(*sides, plain_rulings(book.rulings), Random(1))
    return json.loads(
        json.dumps([{"odds": x, "position": position.plain()} for x in position.tactics()])
    )


def main():
    asked, phone, seconds = requests(), Phone(english().phrases), []
    for _ in range(3):
        start = time.perf_counter()
        wanted = [json.loads(phone.answer(json.dumps(one))) for one in asked]
        seconds.append(time.perf_counter() - start)
    with TemporaryDirectory() as out, sync_playwright() as playwright:
        pyodide = SHIPPED / ".npm-packages/node_modules/pyodide"
        run([*JORUNE, "build", SHIPPED, "--only", "site", "--pyodide", pyodide, "--out", out])
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=out))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/site/rules.html")
        theirs, answers = page.evaluate(IN_THE_BROWSER, asked)
    assert answers == wanted and all("exact" in one for one in answers)
    report(
        "Pyodide / CPython",
        theirs / min(seconds),
        most=4,
        detail=f"{theirs:.2f}, {min(seconds):.2f} s",
    )
    finish()


if __name__ == "__main__":
    main()
