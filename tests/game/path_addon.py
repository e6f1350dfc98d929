#!/usr/bin/python3
"""path_addon.py KIND SEED RELEASE FOLDER: writes an add-on that shows another image path on each hex
of FOLDER/grid.map, so that one screenshot asks the game for many paths.

KIND is `formulas` for random CHAN and ADJUST_ALPHA, `files` for the rarer kinds of image file, or `cmyk`.
"""
import random
import struct
import sys
import zlib
from pathlib import Path

from PIL import Image

kind, seed, release, folder = sys.argv[1], int(sys.argv[2]), sys.argv[3], Path(sys.argv[4])
rng = random.Random(seed)
art = folder / "images/terrain/paths"

COLUMNS = 12
VALUES = "red green blue alpha x y".split() * 3
VALUES += "width height u nothing 0 1 2 3 7 100 0.5 0.37 0.015 1.255 2.0 0.0019".split()
OPERATORS = "+ - * / %".split() * 5 + "= != < > <= >= and or".split()
ARGUMENT_COUNTS = {"if": [2, 3, 4, 5], "min": [1, 2, 3], "max": [1, 2, 3], "abs": [1], "floor": [1], "ceil": [1],
                   "trunc": [1], "round": [1], "as_decimal": [1]}


def noise():
    return Image.frombytes("RGBA", (72, 72), rng.randbytes(72 * 72 * 4))


def term(depth):
    """Operators have no parentheses of their own, so that their precedence is tried too."""
    if depth == 0:
        return rng.choice(VALUES)
    function = rng.choice(list(ARGUMENT_COUNTS))
    arguments = ",".join(term(depth - 1) for _ in range(rng.choice(ARGUMENT_COUNTS[function])))
    a, b = term(depth - 1), term(rng.randrange(depth))
    forms = [f"{a} {rng.choice(OPERATORS)} {b}"] * 6 + [f"{function}({arguments})"] * 4
    forms += [f"({a})", f"(-{a})", f"(not {a})", f"sqrt(abs({a}))", f"(abs({a})%9)^{rng.choice(['2', '0.45', '1.5'])}"]
    clamp = f"clamp({a},{rng.choice(['-3', '0.5'])},{rng.choice(['90', '200.5'])})"
    return rng.choice(forms + [clamp] * (release != "1.16"))


def formula():
    """Some forms bring the fraction or the sign into the range of a channel."""
    return rng.choice(["{}", "abs({})%256", "128+({})", "abs(({})%1*1000)%256"]).format(term(3))


def formula_paths():
    noise().save(art / "noise.png")
    return [rng.choice([f"noise.png~CHAN({formula()},{formula()},{formula()})~WIPE_ALPHA()"] * 4 +
                       [f"noise.png~ADJUST_ALPHA({formula()})~PLOT_ALPHA()"]) for _ in range(5 * COLUMNS)]


def save_keyed_grey(name, depth, key):
    """Pillow cannot write every depth."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b""
    for _ in range(72):
        samples = (key if rng.randrange(4) == 0 else rng.getrandbits(depth) for _ in range(72))
        rows += b"\0" + int("".join(f"{sample:0{depth}b}" for sample in samples), 2).to_bytes(9 * depth, "big")
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", 72, 72, depth, 0, 0, 0, 0)), (b"tRNS", struct.pack(">H", key)),
              (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    (art / name).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks))


def file_paths():
    for depth in 1, 2, 4, 8, 16:
        for number, key in enumerate([0, (1 << depth) - 1, rng.getrandbits(depth)]):
            save_keyed_grey(f"keyed-{depth}-{number}.png", depth, key)
    noise().convert("LA").save(art / "grey-alpha.png")
    noise().convert("L").save(art / "grey.jpg")
    noise().convert("RGB").save(art / "baseline.jpg")
    noise().convert("RGB").save(art / "progressive.jpg", progressive=True, subsampling=0)
    noise().convert("RGB").save(art / "lossy.webp")
    noise().save(art / "alpha.webp")
    noise().save(art / "lossless.webp", lossless=True)
    paths = [file.name + function for file in sorted(art.iterdir())
             for function in ["", "~WIPE_ALPHA()", "~PLOT_ALPHA()"]]
    paths += ["lossy.png", "grey.jpg~BLIT(terrain/paths/alpha.png)", "grey.jpg~MASK(terrain/paths/alpha.png)"]
    if release != "1.16":
        (art / "corrupt.png").write_text("not an image")
        paths += ["corrupt.png", "corrupt.png~BG(9,99,199)", "grey.jpg~MASK(terrain/paths/corrupt.png)",
                  "grey.jpg~BLIT(terrain/paths/corrupt.png)", "grey.jpg~L(terrain/paths/lossy.png)",
                  "grey.jpg~L(terrain/paths/none.png)"]
    return paths


def cmyk_paths():
    Image.frombytes("CMYK", (72, 72), noise().tobytes()).save(art / "cmyk.jpg")
    return ["cmyk.jpg", "cmyk.jpg~WIPE_ALPHA()", "cmyk.jpg~PLOT_ALPHA()"]


def rule(number, path):
    return (f"[terrain_graphics]\nx,y={number % COLUMNS + 1},{number // COLUMNS + 1}\n[tile]\nx,y=0,0\n"
            f'[image]\nlayer=9\nname="paths/{path}"\n[/image]\n[/tile]\n[/terrain_graphics]\n')


art.mkdir(parents=True)
all_paths = {"formulas": formula_paths, "files": file_paths, "cmyk": cmyk_paths}[kind]()
(folder / "_main.cfg").write_text(f"[binary_path]\npath=data/add-ons/{folder.name}\n[/binary_path]\n" +
                                  "".join(rule(*each) for each in enumerate(all_paths)))
(folder / "grid.map").write_text((", ".join(["Gg"] * (COLUMNS + 2)) + "\n") * (len(all_paths) // COLUMNS + 3))
