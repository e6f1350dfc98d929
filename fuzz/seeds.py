#!/usr/bin/python3
"""seeds.py TERRAC OUT: writes OUT/seeds/TARGET/*, OUT/TARGET.dict, and the targets' OUT/folder."""
import base64
import io
import json
import random
import re
import struct
import subprocess
import sys
import zlib
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parent.parent
TERRAC, OUT = sys.argv[1], Path(sys.argv[2]).resolve()
FOLDER = OUT / "folder"
RULES = (SOURCE / "fuzz/rules.cfg").read_bytes()
MAP = b"Gg, Ww, Ww, _off^_usr\nGg, 1 Kh, ford Ww^Bw|, Ds\nGs^Fp, Ch, 2 Gg^Vh, ^Xo\n"
DICE = random.Random(1)


def terrac(*arguments):
    command = [TERRAC, *arguments, "--no-cache", "--quiet"]
    return subprocess.run(command, cwd=OUT, check=True, stdout=subprocess.PIPE).stdout


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def picture(mode, size, kind="PNG", **options):
    image = Image.frombytes("RGBA", size, DICE.randbytes(size[0] * size[1] * 4))
    file = io.BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def fill_folder():
    images = {"a": picture("RGBA", (9, 7)), "a2": picture("RGB", (72, 72)), "damaged": b"\x89PNG\r\n\x1a\n",
              "wide": picture("P", (130, 90)), "dot": picture("LA", (1, 1))}
    for name, content in images.items():
        save(FOLDER / f"terrain/{name}.png", content)
    save(FOLDER / "rules.cfg", RULES)
    save(FOLDER / "maps/a.map", MAP)
    save(FOLDER / "library/steamapps/common/wesnoth/data/_main.cfg", b"")
    save(FOLDER / ".steam/steam/steamapps/libraryfolders.vdf", b"")
    (FOLDER / "cache").mkdir(exist_ok=True)
    for case in sorted((SOURCE / "tests/wml/cases").glob("*/parts")):
        for part in sorted(case.rglob("*.*")):
            save(FOLDER / part.relative_to(case.parent), part.read_bytes())


def wml():
    return [case.read_bytes() for case in sorted((SOURCE / "tests/wml/cases").glob("*/input.cfg"))]


def rules():
    tags = re.findall(rb"(?ms)^\[terrain_graphics].*?^\[/terrain_graphics]\n", RULES)
    scenario = b"[multiplayer]\nid=a\ncurrent_time=1\n%s\n[time]\nid=dusk\nred=9\n[/time]\n%s[/multiplayer]\n"
    return [RULES, *tags, b"#define RULE TYPE\n%s#enddef\n{RULE Gg}\n" % tags[1].replace(b"Gg", b"{TYPE}"),
            scenario % (b'map_data="%s"' % MAP, tags[1]), scenario % (b"map_file=rules.cfg", b"")]


def maps():
    return [MAP, b"\xef\xbb\xbfborder_size=1\r\nusage=map\r\n\r\n" + MAP.replace(b"\n", b"\r\n")]


def lists():
    return [b"a[1~3].png:[50*2,80], b.png", b"[08~11,x]-[a*5]~O(1,2)", b"!,Gg,W*^*,*^Fp, !,_off^_usr,^Xo"]


def formulas():
    return re.findall(rb'(?m)^    {"(.*?)", ', (SOURCE / "tests/image/formula_test.c").read_bytes())


def image_paths():
    lines = [line for cases in (SOURCE / "tests/image").glob("functions*.tsv")
             for line in cases.read_text().splitlines()[1:]]
    lines.append("terrain/a.png~PAD(top=1,r=2)~PAD(3)~SCALE(50%,200%)")
    return sorted({re.sub(r"terrain/[^~,()]*\.png", f"terrain/{name}.png", line.split("\t")[0]).encode()
                   for line in lines for name in ("a", "wide")})


def png_with_rows(colour_type, pixel_bytes, chunks):
    """The target mends the CRCs, and deflates ROWS."""
    width, height = 11, 6
    rows = b"".join(bytes([y % 5]) + DICE.randbytes(width * pixel_bytes) for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + b"CRC."
        for kind, data in [(b"IHDR", header), *chunks, (b"ROWS", rows), (b"IEND", b"")])


