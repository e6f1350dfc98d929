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
pieces = root.find("tileset[@name='pieces']")
tiles = {int(tile.get("id")): tile for tile in pieces}


@functools.cache
def pixels_of(number):
    frames = [(int(f.get("tileid")), int(f.get("duration"))) for f in tiles[number].iter("frame")]
    left = moment % sum(duration for _, duration in frames) if frames else 0
    for number, duration in frames:
        left -= duration
        if left < 0:
            break
    path = os.path.join(os.path.dirname(sys.argv[1]), tiles[number].find("image").get("source"))
    return numpy.asarray(Image.open(path).convert("RGBA"), "uint16")


picture = numpy.zeros((72 * height + 36, 54 * width + 18, 3), "uint16")
for data in root.find("group").iter("data"):
    for cell, gid in enumerate(map(int, data.text.split(","))):
        if not gid:
            continue
        y, x = divmod(cell, width)
        under = picture[72 * y + 36 * (1 - x % 2):, 54 * x:][:72, :72]
        tile = pixels_of(gid - int(pieces.get("firstgid")))
        over, alpha = tile[..., :3], tile[..., 3:]
        mixed = (over * alpha >> 8) + (under * (255 - alpha) >> 8)
        under[:] = numpy.where(alpha == 255, over, numpy.where(alpha == 0, under, mixed))
Image.fromarray(picture[36:-36, 27:-27].astype("uint8")).save(sys.argv[2], compress_level=0)
