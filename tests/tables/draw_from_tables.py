#!/usr/bin/python3
"""draw_from_tables.py TABLES MAP OUT.png [TIME]: a matcher and compositor that follows docs/tables.md.

It shares no code with terrac, but leaves image functions to `terrac image`.
"""
import functools
import io
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy
from PIL import Image

tables_path, map_path, out_path, *time_ids = sys.argv[1:]
tables = ElementTree.parse(tables_path).getroot()
roots = [Path(tables_path).parent / root.get("path") for root in tables.iter("root")]
art = {(found.get("name"), found.get("variations")): found for found in tables.iter("choices")}
is_after_1_16 = tables.get("release", "1.16") != "1.16"
time = next((time for time in tables.iter("time") if time.get("id") in time_ids), None)

rows = [[cell.split()[-1] for cell in line.split(",")] for line in open(map_path) if "," in line]
W, H = len(rows[0]) - 2, len(rows) - 2
terrain = {(x, y): ("", None) for x in range(-2, W + 2) for y in range(-2, H + 2)}
for y, row in enumerate(rows):
    for x, code in enumerate(row):
        base, _, overlay = code.partition("^")
        terrain[x - 1, y - 1] = (base or None, overlay or None)
search_area = [(x, y) for x, y in terrain if x <= W and y <= H]
flags = {place: set() for place in terrain}
placed = {place: [] for place in terrain}
for x, y in search_area:
    flags[x, y].add("_board" if 0 <= x < W and 0 <= y < H else "_border")


def number(element, name, usual=0):
    return int(element.get(name, usual))


def words(element, name):
    return set(element.get(name, "").split())


def part_fits(pattern, part):
    if part is None or not pattern:
        return pattern.startswith("*") or (part is None and not pattern)
    return part.startswith(pattern.split("*")[0]) if "*" in pattern else part == pattern


def pattern_fits(pattern, code):
    parts = pattern.split("^")
    return pattern == "*^" or all(len(part) <= 4 and part_fits(part, own) for part, own in zip(parts, code))


@functools.cache
def fits(type_list, code):
    patterns = [pattern.strip() for pattern in type_list.split(",")] if type_list else []
    for index, pattern in enumerate(patterns):
        if pattern != "!" and pattern_fits(pattern, code):
            return patterns[:index].count("!") % 2 == 0
    return not patterns or patterns.count("!") % 2 == 1


@functools.cache
def fitting_hexes(type_list):
    found = [place for place in search_area if fits(type_list, terrain[place])]
    return sorted(found, key=lambda place: ([(part is None, part) for part in terrain[place]], place))


def hex_of(x, y, tile):
    return x + number(tile, "x"), y + number(tile, "y") + (x & number(tile, "x") & 1)


def noise(x, y, rule):
    a, b, c = (x + 92872973) ^ 918273, (y + 1672517) ^ 128123, (number(rule, "hash") + 127390) ^ 13923787
    return (a * b * c + a * b + b * c + a * c + a + b + c) ** 2 % 2**32


def tile_holds(tile, place):
    return (place in terrain and fits(tile.get("type", ""), terrain[place])
            and words(tile, "has") <= flags[place] and not words(tile, "no") & flags[place])


def applies(tag, rule, x, y):
    probability = number(tag, "probability", 100)
    return (x % (number(tag, "mod-x") or 1) == 0 and y % (number(tag, "mod-y") or 1) == 0
            and (tag.get("x") is None or (x, y) == (number(tag, "x") - 1, number(tag, "y") - 1))
            and (probability < 0 or noise(x, y, rule) % 100 <= probability)
            and all(tile_holds(tile, hex_of(x, y, tile)) for tile in rule))


def match(tag, rule):
    pivot = min(rule, key=lambda tile: len(fitting_hexes(tile.get("type", ""))))
    for hex_x, hex_y in fitting_hexes(pivot.get("type", "")):
        x = hex_x - number(pivot, "x")
        y = hex_y - hex_of(x, 0, pivot)[1]
        for tile in rule if applies(tag, rule, x, y) else ():
            flags[hex_of(x, y, tile)] |= words(tile, "set")
            if not number(tile, "no-draw"):
                placed[hex_of(x, y, tile)] += [(image, tile, tag, noise(x, y, rule)) for image in tile]


