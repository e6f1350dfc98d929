"""where the time of Freelands goes, on one thread, and the floor that is left"""
import os

from measure import named_times, print_row
from setting import Bench

ONLY_UNCACHED = ["preprocess and parse", "compile", "read and decode art"]
ONLY_CACHED = ["read and check the cached rules", "read and check the cached art"]
UNAVOIDABLE = ["blend", "encode and write"]


def run(bench: Bench) -> None:
    stages = named_times([bench.build / "bench/stages", bench.peer.freelands, "ours.png"], 9)
    runs = {"uncached": {name: ms for name, ms in stages.items() if name not in ONLY_CACHED},
            "cached": {name: ms for name, ms in stages.items() if name not in ONLY_UNCACHED}}
    for name, ms in stages.items():
        print_row(name, ms, ", ".join(f"{ms / sum(run.values()):.0%} {title}" for title, run in runs.items()
                                      if name in run))
    floor_ms = sum(stages[name] for name in UNAVOIDABLE) / len(os.sched_getaffinity(0))
    print_row("the floor: the last two, spread over the cores", floor_ms,
              f"{bench.screenshot_ms / floor_ms:.0f} times faster")
    warm_ms = bench.warm_render().ms
    print_row("a render with our cache warm", warm_ms, f"{warm_ms / floor_ms:.1f} times the floor")
