"""A site that is served from this machine, and the phone's page as a GM uses it."""

import json
import threading
from contextlib import contextmanager, suppress
from fractions import Fraction
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from jorune.text.phone import Phone
from tests.publish.markup import document
from tests.publish.printed import build
from tests.support import pyodide_folder

SCREEN = {"viewport": {"width": 360, "height": 640}}
# Pyodide takes seconds to start, so most tests have this ask the same engine in the test's process.
QUICK_WORKER = b"""
let phrases;
onmessage = async ({ data }) => {
  phrases ??= data.phrases;
  const body = JSON.stringify([phrases, data.phrases ? null : data]);
  const asking = fetch("/engine", { method: "POST", body }).then((reply) => reply.text());
  const text = await asking.catch(() => "");
  if (text) postMessage(data.phrases ? { kind: "ready" } : { kind: "answer", text });
};
"""


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, site):
        with suppress(ConnectionError):
            super().__init__(request, address, site, directory=site.folder)

    def log_message(self, *_):
        pass

    def reply(self, content, kind="text/javascript"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        site, name = self.server, self.path.rpartition("/")[2]
        del self.headers["If-Modified-Since"]  # two editions may be built within one second
        if name in site.stalled:
            site.is_closing.wait()
        elif name in site.missing:
            self.send_error(404)
        elif site.is_quick and (name == "table-worker.js" or "/pyodide/" in self.path):
            self.reply(QUICK_WORKER)
        else:
            super().do_GET()

    def do_POST(self):
        phrases, request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.is_ready.wait()
        is_wanted = request and (self.server.works_out_odds or "odds" not in json.loads(request))
        self.reply(Phone(json.loads(phrases)).answer(request).encode() if is_wanted else b"{}")

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


class Site(ThreadingHTTPServer):
    """A host. A new edition is another `folder`, and files may be `missing` or `stalled`."""

    def __init__(self, folder, is_quick=True, works_out_odds=True):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.is_quick, self.missing, self.stalled = folder, is_quick, set(), set()
        self.is_ready, self.is_closing = threading.Event(), threading.Event()
        self.is_ready.set()
        self.works_out_odds = works_out_odds
        self.root = f"http://127.0.0.1:{self.server_port}/site/"
        self.page = self.root + "table.html"

    def stop(self):
        self.is_closing.set()
        self.is_ready.set()
        self.shutdown()
        self.server_close()


def built(book):
    build(book, "--only", "site", "--pyodide", pyodide_folder())
    return book / "build"


@contextmanager
def serving(folder, **options):
    site = Site(folder, **options)
    threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield site
    finally:
        site.stop()


def code_for(book, party, *foes):
    """What follows the `#` in the code of a sheet for this fight."""
    sheet = document(book, "session", "--party", party, "--fight", *foes)
    return sheet.select_one(".scan a")["href"].split("#")[1]


class Tab:
    """A page, with what a GM does there."""

    def __init__(self, page, site):
        self.page, self.site = page, site

    def __getattr__(self, name):
        return getattr(self.page, name)

    def open(self, fragment=""):
        self.goto(f"{self.site.page}#{fragment}" if fragment else self.site.page)
        return self

    def button(self, name):
        return self.get_by_role("button", name=name, exact=True).last

    def press(self, button):
        """It is pressed as by the keyboard, which need not wait between two presses."""
        expect(button).to_be_enabled()
        button.hover()
        button.evaluate("(button) => button.click()")

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def tap_on(self, name):
        self.press(self.locator("main li > button:first-child", has_text=name).first)

    def submit(self, values, button="Save"):
        for label, value in values.items():
            self.locator("dialog[open]").get_by_label(label, exact=True).fill(str(value))
        self.tap(button)

    def edit(self, name, values, button="Save"):
        self.tap_on(name)
        self.submit(values, button)

    def add_foes(self, typed, button="Add foes", count=1):
        self.tap(button)
        self.get_by_label("Number").fill(str(count))
        self.get_by_role("searchbox").fill(typed)
        self.keyboard.press("Enter")

    def throw(self, *prompts_and_pips):
        for prompt, pips in prompts_and_pips:
            expect(self.locator("#prompt")).to_contain_text(prompt)
            self.tap(str(pips))

    def shows(self, selector, texts):
        expect(self.locator(selector)).to_have_text(texts)

    def says(self, words):
        expect(self.get_by_role("status")).to_contain_text(words)

    def exact(self, tactic):
        row = self.locator(f"[data-tactic={tactic}][data-exact]")
        shown = json.loads(row.get_attribute("data-exact")).items()
        return {end: Fraction(*(int(n, 16) for n in text.split("/"))) for end, text in shown}

    def wait_until_kept(self):
        self.shows("#offline", "Ready for use with no network.")
