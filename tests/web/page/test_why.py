"""Explaining a hex, and contention."""
import json
from pathlib import Path

from browser import expect_equal
from page import FIGHT, LAKE, SOURCE, terrac, write


def explained(place):
    return json.loads(terrac("explain", "--rules", write("my.cfg", FIGHT), write("lake.map", LAKE), place, "--json"))


def test_a_click_explains_a_hex_and_links_to_lines(page):
    page.start_on(LAKE, FIGHT)
    page.drag(page.place_of_hex(2, 2))
    page.expect_text("#why h2", "Hex 2,2", "Ww", "Shallow water")
    why = explained("2,2")
    expect_equal(page.texts("#why .images .row-title > div"),
                 [image["path"].removeprefix("terrain/") for image in reversed(why["images"])])
    expect_equal(page.texts("#why .edges .verb"),
                 [holder["flag"] + " " for edge in why["edges"] for holder in edge["holders"]])
    loss = why["lost"][0]
    page.expect_text("#why .your-losses", "my.cfg:2 NEW:TRANSITION", "lost to my.cfg:1", loss["cause"], loss["fix"])

    page.click("#why .your-losses .link", "my.cfg:2")
    page.wait_for(page.editor_line, ["my.cfg", "2", FIGHT.splitlines()[1]])
    page.click("#why .your-losses .disclose")
    macros = loss["rule"]["macros"]
    expect_equal(page.texts("#why .chain code"), ["{%s}" % macro["name"] for macro in macros] + ["[terrain_graphics]"])
    page.click("#why .chain li:last-child .link")
    name, line = Path(loss["rule"]["tag"]["file"]).name, loss["rule"]["tag"]["line"]
    text = (SOURCE / "macros" / name).read_text().splitlines()[line - 1]
    expect_equal(text.strip(), "[terrain_graphics]")
    page.wait_for(lambda: page.editor_line()[1:], [str(line), text])
    page.expect_text("#file-state", name, "read-only")

    # A chosen row marks where its rule lost.
    def red():
        return sum(count for count, pixel in page.canvas().getcolors(1 << 22) if pixel == (255, 77, 77, 255))
    expect_equal(red(), 0)
    page.click("#why .your-losses .fix")
    page.wait_for(lambda: red() > 50, True)

    page.drag(page.place_of_hex(6, 2))
    page.expect_text("#why h2", "Hex 6,2")
    expect_equal(page.texts("#why .corners .verb"),
                 [holder["flag"] + " " for corner in explained("6,2")["corners"] for holder in corner["holders"]])
    page.expect_text("#why .corners", "40-castles.cfg")


def test_contention_names_the_loser_and_leads_to_a_hex(page):
    page.start_on(LAKE, FIGHT)
    plain = page.canvas()
    page.click("#tab-contention")
    page.expect_text("#contention h3", "Your rules lose")
    first = page.texts("#contention .row")[0]
    for part in "my.cfg:2", "loses to my.cfg:1", "transition on 5 edges", "move my.cfg:2 above my.cfg:1":
        assert part in first, first
    page.wait_for(lambda: page.canvas() == plain, False)
    page.click("#contention .example")
    page.expect_text("#why .your-losses", "my.cfg:2")
