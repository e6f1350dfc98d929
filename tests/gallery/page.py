"""Drives the site that page.sh has made."""
from browser import browse, expect_equal

FIELD, CAVE, DUEL = "The Field", "Cave" * 30, "2p — Duel at Ægir’s Café"
POND = '</h3><img src=x onerror=alert(1)> "Pond"'


def search(page, text):
    box = page.find("#search")
    box.clear()
    box.send_keys(text)
    return page.texts("h3")


def count_columns(page):
    return len(set(page.run("return [...document.querySelectorAll('li')].map(card => card.offsetLeft)")))


with browse() as page:
    print("the cards have pictures, sizes and players, and names that stay text")
    page.resize(1200, 800)
    page.open("my site/index.html")
    page.wait_for_images()
    expect_equal(page.texts("h3"), [FIELD, POND, CAVE, DUEL])
    expect_equal(page.texts("h3 + p"), ["5 × 3 · 1 player", "3 × 1 · 2 players", "No picture", "3 × 1 · 2 players"])
    expect_equal(page.run("return document.images.length"), 3)
    assert "generates" in page.texts(".cause")[0]
    expect_equal(count_columns(page), 3)

    print("the search takes names, ids, campaigns, sizes and players, without capitals or accents")
    expect_equal(search(page, "01_f"), [FIELD])
    expect_equal(search(page, "long trek"), [FIELD, POND, CAVE])
    expect_equal(search(page, "5x3"), [FIELD])
    expect_equal(search(page, "2 players"), [POND, DUEL])
    expect_equal(search(page, "nowhere"), [])
    expect_equal(search(page, "CAFE gir's"), [DUEL])
    expect_equal(page.texts("h2") + page.texts("#count"), ["Multiplayer", "1 of 4 maps"])

    print("a card leads to its map, and the search is still there afterwards")
    page.find("li:not([hidden]) a").click()
    page.wait_for(lambda: page.texts("h1"), [DUEL])
    page.wait_for_images()
    assert page.map_fills_window()
    page.mouse("mouseMoved", *page.place_of(117, 108))
    page.wait_for(lambda: page.texts("#hex"), ["2,1 · Water · Ww"])
    page.driver.back()
    page.wait_for(lambda: page.texts("h3"), [DUEL])

    print("on a phone, nothing is wider than the screen")
    page.resize(340, 640, is_phone=True)
    page.open("my site/index.html")
    expect_equal((page.is_wider_than(340), count_columns(page)), (False, 2))
    page.open("my site/maps/02_Pond/index.html")
    page.wait_for_images()
    expect_equal((page.is_wider_than(340), page.map_fills_window(), page.texts("h1")), (False, True, [POND]))
    page.tap(*page.place_of(63, 72))
    page.wait_for(lambda: page.texts("#hex"), ["1,1 · Grass · Gg"])
    page.tap(40, 18)
    page.wait_for(lambda: page.texts("#count"), ["4 maps"])
