"""A browser and a server for the page's tests. Those that need Playwright are skipped without it."""

import re

import pytest
from serving import serving
from support import BOARDS


@pytest.fixture(scope="module")
def browser():
    from browsing import BROWSER, PATIENCE, QUIET, expect, playwright

    if not BROWSER:
        pytest.skip("there is no Chromium on the PATH, or in PYASL_BROWSER")
    expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER, args=QUIET)


@pytest.fixture(scope="module")
def server():
    with serving("--boards", BOARDS) as started:
        yield started


@pytest.fixture
def visit(browser):
    """Opens the page. Afterwards, it must have had no fault, and have asked no other server for anything."""
    from browsing import PATIENCE, Player

    faults, contexts = [], []

    def opened(server, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1366, "height": 900}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        own = (f"{server.address}/", "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(server.address)
        player = Player(page, options.get("has_touch", False))
        player.wait()
        return player

    yield opened
    for context in contexts:
        context.close()
    # The page goes on watching its file for a moment after a test has stopped the server.
    assert [each for each in faults if not re.search("ERR_(CONNECTION|EMPTY_RESPONSE)", str(each))] == []


@pytest.fixture
def player(visit, server):
    return visit(server)
