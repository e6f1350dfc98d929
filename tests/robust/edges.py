#!/usr/bin/python3
"""Tries each limit that is a count: input exactly at it is accepted, and one more exits with 1 and
the code limit. The costly ones run only with EVERY=1. Names on the command line choose some."""

import base64
import os
import re
import shutil
import subprocess
import sys
import zlib
from itertools import pairwise
from pathlib import Path

from PIL import Image

EDGES = []
OWN = ["--bare", "--no-cache", "--rules", "r.cfg", "--images", "."]


def edge(limit, costly=False):
    def register(make):
        EDGES.append((make, limit, costly))

    return register


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def grid(width, height):
    write("a.map", ("Gg," * (width - 1) + "Gg\n") * height)


def load(wml, command=("resolve", "a.map")):
    write("r.cfg", wml)
    return [*command, *OWN]


def draw(wml):
    return load(wml, ("render", "a.map", "-o", "out.png"))


def image(path):
    return load("", ("image", "terrain/a.png" + path, "-o", "out.png"))


def rule(keys="", tile="", name=""):
    shown = f'[image]\nname="{name}"\n[/image]\n' if name else ""
    return f"[terrain_graphics]\n{keys}\n[tile]\nx,y=0,0\n{tile}\n{shown}[/tile]\n[/terrain_graphics]\n"


def types(count):
    return "".join(f"[terrain_type]\nstring=A{i:03x}\n[/terrain_type]\n" for i in range(min(count, 4096))) + "".join(
        f"[terrain_type]\nstring={i:04x}\n[/terrain_type]\n" for i in range(4096, count)
    )


def tmx(inside, width=3, height=3, infinite=0, tilesets=1, tiles=1):
    coded = "".join(f'<tile id="{i}" type="Gg"/>' for i in range(tiles))
    sets = "".join(f'<tileset firstgid="{1 + i * tiles}">{coded}</tileset>' for i in range(tilesets))
    write(
        "a.tmx",
        f'<map orientation="hexagonal" width="{width}" height="{height}" infinite="{infinite}" tilewidth="72" '
        f'tileheight="72" hexsidelength="36" staggeraxis="x" staggerindex="even">{sets}{inside}</map>',
    )
    return ["convert", "a.tmx", "-o", "out.map"]


def cells(count, tile=1):
    return base64.b64encode(zlib.compress(tile.to_bytes(4, "little") * count, 1)).decode()


def layer(width, height, data=None):
    return (
        f'<layer name="terrain" width="{width}" height="{height}"><data encoding="base64" compression="zlib">'
        f"{data or cells(width * height)}</data></layer>"
    )


def chunk(x, width, height, tile=1):
    return f'<chunk x="{x}" y="0" width="{width}" height="{height}">{cells(width * height, tile)}</chunk>'


@edge(256 << 20, costly=True)
def file_bytes(n):
    write("a.map", "Gg,Gg\nGg,Gg\n".ljust(n))
    return load("")


@edge(98)  # the file itself counts 2
def macro_depth(n):
    levels = "".join(f"#define M{i + 1}\n{{M{i}}}#enddef\n" for i in range(1, n))
    return load(f"#define M1\n#enddef\n{levels}{{M{n}}}")


@edge(19)  # each file counts 2
def include_depth(n):
    for i in range(1, n + 1):
        write(f"{i}.cfg", f"{{./{i + 1}.cfg}}" if i < n else "")
    return load("{./1.cfg}")


@edge(400)
def nesting(n):
    return load("#ifndef A\n" * n + "#endif\n" * n)


@edge(5000000, costly=True)
def calls(n):
    return load("#define A\n#enddef\n" + "{A}" * n)


@edge(1000)
def arguments(n):
    return load("#define A " + " ".join(f"P{i}" for i in range(n)) + "\n#enddef\n{A" + " x" * n + "}")


@edge(100000)
def paths(n):
    return load("#ifhave ./r.cfg\n#endif\n" * n)


@edge(1000)
def tag_depth(n):
    return load("[a]\n" * n + "[/a]\n" * n)


