"""inputs that grow in one way only"""
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from measure import Command, print_row, run_median, run_once
from setting import Bench


def write(path: str, text: str) -> str:
    Path(path).write_text(text)
    return path


def grass(width: int, height: int) -> str:
    return write(f"{width}x{height}.map", ("Gg," * (width - 1) + "Gg\n") * height)


def rule(tile: str, keys: str = "") -> str:
    return f"[terrain_graphics]\n{keys}\n[tile]\nx,y=0,0\n{tile}\n[/tile]\n[/terrain_graphics]\n"


def checked_rules(bench: Bench, count: int) -> Command:
    rules = "".join(rule(f"type=Gg,{i:04x}\nset_no_flag=f{i % 50}\nhas_flag=g{i}\nset_flag=g{i + 1}")
                    for i in range(count))
    return bench.terrac("check", "--bare", "--rules", write(f"{count}.cfg", rules))


def contested_rules(bench: Bench, rows: int) -> Command:
    row = ",".join("*" * 30)
    pattern = 'map="' + f"{row}\n,{row}\n" * rows + '"'
    rules = "".join(rule(f"set_no_flag=f{i}", pattern) for i in range(5))
    return bench.terrac("contention", "--rules", write(f"wide{rows}.cfg", rules))


def image_paths(bench: Bench, count: int) -> Command:
    Path("art/terrain").mkdir(parents=True, exist_ok=True)
    run_once(bench.terrac("image", "terrain/frozen/ice.png", "-o", "art/terrain/a.png"))
    rules = "".join(rule(f'[image]\nname="a.png~BL(9)~CS({i % 250},{i // 250},0)~O(0.5)"\n[/image]')
                    for i in range(count))
    return bench.terrac("render", "--bare", "--rules", write(f"paths{count}.cfg", rules), "--images", "art",
                        grass(3, 3), "-o", "ours.png")


def tenfold_row(bench: Bench, work: str, job: Callable[[Bench, int], Command], size: int,
                statuses: Sequence[int] = (0,)) -> None:
    small, large = (run_median([*job(bench, n), "--no-cache"], 5, statuses=statuses) for n in (size, 10 * size))
    ratio = large.ms / small.ms
    print_row(work, large.ms, f"{ratio:.1f} times a tenth of them", "13 times", ratio <= 13)


def cached_megabytes() -> float:
    return sum(path.stat().st_size for path in Path(os.environ["XDG_CACHE_HOME"]).rglob("*")) / 1e6


def scenarios_row(bench: Bench) -> None:
    rows = Path(grass(3, 3)).read_text()
    sizes = [cached_megabytes()]
    for numbers in range(1), range(1, 51):
        files = [write(f"s{i}.cfg", f'[multiplayer]\nid=s{i}\nmap_data="{rows}"\n[/multiplayer]\n') for i in numbers]
        run_once(bench.terrac("render", "--game", "-D", "NOT_CACHED_YET", *files, "-o", "pictures/"))
        sizes.append(cached_megabytes())
    first, others = sizes[1] - sizes[0], sizes[2] - sizes[1]
    print_row("the cache of one scenario, and of 50 more", None, f"{first:.1f} MB, {others:.1f} MB", "less",
              others < first)


def run(bench: Bench) -> None:
    tenfold_row(bench, "check of 20,000 rules", checked_rules, 2000, statuses=(1,))
    tenfold_row(bench, "contention with rules of 1,800 tiles", contested_rules, 3)
    tenfold_row(bench, "1,000 image paths with functions", image_paths, 100)
    scenarios_row(bench)
