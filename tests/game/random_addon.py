#!/usr/bin/python3
"""random_addon.py SEED FOLDER: writes an add-on of random rules and images, and two maps for it.

FOLDER/plain.map is a map, and FOLDER/dusk.cfg the same map as an editor scenario at dusk. The rules
use every key, and the images have odd sizes, clear frames and gaps in their variations.
"""
import random
import sys
from pathlib import Path

import numpy
from PIL import Image

seed, folder = int(sys.argv[1]), Path(sys.argv[2])
rng = random.Random(seed)
noise = numpy.random.default_rng(seed)

DIRECTIONS = ["n", "ne", "se", "s", "sw", "nw"]
CODES = ["Gg", "Gs", "Gg^Fp", "Ww", "Wo", "Hh", "Hh^Fp", "Re", "Ww^Bw|", "Ch", "_off^_usr"]
TYPES = ["Gg", "G*", "Gg^", "W*,H*", "*^F*", "*^*", "*^", "*", "!,W*", "!,Gg^Fp,!,G*", "H*^Fp", "!,*^F*", "R*x,C*"]
SIZES = [(72, 72)] * 4 + [(180, 216), (126, 144), (71, 73), (73, 40), (72, 100), (72, 31), (13, 9), (151, 97)]
FUNCTIONS = ["~O(0.6)", "~CS(40,-30,9)", "~FL()", "~CROP(3,5,72,72)", "~NO_TOD_SHIFT()", "~GS()", "~SCALE(50,90)",
             "~BLIT(terrain/random/still0.png,7,9)", "~MASK(terrain/random/still1.png)", "~O(1.3)",
             "~SCALE_SHARP(83,61)", "~SCALE_INTO_SHARP(72,99)", "~CROP_TRANSPARENCY()", "~CHAN(blue,red*0.7,x*3)",
             "~ADJUST_ALPHA(alpha*y/height)", "~ROTATE()"]
STEMS = 8


def chance(percent):
    return rng.randrange(100) < percent


