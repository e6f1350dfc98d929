#!/usr/bin/python3
"""Makes the render tests' art, and judges their pictures with Pillow and numpy."""
import os
import random
import sys
from pathlib import Path

import numpy
from PIL import Image, ImageDraw, ImageSequence


def pixels(picture):
    picture = Image.open(picture) if isinstance(picture, (str, Path)) else picture
    return numpy.asarray(picture.convert("RGB")).astype(float)


def require(condition, message):
    if not condition:
        sys.exit(message)


def paint(folder):
    os.makedirs(f"{folder}/off-map")

    def save(name, size, fill, disc=None):
        picture = Image.new("RGBA", size, fill)
        if disc:
            ImageDraw.Draw(picture).ellipse((8, 8, size[0] - 9, size[1] - 9), disc)
        picture.save(f"{folder}/{name}.png")

    clear = (0, 0, 0, 0)
    save("off-map/background", (90, 72), (60, 20, 60, 255), (90, 60, 20, 255))
    save("green", (72, 72), (37, 201, 90, 255))
    save("haze", (72, 72), clear, (250, 250, 250, 128))
    save("blink1", (72, 72), clear)
    save("blink2", (72, 72), clear, (255, 0, 0, 255))
    for frame in 1, 2, 3:
        save(f"water{frame}", (72, 72), (0, 40 * frame, 200, 255), (0, 60 * frame, 250, 255))
    for frame in 1, 2:
        save(f"wide{frame}", (100 + 20 * frame, 110), clear, (240, 100 * frame, 0, 200))


def print_map(width, height, *codes):
    choose = random.Random(1).choice
    for _ in range(int(height)):
        print(", ".join(choose(codes) for _ in range(int(width))))


def average_rows(source, count):
    before = numpy.concatenate([numpy.zeros_like(source[:1]), source.cumsum(0)])
    edges = numpy.arange(count + 1) * len(source) / count
    whole = numpy.minimum(edges.astype(int), len(source) - 1)
    integral = before[whole] + (edges - whole)[:, None, None] * source[whole]
    return numpy.diff(integral, axis=0) * count / len(source)


def near_average(full, mean_limit, worst_limit, *scaled):
    """Each picture is within the limits, in levels of 255, of the exact area average."""
    source = pixels(full)
    for path in scaled:
        ours = pixels(path)
        rows = average_rows(source, ours.shape[0])
        error = abs(ours - average_rows(rows.swapaxes(0, 1), ours.shape[1]).swapaxes(0, 1))
        print(f"{path}: mean {error.mean():.2f}, worst {error.max():.1f}")
        require(error.mean() <= float(mean_limit) and error.max() <= float(worst_limit), "too far")


def same_crop(whole, *parts):
    """Each part is named X,Y,W,H.png."""
    source = pixels(whole)
    for part in parts:
        x, y, width, height = map(int, Path(part).stem.split(","))
        require(numpy.array_equal(source[y : y + height, x : x + width], pixels(part)), part)


def split_frames(path, folder):
    """Saves each frame under its moment, and prints the moments and then the end."""
    os.makedirs(folder)
    moment = 0
    animation = Image.open(path)
    require(animation.info["loop"] == 0, "it does not loop for ever")
    for frame in ImageSequence.Iterator(animation):
        frame.convert("RGB").save(f"{folder}/{moment}.png", compress_level=1)
        print(moment, end=" ")
        moment += round(frame.info["duration"])
    print(moment)


def same_level(folder, whole):
    """The level has just the tiles that make the picture, and they are clear beyond it."""
    source = pixels(whole)
    height, width = source.shape[:2]
    wanted = {(x, y) for x in range(-(-width // 256)) for y in range(-(-height // 256))}
    tiles = {(int(path.parent.name), int(path.stem)): path for path in Path(folder).glob("*/*")}
    require(set(tiles) == wanted, f"{folder} has the wrong tiles")
    for (x, y), path in tiles.items():
        tile = numpy.asarray(Image.open(path).convert("RGBA"))
        part = source[y * 256 : y * 256 + 256, x * 256 : x * 256 + 256]
        inside = tile[: part.shape[0], : part.shape[1]]
        require(tile.shape == (256, 256, 4) and numpy.array_equal(inside[..., :3], part), path)
        require(inside[..., 3].min() == 255 and tile[..., 3].sum() == inside[..., 3].sum(), path)


def print_pixel(path, x, y):
    print(*Image.open(path).convert("RGB").getpixel((int(x), int(y))))


COMMANDS = {
    "paint": paint,
    "map": print_map,
    "near-average": near_average,
    "same-crop": same_crop,
    "split-frames": split_frames,
    "same-level": same_level,
    "pixel": print_pixel,
    "format": lambda *paths: print(*(Image.open(path).format for path in paths)),
}
COMMANDS[sys.argv[1]](*sys.argv[2:])
