"""Times the page for the benchmark, as bench/viewer_bench.c does the viewer. Prints `name<TAB>milliseconds` lines."""
import os
import time

from browser import browse
from page import PAGE, Page, is_same, write

GAME = os.environ["TERRAC_GAME"]
RULE_FILE = "Bench/_main.cfg"

# Notes each moment at which the last tile in view has been put on the canvas.
STOPWATCH = """window.finishes = [];
new MutationObserver(changes => {
    for (const {target, oldValue} of changes)
        if (target.id === 'map' && oldValue === 'true' && target.ariaBusy === 'false') finishes.push(Date.now());
    window.wake?.();
}).observe(document, {subtree: true, attributeOldValue: true, attributeFilter: ['aria-busy']});"""


def print_time(name, page, work):
    start_ms = time.time() * 1000
    work()
    end_ms = page.driver.execute_async_script("""const [start, done] = arguments;
        (window.wake = () => finishes.some(at => at > start) && done(finishes.find(at => at > start)))();""", start_ms)
    print(f"{name}\t{end_ms - start_ms}")


def save_rules(version):
    write(RULE_FILE, f"{{TERRAIN_BASE Gg,Gs {'frozen/snow' if version % 2 else 'sand/desert'}}}\n")


def fit_canvas(page, width, height):
    page.resize(width, height)
    box = page.map_box()
    page.resize(round(2 * width - box["width"]), round(2 * height - box["height"]))


def await_rest(page):
    page.settle()
    page.wait_for(lambda: page.run("return document.querySelector('[aria-busy=true]') === null"), True)


with browse() as browser:
    page = Page(browser.driver)
    page.driver.set_script_timeout(300)
    page.command("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
    for _ in range(5):
        page.forget()
        print_time("opening to the first picture", page, lambda: page.driver.get(PAGE.as_uri()))
    await_rest(page)
    save_rules(0)
    print_time("dropping the game to its picture", page,
               lambda: page.drop(GAME, "Bench", f"{GAME}/data/multiplayer/maps/2p_The_Freelands.map"))
    page.expect_text("#status-map", "Freelands")
    fit_canvas(page, 1280, 800)
    page.run("document.querySelector('#zoom').click()")
    page.expect_text("#zoom", "100%")
    for version in range(1, 16):
        await_rest(page)
        before = page.canvas().convert("RGB")
        print_time("rule file saved to new picture", page, lambda: save_rules(version))
        assert not is_same(before, page.canvas().convert("RGB")), "no hex changed"
