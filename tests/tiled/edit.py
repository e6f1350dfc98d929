#!/usr/bin/python3
"""edit.py IN.tmx OUT.tmx CHANGE...: changes an export as Tiled, or a person in it, would."""
import base64
import gzip
import struct
import sys
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

tree = ElementTree.parse(sys.argv[1])
root = tree.getroot()
width, height = int(root.get("width")), int(root.get("height"))
cells = {layer: [int(n) for n in layer.find("data").text.split(",")] for layer in root.iter("layer")}
saving = {"encoding": "csv", "shift": None}


def id_of(code):
    for tileset in root.iter("tileset"):
        for tile in tileset.iter("tile"):
            if any(item.attrib == {"name": "terrain", "value": code} for item in tile.iter()):
                return int(tileset.get("firstgid")) + int(tile.get("id"))
    return int(code)


def paint(layer, x, y, code):
    cells[root.find(f".//layer[@name='{layer}']")][int(y) * width + int(x)] = id_of(code)


def add_layer(name):
    layer = SubElement(root, "layer", name=name, width=str(width), height=str(height))
    SubElement(layer, "data")
    cells[layer] = [0] * (width * height)


def flip():
    for ids in cells.values():
        ids[:] = [gid and gid | (i % 16) << 28 for i, gid in enumerate(ids)]


def group():
    inner = SubElement(SubElement(root, "group", offsetx="108"), "group", offsety="-72.5")
    for layer in root.findall("layer") + root.findall("objectgroup"):
        root.remove(layer)
        inner.append(layer)


def move_objects(right_px, down_px):
    for start in root.iter("object"):
        start.set("x", str(float(start.get("x")) + right_px))
        start.set("y", str(float(start.get("y")) + down_px))


def codes_as(attribute):
    for tile in root.iter("tile"):
        for item in tile.findall("properties/property[@name='terrain']"):
            tile.set(attribute, item.get("value"))
            tile.remove(tile.find("properties"))


def separate(path):
    tileset = root.find("tileset")
    root.insert(1, Element("tileset", firstgid=tileset.attrib.pop("firstgid"), source=path))
    root.remove(tileset)
    ElementTree.ElementTree(tileset).write(path)


def encode(name):
    saving["encoding"] = name


def infinite(columns, rows):
    saving["shift"] = int(columns), int(rows)
    root.set("infinite", "1")
    root.set("staggerindex", "odd" if int(columns) % 2 else "even")
    move_objects(54 * int(columns), 72 * int(rows))


def zstd_of(raw):
    """One frame with one stored block, since Python has no zstd of its own."""
    block_head = (len(raw) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(raw)) + block_head + raw


def store(element, ids):
    if saving["encoding"] == "elements":
        for gid in ids:
            SubElement(element, "tile", {"gid": str(gid)} if gid else {})
    elif saving["encoding"] == "csv":
        element.text = "\n" + ",".join(map(str, ids)) + "\n"
    else:
        pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd_of}
        packed = pack[saving["encoding"]](struct.pack(f"<{len(ids)}I", *ids))
        element.text = "\n   " + base64.encodebytes(packed).decode() + "  "


def store_chunks(data, ids, side=4):
    left, top = saving["shift"]
    placed = {(left + i % width, top + i // width): gid for i, gid in enumerate(ids)}
    for y in range(top // side * side, top + height, side):
        for x in range(left // side * side, left + width, side):
            chunk = SubElement(data, "chunk", x=str(x), y=str(y), width=str(side), height=str(side))
            store(chunk, [placed.get((x + i % side, y + i // side), 0) for i in range(side * side)])


for change in sys.argv[3:]:
    function, *arguments = change.split(":")
    globals()[function](*arguments)
for layer, ids in cells.items():
    data = layer.find("data")
    data.clear()
    if saving["encoding"] != "elements":
        data.set("encoding", "csv" if saving["encoding"] == "csv" else "base64")
    if saving["encoding"] in ("zlib", "gzip", "zstd"):
        data.set("compression", saving["encoding"])
    (store_chunks if saving["shift"] else store)(data, ids)
tree.write(sys.argv[2])
