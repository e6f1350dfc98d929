"""where the time of Freelands goes, on one thread"""
from measure import named_times, print_row
from setting import Bench


def run(bench: Bench) -> None:
    stages = named_times([bench.build / "bench/stages", bench.peer.freelands, "ours.png"], 9)
    without_cache = sum(ms for name, ms in stages.items() if "cache" not in name)
    with_cache = sum(list(stages.values())[2:])
    for number, (name, ms) in enumerate(stages.items()):
        shares = [f"{ms / without_cache:.0%} uncached"] * (number != 2)
        shares += [f"{ms / with_cache:.0%} cached"] * (number >= 2)
        print_row(name, ms, ", ".join(shares))
