"""The server and its page, as the tests use them."""

import http.client
import json
import re
import subprocess
import time
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import quote, urlencode, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import JORUNE, PATIENCE, with_modules_from

ENDLESS_HD = 77

# Each of `window.troubles` befalls one save.
TROUBLES = """
const fetched = window.fetch, pause = () => new Promise((resolve) => setTimeout(resolve, 350));
window.troubles = [];
window.fetch = async (address, options) => {
  const trouble = address.startsWith("/ask/save") && window.troubles.shift();
  if (trouble === "unsent") throw new TypeError();
  if (trouble === "refused") return Response.json({ refusal: "A full disk." }, { status: 400 });
  if (trouble === "late") await pause();
  const response = await fetched(address, options);
  if (trouble === "slow") await pause();
  if (trouble === "unanswered") throw new TypeError();
  return response;
};
"""
HAND_OVER = """(target, { event, types, files }) => {
  const data = new DataTransfer(), { x, y, width, height } = target.getBoundingClientRect();
  for (const [type, text] of Object.entries(types)) data.setData(type, text);
  for (const [name, bytes] of Object.entries(files))
    data.items.add(new File([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))], name));
  const keys = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
  target.dispatchEvent(event === "paste"
    ? new ClipboardEvent(event, { ...keys, clipboardData: data })
    : new DragEvent(event, { ...keys, dataTransfer: data }));
}"""
BARRIERS = """async (options) => (await axe.run(options)).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => [id, nodes[0].html])"""
TEXT_IN_A_BOX = """(box) => [...box.querySelectorAll(".cm-line")]
  .map((line) => (line.querySelector(".cm-placeholder") ? "" : line.textContent)).join("\\n")"""


