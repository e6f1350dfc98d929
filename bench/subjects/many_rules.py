"""the game's rules ten times over, with --no-cache"""
import re
import subprocess
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import print_row, run_median
from setting import Bench


def with_own_names(rules: bytes, copy: int) -> bytes:
    """Gives a copy flags and image paths of its own, so that it draws too."""
    def rename_flags(key: re.Match[bytes]) -> bytes:
        return key[1] + re.sub(rb"(^|,)(?=[a-z])", rb"\g<1>c%d" % copy, key[2])

    return re.sub(rb'(\tname=")', rb"\g<1>%d/" % copy, re.sub(rb'(_flag=")(.*)', rename_flags, rules))


def write_nine_more_rule_sets(bench: Bench) -> None:
    data = bench.peer.folder / "data"
    whole = subprocess.check_output(bench.terrac("preprocess", "-q", "--game", data / "_main.cfg"))
    rules = b"".join(re.findall(rb"(?ms)^\[terrain_graphics\]$.*?^\[/terrain_graphics\]\n", whole))
    Path("copies/terrain").mkdir(parents=True)
    with open("copies/rules.cfg", "wb") as out:
        for copy in range(9):
            Path(f"copies/terrain/{copy}").symlink_to(data / "core/images/terrain")
            out.write(with_own_names(rules, copy))


def run(bench: Bench) -> None:
    # A program's peak memory counts that of the process which started it, so this one must stay small.
    with ProcessPoolExecutor(1) as other_process:
        other_process.submit(write_nine_more_rule_sets, bench).result()
    # A lone map skips those of the base's rules that it cannot use. With a second, both runs compile all.
    Path("tiny.map").write_text("Gg, Gg, Gg\n" * 3)
    render = bench.terrac("render", "--game", "--no-cache", "-o", "out", "tiny.map")
    tenfold = [*render, "--rules", "copies/rules.cfg", "--images", "copies"]
    once = run_median([*render, bench.peer.freelands], 3)
    rules = run_median([*tenfold, bench.peer.freelands], 3)
    both = run_median([*tenfold, bench.repeat_freelands("tenfold.map", 130, 78)], 3)
    for work, cost, smaller in [("ten times the rules, flags and images", rules, once),
                                ("  and ten times the hexes too", both, rules)]:
        time_ratio, memory_ratio = cost.ms / smaller.ms, cost.megabytes / smaller.megabytes
        print_row(work, cost.ms, f"time x {time_ratio:.1f}, memory x {memory_ratio:.1f}", "10 times",
                  max(time_ratio, memory_ratio) <= 10)
