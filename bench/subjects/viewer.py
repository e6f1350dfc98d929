"""timed inside the process, without SDL"""
from measure import named_times, print_row, within_row
from setting import Bench


def run(bench: Bench) -> None:
    program = bench.build / "bench/viewer_bench"
    if not program.exists():
        print("the viewer is not built")
        return
    for name, ms in named_times([program], 1).items():
        if "sav" in name:
            within_row(name, ms, bench.screenshot_ms, 0.05)
        else:
            print_row(name, ms)
