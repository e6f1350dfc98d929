#!/usr/bin/python3
"""Puts starting positions on maps in every way that Tiled has, and has Tiled draw them. Each cell has
a colour of its own, so the picture tells which cell lies under an object. terrac must name that cell."""
import json
import random
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy
from PIL import Image, ImageDraw

ZONE = 10  # cells a side, in which one object lies
ZONES_ACROSS = 7
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright".split()
# The first ids of the tilesets of markers. In each, tile 0 has the class `start`, and 1 is larger.
ALIGNED = {name: 10 * (i + 1) for i, name in enumerate(ALIGNMENTS)}
SHIFTED, SEPARATE, SHEET, GROUND = 200, 210, 220, 1000
FLIPS = [0x80000000, 0x40000000, 0xC0000000]
DIAMOND = '<polygon points="0,0 50,-40 100,0 50,40"/>'


def tile(gid, more='width="90" height="70"'):
    return f'type="start" gid="{gid}" {more}', ""


# Each is an object's attributes and its children.
OBJECTS = [tile(ALIGNED[name]) for name in ALIGNMENTS] + [tile(SHIFTED | flip) for flip in [0] + FLIPS] + [
    tile(ALIGNED["top"], 'width="90" height="70" rotation="100"'),
    tile(ALIGNED["unspecified"] | FLIPS[0], 'width="90" height="70" rotation="-135.5"'),
    tile(SHIFTED, 'width="60" height="40" rotation="200"'),
    tile(ALIGNED["topright"] + 1, ""), tile(ALIGNED["unspecified"] + 1, 'width="20"'), tile(SHEET + 1, ""),
    (f'gid="{ALIGNED["right"]}" width="90" height="70"', ""), (f'gid="{SEPARATE}" width="80" height="60"', ""),
    ('type="start" width="90" height="70"', ""), ('type="start" width="90" height="70" rotation="170"', ""),
    ('type="start" width="100" height="60" rotation="-80"', "<ellipse/>"),
    ('type="start"', DIAMOND), ('type="start" rotation="120"', DIAMOND),
    ('type="start"', '<polyline points="0,0 -30,-60 -60,0 -90,-60"/>'),
] + [(f'template="templates/{name}.{ending}" {more}', inside) for ending in ("tx", "tj") for name, more, inside in [
    ("box", "", ""), ("box", 'rotation="0"', ""), ("box", 'width="20" height="110"', ""), ("box", 'width="20"', ""),
    ("box", "", DIAMOND), ("diamond", "", ""), ("flag", "", ""), ("flag", f'gid="{ALIGNED["topright"]}"', ""),
    ("flag", 'rotation="90" width="50" height="100"', "")]]
SCENERY = [f'type="tree" gid="{ALIGNED["top"]}"', f'gid="{ALIGNED["top"] + 1}"', 'template="templates/tree.tx"',
           'template="templates/box.tx" type="tree"', 'width="5" height="5"']


def markers(attributes, inside=""):
    return (f'<tileset {attributes} tilewidth="100" tileheight="80">{inside}'
            '<tile id="0" type="start"><image source="small.png" width="30" height="20"/></tile>'
            '<tile id="1"><image source="large.png" width="100" height="80"/></tile>'
            '<tile id="2"><image source="large.png" width="100" height="80"/></tile></tileset>')