def pngs():
    palette = (b"PLTE", DICE.randbytes(30))
    return [*(picture(mode, (5, 3)) for mode in ("RGBA", "RGB", "P", "L", "LA", "1")),
            picture("RGB", (5, 3), transparency=(1, 2, 3)),
            picture("RGB", (5, 3), "JPEG"), picture("RGB", (5, 3), "WEBP"), picture("RGBA", (5, 3), "WEBP"),
            png_with_rows(6, 4, [(b"gAMA", b"\0\0\1\0"), (b"tEXt", b"a\0b")]), png_with_rows(2, 3, []),
            png_with_rows(6, 4, [(b"IDAT", b"")]), png_with_rows(3, 1, [palette]),
            png_with_rows(3, 1, [palette, (b"tRNS", b"\0\x80")])]


def tables():
    for source in rules()[:-2]:
        save(OUT / "rules.cfg", source)
        text = terrac("compile", "--bare", "--rules", "rules.cfg", "--images", "folder", "-o", "-")
        yield text.replace(bytes(FOLDER), b".")


def injuries():
    """In a shelf of art, the items start at 6 << 16."""
    return [b"", *(bytes([harm, *high, 40, 8]) for harm in range(6) for high in ((0, 0), (0, 5), (6, 0)))]


def tag(name, *lines):
    return "\n".join([f"[{name}]", *lines, f"[/{name}]"])


def scenarios():
    place = "x,y=1,1"
    ground = tag("terrain_graphics", tag("tile", "x,y=0,0", tag("image", "name=a.png")))
    area = tag("time_area", "id=cave", "x=1-2,3", "y=1,0-infinity", "current_time=1",
               tag("time", "id=day"), tag("time", "id=night", "red=-40"))
    item = tag("item", place, "name=a", "image=terrain/a.png~O(0.5)", "halo=terrain/a[,2].png:[50,70]",
               "z_order=2", "submerge=0.5", "team_name=us")
    label = tag("label", place, 'text=_"hint^<b>A</b> &amp; &#233; $5"', "color=255,9,9")
    where = ["terrain=!,W*^*", "radius=2", "include_borders=no", tag("filter_radius", "terrain=Gg"),
             tag("or", "area=cave"), tag("not", "location_id=ford"), tag("and", "x=1-3"),
             tag("filter_adjacent_location", "terrain=Ww", "adjacent=n,-se", "count=1-2")]
    actions = [
        [item, label, tag("remove_item", place, "image=a"), tag("remove_time_area", "id=cave")],
        [tag("item", "image=terrain/dot.png", *where), tag("label", "text=B", *where)],
        [tag("terrain", place, "terrain=^Fp", "layer=overlay", "replace_if_failed=yes")],
        [tag("terrain_mask", place, 'mask="_f, Ww\n1 Ds, _s"', "alignment=odd",
             tag("rule", "old=Gg", "new=W*", "terrain=Ch", "layer=base", "use_old=no"))],
        [tag("replace_map", "map_file=a.map", "expand=yes", "shrink=yes"), tag("terrain_mask", "mask_file=a.map")],
        [tag("replace_map", 'map="Gg,Gg,Gg\nGg,Ww,Gg\nGg,Gg,Gg"', "shrink=yes"), item],
        [tag("fire_event", "name=again"), tag("if", tag("then", item)), tag("command", label),
         tag("event", "name=again,start", "first_time_only=no", tag("fire_event", "name=again"), item)],
    ]
    sides = [tag("side", "controller=human", "team_name=us,them", "color=teal"),
             tag("side", "location_id=ford", "allow_player=no"), tag("side", "color=1", tag("leader", place))]
    for number, lines in enumerate(actions):
        yield tag(["scenario", "multiplayer"][number % 2], "id=a", "name=A", f'map_data="{MAP.decode()}"', ground,
                  *sides[:number], area, item, tag("event", "name=prestart", *lines)).encode()


def steam_lists():
    return [b'"libraryfolders"\n{\n\t"0"\n\t{\n\t\t"path"\t"$/library"\n\t\t"label"\t"a \\"b\\""\n\t}\n}\n',
            b'"LibraryFolders"\n{\n\t"1"\t"D:\\\\Games"\n\t"2"\t"$\\\\library"\n}\n']


def edit_sequences():
    """Rules whose flags pass a change on from hex to hex."""
    def rule(*tiles):
        image = tag("image", "name=a.png")
        return tag("terrain_graphics", "rotations=n,ne,se,s,sw,nw", "probability=90",
                   *(tag("tile", f"x,y=0,{y}", *tile.split(), image) for y, tile in enumerate(tiles)))
    kinds = [rule("type=Gg set_no_flag=pair set_flag=top", "type=Gg set_no_flag=pair"),
             rule("type=Ww set_no_flag=edge-@R3", "type=!,W*^* set_no_flag=edge-@R0"),
             rule("has_flag=top", "no_flag=top,edge-@R0 set_flag=top"),
             rule("type=Ch,*^Fp set_flag=pair", "type=* no_flag=pair", "type=Ds,Gg")]
    for count in (1, 2, 3, 4, 4):
        yield DICE.randbytes(24).replace(b"\n", b"") + "\n".join(["", *DICE.sample(kinds, count)]).encode()
    yield b"a1b2c3d4\n" + RULES.split(b"[terrain_type]")[0]