def barriers(page, **options):
    """What axe finds that would seriously hinder someone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script + ";0")
    return page.evaluate(BARRIERS, options | {"resultTypes": ["violations"]})


def endless_sums():
    """The environment for a server in which no fight against a foe of `ENDLESS_HD` ever ends."""
    return with_modules_from(Path(__file__).with_name("endless_sums"))


class Server:
    def __init__(self, folder, command, env, program):
        self.folder, self.command, self.env, self.port = folder, [*program, command], env, 0
        self.errors = TemporaryFile("w+")  # noqa: SIM115
        self.start()

    def start(self):
        """Start it, on the port that it had before if it had one."""
        flags = ["--port", str(self.port), *(["--no-open"] if self.command[-1] == "edit" else [])]
        options = {"stdout": subprocess.PIPE, "stderr": self.errors, "env": self.env}
        self.process = subprocess.Popen([*self.command, *flags], cwd=self.folder, **options)
        with self.process.stdout as output:
            self.url = output.readline().decode().strip()
        self.port = urlsplit(self.url).port

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def send(self, method, path, body=None, **headers):
        address = urlsplit(self.url)
        own = {"Origin": f"http://{address.netloc}", "X-Secret": address.fragment[7:]}
        connection = http.client.HTTPConnection(address.netloc, timeout=10 * PATIENCE)
        connection.request(method, path, body, own | headers)
        return connection

    def get(self, path, **headers):
        response = self.send("GET", path, **headers).getresponse()
        return response.status, response.read()

    def state(self, **asked):
        return json.load(self.send("POST", "/ask/state", json.dumps(asked)).getresponse())

    def begin(self, name, asked=(), *, content=None, **headers):
        query = urlencode({"book": self.state()["outline"]["id"], **dict(asked if content else ())})
        body = content or json.dumps(dict(asked))
        return self.send("POST", f"/ask/{name}?{query}", body, **headers)

    def ask(self, *request, **more):
        response = self.begin(*request, **more).getresponse()
        return response.status, response.read().decode()


@contextmanager
def running(folder, command="edit", env=None, *, may_fail=False, program=JORUNE):
    server = Server(folder, command, env, program)
    try:
        yield server
    finally:
        server.stop()
    with server.errors as errors:
        errors.seek(0)
        server.printed = errors.read()
    assert may_fail or "Traceback" not in server.printed, server.printed


def comes_to(read, wanted):
    """Wait until what is read is what is wanted, and else fail with the difference."""
    deadline = time.monotonic() + PATIENCE
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    assert found == wanted, f"\n{found!r}\nis not\n{wanted!r}"


class Tab:
    """A page, with what an author does there."""

    def __init__(self, page):
        self.page, self.keys = page, page.keyboard
        page.add_init_script(TROUBLES)

    def __getattr__(self, name):
        return getattr(self.page, name)

    def open(self, server, place=""):
        self.goto(server.url)
        self.locator("#desk, #welcome").wait_for()
        if place:
            self.go(place)
        return self

    def go(self, place):
        self.evaluate("(hash) => { location.hash = hash }", quote(place))
        if "." in place and self.locator("#status").count():
            self.locator(f"#work[data-path='{place.removeprefix('text:')}']").wait_for()

    def side(self, name):
        self.locator("nav").get_by_role("link", name=name, exact=True).click()

    def button(self, name):
        return self.get_by_role("button", name=name, exact=True).last

    def click(self, name):
        self.button(name).click()

    def choose(self, menu, item):
        self.click(menu)
        self.get_by_role("menuitem", name=item, exact=True).click()

    def pick(self, button, *names):
        self.click(button)
        for name in names:
            self.locator("dialog").get_by_role("option", name=name, exact=True).first.click()

    def field(self, label):
        return self.get_by_label(label, exact=True).and_(self.locator("input, select, .cm-content"))

    def text(self, label="Text"):
        return self.field(label).evaluate(TEXT_IN_A_BOX)

    def replace(self, label, text):
        """Select all of a field, and put this in its place, as pasting would."""
        self.field(label).focus()
        self.keys.press("ControlOrMeta+a")
        self.keys.insert_text(text) if text else self.keys.press("Backspace")

    def paste(self, html="", text="", label="Text"):
        types = {"text/html": html, "text/plain": text}
        self.field(label).evaluate(HAND_OVER, {"event": "paste", "types": types, "files": {}})

    def drop(self, target, files):
        files = {name: b64encode(content).decode() for name, content in files.items()}
        target.evaluate(HAND_OVER, {"event": "drop", "types": {}, "files": files})

    def trouble(self, *kinds):
        self.evaluate("(kinds) => window.troubles.push(...kinds)", kinds)

    def status(self, words="Saved"):
        expect(self.locator("#status")).to_have_text(words)

    def fault(self, key):
        return self.locator(f"[data-key={key}] > .fault")

    def download(self, name):
        with self.expect_download() as download:
            self.get_by_role("link", name=name).click()
        return download.value.path()

    def laid_out(self):
        expect(self.locator("#spreads[aria-busy=false] .page").first).to_be_attached()

    def assert_accessible(self):
        self.emulate_media(color_scheme="light")
        assert barriers(self.page) == []
        self.emulate_media(color_scheme="dark")  # which changes nothing but colours
        assert barriers(self.page, runOnly=["color-contrast", "link-in-text-block"]) == []

    def assert_plain(self):
        """Nothing in sight is a key, a path, a flag or advice on YAML."""
        parts = "#desk > main, dialog"
        words = " ".join(self.locator(parts).all_inner_texts())
        hidden = "(all) => all.map((x) => `${x.dataset.hint} ${x.placeholder} ${x.textContent}`)"
        others = self.locator(parts).locator("[data-hint], input, option").evaluate_all(hidden)
        jargon = r"`|--\w|\w_\w|[{}]|\.ya?ml|\.md\b|\b(art|fonts|chapters)/|YAML|\bdash\b|quotes"
        jargon += r"|full-untitled|set-roll|duplex-|\bid\b|Markdown"
        assert re.findall(f".{{0,30}}(?:{jargon}).{{0,30}}", " ".join([words, *others])) == []