def write_named_files():
    for name, size in [("small", (30, 20)), ("large", (100, 80)), ("sheet", (180, 70))]:
        Image.new("RGB", size, "white").save(f"{name}.png")
    Path("markers.tsx").write_text(markers('objectalignment="bottomright"', '<tileoffset x="9" y="14"/>'))
    run("tiled", "--export-tileset", "json", "markers.tsx", "markers.tsj")
    Path("templates").mkdir()
    corners = [{"x": x, "y": y} for x, y in [(0, 0), (50, -40), (100, 0), (50, 40)]]
    for name, members in {"box": {"type": "start", "width": 100, "height": 50, "rotation": 150},
                          "diamond": {"type": "start", "polygon": corners},
                          "flag": {"gid": 1, "width": 90, "height": 60},
                          "tree": {"gid": 1, "type": "tree"}}.items():
        # Each kind of template names the other kind of tileset.
        attributes = " ".join(f'{key}="{value}"' for key, value in members.items() if key != "polygon")
        Path(f"templates/{name}.tx").write_text(
            '<template><tileset firstgid="1" source="../markers.tsj"/>'
            f'<object {attributes}>{DIAMOND if "polygon" in members else ""}</object></template>')
        Path(f"templates/{name}.tj").write_text(json.dumps({
            "object": {"visible": True, **members}, "tileset": {"firstgid": 1, "source": "../markers.tsx"},
            "type": "template"}))


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, (command, done.stderr)
    return done


