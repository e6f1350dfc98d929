"""a new world, to a .map"""
from measure import print_row, run_median, within_row
from setting import Bench


def run(bench: Bench) -> None:
    kinds: dict[str, list[str]] = {"1000 x 1000": [], "the same, with --fair for 4": ["--fair", "--players", "4"]}
    for name, options in kinds.items():
        small, large = (
            run_median(bench.terrac("generate", "--seed", "7", "--size", size, *options, "-o", "world.map"), 5)
            for size in ["316x316", "1000x1000"])
        within_row(name, large.ms, bench.screenshot_ms, 1)
        print_row("  a tenth of the hexes", small.ms, f"ten times them: {large.ms / small.ms:.1f} times", "13 times",
                  large.ms <= 13 * small.ms)
