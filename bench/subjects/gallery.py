"""a campaign's gallery, with all its tiles at full size"""
import json
import os
import shutil
from pathlib import Path

from measure import print_row, run_median, within_row
from setting import Bench

# A long campaign, the one with the heaviest WML, and a short one, on which starting weighs most.
CAMPAIGNS = ["Heir_To_The_Throne", "Under_the_Burning_Suns", "Two_Brothers"]
SCENARIOS_PER_SCREENSHOT = 10


def remove_site() -> None:
    shutil.rmtree("site", ignore_errors=True)


def remove_site_and_cache() -> None:
    remove_site()
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)


def run(bench: Bench) -> None:
    for campaign in CAMPAIGNS:
        gallery = bench.terrac("gallery", "--game", "--campaign", campaign, "-o", "site")
        cold = run_median(gallery, 3, remove_site_and_cache)
        count = sum(bool(entry["picture"]) for entry in json.loads(Path("site/index.json").read_bytes())["maps"])
        most = count / SCENARIOS_PER_SCREENSHOT
        within_row(f"{campaign}: {count} maps, no cache", cold.ms, bench.screenshot_ms, most)
        within_row("  our cache warm", run_median(gallery, 3, remove_site).ms, bench.screenshot_ms, most)
        again = run_median(gallery, 3)
        print_row("  a second run, with nothing changed", again.ms, f"{again.ms / cold.ms:.2f} of the first")
