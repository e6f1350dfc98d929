"""a campaign's scenarios beside its bare maps, each set in one run"""
import shutil
from pathlib import Path

from measure import print_row, run_median, run_once
from setting import Bench

CAMPAIGN = "data/campaigns/Heir_To_The_Throne"
MOST_RATIO = 1.5


def render_ms(bench: Bench, paths: list[Path], keeps_cache: bool) -> float:
    def clear() -> None:
        for folder in ["out"] if keeps_cache else ["out", "cache"]:
            shutil.rmtree(folder, ignore_errors=True)

    render = ["env", f"XDG_CACHE_HOME={Path('cache').resolve()}",
              *bench.terrac("render", "--game", *paths, "-o", "out")]
    run_once(render)
    return run_median(render, 7, clear).ms


def run(bench: Bench) -> None:
    folder = bench.peer.folder / CAMPAIGN
    if not folder.exists():
        print_row(f"{folder.name} is not installed", None)
        return
    scenarios = [path for path in sorted(folder.glob("scenarios/*.cfg")) if (folder / f"maps/{path.stem}.map").exists()]
    maps = [folder / f"maps/{path.stem}.map" for path in scenarios]
    for title, keeps_cache in [("our cache warm", True), ("from an empty cache", False)]:
        ms = render_ms(bench, scenarios, keeps_cache)
        ratio = ms / render_ms(bench, maps, keeps_cache)
        print_row(f"{len(scenarios)} scenarios, {title}", ms, f"{ratio:.2f} times as long as their maps",
                  f"{MOST_RATIO} times" if keeps_cache else "", ratio <= MOST_RATIO)
