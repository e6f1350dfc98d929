#!/usr/bin/python3
"""draw.py usual|exact INDEX MAP OUT [MS]: draws a map from an atlas, with nothing but what
docs/atlas.md says. It blends as Pillow does, or as the game does. Without MS the picture is still."""
import json
import sys
from functools import cache
from pathlib import Path

import numpy
from PIL import Image


def blend_as_usual(picture, piece, left, top):
    picture.paste(piece, (left, top), piece)


def blend_exactly(picture, piece, left, top):
    box = left, top, left + piece.width, top + piece.height
    under = numpy.asarray(picture.crop(box), numpy.uint16)
    pixels = numpy.asarray(piece, numpy.uint16)
    over, alpha = pixels[..., :3], pixels[..., 3:]
    mixed = over * alpha // 256 + under * (255 - alpha) // 256
    mixed = numpy.where(alpha == 255, over, numpy.where(alpha == 0, under, mixed))
    picture.paste(Image.fromarray(mixed.astype(numpy.uint8)), box)


def frame_at(frames, at_ms):
    if len(frames) == 1:
        return frames[0]
    at_ms %= sum(frame["duration_ms"] for frame in frames)
    for frame in frames:
        if at_ms < frame["duration_ms"]:
            return frame
        at_ms -= frame["duration_ms"]


def draw(blend, path, name, at_ms=None):
    index = json.loads(path.read_text(encoding="utf-8"))
    sheets = [Image.open(path.parent / sheet["file"]).convert("RGBA") for sheet in index["sheets"]]
    level = next(level for level in index["maps"] if level["name"] == name)

    @cache
    def pixels(number):
        piece = index["pieces"][number]
        x, y = piece["x"], piece["y"]
        return sheets[piece["sheet"]].crop((x, y, x + piece["width"], y + piece["height"]))

    picture = Image.new("RGB", (level["width"], level["height"]))
    if level["backdrop"]:
        tile = Image.open(path.parent / level["backdrop"]["file"])
        for y in range(0, picture.height, tile.height):
            for x in range(0, picture.width, tile.width):
                picture.paste(tile, (x, y))
    for foreground in False, True:
        for cell in level["hexes"]:
            for entry in cell["stack"]:
                image = index["images"][entry["image"]]
                frames = image["frames"]
                number = (frames[0] if at_ms is None else frame_at(frames, at_ms + entry["start_ms"]))["piece"]
                if image["foreground"] == foreground and number is not None:
                    piece = index["pieces"][number]
                    blend(picture, pixels(number), cell["left"] + piece["left"], cell["top"] + piece["top"])
    return picture


BLENDS = {"usual": blend_as_usual, "exact": blend_exactly}
draw(BLENDS[sys.argv[1]], Path(sys.argv[2]), sys.argv[3], *map(int, sys.argv[5:])).save(sys.argv[4], compress_level=1)