class Grid:
    def __init__(self, width, height, side, stagger, columns=ZONE * ZONES_ACROSS, rows=ZONE * 7):
        self.attributes = (f'orientation="hexagonal" staggeraxis="x" staggerindex="{stagger}" width="{columns}" '
                           f'height="{rows}" tilewidth="{width}" tileheight="{height}" hexsidelength="{side}"')
        self.width, self.height, self.side = width & ~1, height & ~1, side
        self.columns, self.rows, self.ring = columns, rows, stagger == "odd"
        self.step = (self.width + side) / 2

    def tileset(self):
        """A sheet of hexes, whose red is the column and whose green is the row."""
        width, height, slant = self.width, self.height, (self.width - self.side) / 2
        mask = Image.new("L", (width, height))
        ImageDraw.Draw(mask).polygon([(slant, 0), (width - slant, 0), (width, height / 2), (width - slant, height),
                                      (slant, height), (0, height / 2)], 255)
        rows, columns = numpy.indices((self.rows * height, self.columns * width))
        alpha = numpy.tile(numpy.asarray(mask), (self.rows, self.columns))
        sheet = numpy.dstack([columns // width, rows // height, alpha, alpha]).astype("uint8")
        Image.fromarray(sheet).save("ground.png", compress_level=0)
        tiles = "".join(f'<tile id="{i}" type="Gg"/>' for i in range(self.columns * self.rows))
        return (f'<tileset firstgid="{GROUND}" tilewidth="{width}" tileheight="{height}">'
                f'<image source="ground.png"/>{tiles}</tileset>')

    def layer(self, attributes=""):
        ids = ",".join(str(GROUND + i) for i in range(self.columns * self.rows))
        return (f'<layer name="terrain" width="{self.columns}" height="{self.rows}" {attributes}>'
                f'<data encoding="csv">{ids}</data></layer>')

    def starts_in(self, path):
        lines = run("terrac", "convert", "--bare", path, "-o", "-").stdout.splitlines()
        return {name: (x - self.ring, y - self.ring) for y, line in enumerate(lines)
                for x, cell in enumerate(line.split(",")) for name in cell.split()[:-1]}


def draw(layer, path):
    run("tmxrasterizer", "--no-smoothing", "--show-layer", layer, path, "drawn.png")
    return numpy.asarray(Image.open("drawn.png").convert("RGBA"))


def cells_near(ground, x, y, reach):
    near = ground[int(y) - reach:int(y) + reach + 1, int(x) - reach:int(x) + reach + 1].reshape(-1, 4)
    return {(int(red), int(green)) for red, green, _, alpha in near if alpha == 255}


def check_objects(grid, chance, nest, ground_offset, object_offset):
    """`nest` puts the two layers into groups. The offsets are the layers' sums, to aim at the zones."""
    objects = [f'<object name="scenery" x="40" y="40" {more} visible="0"/>' for more in SCENERY]
    for i, (attributes, inside) in enumerate(OBJECTS):
        x = (i % ZONES_ACROSS + 0.5) * ZONE * grid.step + ground_offset[0] - object_offset[0]
        y = (i // ZONES_ACROSS + 0.5) * ZONE * grid.height + ground_offset[1] - object_offset[1]
        objects.append(f'<object name="s{i}" x="{x + chance.uniform(-9, 9)}" y="{y + chance.uniform(-9, 9)}" '
                       f'{attributes}>{inside}</object>')
    tilesets = [markers(f'firstgid="{ALIGNED[name]}" objectalignment="{name}"') for name in ALIGNMENTS] + [
        markers(f'firstgid="{SHIFTED}" objectalignment="center"', '<tileoffset x="-14" y="12"/>'),
        f'<tileset firstgid="{SEPARATE}" source="markers.tsj"/>',
        f'<tileset firstgid="{SHEET}" tilewidth="90" tileheight="70"><image source="sheet.png"/></tileset>',
        grid.tileset()]
    Path("a.tmx").write_text(f'<map {grid.attributes}>{"".join(tilesets)}{nest(chr(10).join(objects))}</map>')
    # The rasterizer of Tiled 1.8 reads no .tx, so the editor applies the templates first.
    run("tiled", "--detach-templates", "--resolve-types-and-properties", "--export-map", "tmx", "a.tmx", "detached.tmx")
    of_class = [each.get("name") for each in ElementTree.parse("detached.tmx").iterfind(".//object[@type='start']")]
    ground, drawn = draw("terrain", "detached.tmx"), draw("things", "detached.tmx")
    ys, xs = numpy.nonzero(drawn[..., 3])
    under = ground[ys, xs].astype(int)
    zones = numpy.where(under[:, 3] == 255, under[:, 1] // ZONE * ZONES_ACROSS + under[:, 0] // ZONE, -1)
    run("tiled", "--export-map", "json", "a.tmx", "a.tmj")
    for path in "a.tmx", "a.tmj":
        starts = grid.starts_in(path)
        assert sorted(starts) == sorted(of_class), (path, starts, of_class)
        for i, case in enumerate(OBJECTS):
            x, y = ((axis[zones == i].min() + axis[zones == i].max()) / 2 for axis in (xs, ys))
            assert starts[f"s{i}"] in cells_near(ground, x, y, 2), (path, case, starts[f"s{i}"], x, y)


def check_points(grid, chance):
    """Points anywhere, so also near the hexes' slanted sides and far to the right."""
    points = [(chance.uniform(1, grid.columns - 1) * grid.step, chance.uniform(1, grid.rows - 1) * grid.height)
              for _ in range(400)]
    objects = "".join(f'<object name="{i}" x="{x}" y="{y}"><point/></object>' for i, (x, y) in enumerate(points))
    Path("a.tmx").write_text(f'<map {grid.attributes}>{grid.tileset()}{grid.layer()}'
                             f'<objectgroup name="starting positions">{objects}</objectgroup></map>')
    ground, starts = draw("terrain", "a.tmx"), grid.starts_in("a.tmx")
    for i, (x, y) in enumerate(points):
        assert starts[str(i)] in cells_near(ground, x, y, 1), (grid.attributes, x, y, starts[str(i)])


def main():
    chance = random.Random(1)
    write_named_files()
    grid = Grid(40, 34, 20, "even")
    check_objects(grid, chance, lambda objects: f'{grid.layer()}<objectgroup name="things">{objects}</objectgroup>',
                  (0, 0), (0, 0))
    grid = Grid(41, 35, 21, "odd")
    check_objects(grid, chance, lambda objects: (
        '<group offsetx="130" offsety="-75"><group offsetx="-40">' + grid.layer('offsety="50"') + '</group>'
        f'<group offsety="90"><objectgroup name="things" offsetx="66.5">{objects}</objectgroup></group></group>'),
        (90, -25), (196.5, 15))
    for shape in (72, 72, 36), (35, 31, 17), (73, 61, 36), (32, 28, 5), (30, 40, 26):
        for stagger in "odd", "even":
            check_points(Grid(*shape, stagger, 60, 4), chance)


main()
