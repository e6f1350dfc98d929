#!/usr/bin/python3
"""bench.py BUILD_FOLDER: our speed beside the game's, whole process against whole process."""
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import Command, Cost, named_times, print_row, run_median, run_once

BUILD = Path(sys.argv[1]).resolve()
GAME = Path(os.environ.get("TERRAC_GAME", "/usr/share/games/wesnoth/1.16"))
GAME_PROGRAM = os.environ.get("TERRAC_GAME_PROGRAM", "/usr/games/wesnoth-1.16")
FREELANDS = GAME / "data/multiplayer/maps/2p_The_Freelands.map"
SAMPLED_MAPS = 8


def screenshot(path: Path) -> Command:
    home = Path("game-home").resolve()
    return [GAME_PROGRAM, "--nosound", "--userdata-dir", home / "data", "--userconfig-dir", home / "config",
            "--screenshot", path, Path("game.png").resolve()]


def terrac(*words: str | Path) -> Command:
    return [BUILD / "terrac", *words]


def repeat_freelands(name: str, width: int, height: int) -> str:
    """Its inner hexes over and over; an even count of columns keeps their shapes."""
    rows = [[cell.split()[-1] for cell in line.split(",")][1:37] for line in FREELANDS.read_text().splitlines()][1:-1]
    with open(name, "w") as out:
        for y in range(height):
            print(",".join(rows[y % len(rows)][x % 36] for x in range(width)), file=out)
    return name


def faster_row(work: str, cost: Cost, game_ms: float, least: int) -> None:
    print_row(work, cost.ms, f"{game_ms / cost.ms:.0f} times faster, {cost.megabytes:.0f} MB", f"{least} times",
              game_ms / cost.ms >= least)


def within_row(work: str, ms: float, game_ms: float, most: float) -> None:
    print_row(work, ms, f"{ms / game_ms:.3f} screenshots", f"under {most}", ms < most * game_ms)


def edit_addon() -> None:
    Path("Edited").mkdir(exist_ok=True)
    Path("Edited/_main.cfg").write_text(f"# {time.time_ns()}\n{{TRANSITION_COMPLETE_L Hh Ww -171 hills/snow-to-water}}\n")


