#!/usr/bin/python3
"""blend.py MAP.tmx OUT.png [MS]: draws an export's picture, MS into its animations, with the game's
blend in place of Tiled's. So the result must equal terrac's own picture."""
import functools
import os
import sys
from xml.etree import ElementTree

import numpy
from PIL import Image

root = ElementTree.parse(sys.argv[1]).getroot()
moment = int(sys.argv[3]) if len(sys.argv) > 3 else 0
width, height = int(root.get("width")), int(root.get("height"))
tilesets = {int(tileset.get("firstgid")): tileset for tileset in root.iter("tileset")}
tiles = {first + int(tile.get("id")): tile for first, tileset in tilesets.items() for tile in tileset.iter("tile")}


@functools.cache
def load(image):
    return numpy.asarray(Image.open(os.path.join(os.path.dirname(sys.argv[1]), image.get("source"))).convert("RGBA"))


@functools.cache
def pixels_of(gid):
    first = max(first for first in tilesets if first <= gid)
    listed = tiles[gid].iter("frame") if gid in tiles else []
    frames = [(int(frame.get("tileid")), int(frame.get("duration"))) for frame in listed]
    left = moment % sum(duration for _, duration in frames) if frames else 0
    for number, duration in frames:
        gid, left = first + number, left - duration
        if left < 0:
            break
    columns, margin, spacing = (int(tilesets[first].get(name)) for name in ("columns", "margin", "spacing"))
    if not columns:
        return load(tiles[gid].find("image")).astype("uint16")
    top, left = (margin + n * (72 + spacing) for n in divmod(gid - first, columns))
    return load(tilesets[first].find("image"))[top:top + 72, left:left + 72].astype("uint16")


picture = numpy.zeros((72 * height + 36, 54 * width + 18, 3), "uint16")
for data in root.find("group").iter("data"):
    for cell, gid in enumerate(map(int, data.text.split(","))):
        if not gid:
            continue
        y, x = divmod(cell, width)
        under = picture[72 * y + 36 * (1 - x % 2):, 54 * x:][:72, :72]
        tile = pixels_of(gid)
        over, alpha = tile[..., :3], tile[..., 3:]
        mixed = (over * alpha >> 8) + (under * (255 - alpha) >> 8)
        under[:] = numpy.where(alpha == 255, over, numpy.where(alpha == 0, under, mixed))
Image.fromarray(picture[36:-36, 27:-27].astype("uint8")).save(sys.argv[2], compress_level=0)
