"""`jorune serve`, as a process of its own, watched from Chromium."""

import http.client
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from jorune import fight, load_book
from jorune.text.numbers import percent
from tests.publish.pages import png
from tests.support import JORUNE, RAT, creature, make_book, run, text_of

expect.set_options(timeout=60_000)
FILES = {
    "creatures/rat.yaml": RAT + "image: rat.png\n",
    "creatures/vole.yaml": creature("Vole"),
    "creatures/bear.yaml": creature("Bear", hd=4, size="L", special=["maul"]),
    "creatures/titan.yaml": creature("Titan", hd=100, str=3),
    "rat.png": png(40, 30),
    "private.txt": "not for the web",
}


@dataclass
class Preview:
    book: Path
    url: str
    process: subprocess.Popen

    def ask(self, path, **headers):
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)
        connection.request("GET", path, headers=headers)
        return connection

    def get(self, path, **headers):
        response = self.ask(path, **headers).getresponse()
        return response.status, response.read().decode(errors="replace")


@pytest.fixture
def preview(tmp_path):
    book = make_book(tmp_path / "book", FILES)
    command = [*JORUNE, "serve", book, "--port", "0"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    yield Preview(book, process.stdout.readline().strip(), process)
    process.terminate()
    assert "Traceback" not in process.communicate(timeout=60)[1]


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert not errors


def test_saving_a_creature_an_image_or_a_template_refreshes(preview, page):
    page.goto(preview.url)
    page.get_by_role("link", name="Rat", exact=True).click()
    expect(page.locator(".proofs img")).to_have_count(3)
    for files, kinds in [
        ({"creatures/rat.yaml": FILES["creatures/rat.yaml"].replace("12", "33")}, "entry card"),
        ({"rat.png": png(40, 30, "red")}, "entry card"),
        ({"templates/bestiary/entry.html.j2": "<p>Mine</p>"}, "entry"),
    ]:
        pictures = [page.locator(f".{kind} img").first for kind in kinds.split()]
        before = [picture.get_attribute("src") for picture in pictures]
        make_book(preview.book, files)
        for picture, old in zip(pictures, before, strict=True):
            expect(picture).not_to_have_attribute("src", old)
    expect(page.locator("#statline")).to_contain_text("Mv33")


@pytest.mark.parametrize(
    ("file", "broken", "mended", "message"),
    [
        ("creatures/vole.yaml", creature("Vole", special=["mual"]), creature("Vole"), "`maul`?"),
        ("book.yaml", "title: [", "title: Mended", "book.yaml"),
        ("templates/bestiary/entry.html.j2", "{{ nope }}", "<p>Mine</p>", "entry.html.j2, line 1"),
    ],
    ids=["creature", "book", "template"],
)
def test_a_fault_shows_over_the_last_good_page(preview, page, file, broken, mended, message):
    page.goto(preview.url + "creatures/vole")
    good = page.locator(".entry img").get_attribute("src")
    make_book(preview.book, {file: broken})
    expect(page.locator("#diagnostics")).to_contain_text(message)
    expect(page.locator(".entry img")).to_have_attribute("src", good)
    make_book(preview.book, {file: mended})
    expect(page.locator("#diagnostics")).to_have_count(0)
    expect(page.locator(".proofs img")).to_have_count(3)


def test_the_odds_page_asks_the_engine(preview, page):
    book = load_book(preview.book)
    page.goto(preview.url + "odds")
    for name, value in {
        "who1": "veteran",
        "count1": "3",
        "tactic": "capture",
        "ties": "keep",
    }.items():
        page.select_option(f"[name={name}]", value)
    rulings = book.rulings.changed({"ties": "keep"})
    party = [book.characters["veteran"]] * 3
    result = fight(party, book.creatures["bear"], tactic="capture", rulings=rulings)
    chances = [percent(chance, 2) for chance in result.outcomes.values()]
    expect(page.locator("#answers td:nth-child(2)")).to_have_text(chances)
    page.select_option("[name=count1]", "1")
    expect(page.locator("#answers .refusal")).to_contain_text("captur")


def test_a_large_fight_holds_up_no_other_page(preview):
    slow = preview.ask("/odds?who1=titan&count1=1&foe=titan")
    for path in "/", "/creatures/vole", "/odds":
        assert preview.get(path)[0] == 200
    slow.sock.setblocking(False)
    with pytest.raises(BlockingIOError):
        slow.sock.recv(1)


def test_tonights_cards(preview, page):
    page.goto(preview.url)
    page.get_by_role("checkbox", name="Bear").check()
    make_book(preview.book, {"creatures/newt.yaml": creature("Newt")})
    page.get_by_role("checkbox", name="Newt").check()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button").click()
    text = text_of(download.value.path())
    assert "Bear" in text and "Newt" in text and "Vole" not in text


def test_it_serves_only_its_own_pages_to_its_own_name(preview):
    assert preview.url.startswith("http://127.0.0.1:")
    for path in (
        "/private.txt",
        "/book.yaml",
        "/fonts/../private.txt",
        "/creatures/..%2fprivate.txt",
    ):
        status, body = preview.get(path)
        assert status == 404 and "not for the web" not in body
    assert preview.get("/", Host="elsewhere.example")[0] == 400
    assert preview.get("/", Host="localhost:1234")[0] == 200


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        err = run("serve", make_book(tmp_path), "--port", port, status=2).err
    assert f"port {port} is already in use" in err
