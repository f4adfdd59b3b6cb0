"""Real Chromium on the dashboard of a running `Service`."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import wraps

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.service import API_KEY

CHROMIUM = shutil.which("chromium")
PATIENCE_MS = 90_000
# Chromium's own traffic, such as its update check, finds no host.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]


def browser_test(test):
    """Runs the test in a thread, as Playwright's sync API refuses the one that holds the reactor's event loop."""

    @wraps(test)
    def in_thread(**fixtures):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(test, **fixtures).result()

    return pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")(in_thread)


@contextmanager
def open_dashboard(service, refusals=(), **context_options):
    """A page at `/`. Any script error, policy violation, dialog or request to another host fails the test.

    So does an answer with an error status, unless `refusals` has that status.
    """
    faults = []

    def on_console(message):
        if message.type == "error" and not any(f"status of {status}" in message.text for status in refusals):
            faults.append(message.text)

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)
        page = browser.new_page(base_url=service.url, **context_options)
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", on_console)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(f"{service.url}/") or faults.append(request.url))
        page.goto("/")
        yield page
    assert faults == [], faults


def log_in(page, key=API_KEY):
    page.get_by_label("API key").fill(key)
    press(page, "Log in")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_state(page, text):
    """The badge beside the view's title."""
    expect(page.locator("h1 + [role=status]")).to_have_text(text)
