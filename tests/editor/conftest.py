"""The browser in which `jorune edit` and `jorune serve` are used."""

import pytest

from tests.editor.driving import Tab
from tests.support import PATIENCE


@pytest.fixture
def new_tab(browser):
    """Opens tabs of one browser. In so narrow a window, the book's pages are not laid out."""
    context, errors = browser.new_context(viewport={"width": 980, "height": 720}), []
    context.set_default_timeout(1000 * PATIENCE)
    context.on("weberror", lambda error: errors.append(error.error))
    yield lambda: Tab(context.new_page())
    context.close()
    assert not errors


@pytest.fixture
def tab(new_tab):
    return new_tab()
