"""The keyboard, the themes and a narrow window."""
from browser import expect_equal
from page import FIGHT, LAKE
from selenium.webdriver import Keys


def focused(page):
    return page.run("return document.activeElement.id || document.activeElement.className")


def test_the_keyboard_alone_will_do(page):
    page.start_on(LAKE, FIGHT)
    stops = []
    for _ in range(30):
        page.keys(Keys.TAB)
        stops.append(focused(page))
    assert {"open", "generate", "examples", "save", "time", "map", "zoom-in", "tab-why", "file"} <= set(stops), stops
    expect_equal(page.run("""return [...document.querySelectorAll('button, select, input:not([hidden])')].filter(
        e => !(e.textContent.trim() || e.ariaLabel || e.labels.length)).map(e => e.outerHTML)"""), [])

    page.find("#map").send_keys(Keys.ENTER)
    page.expect_text("#why h2", "Hex 4,2")
    page.keys(Keys.LEFT, Keys.LEFT, holding=Keys.SHIFT)
    page.keys(Keys.ENTER)
    page.expect_text("#why h2", "Hex 2,2")
    page.keys("/", "^Fp", Keys.ENTER)
    page.wait_for(lambda: focused(page), "map")
    page.keys(Keys.DOWN, holding=Keys.SHIFT)
    page.keys(Keys.ENTER)
    page.expect_text("#status-hex", "2,3", "Ww^Fp")

    page.find("#tab-paint").send_keys(Keys.RIGHT)
    page.expect_text("#contention", "contest")
    page.keys("?")
    page.expect_text("#help-dialog", "Pan")
    page.keys(Keys.ESCAPE, "e")
    assert "cm-content" in focused(page)


def test_light_and_dark(page):
    def is_dark():
        return sum(page.screenshot().getpixel((900, 10))) < 200
    page.start_on()
    assert not is_dark()
    page.command("Emulation.setEmulatedMedia", features=[dict(name="prefers-color-scheme", value="dark")])
    assert is_dark()
    page.click("#theme")
    assert not is_dark()
    page.reload()
    assert not is_dark()


def test_all_fits_on_a_phone(page):
    page.resize(360, 700, is_phone=True)
    page.start_on(LAKE, FIGHT, hex=dict(x=2, y=2))
    for control, shown in [("#tab-why", "#why"), ("#tab-paint", "#palette"), ("#tab-contention", "#contention"),
                           ("#tab-files", "#sources"), ("#dock-toggle", "#editor"), ("#examples", "#examples-menu")]:
        page.click(control)
        page.wait_for(lambda: bool(page.text(shown)), True)
        assert page.map_box()["height"] > 200
        expect_equal(page.run("""return [...document.querySelectorAll('button, select, input')].filter(e => {
            const box = e.getBoundingClientRect();
            return box.left < 0 || box.right > 360; }).map(e => e.outerHTML)"""), [])
