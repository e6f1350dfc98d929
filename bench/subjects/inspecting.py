"""explain, check and contention on the game's rules"""
from measure import print_row, run_median, within_row
from setting import Bench


def run(bench: Bench) -> None:
    render = bench.warm_render()
    explain = run_median(bench.terrac("explain", "--game", bench.peer.freelands, "12,9"), 21)
    print_row("explain", explain.ms, f"{explain.ms / render.ms:.2f} renders", "at most 1", explain.ms <= render.ms)
    check = run_median(bench.terrac("check", "--game", "--all"), 3, statuses=(0, 1))
    within_row("check --all", check.ms, bench.screenshot_ms, 1)
    campaign = run_median(bench.terrac("check", "--game", "--campaign", "Under_the_Burning_Suns"), 3, statuses=(0, 1))
    within_row("check a campaign with all its scenarios", campaign.ms, bench.screenshot_ms, 1)
    contention = run_median(bench.terrac("contention", "--game"), 3)
    within_row("contention without a map", contention.ms, bench.screenshot_ms, 1)
