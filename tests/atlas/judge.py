#!/usr/bin/python3
"""Judges an atlas, and the pictures that are drawn from it."""
import json
import sys
from pathlib import Path

import numpy
from PIL import Image


def require(condition, message):
    if not condition:
        sys.exit(message)


def refuse_more_keys(schema):
    """The schema lets later releases add keys. Here it must name all of today's."""
    if isinstance(schema, dict):
        if "properties" in schema:
            schema["additionalProperties"] = False
        for part in schema.values():
            refuse_more_keys(part)


def valid(*paths):
    from jsonschema import Draft202012Validator

    schema = json.loads((Path(__file__).parents[2] / "schemas/atlas.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    refuse_more_keys(schema)
    for path in paths:
        for error in Draft202012Validator(schema).iter_errors(json.loads(Path(path).read_bytes())):
            sys.exit(f"{path}: {error.json_path}: {error.message}")


def check_piece(pixels):
    visible = pixels[..., 3] > 0
    require(all(edge.any() for edge in (visible[0], visible[-1], visible[:, 0], visible[:, -1])), "a clear edge")
    height, width = visible.shape
    around = numpy.pad(pixels, ((1, 1), (1, 1), (0, 0)))
    neighbours = [around[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    is_beside = numpy.any([other[..., 3] > 0 for other in neighbours], axis=0)
    has_colour = numpy.any([(other[..., 3] > 0) & (other == pixels)[..., :3].all(2) for other in neighbours], axis=0)
    require((is_beside == has_colour).all(), "a clear pixel would darken its neighbour")


def packed(path, side="2048"):
    """Pieces are distinct, trimmed, padded and apart, and all that the index lists is used."""
    index = json.loads(Path(path).read_bytes())
    padding = index["padding"]
    sheets = [numpy.array(Image.open(Path(path).parent / sheet["file"]).convert("RGBA")) for sheet in index["sheets"]]
    for sheet, pixels in zip(index["sheets"], sheets):
        require(pixels.shape[:2] == (sheet["height"], sheet["width"]), f"{sheet} has another size")
        require(max(pixels.shape[:2]) <= int(side), f"{sheet} is too large")
    taken = [numpy.zeros(pixels.shape[:2], bool) for pixels in sheets]
    seen = set()
    for sheet, x, y, width, height in {(p["sheet"], p["x"], p["y"], p["width"], p["height"]) for p in index["pieces"]}:
        pixels = sheets[sheet][y : y + height, x : x + width]
        box = numpy.s_[y - padding : y + height + padding, x - padding : x + width + padding]
        extended = numpy.pad(pixels, ((padding, padding), (padding, padding), (0, 0)), "edge")
        require(numpy.array_equal(sheets[sheet][box], extended), "the padding does not repeat the edge")
        require(not taken[sheet][box].any(), "pieces overlap")
        taken[sheet][box] = True
        require((width, pixels.tobytes()) not in seen, "a piece is stored twice")
        seen.add((width, pixels.tobytes()))
        check_piece(pixels)
    require(not any(pixels[~used].any() for pixels, used in zip(sheets, taken)), "pixels outside the pieces")
    used = {
        "images": {entry["image"] for level in index["maps"] for cell in level["hexes"] for entry in cell["stack"]},
        "pieces": {frame["piece"] for image in index["images"] for frame in image["frames"]} - {None},
        "sheets": {piece["sheet"] for piece in index["pieces"]},
    }
    for key, numbers in used.items():
        require(numbers == set(range(len(index[key]))), f"{key} are unused or missing")


def near(first, second, limit):
    a, b = (numpy.asarray(Image.open(path).convert("RGB")).astype(numpy.int16) for path in (first, second))
    require(a.shape == b.shape, f"{a.shape} is not {b.shape}")
    error = abs(a - b)
    print(f"mean {error.mean():.3f}, worst {error.max()}")
    require(error.max() <= int(limit), "too far")


def ask(path, expression):
    print(eval(expression, json.loads(Path(path).read_bytes())))


{"valid": valid, "packed": packed, "near": near, "ask": ask}[sys.argv[1]](*sys.argv[2:])
