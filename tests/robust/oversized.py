#!/usr/bin/python3
"""Writes one folder for each limit, with input just large enough to pass it, and prints a line for
each: the folder, and words that the refusal must hold. Each has _main.cfg and a.map, and some
have the scenario a.cfg."""
import struct
import zlib
from pathlib import Path

SMALL_MAP = "Gg,Gg,Gg\n" * 3


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = (b"\0" + b"\x80" * 4 * 72) * 72
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def case(name, words, wml="", map_text=SMALL_MAP, image=png(72, 72)):
    Path(name, "terrain").mkdir(parents=True)
    Path(name, "_main.cfg").write_text(wml)
    Path(name, "a.map").write_text(map_text)
    Path(name, "terrain/a.png").write_bytes(image)
    print(f"{name}|{words}")


def doubled(text, times):
    levels = "".join(f"#define M{i + 1}\n{{M{i}}}{{M{i}}}#enddef\n" for i in range(times))
    return f"#define M0\n{text}#enddef\n{levels}{{M{times}}}\n"


def rule(keys="", tile="", name="a.png"):
    image = f'[image]\nname="{name}"\n[/image]\n' if name else ""
    return f"[terrain_graphics]\n{keys}\n[tile]\nx,y=0,0\n{tile}\n{image}[/tile]\n[/terrain_graphics]\n"


case("macro-depth", "macros nest deeper", "#define A\n{A}#enddef\n{A}")
case("include-depth", "includes nest deeper", "{./_main.cfg}")
case("nesting", "nest deeper than the limit of 400", "#ifndef A\n" * 500)
case("calls", "limit of", doubled("", 40))
case("arguments", "1000 arguments", "{A" + " x" * 2000 + "}")
case("includes", "paths are included", doubled("#ifhave ./a\n#endif\n", 20))
case("expansion", "expands to more", doubled("x" * 5000, 40))
case("argument-expansion", "expands to more", "#define D X\n{X}{X}#enddef\n" + "{D " * 40 + "x" + "}" * 40)
case("tag-depth", "tags nest deeper", "[a]\n" * 2000)
case("tree", "the tags take more", "[terrain_graphics]\n" + doubled("a=\n" * 999, 20))
case("amending", "[+tags]", "[terrain_graphics]\n[a][/a]" + "[b][/b]" * 9999 + "[+a][/a]" * 9999)
case("rules", "rules after rotation", doubled(rule("rotations=" + "a," * 600, name=""), 10))
case("tiles", "4096 tiles", rule('map="' + "*,*,*,*,*\n" * 2000 + '"'))
case("offset", "offset by", rule(tile="x=99999"))
case("brackets", "brackets give", rule(name="a[1~999999999].png"))
case("flags", "65536 flags", "".join(rule(tile=f"set_flag=f{i}-[1~9999]") for i in range(8)))
case("types", "terrain types", doubled("[terrain_type]\nstring=Gg\n[/terrain_type]\n", 14))
case("folders", "10000 folders", rule(name="a[1~9000]/a.png") + rule(name="b[1~9000]/a.png"))
case("rule-set", "the rules expand to", "".join(rule(name=f"a.png~O({i})~{'x' * 1000}:[1~9999]") for i in range(99)))
case("image-side", "16384", rule(), image=png(20000, 72))
case("image-bytes", "256 MiB", rule(), image=png(16000, 16000))
case("image-scaled", "limit", rule(name="a.png~SCALE(16000,16000)"))
case("image-nesting", "limit of 16", rule(name="a.png" + "~BLIT(terrain/a.png" * 20 + ")" * 20))
case("image-functions", "limit of 256", rule(name="a.png" + "~FL()" * 300))
case("formula-depth", "limit of 200", rule(name="a.png~CHAN(" + "1+" * 300 + "1)"))
case("formula-length", "limit of 2000", rule(name="a.png~CHAN(max(" + "1," * 1000 + "1))"))
case("formula-work", "limit for one image path", rule(name="a.png~SCALE_SHARP(999,999)~CHAN(" + "x+" * 99 + "1)"))
case("image-work", "all image paths together",
     "".join(rule(name=f"a.png~CROP(0,0,4000,{4000 + i})~CROP(0,0,72,72)") for i in range(60)))
case("spilling", "spill out of their hexes", rule(name="a.png~CROP(0,0,4000,4000)"), ("Gg," * 99 + "Gg\n") * 100)
case("decoded", "once decoded", "".join(rule(name=f"a.png~SCALE_SHARP(4000,{4000 + i})") for i in range(40)))
case("images-on-hex", "1024 images", doubled(rule(), 11))
case("matching", "matching takes more", doubled(rule("rotations=" + "a," * 400, name=""), 10), "Gg,Gg\n" * 100)
case("map-size", "4002 x 4002", map_text="Gg,Gg\n" * 5000)
case("map-codes", "different codes",
     map_text="".join(",".join(f"{y}^{x}" for x in range(300)) + "\n" for y in range(300)))


def scenario(name, words, wml, map_text=SMALL_MAP):
    case(name, words, map_text=map_text)
    Path(name, "a.cfg").write_text(f"[scenario]\nmap_file=a.map\n{wml}[/scenario]\n")


def event(name, inside):
    return f"[event]\nname={name}\nfirst_time_only=no\n{inside}[/event]\n"


def fire(name):
    return f"[fire_event]\nname={name}\n[/fire_event]\n"


def often(actions):
    return event("start", fire("a") * 1000) + event("a", fire("b") * 1000) + event("b", actions)


def masks(names):
    return event("later", "".join(f"[terrain_mask]\nmask_file={name}\n[/terrain_mask]\n" for name in names))


WIDE_MAP = ("Gg," * 99 + "Gg\n") * 100

scenario("long-values", "100000000 steps", often(f"[remove_time_area]\nid={'a' * 9999}\n[/remove_time_area]\n"))
scenario("long-event-names", "100000000 steps", often("") + event("x" * 99999, fire("x")))
scenario("mask-paths", "100000 paths", masks(["lost.mask"] * 30000))
scenario("mask-bytes", "events take more", masks(["a.map"] * 300), SMALL_MAP + " " * 1000000)
scenario("halo-cover", "halos cover", "[item]\nhalo=terrain/a.png~CROP(0,0,999,999)\n[/item]\n", WIDE_MAP)
scenario("label-bytes", "the labels take", f"[label]\ntext={'W' * 240}\n[/label]\n", WIDE_MAP)
