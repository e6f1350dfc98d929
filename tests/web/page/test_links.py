"""Links, and work that survives a reload."""
import json
import random

from browser import expect_equal
from page import FIGHT, LAKE, PAGE, SOURCE, cells, fragment, native_picture, write
from selenium.webdriver import Keys

MARKUP = "<img src=x onerror=document.title='run'>"


def follow(page, link):
    page.run("location.hash = arguments[0]", link)


def test_a_link_carries_the_map_and_its_rules(page):
    rules = FIGHT + "# Glacé, 氷\n"
    page.start_on(LAKE, rules, time="dusk", hex=dict(x=2, y=2))
    page.click("#save")
    page.click("#share")
    page.expect_text("#share-note", "in the link itself")
    address, _, link = page.find("#share-link").get_property("value").partition("#")
    expect_equal(address, PAGE.as_uri())
    page.forget()
    page.start("#" + link)
    page.expect_text("#why h2", "Hex 2,2")
    page.keys("m", Keys.ESCAPE)
    page.expect_shown(native_picture(LAKE, rules, "--time", "dusk"))
    expect_equal(page.saved("rules").decode(), rules)

    for bad, cause in [(link[:-9], "damaged"), ("v2=AAAA", "later release"), (fragment(map=7, rules=""), "damaged"),
                       (fragment(map=LAKE, rules=" " * 2_000_000), "more than a link may"),
                       (fragment(map="Gg, Gg, Gg\nGg", rules="# other"), "the map:2")]:
        follow(page, bad)
        page.expect_text("#messages", cause)
        page.click("#messages .dismiss")
    expect_equal(page.saved("rules").decode(), rules)

    page.type_rules("# " + random.Random(1).randbytes(40000).hex())
    page.click("#save")
    page.click("#share")
    page.expect_text("#messages", "too large for a link")


def test_text_stays_text_and_broken_rules_still_give_a_picture(page):
    page.start_on(LAKE, f"#error {MARKUP}\n", time=MARKUP, game=MARKUP, hex=dict(x=MARKUP, y=1))
    page.expect_text("#problem", MARKUP)
    page.expect_shown(native_picture(LAKE))
    page.type_rules(f'[terrain_type]\nstring=Aa\nname="{MARKUP}"\n[/terrain_type]\n{{NEW:BASE Aa "<b>x"}}')
    page.expect_text("#findings", "<b>x")
    page.click("#tab-paint")
    page.expect_text("#palette", MARKUP)
    page.drop(write(f"{MARKUP}.map", LAKE))
    page.click("#tab-files")
    page.expect_text("#sources", MARKUP)
    page.expect_text("#status-map", MARKUP)
    expect_equal(page.run("return document.querySelectorAll('img:not(.cm-widgetBuffer), #findings b').length"), 0)


def test_work_survives_a_reload_and_a_link(page):
    page.start_on()
    page.type_rules(FIGHT)
    page.find("#map").send_keys("/")
    page.keys("Ds", Keys.ENTER)
    page.expect_text("#brush", "(Ds)")
    page.drag(page.place_of_hex(5, 3))
    page.expect_text("#status-map", "painted")
    page.keys("t")
    painted = cells(LAKE)
    painted[3][5] = "Ds"
    picture = native_picture("\n".join(map(", ".join, painted)), FIGHT, "--time", "dawn")
    page.expect_shown(picture)
    page.reload()
    page.expect_shown(picture)
    expect_equal(page.texts(".cm-line"), FIGHT.split("\n"))

    page.start_on(LAKE, "# another's")
    page.expect_text(".cm-content", "# another's")
    page.reload()
    page.click("#tab-files")
    page.click("#earlier .link", "Shared map")
    page.expect_shown(picture)


def test_what_version_1_stored_still_opens(page):
    stored = SOURCE / "tests/formats/1/page"
    page.start((stored / "link.txt").read_text().strip())
    page.expect_text("#why .your-losses", "my.cfg:2")
    expect_equal(page.saved_map(), cells(LAKE))

    shelf = json.loads((stored / "work.json").read_text())
    page.driver.execute_async_script("""const [shelf, done] = arguments;
        indexedDB.open('keyval-store').onsuccess = event => event.target.result.transaction('keyval', 'readwrite')
            .objectStore('keyval').put(shelf, 'terrac-work').onsuccess = () => done();""", shelf)
    page.reload()
    page.keys("m", Keys.ESCAPE)
    work = shelf["current"]["work"]
    page.expect_shown(native_picture(work["mapText"], work["rules"], "--time", work["time"]))
