"""Chromium under Selenium, for the tests of pages that are opened from plain files."""
import contextlib
import io
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--hide-scrollbars"]

# The box, in the window, of the map's picture.
MAP_BOX = """const box = map.getContainer().getBoundingClientRect();
const [a, b] = [bounds.getNorthWest(), bounds.getSouthEast()].map(place => map.latLngToContainerPoint(place));
return [a.x + box.left, a.y + box.top, b.x + box.left, b.y + box.top];"""


def expect_equal(actual, expected):
    assert actual == expected, f"got {actual!r}, not {expected!r}"


class Browser:
    patience_s = 30

    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height, is_phone=False):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    dict(width=width, height=height, deviceScaleFactor=1, mobile=is_phone))
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", dict(enabled=is_phone))

    def open(self, path, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(Path(path).resolve().as_uri() + fragment)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        """Of those that show."""
        return self.run("return [...document.querySelectorAll(arguments[0])].filter(e => e.offsetHeight)"
                        ".map(e => e.textContent)", selector)

    def wait_for(self, look, expected):
        try:
            WebDriverWait(self.driver, self.patience_s, 0.05).until(lambda _: look() == expected)
        except TimeoutException:
            expect_equal(look(), expected)

    def wait_for_images(self):
        self.wait_for(lambda: self.run("""return document.images.length > 0 && [...document.images].every(
            image => image.complete && image.naturalWidth && getComputedStyle(image).opacity === '1')"""), True)

    def mouse(self, kind, x, y, **more):
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", dict(type=kind, x=x, y=y, **more))

    def tap(self, x, y):
        for kind, points in ("touchStart", [dict(x=x, y=y)]), ("touchEnd", []):
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", dict(type=kind, touchPoints=points))

    def screenshot(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def place_of(self, x, y):
        """Where a pixel of the map's full picture is in the window."""
        left, top, right, bottom = self.run(MAP_BOX)
        width, height = self.run("return [board.fullWidth, board.fullHeight]")
        return left + (right - left) * x / width, top + (bottom - top) * y / height

    def map_fills_window(self):
        """It touches two opposite sides of the room under the heading, and passes none."""
        room = self.run("return [map.getContainer().getBoundingClientRect().top, innerWidth, innerHeight]")
        left, top, right, bottom = self.run(MAP_BOX)
        across, down = (left, room[1] - right), (top - room[0], room[2] - bottom)
        return room[0] < 50 and min(across + down) >= -2 and min(max(across), max(down)) <= 2

    def is_wider_than(self, width):
        return self.run("return Math.max(innerWidth, document.documentElement.scrollWidth)") > width


@contextlib.contextmanager
def browse():
    """Fails at its end if a page has logged an error, such as a file that is missing."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with tempfile.TemporaryDirectory(dir=os.getcwd(), ignore_cleanup_errors=True) as profile:
        for flag in FLAGS + [f"--user-data-dir={profile}"] + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
            yield Browser(driver)
            expect_equal(driver.get_log("browser"), [])
