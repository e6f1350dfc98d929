"""Uses the viewer as an author would, and compares the screen with what `render` draws."""

import os
import subprocess
from pathlib import Path

from PIL import Image
from x_screen import PATIENCE_SECONDS, middle_of, running, screen, wait_for, x_server, xdotool

WIDTH, HEIGHT, TOOLBAR, STATUS, PANEL = 1000, 600, 40, 26, 420
MAP_AREA = (0, TOOLBAR, WIDTH, HEIGHT - STATUS)
SOURCES = ["--rules", "mine.cfg", "--images", "art"]
PANEL_COLOUR, ERROR_COLOUR = (0x28, 0x2C, 0x33), (122, 24, 32)


def save_by_rename(name, text):
    Path("saving").write_text(text)
    os.replace("saving", name)


def render(*options):
    subprocess.run(["terrac", "render", "a.map", "-o", "expected.png", *SOURCES, *options], check=True)
    return Image.open("expected.png").convert("RGB")


def wait_for_picture(what, picture, corner, area=MAP_AREA):
    """`corner` is the pixel of the picture at the top left of the map's area."""
    x, y = corner[0] + area[0], corner[1] + area[1] - TOOLBAR
    expected = picture.crop((x, y, x + area[2] - area[0], y + area[3] - area[1])).tobytes()
    wait_for(what, lambda: screen().crop(area).tobytes() == expected)


def point_at(x, y, corner):
    xdotool("mousemove", middle_of(x, y)[0] - corner[0], middle_of(x, y)[1] - corner[1] + TOOLBAR)


def cell(x, y):
    return Path("a.map").read_text().splitlines()[y].split(",")[x].strip()


def write_files():
    rows = [["Hh" if (x * 7 + y * y) % 5 == 0 else "Gg" for x in range(34)] for y in range(20)]
    rows[10][13], rows[10][14], rows[9][12] = "Dd", "1 Gg", "Ww"
    Path("a.map").write_text("".join(", ".join(row) + "\n" for row in rows))
    Path("art/terrain").mkdir(parents=True)
    Image.new("RGBA", (72, 72), "magenta").save("art/terrain/mine.png")
    Path("mine.cfg").write_text("\n")
    Path("editor").write_text('#!/bin/sh\necho "$@" >editing && mv editing edited\n')
    Path("editor").chmod(0o755)


def look_around(corner):
    picture = render()
    wait_for_picture("the map at 1x", picture, corner)
    xdotool("mousemove", 500, 300, "mousedown", 1, "mousemove", 530, 320, "mousemove", 600, 350, "mouseup", 1)
    corner = corner[0] - 100, corner[1] - 50
    wait_for_picture("the drag", picture, corner)
    xdotool("key", "Down")
    corner = corner[0], corner[1] + 72
    wait_for_picture("the arrow key", picture, corner)
    xdotool("click", 4)
    doubled = picture.resize((picture.width * 2, picture.height * 2), Image.NEAREST)
    wait_for_picture("2x about the pointer", doubled, (corner[0] * 2 + 600, corner[1] * 2 + 350 - TOOLBAR))
    xdotool("click", 5, "key", "t")
    wait_for_picture("dawn", render("--time", "dawn"), corner)
    xdotool("key", *"tttttt", "g")
    wait_for_picture("the grid", render("--grid"), corner)
    xdotool("key", "g")
    return corner


def reload_files(corner):
    rule = "{TERRAIN_BASE Dd mine}\n"
    before = render()
    save_by_rename("mine.cfg", rule)
    with_rule = render()
    assert with_rule.tobytes() != before.tobytes()
    wait_for_picture("the new rule", with_rule, corner)
    Image.new("RGBA", (72, 72), "blue").save("art/terrain/mine.png")
    picture = render()
    assert picture.tobytes() != with_rule.tobytes()
    wait_for_picture("the new image", picture, corner)
    Path("mine.cfg").write_text("{NO_SUCH_MACRO}\n")
    wait_for("the error", lambda: screen().getpixel((2, TOOLBAR + 2)) == ERROR_COLOUR)
    wait_for_picture("the last good picture", picture, corner, (0, 200, WIDTH, HEIGHT - STATUS))
    save_by_rename("mine.cfg", "\n" + rule)
    wait_for_picture("the error go", picture, corner)


def inspect(corner):
    point_at(13, 10, corner)
    xdotool("click", 1)
    wait_for("the panel", lambda: screen().getpixel((WIDTH - PANEL + 2, 100)) == PANEL_COLOUR)

    def thumbnail_rows():
        picture = screen()
        return [y for y in range(100, HEIGHT) if picture.getpixel((WIDTH - PANEL + 30, y)) == (0, 0, 255)]

    wait_for("the image's thumbnail", thumbnail_rows)
    xdotool("mousemove", WIDTH - 200, thumbnail_rows()[0] + 4, "click", 1, "key", "e")
    wait_for("the editor", Path("edited").exists)
    assert Path("edited").read_text() == "+2 mine.cfg\n"
    xdotool("key", "Escape", "Escape")


def paint(viewer, corner):
    point_at(12, 9, corner)
    xdotool("click", 3)
    for x in (14, 15):
        point_at(x, 10, corner)
        xdotool("click", 1)
    xdotool("key", "ctrl+z", "ctrl+s", "Escape")
    wait_for("the saved map", lambda: cell(14, 10) == "1 Ww")
    assert cell(15, 10) == "Hh"
    picture = render()
    wait_for_picture("the painted hex", picture, corner)
    xdotool("key", "F12")
    shot = Path("terrac-screenshot.png")
    wait_for("the screenshot", lambda: shot.exists() and shot.stat().st_size)
    assert Image.open(shot).convert("RGB").crop(MAP_AREA).tobytes() == screen().crop(MAP_AREA).tobytes()
    xdotool("key", "ctrl+y", "q")
    wait_for("the question", lambda: screen().getpixel((225, HEIGHT // 2)) == PANEL_COLOUR)
    xdotool("key", "s")
    assert viewer.wait(PATIENCE_SECONDS) == 0
    assert cell(15, 10) == "Ww"


def main():
    write_files()
    os.environ["VISUAL"] = "./editor"
    command = ["terrac", "view", "a.map", "--still", "--hex", "16,10", *SOURCES]
    with x_server(WIDTH, HEIGHT), running(command) as viewer:
        x, y = middle_of(16, 10)
        corner = look_around((x - WIDTH // 2, y - (HEIGHT - TOOLBAR - STATUS) // 2))
        reload_files(corner)
        inspect(corner)
        paint(viewer, corner)


main()