def at_extreme(section):
    """Every setting at the same end of its range, which keeps them in order."""
    end = DICE.choice([3, 4])
    setting = rb"<(?!permanent|melts)([\w-]+)>[^<]*(</\1>) *<!--.*\((\S+) to (\S+)\) -->"
    return re.sub(setting, lambda found: b"<%s>%s%s" % (found[1], found[end], found[2]), section)


def settings():
    text = terrac("generate", "--print-settings")
    sections = [found[0] for found in re.finditer(rb"(?ms)^  <([\w-]+)>.*?^  </\1>\n", text)]
    extremes = [b"".join(map(at_extreme, DICE.sample(sections, count))) for count in range(1, len(sections))]
    for number, part in enumerate([*sections, *extremes]):
        options = DICE.randbytes(4) + bytes([0, 0, number % 3 + number % 2 * 10, number])
        settings = re.sub(rb" *<!--.*?-->", b"", part)
        yield options + b'<generator-settings version="1">\n%s</generator-settings>' % settings


def feature_maps():
    terrac("generate", "--seed", "3", "--size", "30x20", "--players", "1", "-o", "a.xml")
    whole = (OUT / "a.xml").read_bytes()
    corner = re.sub(rb' <hex x="(?![012]" y="[012]").*\n', b"", whole)
    corner = re.sub(rb'width="\d+" height="\d+"', b'width="3" height="3"', corner)
    return [corner, corner.replace(b'x="1" y="1"', b'x="1" y="1" player="1"', 1)]


def tmx_files():
    save(OUT / "a.map", MAP)
    terrac("convert", "--bare", "a.map", "-o", "a.tmx")
    edits = [[], ["group"], ["codes_as:type"], ["codes_as:class"], ["separate:input.tsx"], ["add_layer:mine"]]
    for encoding in "csv base64 zlib gzip zstd elements".split():
        edits += [["flip", f"encode:{encoding}"], ["infinite:-7:-3", f"encode:{encoding}"]]
    for edit in edits:
        save(OUT / "input.tsx", b"")
        subprocess.run([SOURCE / "tests/tiled/edit.py", "a.tmx", "b.tmx", *edit], cwd=OUT, check=True)
        text = (OUT / "b.tmx").read_bytes() + b"\f" + (OUT / "input.tsx").read_bytes()
        yield re.sub(rb">[ \n]*<", b">\n<", text)
    starts = b"""<object template="input.tx" x="90" y="100"/><object name="8" gid="1" x="150" y="140" rotation="30"/>
<object name="9" type="start" x="40" y="70"><polygon points="0,0 20,5 9,30"/></object></objectgroup>"""
    template = b"""<template><tileset firstgid="1" source="input.tsx"/>
<object name="7" type="start" gid="2" width="20" height="30"/></template>"""
    subprocess.run([SOURCE / "tests/tiled/edit.py", "a.tmx", "b.tmx", "separate:input.tsx"], cwd=OUT, check=True)
    tileset = (OUT / "input.tsx").read_bytes().replace(b" name=", b' objectalignment="top" name=', 1)
    yield b"\f".join([(OUT / "b.tmx").read_bytes().replace(b"</objectgroup>", starts), tileset, template])