@edge(50000000, costly=True)
def amending(n):
    extra = "[c][/c][b][/b][+c][/c]" * (n % 10000)
    tags = "[a][/a]" + "[b][/b]" * 10000 + "[+a][/a]" * (n // 10000) + extra
    return load(f"[terrain_graphics]\n{tags}[/terrain_graphics]")


@edge(500000, costly=True)
def rules(n):
    return load(rule("rotations=a,a,a,a,a", "type=Ww") * (n // 5) + rule() * (n % 5))


@edge(4096)
def tiles(n):
    more = "".join(f"[tile]\nx,y={i % 64},{i // 64}\n[/tile]\n" for i in range(1, n))
    return load(rule(more))


@edge(4096)
def offset(n):
    return load(rule(f"[tile]\nx,y={n},0\n[/tile]"))


@edge(10000)
def bracket_items(n):
    return load(rule(tile=f"set_flag=f[1~{n}]"))


@edge((16 << 20) // 4096, costly=True)
def bracket_bytes_of_4096_items(n):
    return load(rule(tile=f"set_flag={'f' * (n - 4)}[1001~5096]"))


@edge(65536)
def flags(n):
    return load("".join(rule(tile=f"set_flag=f[{i + 1}~{min(i + 8192, n)}]") for i in range(0, n, 8192)))


@edge(10000)
def terrain_types(n):
    return load(types(n), ("compile", "-o", "out.xml"))


@edge(1000)
def binary_paths(n):
    for i in range(n):
        Path(f"A/{i}/images").mkdir(parents=True)
    write("A/_main.cfg", "".join(f"[binary_path]\npath=data/add-ons/A/{i}\n[/binary_path]\n" for i in range(n)))
    return [*load(""), "--addon", "A"]


@edge(10000)
def image_folders(n):
    return load(rule(name="a.png") + "".join(rule(name=f"{i}/a.png") for i in range(n - 1)))


@edge(16384)
def image_side(n):
    Image.new("RGBA", (n, 1)).save("terrain/a.png")
    return image("")


@edge(4096, costly=True)
def image_rows_of_16384(n):
    Image.new("L", (16384, n)).save("terrain/a.png")
    return image("")


@edge(16)
def image_nesting(n):
    return image("~BLIT(terrain/a.png" * n + ")" * n)


@edge(256)
def image_functions(n):
    return image("~FL()" * n)


@edge(2000)
def formula_tokens(n):
    return image("~CHAN(max(" + "-1," * (1 + n % 2) + "1," * ((n - 4 - 3 * (1 + n % 2)) // 2) + "-1))")


@edge(200)
def formula_depth(n):
    return image("~CHAN(" + "1+" * (n - 1) + "1)")


@edge(8388608 // 64)
def zoom_of_64_pixels(n):
    Image.new("RGBA", (64, 64)).save("terrain/a.png")
    return image(f"~ROTATE(45,{n},{n})")


@edge(4000)
def map_width(n):
    grid(n + 2, 3)
    return load("")


@edge(4000)
def map_height(n):
    grid(3, n + 2)
    return load("")


@edge(4000)
def world_side(n):
    return ["generate", "--seed", "1", "--size", f"{n}x10", "-o", "out.map"]


@edge(100)
def setting_bytes(n):
    printed = subprocess.check_output(["terrac", "generate", "--print-settings"], text=True)
    write("s.xml", re.sub(r">(\d+)</", lambda number: f">{number[1].zfill(n)}</", printed, count=1))
    return ["generate", "--seed", "1", "--size", "10x10", "--settings", "s.xml", "-o", "out.map"]


@edge(65000)
def map_codes(n):
    codes = [f"{min(i, n - 1):04x}" for i in range(256 * 256)]
    write("a.map", "".join(",".join(codes[y : y + 256]) + "\n" for y in range(0, len(codes), 256)))
    return ["convert", "a.map", "-o", "out.map"]


@edge(1024)
def images_on_hex(n):
    return draw(rule(name="a.png") * n)


@edge(64)
def xml_depth(n):
    return tmx("<a>" * (n - 1) + "</a>" * (n - 1) + layer(3, 3))


@edge(4002)
def tmx_width(n):
    return tmx(layer(n, 3), width=n)


@edge(4002)
def tmx_chunk_width(n):
    return tmx(layer(3, 3, chunk(0, n, 3)), infinite=1)


@edge(1000000)
def tmx_chunk_distance(n):
    return tmx(layer(3, 3, chunk(n, 3, 3)), infinite=1)


@edge(8 * 4002 * 4002, costly=True)
def tmx_cells(n):
    return tmx(layer(3, 3, chunk(0, 4002, 4002) * 8 + chunk(0, 1, 1) * (n % 4002)), infinite=1)


@edge(1000)
def tilesets(n):
    return tmx(layer(3, 3), tilesets=n)


@edge(200000, costly=True)
def coded_tiles(n):
    return tmx(layer(3, 3), tiles=n)


def templated(paths, text="<template/>"):
    for path in paths:
        write(path, text)
    objects = "".join(f'<object template="{path}"/>' for path in paths)
    return tmx(f"{layer(3, 3)}<objectgroup>{objects}</objectgroup>")


@edge(1000)
def templates(n):
    return templated([f"{i}.tx" for i in range(n)])


@edge(256)
def template_name(n):
    return templated(["a.tx"], f'<template><object name="{"a" * n}"/></template>')


@edge(256 << 20, costly=True)
def bytes_of_templates(n):
    command = templated([f"{i}.tj" for i in range(256)], "{}".ljust(1 << 20))
    write("0.tj", "{}".ljust(n - (255 << 20)))
    return command


def tmj(more="", groups=0):
    layers = '{"type": "group", "layers": [' * groups + "]}" * groups
    write(
        "a.tmj",
        '{"orientation": "hexagonal", "staggeraxis": "x", "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,'
        f'"tilesets": [{{"firstgid": 1, "tiles": [{{"id": 0, "type": "Gg"}}]}}], "more": [{more}],'
        f'"layers": [{{"type": "tilelayer", "data": [1]}}{"," * bool(groups)}{layers}]}}',
    )
    return ["convert", "a.tmj", "-o", "out.map"]


@edge(64)
def json_depth(n):
    return tmj(groups=n - 1)


@edge(4000000, costly=True)
def json_values(n):
    tmj()
    used = sum(map(Path("a.tmj").read_text().count, ",[{"))
    return tmj("0," * (n - used) + "0")


@edge(3)
def hundred_thousands_of_starts_as_json(n):
    write("a.map", "a " * 100000 * n + "Gg,Gg\nGg,Gg\n")
    return load("", ("convert", "a.map", "-o", "out.tmj"))


@edge(3024, costly=True)
def frames_on_a_sheet(n):
    frames = ",".join(f"a.png~CS({i % 100},{i // 100},0):1" for i in range(n))
    Image.new("RGB", (72, 72)).save("terrain/a.png")
    return load(rule(name=frames), ("convert", "a.map", "--atlas", "-o", "out.tmj"))


@edge(37, costly=True)
def thousands_of_flat_tiles_on_sheets(n):
    """Each pair of a base and an overlay gives a tile of its own. The palettes' images count too."""
    write("a.map", "".join(",".join(f"A{x}^B{y}" for x in range(200)) + "\n" for y in range(5 * n)))
    Image.new("RGB", (72, 72)).save("terrain/a.png")
    dot = Image.new("RGBA", (72, 72))
    dot.putpixel((36, 36), (0, 0, 0, 255))
    dot.save("terrain/dot.png")
    wml = "".join(rule(tile=f"type=A{i}", name=f"a.png~CS({i},0,0)") for i in range(200))
    wml += "".join(rule(tile=f"type=*^B{i}", name=f"dot.png~CS(0,{i},0)") for i in range(200))
    return load(wml, ("convert", "a.map", "--flat", "--atlas", "-o", "out.tmx"))


@edge(1500, costly=True)
def paired_types(n):
    return load(types(n), ("contention",))


@edge(256, costly=True)
def page_rows_of_256(n):
    grid(256, n)
    return load("", ("contention", "a.map", "-o", "out.html"))


def strip(width, output, *options):
    grid(1300, 3)
    return ["render", "--bare", "a.map", "--region", f"0,0,{width},1", "-o", output, *options]


@edge(65500)
def jpeg_side(n):
    return strip(n, "out.jpg")


@edge(16383)
def webp_side(n):
    return strip(n, "out.webp")


@edge(8192, costly=True)
def webp_rows_of_8192(n):
    grid(160, 120)
    return ["render", "--bare", "a.map", "--region", f"0,0,8192,{n}", "-o", "out.webp"]


@edge(16384)
def frame_side(n):
    return strip(n, "out.png", "--animate")


@edge(600000)
def animation_ms(n):
    return ["render", "--bare", "a.map", "--animate", "--duration", str(n), "-o", "out.png"]


def shown(wml):
    write("s.cfg", f"[scenario]\nmap_file=a.map\n{wml}[/scenario]\n")
    return load("", ("render", "s.cfg", "--show", "all", "-o", "out.png"))


@edge(10000)
def scenario_items(n):
    return shown("[item]\nx,y=1,1\nimage=terrain/a.png\n[/item]\n" * n)


@edge(10000)
def scenario_labels(n):
    return shown("[label]\nx,y=1,1\ntext=A\n[/label]\n" * n)


@edge(10000)
def scenario_time_areas(n):
    return shown("[time_area]\nx,y=1,1\n[/time_area]\n" * n)


@edge(9999)
def scenario_sides(n):
    return shown("[side]\n[/side]\n" * n)


@edge(20)
def events_that_fire_each_other(n):
    names = ["start", *range(n)]
    return shown("".join(f"[event]\nname={a}\n[fire_event]\nname={b}\n[/fire_event]\n[/event]\n"
                         for a, b in pairwise(names)))


@edge(1000)
def tags_through_events(n):
    def event(name, depth, inside):
        return f"[event]\nname={name}\n{'[command]' * depth}{inside}{'[/command]' * depth}[/event]\n"

    fire = "[fire_event]\nname=inner\n[/fire_event]"
    return shown(event("start", 500, fire) + event("inner", n - 502, "[label][/label]"))


@edge(1000)
def dependencies(n):
    write("Needy/_main.cfg", "")
    write("Needy/_info.cfg", "[info]\ndependencies=" + ",".join(f"A{i}" for i in range(n)) + "\n[/info]\n")
    return [*load(""), "--addon", "Needy"]


@edge(100000)
def halo_frames(n):
    counts = [min(9000, n - done) for done in range(0, n, 9000)]
    return shown("".join(f"[item]\nx,y=1,1\nhalo=terrain/a.png:[{i + 1}*{count}]\n[/item]\n"
                         for i, count in enumerate(counts)))


def atlas(wml, *options):
    return load(wml, ("atlas", "a.map", "-o", "out.json", *options))


@edge(1000)
def atlas_sheets(n):
    return atlas("".join(rule(name=f"a.png~CS({i % 100},{i // 100},0)") for i in range(n)), "--sheet-size=128")


@edge(124)
def atlas_piece_side(n):
    return atlas(rule(name=f"a.png~SCALE_SHARP({n},80)"), "--sheet-size=128", "--release=1.16")


@edge(12, costly=True)
def atlas_pieces_of_64_mib(n):
    picture = Image.new("RGBA", (4092, 4092))
    picture.putpixel((4091, 4091), (0, 0, 0, 255))
    for i in range(n):
        picture.putpixel((0, 0), (i, 0, 0, 255))
        picture.save(f"terrain/{i}.png", compress_level=1)
    return atlas("".join(rule(name=f"{i}.png") for i in range(n)), "--sheet-size=4096", "--release=1.16")


@edge(2000, costly=True)
def atlas_thousands_of_hexes(n):
    grid(n, 1000)
    return atlas("")


@edge(16384)
def texture_side(n):
    Image.new("RGB", (n, 1), "grey").save("wide.png")
    return ["cut", "wide.png", "--variations", "1", "-o", "cut"]


def outcome(make, n):
    Path("case/terrain").mkdir(parents=True)
    os.chdir("case")
    grid(3, 3)
    Image.new("RGBA", (72, 72), "#80808080").save("terrain/a.png")
    run = subprocess.run(["terrac", *make(n)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    os.chdir("..")
    shutil.rmtree("case")
    return run.returncode, run.stderr.decode()[-400:]


def main():
    failures = 0
    for make, limit, costly in EDGES:
        if make.__name__ not in sys.argv[1:] and (sys.argv[1:] or (costly and not os.environ.get("EVERY"))):
            continue
        for n, wanted in (limit, 0), (limit + 1, 1):
            status, message = outcome(make, n)
            if status != wanted or ("[limit]" in message) != bool(wanted):
                print(f"{make.__name__}, {n}: exit {status}: {message}")
                failures += 1
    return failures > 0


sys.exit(main())
