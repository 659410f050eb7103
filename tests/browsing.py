"""The page in a real Chromium. PYASL_BROWSER names one that is not on the PATH."""

import os
import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect

BROWSER = os.environ.get("PYASL_BROWSER") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
PATIENCE = 120_000


class Player:
    """Uses the page as a person does, and waits for each answer."""

    def __init__(self, page):
        self.page = page
        self.verdict = page.locator("#rulings h2").first
        self.ruling = page.locator("#rulings")

    def wait(self):
        self.page.wait_for_selector('body[aria-busy="false"]')

    def start(self, label):
        self.page.get_by_label("Start from").select_option(label=label)
        self.wait()

    def unfold(self, fold):
        if self.page.locator(f"#{fold}").get_attribute("open") is None:
            self.page.locator(f"#{fold} > summary").click()

    def tool(self, name):
        if self.page.locator("#drawing").is_hidden():
            self.press("Tools")
        self.page.get_by_role("radio", name=name, exact=True).check()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.wait()

    def point(self, hex, toward=()):
        """Return a hex's centre on the screen, or a point well on the way to its side or corner with others."""
        self.page.locator(f'[data-hex="{hex}"]').scroll_into_view_if_needed()
        centre = "g => new DOMPoint(g.dataset.cx, g.dataset.cy).matrixTransform(g.getScreenCTM()).toJSON()"
        own, *others = (self.page.locator(f'[data-hex="{name}"]').evaluate(centre) for name in (hex, *toward))
        return [own[axis] + sum(0.4 * (each[axis] - own[axis]) / len(others) for each in others) for axis in "xy"]

    def click(self, hex, *toward):
        self.page.mouse.click(*self.point(hex, toward))
        self.wait()

    def type(self, text):
        self.unfold("writing")
        self.page.get_by_role("textbox", name="The situation").fill(text)
        self.wait()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    @property
    def text(self):
        return self.page.locator("#text").input_value()
