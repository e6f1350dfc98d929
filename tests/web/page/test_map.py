"""The opening picture, moving about, painting, generating and saving."""
from browser import expect_equal
from page import LAKE, cells, is_same, native_picture, terrac
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select


def test_it_opens_on_a_world_and_makes_another(page):
    page.start()
    page.expect_text("#hint", "Click any hex")
    canvas = page.canvas()
    expect_equal(canvas.getchannel("A").getextrema(), (255, 255))
    assert len(set(canvas.getdata())) > 10000
    fetched = page.run("return performance.getEntriesByType('resource').map(entry => entry.name)")
    expect_equal([name for name in fetched if not name.startswith(("blob:", "data:"))], [])

    page.click("#generate")
    for name, value in dict(width=3, height=12, players=0, seed=5).items():
        page.find(f"[name={name}]").clear()
        page.find(f"[name={name}]").send_keys(str(value))
    page.click("#generate-go")
    page.expect_text("#generate-problem", "10")
    page.find("[name=width]").send_keys("0", Keys.ENTER)
    page.expect_text("#status-map", "World 5", "30 × 12")
    expect_equal(page.saved_map(), cells(terrac("generate", "--seed", 5, "--size", "30x12", "-o", "-")))


def corner(page):
    """Of the picture, on the canvas."""
    page.settle()
    return page.canvas().getchannel("A").getbbox()[:2]


def test_mouse_keys_and_fingers_pan_and_zoom(page):
    page.start_on()
    page.click("#dock-toggle")
    page.expect_shown(native_picture(LAKE))
    left, top = corner(page)
    page.drag((400, 400), (420, 410), (450, 430))
    expect_equal(corner(page), (left + 50, top + 30))
    page.keys(Keys.RIGHT, Keys.DOWN)
    expect_equal(corner(page), (left - 30, top - 50))

    # What is under the pointer stays there, also at the end of a glide.
    page.command("Emulation.setEmulatedMedia", features=[])
    page.mouse("mouseWheel", left - 30, top - 50 + page.map_box()["y"], deltaX=0, deltaY=-300)
    page.expect_text("#zoom", "200%")
    assert all(abs(a - b) <= 1 for a, b in zip(corner(page), (left - 30, top - 50))), corner(page)
    page.keys("--+")
    page.expect_text("#zoom", "141%")
    page.keys("0")
    page.keys("1")
    expect_equal(corner(page), (left, top))

    page.touch([(380, 400), (420, 400)], [(370, 400), (430, 400)], [(360, 400), (440, 400)])
    page.expect_text("#zoom", "200%")
    page.keys("01")
    expect_equal(corner(page), (left, top))
    page.touch([(400, 400)], [(430, 400)], [(440, 400)])
    assert corner(page)[0] >= left + 40
    page.tap(*page.place_of_hex(2, 2))
    page.expect_text("#why h2", "Hex 2,2")


def test_paint_undo_and_save(page):
    page.start_on()
    page.click("#tab-paint")
    page.find("#palette-search").send_keys("no such land")
    page.expect_text("#palette", "No terrain has “no such land”")
    page.find("#palette-search").send_keys(Keys.CONTROL, "a", Keys.NULL, "desert mount")
    page.wait_for(lambda: page.texts("#palette code"), ["Mdd"])
    page.wait_for(lambda: page.find("#palette canvas").get_property("width"), 72)
    page.click(".swatch")
    page.drag(page.place_of_hex(5, 1), page.place_of_hex(5, 3))
    painted = cells(LAKE)
    for y in 1, 2, 3:
        painted[y][5] = "Mdd"
    picture = native_picture("\n".join(map(", ".join, painted)))
    page.expect_shown(picture)
    expect_equal(page.saved_map(), painted)
    assert is_same(page.saved_picture(), picture)

    page.keys("z", holding=Keys.CONTROL)
    page.expect_shown(native_picture(LAKE))
    assert not page.find("#undo").is_enabled()
    page.click("#redo")
    page.expect_shown(picture)

    page.drag(page.place_of_hex(1, 2), button="right")
    page.expect_text("#brush", "(Ha)")
    Select(page.find("#brush-size")).select_by_visible_text("7 hexes")
    page.tap(*page.place_of_hex(4, 2))
    page.wait_for(lambda: sum(row.count("Ha") for row in page.saved_map()), 8)

    # Two fingers move the map, and paint nothing.
    before = page.saved_map()
    page.touch([(380, 300), (420, 300)], [(340, 300), (460, 300)])
    expect_equal(page.saved_map(), before)


def test_the_time_of_day_and_the_grid(page):
    page.start_on()
    Select(page.find("#time")).select_by_visible_text("Dusk")
    dusk = native_picture(LAKE, "", "--time", "dusk")
    page.expect_shown(dusk)
    assert is_same(page.saved_picture(), dusk)
    page.keys("tg")
    page.expect_shown(native_picture(LAKE, "", "--time", "first_watch", "--grid"))
