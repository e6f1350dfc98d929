"""the page in Chromium, beside the viewer on one core"""
import os
from pathlib import Path

from measure import named_times, print_row, within_row
from setting import Bench

SOURCE = Path(__file__).resolve().parents[2]
REDRAW = "rule file saved to new picture"
MOST_TIMES_THE_VIEWER = 3


def run(bench: Bench) -> None:
    page, viewer = bench.build / "web/terrac.html", bench.build / "bench/viewer_bench"
    if not page.exists() or not viewer.exists():
        print("the page or the viewer is not built; ./run web makes the page")
        return
    native_ms = named_times(["taskset", "-c", str(min(os.sched_getaffinity(0))), viewer], 1)[REDRAW]
    times = named_times(["env", f"TERRAC_PAGE={page}", f"TOP_SOURCE={SOURCE}", f"PYTHONPATH={SOURCE}/tests/support",
                         "/usr/bin/python3", "-B", SOURCE / "tests/web/page/timing.py"], 1)
    first, dropping = "opening to the first picture", "dropping the game to its picture"
    within_row(first, times[first], bench.screenshot_ms, 1)
    print_row(dropping, times[dropping], f"{times[dropping] / bench.screenshot_ms:.1f} screenshots")
    ratio = times[REDRAW] / native_ms
    print_row(REDRAW, times[REDRAW], f"{ratio:.1f} times the viewer's {native_ms:.0f} ms",
              f"{MOST_TIMES_THE_VIEWER} times", ratio <= MOST_TIMES_THE_VIEWER)