def bench_freelands() -> tuple[Cost, Cost]:
    """The game and we take turns, since a shared machine's speed drifts. Gives its cost and ours."""
    render = terrac("render", "--game", FREELANDS, "-o", "ours.png")
    edited = [*render, "--addon", "Edited"]
    run_once(screenshot(FREELANDS))
    game_bytes = Path("game.png").stat().st_size
    run_once(render)
    our_bytes = Path("ours.png").stat().st_size
    rounds = [(run_once(screenshot(FREELANDS)), run_median(render, 7), run_median([*render, "--no-cache"], 7),
               run_median(edited, 7, edit_addon)) for _ in range(7)]
    game, warm, uncached, after_edit = (sorted(costs)[len(costs) // 2] for costs in zip(*rounds))
    print_row("the game, Freelands, its cache warm", game.ms, f"{game.megabytes:.0f} MB")
    faster_row("Freelands, our cache warm", warm, game.ms, 60)
    faster_row("  with --no-cache", uncached, game.ms, 25)
    faster_row("  just after an add-on's rule was edited", after_edit, game.ms, 35)
    print(f"  the file is {our_bytes / 1e6:.2f} MB, and the game's {game_bytes / 1e6:.2f} MB")
    return game, warm


def bench_stages() -> None:
    stages = named_times([BUILD / "bench/stages", FREELANDS, "ours.png"], 9)
    without_cache = sum(ms for name, ms in stages.items() if "cache" not in name)
    with_cache = sum(list(stages.values())[2:])
    print("\nThe stages of Freelands, on one thread")
    for number, (name, ms) in enumerate(stages.items()):
        shares = [f"{ms / without_cache:.0%} uncached"] * (number != 2) + [f"{ms / with_cache:.0%} cached"] * (number >= 2)
        print_row(f"  {name}", ms, ", ".join(shares))
    print()


def bench_all_maps() -> None:
    maps = sorted((GAME / "data").rglob("*.map"), key=lambda path: path.stat().st_size)
    sample = [maps[(2 * i + 1) * len(maps) // (2 * SAMPLED_MAPS)] for i in range(SAMPLED_MAPS)]
    game_ms = statistics.mean(run_once(screenshot(path)).ms for path in sample) * len(maps)
    ours = run_median(terrac("render", "--game", *maps, "-o", "all"), 3, lambda: shutil.rmtree("all", ignore_errors=True))
    shutil.rmtree("all")
    print_row(f"the game, {len(maps)} maps (from {SAMPLED_MAPS} by size)", game_ms)
    faster_row(f"all {len(maps)} maps in one run", ours, game_ms, 80)


def bench_large_maps(game_ms: float, freelands: Cost) -> None:
    tenfold = run_median(terrac("render", "--game", repeat_freelands("tenfold.map", 130, 78), "-o", "ours.png"), 9)
    print_row("ten times Freelands' hexes", tenfold.ms, f"{tenfold.ms / freelands.ms:.1f} times as long, {tenfold.megabytes:.0f} MB",
              "11 times, 200 MB", tenfold.ms <= 11 * freelands.ms and tenfold.megabytes < 200)
    million = repeat_freelands("million.map", 1002, 1002)
    within_row("matching 1000 x 1000", named_times([BUILD / "bench/stages", million], 3)["match"], game_ms, 0.5)
    preview = run_median(terrac("render", "--game", million, "--fit", "4000x9000", "-o", "ours.png"), 3)
    print_row("  to a preview 4000 pixels wide", preview.ms, f"{preview.ms / game_ms:.2f} screenshots, {preview.megabytes:.0f} MB",
              "under 3, 1000 MB", preview.ms < 3 * game_ms and preview.megabytes < 1000)


def write_nine_more_rule_sets() -> None:
    """Copies of the game's rules, each with flags and image paths of its own, so that all of them draw."""
    whole = subprocess.run(terrac("preprocess", "--game", GAME / "data/_main.cfg"), check=True, capture_output=True).stdout
    rules = b"".join(re.findall(rb"^\[terrain_graphics\]$.*?^\[/terrain_graphics\]\n", whole, re.MULTILINE | re.DOTALL))
    Path("copies/terrain").mkdir(parents=True)
    with open("copies/rules.cfg", "wb") as out:
        for copy in range(9):
            Path(f"copies/terrain/{copy}").symlink_to(GAME / "data/core/images/terrain")
            renamed = re.sub(rb'(_flag=")(.*)', lambda key: key[1] + re.sub(rb"(^|,)(?=[a-z])", rb"\g<1>c%d" % copy, key[2]), rules)
            out.write(re.sub(rb'(\tname=")', rb"\g<1>%d/" % copy, renamed))


def bench_growth() -> None:
    write_nine_more_rule_sets()
    render = terrac("render", "--game", "--no-cache", "-o", "ours.png")
    tenfold_rules = [*render, "--rules", "copies/rules.cfg", "--images", "copies"]
    once, rules, both = (run_median(command, 3) for command in
                         [[*render, FREELANDS], [*tenfold_rules, FREELANDS], [*tenfold_rules, "tenfold.map"]])
    for work, cost, smaller in [("ten times the rules, flags and images", rules, once), ("  and ten times the hexes too", both, rules)]:
        time_ratio, memory_ratio = cost.ms / smaller.ms, cost.megabytes / smaller.megabytes
        print_row(work, cost.ms, f"time x {time_ratio:.1f}, memory x {memory_ratio:.1f}", "10 times", max(time_ratio, memory_ratio) <= 10)


def bench_inspecting(game_ms: float, freelands: Cost) -> None:
    explain = run_median(terrac("explain", "--game", FREELANDS, "12,9"), 21)
    print_row("explain", explain.ms, f"{explain.ms / freelands.ms:.2f} renders", "at most 1", explain.ms <= freelands.ms)
    within_row("check --all", run_median(terrac("check", "--game", "--all"), 3, statuses=(1,)).ms, game_ms, 1)
    within_row("contention without a map", run_median(terrac("contention", "--game"), 3).ms, game_ms, 1)


def bench_generating(game_ms: float) -> None:
    small, large = (run_median(terrac("generate", "--seed", "7", "--size", size, "-o", "world.map"), 5)
                    for size in ["316x316", "1000x1000"])
    within_row("generate 1000 x 1000", large.ms, game_ms, 1)
    print_row("  a tenth of the hexes", small.ms, f"ten times them: {large.ms / small.ms:.1f} times", "13 times", large.ms <= 13 * small.ms)


def bench_viewer(game_ms: float) -> None:
    program = BUILD / "bench/viewer_bench"
    if not program.exists():
        print("the viewer is not built")
        return
    for name, ms in named_times([program], 1).items():
        if "sav" in name:
            within_row(f"viewer: {name}", ms, game_ms, 0.05)
        else:
            print_row(f"viewer: {name}", ms)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_CACHE_HOME=str(Path("cache").resolve()))
    print(f"Medians of wall time, on {len(os.sched_getaffinity(0))} cores with a load of {os.getloadavg()[0]:.1f}\n")
    game, freelands = bench_freelands()
    bench_stages()
    bench_all_maps()
    bench_large_maps(game.ms, freelands)
    bench_growth()
    bench_inspecting(game.ms, freelands)
    bench_generating(game.ms)
    bench_viewer(game.ms)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    main()
