"""ten times the add-ons, each with a rule and an image, with --no-cache"""
import subprocess
from pathlib import Path

from measure import print_row, run_median
from setting import Bench

FEW, MANY = 50, 500


def write_addon(number: int, image: bytes) -> None:
    images = Path(f"A{number}/images/terrain/moss{number}")
    images.mkdir(parents=True)
    (images / "a.png").write_bytes(image)
    Path(f"A{number}/_main.cfg").write_text(f"[binary_path]\npath=data/add-ons/A{number}\n[/binary_path]\n"
                                            f"{{NEW:OVERLAY Ww moss{number}/a FLAG=moss{number}}}\n")


def run(bench: Bench) -> None:
    subprocess.run(bench.terrac("image", "terrain/frozen/ice.png", "-o", "ice.png"), check=True)
    image = Path("ice.png").read_bytes()
    for number in range(MANY):
        write_addon(number, image)
    Path("pond.map").write_text("Gg,Gg,Gg\nGg,Ww,Gg\nGg,Gg,Gg\n")
    render = bench.terrac("render", "--no-cache", "pond.map", "-o", "ours.png")
    few, many = (run_median([*render, *(f"--addon=A{number}" for number in range(count))], 5) for count in (FEW, MANY))
    ratio = many.ms / few.ms
    print_row(f"{MANY} add-ons, beside {FEW}", many.ms, f"time x {ratio:.1f}", "10 times", ratio <= 10)
