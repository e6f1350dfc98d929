"""The folder of Wesnoth 1.18, dropped on the page."""
import hashlib
import os

from browser import expect_equal
from page import SOURCE, is_same, rendered, write

GAME = os.environ["TERRAC_GAME"]
FREELANDS = "data/multiplayer/maps/2p_The_Freelands.map"


def test_freelands_has_the_games_digest(page):
    page.start_on()
    page.drop(GAME, f"{GAME}/{FREELANDS}")
    page.expect_text("#progress", "…")
    page.expect_text("#status-map", "Wesnoth 1.18", "Freelands")
    picture = page.saved_picture()
    ours = [FREELANDS, "%dx%d" % picture.size, hashlib.sha256(picture.tobytes()).hexdigest()]
    games = [line.split("\t") for line in (SOURCE / "tests/game/screenshots-1.18.tsv").read_text().splitlines()]
    expect_equal([ours], [row for row in games if row[0] == FREELANDS])

    page.click("#tab-files")
    page.expect_text("#maps", "Maps and scenarios")
    page.find("#map-search").send_keys("freelands")
    page.click("#map-list button", "2p — The Freelands")
    page.expect_text("#status-map", "2p — The Freelands")
    rules = "{NEW:BASE Gg frozen/snow}\n"
    page.type_rules(rules)
    page.drag(page.place_of_hex(10, 10))
    page.expect_text("#why .images", "frozen/snow", "my.cfg:1")
    page.click("#why .images .disclose")
    page.click("#why .chain li:last-child .link")
    page.expect_text("#file-state", "data/core/terrain-graphics/", "read-only")
    assert is_same(page.saved_picture(), rendered(f"--game={GAME}", "--scenario", "multiplayer_The_Freelands",
                                                  "--rules", write("my.cfg", rules)))
