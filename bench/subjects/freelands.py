"""one map to a PNG, beside each game"""
import time
from pathlib import Path

from measure import faster_row, print_row, run_median, run_once
from setting import Bench, Game

ROUNDS = 7
MOST_MEGABYTES = 64


def edit_addon() -> None:
    Path("Edited").mkdir(exist_ok=True)
    Path("Edited/_main.cfg").write_text(f"# {time.time_ns()}\n{{NEW:TRANSITION Hh Ww -171 hills/snow-to-water}}\n")


def compare_with(bench: Bench, game: Game) -> None:
    """The game and we take turns, since a shared machine's speed drifts."""
    screenshot = game.screenshot(game.freelands)
    render = bench.terrac("render", game.option, game.freelands, "-o", "ours.png")
    run_once(screenshot)
    game_bytes = Path("game.png").stat().st_size
    run_once(render)
    our_bytes = Path("ours.png").stat().st_size
    rounds = [(run_once(screenshot), run_median(render, 7), run_median([*render, "--no-cache"], 7),
               run_median([*render, "--addon", "Edited"], 7, edit_addon)) for _ in range(ROUNDS)]
    theirs, warm, uncached, edited = (sorted(costs)[ROUNDS // 2] for costs in zip(*rounds))

    print_row(f"Wesnoth {game.release}, its cache warm", theirs.ms, f"{theirs.megabytes:.0f} MB")
    for work, cost, least in [("our cache warm", warm, 120), ("with --no-cache", uncached, 35),
                              ("just after an add-on's rule was edited", edited, 80)]:
        faster_row(f"  {work}", cost, theirs.ms, least if game is bench.peer else None)
    peak = max(cost.megabytes for cost in [warm, uncached, edited])
    print_row("  the most memory of those", None, f"{peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)
    print_row("  the file", None, f"{our_bytes / 1e6:.2f} MB, the game's {game_bytes / 1e6:.2f} MB", "no larger",
              our_bytes <= game_bytes)


def run(bench: Bench) -> None:
    for game in bench.games:
        compare_with(bench, game)
