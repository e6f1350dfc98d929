"""Plays the example game, and compares the screen with what `render` draws."""
import subprocess
from pathlib import Path

import numpy
from PIL import Image, ImageSequence
from x_screen import middle_of, running, screen, wait_for, x_server, xdotool

WIDTH, HEIGHT = 1280, 720
START, FOREST, POND = (9, 4), (11, 4), (6, 6)
COAT, BOOTS, BOOT_PIXELS = (224, 32, 32), (48, 32, 24), 2 * 8 * 12
ROWS = [["Ww" if x < 3 else "Gg^Fds" if 11 <= x <= 13 else "Gg" for x in range(18)] for _ in range(10)]
ROWS[START[1]][START[0]] = "1 Gg"
CORNER = numpy.subtract(middle_of(*START), (WIDTH // 2, HEIGHT // 2))


def render_frames(*options):
    Path("a.map").write_text("".join(", ".join(row) + "\n" for row in ROWS))
    subprocess.run(["terrac", "render", "a.map", "--as-played", "--animate", "-o", "film.png", *options], check=True)
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open("film.png"))]


def find_frame(shot, frames, corner, walker):
    """The number of the frame that the screen shows exactly, with black beyond it, but for the walker's box."""
    x, y = walker - corner
    box = (x - 16, y - 20, x + 16, y + 36)
    shot.paste("black", box)
    for number, frame in enumerate(frames):
        expected = frame.crop((*corner, *(corner + (WIDTH, HEIGHT))))
        expected.paste("black", box)
        if expected.tobytes() == shot.tobytes():
            return number
    return None


def wait_for_frames(what, frames, corner, walker, count=1):
    seen = {None}
    wait_for(what, lambda: seen.add(find_frame(screen(), frames, corner, walker)) or len(seen) > count)


def boot_pixels(hex_):
    x, y = middle_of(*hex_) - CORNER
    return (numpy.asarray(screen().crop((x - 16, y, x + 16, y + 36))) == BOOTS).all(axis=2).sum()


def click(hex_, button):
    xdotool("mousemove", *(middle_of(*hex_) - CORNER), "click", button)


def play():
    frames = render_frames()
    wait_for_frames("the water move", frames, CORNER, middle_of(*START), 3)
    assert boot_pixels(START) == BOOT_PIXELS

    click(FOREST, 3)
    wait_for_frames("the walker in the forest", frames, CORNER, middle_of(*FOREST))
    assert screen().getpixel(tuple(middle_of(*FOREST) - CORNER + (0, 8))) == COAT
    assert boot_pixels(FOREST) < BOOT_PIXELS * 0.7, f"the trees leave {boot_pixels(FOREST)} pixels of the boots"
    click(START, 3)
    wait_for_frames("the walker come back", frames, CORNER, middle_of(*START))

    click(POND, 1)
    ROWS[POND[1]][POND[0]] = "Ww"
    frames = render_frames()
    wait_for_frames("the pond move", frames, CORNER, middle_of(*START), 2)

    xdotool("click", 5, "click", 5)
    frames = render_frames("--scale", "0.5")
    walker = numpy.array(middle_of(*START)) // 2
    wait_for("the map shrink", lambda: size_of_map(screen()) == frames[0].size)
    corner = -numpy.array(screen().getbbox()[:2])
    assert abs(walker - corner - (WIDTH // 2, HEIGHT // 2)).max() <= 1, "the middle has moved"
    wait_for_frames("the map at half its size", frames, corner, walker)

    # A busy machine may hold the key for any number of frames, so the map may even leave the screen.
    xdotool("keydown", "Right")
    wait_for("the map move left", lambda: right_edge(screen()) < frames[0].width - corner[0])
    xdotool("keyup", "Right")
    wait_for("the scrolled map", lambda: is_scrolled(screen(), frames, corner, walker))


def size_of_map(shot):
    return shot.crop(shot.getbbox()).size


def right_edge(shot):
    return (shot.getbbox() or (0, 0, 0, 0))[2]


def is_scrolled(shot, frames, corner, walker):
    return find_frame(shot, frames, numpy.array([frames[0].width - right_edge(shot), corner[1]]), walker) is not None


render_frames()
with x_server(WIDTH, HEIGHT), running(["./game", "a.map"]) as game:
    play()
    game.terminate()
    assert game.wait() == 0, "it did not end well"
