"""Freelands' hexes, repeated"""
from measure import named_times, print_row, run_median, within_row
from setting import Bench


def run(bench: Bench) -> None:
    render = bench.terrac("render", "--game", "-o", "ours.png")
    once = bench.warm_render()
    tenfold = run_median([*render, bench.repeat_freelands("tenfold.map", 130, 78)], 9)
    print_row("ten times the hexes", tenfold.ms,
              f"{tenfold.ms / once.ms:.1f} times as long, {tenfold.megabytes:.0f} MB",
              "11 times, 200 MB", tenfold.ms <= 11 * once.ms and tenfold.megabytes < 200)

    million = bench.repeat_freelands("million.map", 1002, 1002)
    match_ms = named_times([bench.build / "bench/stages", million], 3)["match"]
    within_row("matching 1000 x 1000", match_ms, bench.screenshot_ms, 0.5)
    preview = run_median([*render, million, "--fit", "4000x9000"], 3)
    print_row("  to a preview 4000 pixels wide", preview.ms,
              f"{preview.ms / bench.screenshot_ms:.2f} screenshots, {preview.megabytes:.0f} MB",
              "under 3, 1000 MB", preview.ms < 3 * bench.screenshot_ms and preview.megabytes < 1000)
