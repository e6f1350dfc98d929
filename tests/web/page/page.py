"""terrac.html as a user handles it, and the native program to compare it with."""
import base64
import contextlib
import io
import json
import os
import re
import subprocess
import zlib
from pathlib import Path

from browser import Browser, expect_equal
from PIL import Image, ImageChops
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys

PAGE = Path(os.environ["TERRAC_PAGE"]).resolve()
SOURCE = Path(os.environ["TOP_SOURCE"])

LAKE = """Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg
Gg, Aa, Aa, Aa, Aa, Gg, Gg, Gg
Gg, Ha, Ww, Ww, Ww, Gg, Ch, Gg
Gg, Gg, Ww, Ww, Gg, Gg, 1 Kh, Gg
Gg, Gg, Gg, Gg, Gg, Gg, Gg, Gg
"""
FIGHT = """{NEW:TRANSITION (Aa,Ha) W* -171 hills/snow-to-water}
{NEW:TRANSITION Aa Ww -170 frozen/ice-to-water}
"""


def terrac(*arguments, status=0):
    done = subprocess.run(["terrac", *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def rendered(*arguments):
    terrac("render", *arguments, "-o", "native.png")
    return Image.open("native.png").convert("RGB")


def native_picture(map_text, rules="", *options):
    return rendered(write("native.map", map_text), "--rules", write("my.cfg", rules), *options)


def cells(map_text):
    return [[cell.strip() for cell in line.split(",")] for line in map_text.splitlines() if line]


def fragment(**shared):
    return "#v1=" + base64.urlsafe_b64encode(zlib.compress(json.dumps(shared).encode())).decode().rstrip("=")


def is_same(a, b):
    return a.size == b.size and not ImageChops.difference(a, b).getbbox()


class Page(Browser):
    patience_s = 120

    def __init__(self, driver):
        super().__init__(driver)
        driver.set_script_timeout(self.patience_s)
        self.downloads = Path("downloads").resolve()
        self.downloads.mkdir(exist_ok=True)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def forget(self):
        self.driver.get("about:blank")
        self.command("Storage.clearDataForOrigin", origin="file://", storageTypes="all")
        self.command("Emulation.setEmulatedMedia", features=[dict(name="prefers-reduced-motion", value="reduce")])
        self.resize(1200, 800)

    def start(self, link=""):
        self.open(PAGE, link)
        self.settle()

    def start_on(self, map_text=LAKE, rules="", **more):
        self.start(fragment(map=map_text, rules=rules, **more))

    def reload(self):
        self.driver.refresh()
        self.settle()

    def settle(self):
        """Waits until a frame has passed, and nothing is busy."""
        self.driver.execute_async_script("""const done = arguments[0];
            const isIdle = () => [document.body, document.querySelector('#map')].every(e => e.ariaBusy === 'false');
            const look = () => requestAnimationFrame(() => requestAnimationFrame(
                () => isIdle() ? done() : setTimeout(look, 50)));
            look();""")

    def text(self, selector):
        return " ".join(self.texts(selector))

    def expect_text(self, selector, *parts):
        """Waits until it shows all of them."""
        def look():
            text = self.text(selector)
            return parts if all(part in text for part in parts) else text
        self.wait_for(look, parts)

    def click(self, selector, text=""):
        """The first that shows and has this text, once there is one."""
        script = """return [...document.querySelectorAll(arguments[0])].find(
            e => e.offsetHeight && e.textContent.includes(arguments[1]))"""

        def try_click():
            element = self.run(script, selector, text)
            # A list may be drawn anew between the two steps.
            with contextlib.suppress(StaleElementReferenceException):
                return element and (element.click() or (selector, text))
        self.wait_for(try_click, (selector, text))

    def keys(self, *keys, holding=None):
        chain = ActionChains(self.driver)
        if holding:
            chain.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            chain.send_keys(*keys).perform()

    def type_rules(self, text):
        self.find(".cm-content").click()
        self.keys("a", holding=Keys.CONTROL)
        self.command("Input.insertText", text=text)

    def editor_line(self):
        """The file in the editor, and the number and text of the cursor's line."""
        return [self.find("#file").get_property("value"), self.text(".cm-lineNumbers .cm-activeLineGutter"),
                self.text(".cm-activeLine")]

    def map_box(self):
        return self.run("return document.querySelector('#map').getBoundingClientRect().toJSON()")

    def place_of_hex(self, x, y):
        """In the window, once the whole map is shown."""
        self.run("document.querySelector('#zoom-whole').click()")
        self.settle()
        columns, rows = map(int, re.search(r"(\d+) × (\d+)", self.text("#status-map")).groups())
        box, width, height = self.map_box(), 54 * columns + 72, 72 * rows + 108
        zoom = min(box["width"] / width, box["height"] / height, 2)
        return (box["x"] + box["width"] / 2 + (54 * x + 9 - width / 2) * zoom,
                box["y"] + box["height"] / 2 + (72 * y + (0 if x % 2 else 36) - height / 2) * zoom)

    def drag(self, *places, button="left"):
        self.mouse("mousePressed", *places[0], button=button, clickCount=1)
        for place in places[1:]:
            self.mouse("mouseMoved", *place, button=button)
        self.mouse("mouseReleased", *places[-1], button=button, clickCount=1)

    def touch(self, *moments):
        """Each moment has a place for each finger."""
        for number, places in enumerate(moments):
            points = [dict(x=x, y=y, id=finger) for finger, (x, y) in enumerate(places)]
            self.command("Input.dispatchTouchEvent", type="touchMove" if number else "touchStart", touchPoints=points)
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def drop(self, *paths):
        data = dict(items=[], files=[str(Path(path).resolve()) for path in paths], dragOperationsMask=1)
        for kind in "dragEnter", "dragOver", "drop":
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)

    def pick(self, selector, *paths):
        """As browsers without handles do it."""
        field = self.command("Runtime.evaluate", expression=f"document.querySelector('{selector}')")["result"]
        self.command("DOM.setFileInputFiles", objectId=field["objectId"],
                     files=[str(Path(path).resolve()) for path in paths])

    def saved(self, what, name=None):
        for old in self.downloads.iterdir():
            old.unlink()
        self.click("#save")
        self.click(f"#save-{what}")
        self.wait_for(lambda: [path.suffix in (".map", ".png", ".cfg") for path in self.downloads.iterdir()], [True])
        [path] = self.downloads.iterdir()
        expect_equal(path.name, name or path.name)
        return path.read_bytes()

    def saved_map(self):
        return cells(self.saved("map").decode())

    def saved_picture(self):
        return Image.open(io.BytesIO(self.saved("picture"))).convert("RGB")

    def canvas(self):
        address = self.run("return document.querySelector('#map').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))

    def expect_shown(self, picture):
        """Waits until the canvas has just these pixels, at 100%. The picture must be small enough to fit."""
        self.mouse("mouseMoved", 1, 1)

        def is_shown():
            self.run("const zoom = document.querySelector('#zoom'); if (zoom.textContent !== '100%') zoom.click()")
            self.settle()
            canvas = self.canvas()
            return is_same(canvas.crop(canvas.getchannel("A").getbbox()).convert("RGB"), picture)
        self.wait_for(is_shown, True)
