#!/usr/bin/python3
"""measure.py VERB ARGUMENT...: makes a texture, or fails if cut images have a seam or a step."""
import random
import sys

import numpy as np
from PIL import Image

EDGES = "n ne se s sw nw".split()
STEPS = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]
SIDE = 9
INSETS = [18 - (min(y, 71 - y) + 1) // 2 for y in range(72)]
MASK = np.array([[INSETS[y] <= x < 72 - INSETS[y] for x in range(72)] for y in range(72)])


def texture(path, width, height):
    """Cobbles in uneven light, which do not repeat. It uses only integers."""
    chance = random.Random(1)
    y, x = np.mgrid[:int(height), :int(width)]
    nearest, tone = np.full(x.shape, 10 ** 9), np.zeros(x.shape, int)
    for _ in range(x.size // 150 + 1):
        distance = (x - chance.randrange(int(width))) ** 2 + (y - chance.randrange(int(height))) ** 2
        tone = np.where(distance < nearest, chance.randrange(50), tone)
        nearest = np.minimum(nearest, distance)
    light = 90 + tone - np.minimum(nearest, 120) // 2 + 80 * x // int(width)
    Image.fromarray(np.dstack([light + 20, light, light - 20]).astype(np.uint8)).save(path)


def read(path):
    pixels = np.array(Image.open(path).convert("RGBA")).astype(float)
    assert pixels.shape == (72, 72, 4) and not pixels[~MASK, 3].any(), path
    return pixels


def steps_across_and_within(paint):
    """Lays out a field, and gives the differences of neighbouring pixels in two hexes, and in one."""
    field = np.zeros((108 * SIDE + 72, 54 * SIDE + 18))
    owner = np.zeros(field.shape, int)
    for q in range(SIDE):
        for r in range(SIDE):
            box = np.s_[72 * r + 36 * q:72 * r + 36 * q + 72, 54 * q:54 * q + 72]
            field[box][MASK] = paint(q, r)[MASK]
            owner[box][MASK] = 1 + q * SIDE + r
    steps = np.concatenate([abs(np.diff(field, axis=axis)).ravel() for axis in (0, 1)])
    first = np.concatenate([owner[1:].ravel(), owner[:, 1:].ravel()])
    second = np.concatenate([owner[:-1].ravel(), owner[:, :-1].ravel()])
    return steps[(first != second) & (first * second > 0)], steps[(first == second) & (first > 0)]


def tiles(stem, count):
    images = [read(f"{stem}{number}.png") for number in ["", *range(2, int(count) + 1)]]
    assert all((image[MASK, 3] == 255).all() for image in images)
    assert len({image.tobytes() for image in images}) == len(images)
    means = [image[MASK, 1].mean() for image in images]
    assert max(means) - min(means) < 5, means
    chance = random.Random(2)
    across, within = steps_across_and_within(lambda q, r: chance.choice(images)[..., 1])
    assert 0.7 < across.mean() / within.mean() < 1.3, (across.mean(), within.mean())


def runs(sides):
    if all(sides):
        return ["-".join(EDGES)]
    names = []
    for first in (edge for edge in range(6) if sides[edge] and not sides[edge - 1]):
        count = next(i for i in range(6) if not sides[(first + i) % 6])
        names.append("-".join(EDGES[(first + i) % 6] for i in range(count)))
    return names


def joins(stem):
    """The cover of random islands changes no more from hex to hex than it does inside one."""
    chance = random.Random(3)
    ground = {(q, r) for q in range(SIDE) for r in range(SIDE) if chance.random() < 0.4}

    def cover(q, r):
        clear = np.full((72, 72), float((q, r) not in ground))
        for name in runs([(q + across, r + down) in ground for across, down in STEPS]):
            clear *= 1 - read(f"{stem}-{name}.png")[..., 3] / 255
        return 255 * (1 - clear)

    across, within = steps_across_and_within(cover)
    assert across.max() <= within.max() + 8, (across.max(), within.max())
    assert across.mean() < 1.5 * within.mean(), (across.mean(), within.mean())
    tile, fringe = read(f"{stem}.png"), read(f"{stem}-n.png")
    solid = fringe[..., 3] == 255
    assert solid.any() and (tile[solid] == fringe[solid]).all()


def cover(path):
    """Prints how many pixels are covered in all, and how many only in part."""
    alpha = read(path)[..., 3]
    print(int(alpha.sum() / 255), ((alpha > 0) & (alpha < 255)).sum())


globals()[sys.argv[1]](*sys.argv[2:])
