import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ("disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update")

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("No Chromium on PATH. Install it to run the browser tests.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[f"--{flag}" for flag in QUIET])


@pytest.fixture
def tabs(browser):
    """Fails the test if a page asks for anything that is not on the dashboard's own server."""
    context = browser.new_context(viewport={"width": 1280, "height": 1000})
    context.set_default_timeout(60_000)
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(lambda url: not url.startswith(("http://127.0.0.1:", "http://localhost:")), refuse)
    yield context
    context.close()
    assert outside == []


@pytest.fixture
def server(browser, office):
    with Server(office.environment) as running:
        yield running
