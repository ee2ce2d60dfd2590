import os
import re
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from jorune import load_book
from jorune.cli import main
from jorune.load.document import remember_files
from tests.support import PATIENCE, ROOT, Ran, program, with_the_machines_fonts

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
expect.set_options(timeout=1000 * PATIENCE)
remember_files()  # every book reads the same shipped traits

BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]


@pytest.fixture(scope="session", autouse=True)
def one_worker_to_a_build():
    """The tests already fill every core. Set any sooner, this would limit pytest itself too."""
    os.environ["PYTHON_CPU_COUNT"] = "1"


@pytest.fixture(scope="session")
def shipped():
    return load_book(ROOT)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*args, status=0):
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as stop:
            code = stop.code
        ran = Ran(code, *capsys.readouterr())
        assert code == status, ran.out + ran.err
        return ran

    return call


@cache
def features_to_disable(path):
    """Playwright's own list, which a second would replace, and the address bar's menus.

    Chromium loads those for each new context, and they cost twice as much as the context itself.
    """
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, env=with_the_machines_fonts()) as plain,
    ):
        started_as = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return (
        re.search(r"--disable-features=\S+", started_as)[0]
        + ",WebUIOmniboxPopup,WebUIOmniboxAimPopup"
    )


@pytest.fixture(scope="module")
def browser():
    advice = (
        "Debian: sudo apt install chromium. macOS: brew install --cask google-chrome. "
        "Windows: winget install Google.Chrome"
    )
    path = program(BROWSERS, advice)
    options = {"args": [features_to_disable(path)], "env": with_the_machines_fonts()}
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, **options)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page that shares nothing with any other, and closes it when the test ends."""
    opened = []

    def call(**options):
        opened.append(browser.new_page(**options))
        opened[-1].set_default_timeout(1000 * PATIENCE)
        return opened[-1]

    yield call
    for page in opened:
        page.close()
