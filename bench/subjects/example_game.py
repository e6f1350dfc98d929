"""a whole frame of examples/game.c at 1280 x 720, on one thread, while it scrolls and digs on 300 x 300"""
import subprocess
from pathlib import Path

from measure import Command, named_times, print_row, run_once
from setting import Bench

FRAMES_IN_A_SCREENSHOT = 500
WHEEL_TURNS = {"0.25": -4, "0.71": -1, "2": 2}


def with_start(path: str) -> str:
    """The game opens at the map's start, so this puts one in the middle."""
    rows = [line.split(",") for line in Path(path).read_text().splitlines()]
    rows[130][110] = f"1 {rows[130][110].strip()}"
    Path(path).write_text("".join(",".join(row) + "\n" for row in rows))
    return path


def time_frames(bench: Bench, title: str, command: Command, has_target: bool) -> None:
    times = named_times(command, 3 if has_target else 1)
    share = bench.screenshot_ms / times["mean"]
    target = f"1/{FRAMES_IN_A_SCREENSHOT}" if has_target else ""
    print_row(title, times["mean"], f"1/{share:.0f} of a screenshot", target, share > FRAMES_IN_A_SCREENSHOT)
    if has_target:
        print_row("  its CPU time", times["cpu"], f"median {times['median']:.1f}, slowest {times['slowest']:.0f} ms")


def run(bench: Bench) -> None:
    subprocess.run(["make", "-s", "-C", bench.build, "bench/game"], check=True)
    game = bench.build / "bench/game"
    run_once(bench.terrac("generate", "--seed", "7", "--size", "300x300", "--latitudes", "25..55", "-o", "world.map"))
    world = with_start("world.map")
    freelands = with_start(bench.repeat_freelands("freelands.map", 302, 302))
    time_frames(bench, "a generated world, in the bundle's art", [game, world], True)
    time_frames(bench, "the same, in the game's art", [game, world, bench.peer.folder], True)
    time_frames(bench, "Freelands' hexes, in the game's art", [game, freelands, bench.peer.folder], True)
    for zoom, turns in WHEEL_TURNS.items():
        time_frames(bench, f"the first, at a zoom of {zoom}", ["env", f"WHEEL={turns}", game, world], False)
