"""check on ten times the rules of a user's own, with --no-cache"""
import itertools
import os
import string
import subprocess
from pathlib import Path

from measure import print_row, run_median
from setting import Bench

SUFFIXES = ["", "-n", "-ne", "-se", "-s", "-sw", "-nw"]


def write_terrains(name: str, count: int) -> list[str]:
    """Each has a type, ground, a transition and a rare overlay. Returns the options that load them."""
    Path(f"{name}/terrain").mkdir(parents=True)
    with open(f"{name}/rules.cfg", "w") as out:
        for letters in itertools.islice(itertools.product(string.ascii_lowercase, repeat=3), count):
            code = "Z" + "".join(letters)
            for suffix in SUFFIXES:
                os.link("tile.art", f"{name}/terrain/{code}{suffix}.png")
            print(f"[terrain_type]\nstring={code}\n[/terrain_type]\n{{NEW:BASE {code} {code}}}",
                  f"{{NEW:TRANSITION {code} (!,{code}) -200 {code}}}\n{{NEW:OVERLAY Ww {code} PROB=5}}", file=out)
    return ["--rules", f"{name}/rules.cfg", "--images", name]


def run(bench: Bench) -> None:
    subprocess.run(bench.terrac("image", "-q", "terrain/grass/green.png", "-o", "tile.png"), check=True)
    os.rename("tile.png", "tile.art")
    check = bench.terrac("check", "--no-cache")
    few = run_median([*check, *write_terrains("few", 100)], 3, statuses=(0, 1))
    many = run_median([*check, *write_terrains("many", 1000)], 3, statuses=(0, 1))
    ratio = many.ms / few.ms
    print_row("check 1,000 terrains, against 100", many.ms, f"time x {ratio:.1f}", "15 times", ratio <= 15)
