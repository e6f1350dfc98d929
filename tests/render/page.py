"""Drives the pages that page.sh has made."""
import numpy
from PIL import Image

from browser import browse, expect_equal

CODES = [[code.strip() for code in line.split(",")] for line in open("wide.map")]
NAMES = {"Gg": "</script>Green & pleasant", "Ww": "Water"}


def middle_of(x, y):
    return 54 * x + 9, 72 * y + (0 if x % 2 else 36)


def caption_of(x, y):
    code = CODES[y][x]
    return [" · ".join(word for word in (f"{x},{y}", NAMES.get(code), code) if word)]


def check_pointing(page, hexes):
    for x, y in hexes:
        middle_x, middle_y = middle_of(x, y)
        # Near the east and the north-west corner, where the boxes of neighbouring columns overlap.
        for across, down in (29, 0), (-15, -30):
            page.mouse("mouseMoved", *page.place_of(middle_x + across, middle_y + down))
            page.wait_for(lambda: page.texts("#hex"), caption_of(x, y))


with browse() as page:
    print("the page opens with the map filling the window, be it larger or smaller than that")
    page.resize(800, 700)
    for site in "tiny", "site":
        page.open(f"{site}/index.html")
        page.wait_for_images()
        assert page.map_fills_window()

    print("no seam shows between the tiles")
    for size in (800, 700), (1280, 800):
        page.resize(*size)
        page.open("flat/index.html")
        page.wait_for_images()
        inside = page.screenshot().crop((*page.place_of(300, 300), *page.place_of(2000, 5200)))
        assert all(high - low <= 2 for low, high in inside.getextrema()), (size, inside.getextrema())

    print("it follows the window")
    page.open("site/index.html")
    page.resize(1000, 500)
    page.wait_for(page.map_fills_window, True)

    print("it names the hex under the pointer, and none beside the map")
    check_pointing(page, [(3, 4), (6, 4), (7, 4), (5, 9), (10, 5), (17, 12), (20, 1)])
    page.mouse("mouseMoved", 990, 300)
    page.wait_for(lambda: page.texts("#hex"), [])

    print("zooming goes to whole levels, which the address keeps, and back to the whole map")
    page.find(".leaflet-control-zoom-in").click()
    page.wait_for(lambda: page.run("return location.hash.split('/')[0]"), "#3")
    page.find(".leaflet-control-zoom-out").click()
    page.wait_for(lambda: page.run("return location.hash.split('/')[0]"), "#2")
    page.find(".leaflet-control-zoom-out").click()
    page.wait_for(page.map_fills_window, True)
    page.wait_for(lambda: page.run("return location.hash"), "")

    print("the address chooses the level and the place, and the pixels are exact")
    page.open("site/index.html", "#3/500/450")
    page.wait_for_images()
    left, top = map(round, page.place_of(300, 300))
    assert numpy.array_equal(page.screenshot().crop((left, top, left + 400, top + 300)),
                             Image.open("full.png").convert("RGB").crop((300, 300, 700, 600)))
    check_pointing(page, [(9, 6)])

    print("a scaled pyramid has the same hexes")
    page.open("scaled/index.html")
    check_pointing(page, [(4, 4), (17, 12)])

    print("on a phone, a tap names the hex")
    page.resize(360, 640, is_phone=True)
    page.open("site/index.html")
    assert page.map_fills_window()
    expect_equal(page.is_wider_than(360), False)
    page.tap(*page.place_of(*middle_of(8, 7)))
    page.wait_for(lambda: page.texts("#hex"), caption_of(8, 7))
