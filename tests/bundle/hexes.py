"""Maps and hex geometry for the bundle's tests."""
import json

EDGES = ["n", "ne", "se", "s", "sw", "nw"]


def neighbors(x, y):
    """Clockwise from north. Even columns sit half a hex lower."""
    low = 1 - x % 2
    return [(x, y - 1), (x + 1, y - 1 + low), (x + 1, y + low),
            (x, y + 1), (x - 1, y + low), (x - 1, y - 1 + low)]


def write_map(path, width, height, code_at):
    with open(path, "w") as out:
        for y in range(height):
            print(", ".join(code_at(x, y) for x in range(width)), file=out)


def read_resolved(path):
    with open(path) as source:
        return {(hex["x"], hex["y"]): hex for hex in json.load(source)["hexes"]}


def paths(hex, part=""):
    return [image["path"] for image in hex["images"] if part in image["path"]]
