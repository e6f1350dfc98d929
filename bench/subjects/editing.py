"""one hex changed in a scene, and diff of a small edit"""
from pathlib import Path

from measure import named_times, print_row, run_median, run_once
from setting import Bench


def time_edits(bench: Bench, title: str, path: str, count: int) -> dict[str, float]:
    results = named_times([bench.build / "bench/edits", path, str(count)], 1)

    def share(name: str) -> str:
        return f"1/{results['match'] / results[name]:.0f} of a match"

    print_row(title, results["match"], "a whole match")
    print_row("  one hex changed, median", results["median"], share("median"), "1/500",
              results["median"] * 500 <= results["match"])
    print_row(f"  the slowest of {count:,}", results["slowest"],
              f"{results['slowest'] / results['last match']:.1f} matches of the map as they left it")
    print_row("  the first, which indexes the match", results["first"],
              f"{results['first'] / results['match']:.2f} matches")
    return results


def print_memory(results: dict[str, float]) -> None:
    early, late = results["megabytes after 10000"], results["megabytes after 20000"]
    print_row("  memory after 10,000 edits, and 20,000", None, f"{early:.0f} MB, {late:.0f} MB", "no growth",
              late <= 1.02 * early)


def write_with_two_changes(old: str, new: str) -> str:
    rows = [line.split(",") for line in Path(old).read_text().splitlines()]
    rows[100][200], rows[400][700] = "Xu", "Ql"
    Path(new).write_text("".join(",".join(row) + "\n" for row in rows))
    return new


def time_diff(bench: Bench) -> None:
    old = bench.repeat_freelands("old.map", 842, 542)
    new = write_with_two_changes(old, "new.map")
    explain = run_median(bench.terrac("explain", "--game", old, "1,1"), 5)
    diff = run_median(bench.terrac("diff", "--game", old, new), 5, statuses=(1,))
    print_row("diff of two hexes in 840 x 540", diff.ms, f"{diff.ms / explain.ms:.1f} runs that match it once",
              "about 2", diff.ms <= 2.5 * explain.ms)


def run(bench: Bench) -> None:
    million = bench.repeat_freelands("million.map", 1002, 1002)
    print_memory(time_edits(bench, "1000 x 1000 of Freelands' hexes", million, 20000))
    run_once(bench.terrac("generate", "--seed", "7", "--size", "1000x1000", "-o", "world.map"))
    # Few edits, since 1.18's marks of height flood a world's wide plains, and make each later match slower.
    time_edits(bench, "a generated world of 1000 x 1000", "world.map", 250)
    time_diff(bench)
