#!/usr/bin/python3
"""item_addon.py SEED GAME FOLDER: writes an add-on whose scenarios/items.cfg has random items, on mixed
terrain and under a tint. It keeps to what the game's screenshot draws: one event, of the editor's id."""
import random
import sys
from pathlib import Path

from PIL import Image

BASES = "Gg Gd Hh Ha Mm Md Ww Wo Wwf Ss Ds Dd Rr Aa Ch Kh Ce Chw Cud Uu Xu Xos Qxu Ql Iwr Ai _off^_usr".split()
OVERLAYS = "Fp Fds Ft Fet Vh Ve Vm Bw| Bsb/ Efm Dr Tf Wkf Gvs Eff Xo".split()
FUNCTIONS = ["~FL()", "~GS()", "~O(0.6)", "~CS(40,-20,0)", "~NO_TOD_SHIFT()", "~SCALE(50,90)", "~CROP(3,5,20,21)"]
SIZES = [(72, 72), (41, 31), (40, 90), (121, 100), (72, 73), (1, 1)]
WIDTH, HEIGHT = 18, 14

rng = random.Random(int(sys.argv[1]))
game, folder = Path(sys.argv[2]), Path(sys.argv[3])
for part in ["images/own", "maps", "scenarios"]:
    (folder / part).mkdir(parents=True, exist_ok=True)


def own_image(number, size):
    name = f"own/{number}.png"
    Image.frombytes("RGBA", size, rng.randbytes(size[0] * size[1] * 4)).save(folder / "images" / name)
    return name


def random_map():
    cells = []
    for _ in range(WIDTH * HEIGHT):
        code = rng.choice(BASES)
        if "^" not in code and rng.random() < 0.35:
            code += "^" + rng.choice(OVERLAYS)
        cells.append(cells[-1] if cells and rng.random() < 0.4 else code)
    return "".join(", ".join(cells[y * WIDTH:(y + 1) * WIDTH]) + "\n" for y in range(HEIGHT))


def random_item(images):
    image = rng.choice(rng.choice(images)) + (rng.choice(FUNCTIONS) if rng.random() < 0.25 else "")
    depth = f"submerge={rng.choice([1, 1, 0.5, 0.25, 1.5])}\n" if rng.random() < 0.4 else ""
    return f'[item]\nx={rng.randrange(WIDTH)}\ny={rng.randrange(HEIGHT)}\nimage="{image}"\n{depth}[/item]\n'


core = game / "data/core/images"
games = [sorted(f"{kind}/{file.name}" for file in (core / kind).glob("*.png")) for kind in ["items", "scenery"]]
images = [*games, [own_image(number, size) for number, size in enumerate(SIZES)]]
red, green, blue = (rng.randint(-90, 60) for _ in range(3))
(folder / "_main.cfg").write_text(f"[binary_path]\npath=data/add-ons/{folder.name}\n[/binary_path]\n")
(folder / "maps/items.map").write_text(random_map())
(folder / "scenarios/items.cfg").write_text(f"""[multiplayer]
id=items
name=Items
map_file=items.map
[time]
id={rng.choice(["dawn", "dusk", "first_watch", "other"])}
red={red}
green={green}
blue={blue}
[/time]
[event]
name=prestart
id=editor_event-prestart
{"".join(random_item(images) for _ in range(120))}[/event]
[/multiplayer]
""")