@functools.cache
def load(path):
    if "~" in path:
        command = ["terrac", "image", "-q", "--tables", tables_path, path, "-o", "-"]
        return Image.open(io.BytesIO(subprocess.check_output(command))).convert("RGBA")
    return next((Image.open(root / path).convert("RGBA") for root in roots if (root / path).exists()), None)


def fit_to_hex(source):
    width, height = min(source.width, 72), min(source.height, 72)
    left, top = (source.width - width) // 2, (source.height - height) // 2
    middle = numpy.array(source.crop((left, top, left + width, top + height)), dtype=int)
    alpha = middle[..., 3:]
    darker = numpy.dstack([middle[..., :3] * alpha // 256, alpha * 255 // 256])
    fitted = Image.new("RGBA", (72, 72))
    fitted.paste(Image.fromarray(numpy.where(alpha == 255, middle, darker).astype(numpy.uint8)),
                 ((72 - width) // 2, (72 - height) // 2))
    return fitted


@functools.cache
def make_piece(path, image, tile, tag):
    source = load(path)
    if number(image, "cut"):
        left, top = 54 * number(tile, "x"), 72 * number(tile, "y") + 36 * (number(tile, "x") % 2)
        if image.get("center-x") is not None:
            left += source.width // 2 - number(image, "center-x")
            top += source.height // 2 - number(image, "center-y")
        source = source.crop((left, top, left + 72, top + 72))
    elif is_after_1_16 and source.size != (72, 72):
        source = fit_to_hex(source)
    piece = numpy.array(source, dtype=int)
    for row in range(min(72, source.height) if source.width == 72 else 0):
        inset = 18 - (min(row, 71 - row) + 1) // 2
        piece[row, :inset, 3] = piece[row, 72 - inset:, 3] = 0
    if time is not None and not number(tag, "built-in") and "NO_TOD_SHIFT()" not in path:
        tint = [int(number(time, channel) / 2) * 2 for channel in ("red", "green", "blue")]
        piece[..., :3] = (piece[..., :3] + tint).clip(0, 255)
    return piece


def choose(place, image, tile, tag, seed):
    for variant in image:
        times = words(variant, "times")
        if words(variant, "has") <= flags[place] and (not times or times & set(time_ids)):
            choices = art[variant.get("name"), variant.get("variations")]
            pieces = [make_piece(frame.get("path"), image, tile, tag) for frame in choices[seed // 7919 % len(choices)]]
            if any(piece.shape[1] != 72 or piece[:72, :, 3].any() for piece in pieces):
                return pieces[0]
    return None


def paint(picture, piece, left, top):
    piece = piece[max(0, -top):, max(0, -left):]
    under = picture[max(0, top):, max(0, left):][:piece.shape[0], :piece.shape[1]]
    piece = piece[:under.shape[0], :under.shape[1]]
    colour, alpha = piece[..., :3], piece[..., 3:]
    mixed = colour * alpha // 256 + under * (255 - alpha) // 256
    under[:] = numpy.where(alpha == 0, under, numpy.where(alpha == 255, colour, mixed))


def sort_key(entry):
    return number(entry[0], "layer"), number(entry[0], "base-y", 36)


def draw():
    width, height = int((W + 1 + 1 / 3) * 54), 72 * H + 108
    tile = None if is_after_1_16 else load("terrain/off-map/background.png")
    background = numpy.array(tile or Image.new("RGBA", (1, 1)), dtype=int)
    repeats = (height // background.shape[0] + 1, width // background.shape[1] + 1, 1)
    picture = numpy.tile(background[..., :3], repeats)[:height, :width]
    hexes = sorted(((x, y) for x in range(-1, W + 1) for y in range(-1, H + 1)),
                   key=lambda at: (at[1], at[0] % 2, at[0]))
    for is_first_pass in (True, False):
        for x, y in hexes:
            for entry in sorted(placed[x, y], key=sort_key):
                piece = choose((x, y), *entry) if (sort_key(entry) < (0, 54)) == is_first_pass else None
                if piece is not None:
                    paint(picture, piece, 54 * x + 27, 72 * y + 36 + 36 * (x % 2))
    Image.fromarray(picture.astype(numpy.uint8)).save(out_path, compress_level=1)


for each_tag in tables.iter("tag"):
    for each_rule in each_tag.iter("rule"):
        match(each_tag, each_rule)
draw()
