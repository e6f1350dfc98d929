"""The editor, its findings and the worked examples."""
import json

from browser import expect_equal
from page import LAKE, SOURCE, is_same, native_picture, terrac, write
from selenium.webdriver import Keys

ICE = "{NEW:BASE Ww frozen/ice}\n"


def checked(page):
    page.wait_for(lambda: page.find("#findings").get_attribute("aria-busy"), "false")
    return page.texts("#findings .badge")


def test_the_picture_follows_the_typing_and_outlasts_a_mistake(page):
    page.start_on()
    page.type_rules(ICE)
    frozen = native_picture(LAKE, ICE)
    page.expect_shown(frozen)
    page.keys("{NO_SUCH_MACRO}")
    page.expect_text("#problem", "my.cfg:2", "NO_SUCH_MACRO", "last good picture")
    page.wait_for(lambda: page.texts(".cm-line:has(.cm-lintRange-error)"), ["{NO_SUCH_MACRO}"])
    page.expect_shown(frozen)

    rules = '# note\n#ifdef EDITOR\n{NEW:BASE Aa sand/desrt}\n#endif\n'
    rules += '[terrain_type]\nname="Heath"\nstring=Gh\n[/terrain_type]\n'
    page.type_rules(rules)
    page.wait_for(lambda: page.texts("#problem"), [])
    findings = json.loads(terrac("check", "--rules", write("my.cfg", rules), "--json", status=1))["findings"]
    page.expect_text("#findings", *[finding["message"] for finding in findings])
    expect_equal(page.texts(".cm-line:has(.cm-lintRange-error)"), ["{NEW:BASE Aa sand/desrt}"])
    expect_equal([page.texts(f".wml-{kind}")[0] for kind in ("comment", "directive", "tag", "key", "string")],
                 ["# note", "#ifdef", "[terrain_type]", "name", '"Heath"'])
    page.click("#findings .link", "my.cfg:3")
    page.wait_for(lambda: page.editor_line()[:2], ["my.cfg", "3"])
    expect_equal(page.saved("rules", "my.cfg").decode(), rules)


def test_each_example_does_what_it_says(page):
    page.start_on()
    expected = {"A first rule": [], "A transition": [], "A new terrain": [],
                "Three mistakes": ["dead-rule", "missing-image", "unknown-key"], "Two transitions fight": ["dead-rule"]}
    for title, codes in expected.items():
        page.click("#examples")
        expect_equal(len(page.texts("#examples-menu button")), len(expected))
        page.click("#examples-menu button", title)
        page.expect_text("#status-map", title)
        page.expect_text("#why", "my.cfg:")
        expect_equal(sorted(checked(page)), codes)

    page.expect_text("#why .your-losses", "my.cfg:3", "lost to my.cfg:2")
    page.click("#why .your-losses .link", "my.cfg:3")
    page.wait_for(lambda: page.editor_line()[1], "3")
    page.keys(Keys.UP, holding=Keys.ALT)
    page.expect_text("#why .images", "ice-to-water")
    expect_equal(checked(page), [])
    lake = (SOURCE / "src/web/page/examples/lake.map").read_text()
    assert is_same(page.saved_picture(), native_picture(lake, page.saved("rules").decode()))