def tmj_files():
    def text_of(*parts):
        return "\f".join(json.dumps(part, indent=0) for part in parts).encode()

    terrac("convert", "--bare", "a.map", "-o", "a.tmj")
    plain, packed, endless, shared = (json.loads((OUT / "a.tmj").read_bytes()) for _ in range(4))
    for layer in packed["layers"][1:-1]:
        ids = struct.pack(f"<{len(layer['data'])}I", *layer["data"])
        layer.update(encoding="base64", compression="zlib", data=base64.b64encode(zlib.compress(ids)).decode())
    endless["infinite"] = True
    for layer in endless["layers"][1:-1]:
        layer["chunks"] = [{"x": -4, "y": 0, "width": 4, "height": 3, "data": layer.pop("data")}]
    shared["layers"][-1]["objects"] += [
        {"template": "input.tj", "x": 90, "y": 100}, {"name": "8", "gid": 1, "x": 150, "y": 140, "rotation": 30},
        {"name": "9", "class": "start", "x": 40, "y": 70, "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 5}]}]
    shared["layers"] = [{"type": "group", "offsetx": 4, "offsety": -2.5, "layers": shared["layers"]}]
    link = {"firstgid": 1, "source": "input.tsj"}
    tileset = {**shared["tilesets"][0], "type": "tileset", "objectalignment": "top", "tileoffset": {"x": 3, "y": 4}}
    shared["tilesets"][0] = link
    template = {"type": "template", "tileset": link, "object": {"name": "7", "type": "start", "gid": 2, "width": 20}}
    return [text_of(plain), text_of(packed), text_of(endless), text_of(shared, tileset, template)]


def editor_sessions():
    calls = b"""# Paints.
#define PAINT WHAT STEM
#arg Z
1#endarg
[terrain_graphics]
[tile]
x,y=0,0
type={WHAT}
[image]
name={STEM}@V.png~O(0.5)
variations=";2"
layer={Z}
[/image]
[/tile]
[/terrain_graphics]
#enddef
[terrain_type]
string=Gg
symbol_image=dot
[/terrain_type]
{PAINT (Gg,G*^F) a Z=2}
"""
    place = b'{"line": 1, "character": 2}'
    messages = b"""{"method": "textDocument/didChange", "params": {"textDocument": {"uri": $, "version": 2}, \
"contentChanges": [{"text": "\\u00e9{", "range": {"start": %s, "end": %s}}]}}
Content-Length: 2\r
\r
[]
{"method": "textDocument/didSave"}
{"method": "textDocument/didClose", "params": {"textDocument": {"uri": $}}}
{"id": 2, "method": "shutdown"}
{"method": "exit"}""" % (place, place)
    ends = [b"{PAI", b"{PAINT Gg", b"{PAINT Gg a", b"{PAINT Gg dott}", b"{PAINT Gg a ", b"[tile]\nty", b"{./rules.cfg"]
    return [*(calls + end for end in ends), calls + b"\f" + messages, MAP + b"\f" + messages, *rules()[-2:]]


def dictionary(seeds, patterns):
    """The seeds' tags and keys, and the short strings in the parser's source."""
    words = {word for seed in seeds
             for word in re.findall(rb'\[[+/]?\w+]|</?[\w-]+|\b[\w-]+="?|#[a-z]+ ?|~\w+\(|terrain/\w+\.png', seed)}
    for pattern in patterns.split():
        sources = list((SOURCE / "src").glob(pattern))
        assert sources, f"no source is called {pattern}"
        for source in sources:
            words.update(re.findall(rb'"([^"\\% \n]{1,24})"', re.sub(rb"#include.*", b"", source.read_bytes())))
    assert words, f"libFuzzer refuses an empty dictionary, and {patterns} gives no word"
    lines = ('"%s"\n' % "".join(f"\\x{byte:02x}" for byte in word) for word in sorted(words) if len(word) < 40)
    return "".join(lines).encode()


TARGETS = {
    "wml": (wml, "wml/**/*.c"),
    "rules": (rules, "rules/compile/keys.c rules/compile/draft.c image/functions/evaluate.c"),
    "map": (maps, "map/map_file.c"), "lists": (lists, "map/terrain.* rules/compile/brackets.c"),
    "image_path": (image_paths, "image/functions/*.c"), "formula": (formulas, "image/formula/*.c"),
    "png": (pngs, "image/codec/decode*.c"),
    "tables": (tables, "rules/tables/re*"), "cache": (injuries, "rules/tables/cache.c"),
    "settings": (settings, "generate/settings/read.c"), "feature_map": (feature_maps, "generate/feature_map_read.c"),
    "lsp": (editor_sessions, "lsp/server.c lsp/requests.c wml/site.c inspect/lookup/meaning.c"),
    "art": (injuries, "render/sprite_source.c"), "scenario": (scenarios, "scenario/*.c"),
    "steam": (steam_lists, "rules/installs/game_version.c"), "edits": (edit_sequences, "rules/compile/keys.c"),
    "tmx": (tmx_files, "tiled/format.h tiled/read/*.c"), "tmj": (tmj_files, "tiled/format.h tiled/read/*.c"),
}

fill_folder()
for target, (make_seeds, parser_sources) in TARGETS.items():
    made = list(make_seeds())
    for index, seed in enumerate(made):
        save(OUT / f"seeds/{target}/{index}", seed)
    save(OUT / f"{target}.dict", dictionary(made, parser_sources))
