"""the shipped maps, many in one run"""
import shutil
from pathlib import Path

from measure import Cost, faster_row, print_row, run_median, run_once
from setting import Bench

SAMPLED_MAPS = 16


def render_all(bench: Bench, maps: list[Path], runs: int) -> Cost:
    return run_median(bench.terrac("render", "--game", *maps, "-o", "all"), runs,
                      lambda: shutil.rmtree("all", ignore_errors=True))


def run(bench: Bench) -> None:
    maps = sorted((bench.peer.folder / "data").rglob("*.map"))
    sample = [maps[(2 * i + 1) * len(maps) // (2 * SAMPLED_MAPS)] for i in range(SAMPLED_MAPS)]
    run_once(bench.peer.screenshot(sample[0]))
    game_ms = sum(run_once(bench.peer.screenshot(path)).ms for path in sample)
    print_row(f"the game, {SAMPLED_MAPS} maps spread over the list", game_ms)
    faster_row("  the same in one run", render_all(bench, sample, 5), game_ms, 200)
    faster_row(f"  all {len(maps)}, the game's time scaled up", render_all(bench, maps, 3),
               game_ms * len(maps) / SAMPLED_MAPS, 80)
