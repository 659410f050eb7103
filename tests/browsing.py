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

# Scrolls to a part of the map, unless it is on the screen with nothing over it.
_INTO_VIEW = """part => {
  const { x, y, width, height } = part.getBoundingClientRect();
  const clear = ([across, down]) => document.elementFromPoint(x + across * width, y + down * height)?.closest("#map");
  if (![[0, 0], [1, 1], [0, 1], [1, 0]].every(clear)) part.scrollIntoView({ block: "center", inline: "center" });
}"""


class Player:
    """Uses the page as a person does, and waits for each answer."""

    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.figures = page.locator("#figures")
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

    def press(self, name, within="body"):
        button = self.page.locator(within).get_by_role("button", name=name, exact=True)
        button.tap() if self.touch else button.click()
        self.wait()

    def roll(self, coloured, white):
        self.press(str(coloured), "#faces .coloured")
        self.press(str(white), "#faces .white")

    def counter(self, name):
        """Click a unit's own counter."""
        counter = self.page.locator(f'#map [data-stack] > [data-unit="{name}"] rect').first
        counter.evaluate(_INTO_VIEW)
        box = counter.bounding_box()
        self._hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _hit(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)
        self.wait()

    def light(self, hex):
        return self.page.locator(f'[data-light="{hex}"]')

    def point(self, hex, toward=()):
        """Return a hex's centre on the screen, or a point well on the way to its side or corner with others."""
        self.page.locator(f'[data-hex="{hex}"]').evaluate(_INTO_VIEW)
        centre = "g => new DOMPoint(g.dataset.cx, g.dataset.cy).matrixTransform(g.getScreenCTM()).toJSON()"
        own, *others = (self.page.locator(f'[data-hex="{name}"]').evaluate(centre) for name in (hex, *toward))
        return [own[axis] + sum(0.4 * (each[axis] - own[axis]) / len(others) for each in others) for axis in "xy"]

    def click(self, hex, *toward):
        self._hit(*self.point(hex, toward))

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
