"""Times whole processes, and prints rows of results beside their targets."""
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    ms: float
    megabytes: float


def run_once(command: Command, statuses: Sequence[int] = (0,)) -> Cost:
    # Replacing a file would time the disk.
    for old_picture in Path().glob("*.png"):
        old_picture.unlink()
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    elapsed_ms = (time.perf_counter() - start) * 1000
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        raise SystemExit(f"exit {process.returncode} from {' '.join(map(str, command))[:300]}")
    return Cost(elapsed_ms, usage.ru_maxrss * 1024 / 1e6)


def run_median(command: Command, runs: int, before: Callable[[], object] = lambda: None,
               statuses: Sequence[int] = (0,)) -> Cost:
    costs = []
    for _ in range(runs):
        before()
        costs.append(run_once(command, statuses))
    return Cost(statistics.median(cost.ms for cost in costs), max(cost.megabytes for cost in costs))


def named_times(command: Command, runs: int) -> dict[str, float]:
    """The medians of what a program prints as `name<TAB>milliseconds`."""
    times: dict[str, list[float]] = {}
    for _ in range(runs):
        for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines():
            name, ms = line.split("\t")
            times.setdefault(name, []).append(float(ms))
    return {name: statistics.median(values) for name, values in times.items()}


def print_row(work: str, ms: float | None, result: str = "", target: str = "", is_met: bool = True) -> None:
    verdict = f"{'met' if is_met else 'MISSED'}: {target}" if target else ""
    duration = "" if ms is None else f"{ms:.1f} ms"
    print(f"{work:<46}{duration:>12}  {result:<34}{verdict}".rstrip(), flush=True)


def faster_row(work: str, cost: Cost, game_ms: float, least: int | None = None) -> None:
    ratio = game_ms / cost.ms
    print_row(work, cost.ms, f"{ratio:.0f} times faster, {cost.megabytes:.0f} MB", f"{least} times" if least else "",
              ratio >= (least or 0))


def within_row(work: str, ms: float, screenshot_ms: float, most: float) -> None:
    print_row(work, ms, f"{ms / screenshot_ms:.3f} screenshots", f"under {most}", ms < most * screenshot_ms)