def paint(name, size):
    """A few translucent blocks, so that everything underneath still shows in the comparison."""
    width, height = size
    pixels = noise.integers(0, 256, (height, width, 4), dtype=numpy.uint8)
    pixels[..., 3] = 255 if size == (72, 72) and chance(6) else 0
    for _ in range(0 if chance(12) else 2 + width * height // 5000):
        x, y = rng.randrange(width), rng.randrange(height)
        pixels[y:y + 14, x:x + 14, 3] = rng.choice([1, 90, 128, 254, 255])
    Image.fromarray(pixels).save(folder / "images/terrain/random" / f"{name}.png")


def paint_all():
    (folder / "images/terrain/random").mkdir(parents=True)
    for stem in range(STEMS):
        size = rng.choice(SIZES)
        names = [f"still{stem}{variation}" for variation in ["2", "3", "4"]]
        names += [f"turn{stem}-{direction}" for direction in DIRECTIONS]
        names += [f"move{stem}-{frame:02}" for frame in range(1, 5)]
        for name in [f"still{stem}", *(name for name in names if chance(85))]:
            paint(name, size)


def image_name(turned):
    stem = rng.randrange(STEMS)
    function = rng.choice(FUNCTIONS) if chance(35) else ""
    names = [f"random/still{stem}@V.png{function}", f"random/still{stem}.png{function}",
             f"random/move{stem}-[01~04].png{function}:[50*2,80,120]",
             f"random/move{stem}-0[4~2].png:70, random/still{stem}.png",
             f"random/still{stem}.png,random/move{stem}-0[1,2].png:[10,20,30]"]
    return rng.choice(names + [f"random/turn{stem}-@R{rng.randrange(7)}.png{function}"] * 4 * turned)


def flags(turned, brackets):
    names = ["a", "b", "c", "d", "base", "_border", "_board"] + [f"e-@R{i}" for i in range(9)] * turned
    names += (["f[1~2]", "g[x,y]"] + ["e-@R[0~2]", "e-@R[0,1~3]"] * turned) if brackets else ["f1", "gx"]
    return ",".join(rng.sample(names, rng.choice([1, 1, 1, 2])))


def tag(name, keys, children=()):
    lines = [f'{key}="{value}"' for key, value in keys.items() if value is not None]
    return "\n".join([f"[{name}]", *lines, *children, f"[/{name}]"])


def maybe(percent, value):
    return value if chance(percent) else None


def image(turned):
    def start():
        return maybe(30, rng.choice(["no", "yes", "150"]))

    variants = [tag("variant", {"name": image_name(turned), "tod": maybe(50, rng.choice(["dusk", "dawn,dusk", "dawn"])),
                                "has_flag": maybe(60, rng.choice(["a", "b,c", "e-n", "_board"])),
                                "random_start": start()})
                for _ in range(rng.choice([0, 0, 0, 1, 2]))]
    return tag("image", {"name": image_name(turned), "layer": maybe(70, rng.choice([-1001, -300, -1, 0, 0, 1, 5])),
                         "variations": maybe(90, rng.choice([";2;3;4", "2;;3", ";4;2;"])),
                         "center": maybe(40, f"{rng.randrange(-9, 130)},{rng.randrange(150)}"),
                         "base": maybe(50, f"{rng.randrange(-20, 160)},{rng.randrange(-20, 200)}"),
                         "random_start": start(), "is_water": maybe(10, "yes")}, variants)


def flag_keys(turned, brackets, percent):
    return {"set_flag": maybe(percent, flags(turned, brackets)),
            "no_flag": maybe(percent // 2, flags(turned, brackets)),
            "has_flag": maybe(percent // 4, flags(turned, brackets)),
            "set_no_flag": maybe(percent, flags(turned, brackets))}


def picture_of_tiles():
    first = rng.randrange(2)
    rows = [(", " if line % 2 else "")
            + ", ".join(rng.choice(["1", "2", "3", ".", ".", "*"]) for _ in range(rng.randint(1, 2)))
            for line in range(first, first + rng.randint(1, 4))]
    return "\n" + rng.choice(["\n", "\n\n"]).join(rows)


def rule():
    turned = chance(50)
    has_map = chance(65)
    tiles = []
    for _ in range(rng.randint(1, 3)):
        place = {"pos": rng.randint(1, 3)} if has_map and chance(80) else {}
        if not place or chance(10):
            place.update(x=rng.randrange(-1, 4) if chance(50) else 0, y=rng.randrange(3))
        keys = {**place, "type": maybe(75, rng.choice(TYPES)), "no_draw": maybe(10, "yes"),
                **flag_keys(turned, True, 25)}
        tiles.append(tag("tile", keys, [image(turned) for _ in range(chance(50))]))
    rotations = [direction if chance(85) else "skip" for direction in DIRECTIONS][:6 if chance(93) else 3]
    place = {"x": rng.randrange(9), "y": maybe(85, rng.randrange(9))} if chance(12) else {}
    keys = {"map": picture_of_tiles() if has_map else None, "rotations": ",".join(rotations) if turned else None,
            "probability": maybe(75, rng.choice([0, 3, 10, 30, 99, 100])), "precedence": maybe(25, rng.randint(-2, 2)),
            "mod_x": maybe(15, rng.randint(-1, 3)), "mod_y": maybe(15, rng.randint(0, 3)), **place,
            **flag_keys(turned, False, 10)}
    return tag("terrain_graphics", keys, tiles + [image(turned) for _ in range(rng.choice([0, 1, 1, 2]))])


paint_all()
rules = [tag("binary_path", {"path": f"data/add-ons/{folder.name}"})] + [rule() for _ in range(60)]
(folder / "_main.cfg").write_text("\n".join(rules) + "\n")
width, height = 12 + seed % 2, 10
codes = "".join(", ".join(rng.choice(CODES) for _ in range(width)) + "\n" for _ in range(height))
(folder / "plain.map").write_text(codes)
times = [tag("time", {"id": "dawn", "red": -25, "green": -15}),
         tag("time", {"id": "dusk", "red": 11, "green": -21, "blue": -35})]
(folder / "dusk.cfg").write_text(f'id="random"\ncurrent_time=1\nmap_data="{codes}"\n' + "\n".join(times) + "\n")
