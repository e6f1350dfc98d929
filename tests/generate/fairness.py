"""fairness.py [SEEDS]: asserts that --fair is fair over seeds, and that the referee can object."""

import json
import re
import subprocess
import sys
from collections import Counter

from referee import Board, Foul, union

SEEDS = int(sys.argv[1]) if len(sys.argv) > 1 else 200
SHAPES = "island", "continents"
seen = Counter()


def generate(*options):
    command = ["terrac", "generate", "-j1", "-o", "world.map", "--json", *map(str, options)]
    stats = json.loads(subprocess.check_output(command))
    with open("world.map") as file:
        return file.read(), stats


def assert_stats(board, stats):
    villages = board.hexes["village"]
    assert stats["villages"] == villages.bit_count() and len(stats["sides"]) == len(board.keeps)
    race = board.race()
    for side in stats["sides"]:
        won = race[side["player"]]
        steps = [step for step, hexes in enumerate(won) for _ in range((hexes & villages).bit_count())]
        assert (side["villages"], side["nearest_steps"]) == (len(steps), steps[0]), side
        assert abs(side["mean_steps"] - sum(steps) / len(steps)) < 0.01, side
        assert abs(side["share"] - 100 / len(race)) < 0.01, side
        assert side["land"] == (union(won) & ~board.of("ford", "bridge")).bit_count(), side


def checked(players, *options, least=4):
    text, stats = generate("--fair", "--players", players, *options)
    board = Board(text)
    try:
        board.check(players, least)
        assert_stats(board, stats)
    except (Foul, AssertionError):
        print("with --players", players, *options, file=sys.stderr)
        raise
    seen.update(board.by_code.keys())
    return board


def assert_villages_follow_land(board, hexes_per_village=32):
    """Rounding is worth half a village for each side, and roads open a few more hexes."""
    homeland = board.flood(board.keeps[1], board.passable())[-1].bit_count()
    players = len(board.keeps)
    expected = max(4 * players, homeland / hexes_per_village)
    assert abs(board.hexes["village"].bit_count() - expected) <= players / 2 + expected / 20


def test_seeds():
    for seed in range(SEEDS):
        players = [4, 2, 4, 3][seed // 2 % 4]
        assert_villages_follow_land(
            checked(players, "--seed", seed, "--size", "50x40", "--shape", SHAPES[seed % 2]))


def test_other_options():
    for players in range(1, 10):
        checked(players, "--seed", players, "--size", "56x44", "--shape", SHAPES[players % 2],
                "--climate", players % 8, "--rainfall", "random", *["--coastal-mountains"][: players % 3])
    for size in "22x18", "130x14", "15x90":
        checked(2, "--seed", 1, "--size", size)
    checked(3, "--seed", 1, "--size", "40x30", "--latitudes", "70..90")
    assert_villages_follow_land(checked(5, "--seed", 1, "--size", "150x110", "--shape", "continents"))


def test_settings():
    with open("rich.xml", "w") as settings:
        settings.write("""<generator-settings version="2"><fair><hexes-per-village>16</hexes-per-village>
            <least-villages>7</least-villages><strait>0</strait></fair>
            <fissures><quota>10%</quota></fissures></generator-settings>""")
    board = checked(2, "--seed", 1, "--size", "50x40", "--settings", "rich.xml", least=7)
    assert_villages_follow_land(board, 16)


def assert_foul(cause, text, least=4):
    try:
        Board(text).check(4, least)
    except Foul as foul:
        assert cause in str(foul), foul
    else:
        raise AssertionError(f"the referee missed: {cause}")


def test_referee():
    options = "--seed", 3, "--size", "50x40", "--players", 4
    assert_foul("unequal", generate(*options)[0])
    text = generate("--fair", *options)[0]
    assert_foul("too few", text, least=20)
    assert_foul("unequal", re.sub(r"\w+\^V\w+", "Re", text, count=1))
    assert_foul("cut off", text.replace("Wog", "Gg^Vh", 1))
    assert_foul("do not join", text.replace("Re", "Gg"))
    assert_foul("do not join", text.replace("Rr", "Gg"))
    assert_foul("wrong way", text.translate(str.maketrans("|/\\", "/\\|")))
    assert_foul("keep is missing", text.replace("3 Kh", "Kh"))
    assert_foul("castle is broken", text.replace("Ch", "Re", 1))


test_referee()
test_seeds()
test_other_options()
test_settings()
# A rule about something that never appeared was not tested.
for code in "Rr", "Re", "Wwf", "Ww^Bw|", "Ww^Bw/", "Ww^Bw\\":
    assert seen[code], code
