"""properties.py [SEEDS]: asserts the generator's rules over seeds, and prints the mean shares."""

import sys
from collections import Counter, defaultdict
from statistics import mean

import rules
from world import World

SEEDS = int(sys.argv[1]) if len(sys.argv) > 1 else 8
seen = Counter()


def checked(*options):
    world = World(*options)
    try:
        for check in rules.CHECKS:
            check(world)
    except AssertionError:
        print("with", *world.options, file=sys.stderr)
        raise
    seen.update(h.feature for h in world.hexes)
    seen.update(h.ground for h in world.hexes)
    seen.update("ends in " + end for end, _ in world.rivers)
    seen.update("basin" for h in world.hexes if h.ground == "lake" and h.height > 900)
    seen.update("coastal mountain" for h in world.hexes
                if h.relief == "mountain" and h.touches(lambda other: other.is_sea))
    return world


def assert_worth_playing(world):
    land = [h for h in world.hexes if h.is_land]
    assert 0.2 < len(land) / len(world.hexes) < 0.6, world.options
    assert 0.01 < sum(h.relief == "mountain" for h in land) / len(land) < 0.3, world.options
    assert 4 <= len(world.rivers) <= 6 and len(world.by_feature["town"]) == 6, world.options
    mixed_rows = {(h.y, h.ground) for h in land if h.ground != "beach"}
    assert len(mixed_rows) > 1.5 * len({h.y for h in land}), world.options


def assert_chances(trials):
    """Placements are within five standard deviations of their chances, so exact where certain."""
    for kind, outcomes in trials.items():
        surplus = sum(placed - chance for chance, placed in outcomes)
        variance = sum(chance * (1 - chance) for chance, _ in outcomes)
        # A seed's three rainfalls throw the same dice.
        assert abs(surplus) <= 5 * (3 * variance) ** 0.5, (kind, surplus, len(outcomes))
    assert all(len(trials["forest", alike]) > 50 for alike in range(3))


def shares_of(world, trials=None):
    shares = rules.scanned_shares(world, trials)
    shares["ice"] = 100 * len(world.by_feature["ice"]) / len(world.hexes)
    shares["oasis"] = 100 * len(world.by_feature["oasis"]) / len(world.passable_land)
    return shares


def test_rainfall():
    shares, trials = defaultdict(list), defaultdict(list)
    for seed in range(SEEDS):
        shape = ["island", "continents"][seed % 2]
        lands = []
        for rainfall in rules.RAINFALLS[:3]:
            world = checked("--seed", seed, "--shape", shape, "--rainfall", rainfall)
            assert_worth_playing(world)
            lands.append([(h.height, h.is_land, h.relief, h.rivers, h.melts) for h in world.hexes])
            for feature, share in shares_of(world, trials).items():
                shares[feature, rainfall].append(share)
        assert lands[0] == lands[1] == lands[2], seed
    for feature in "ice", *rules.QUOTAS:
        means = [mean(shares[feature, rainfall]) for rainfall in rules.RAINFALLS[:3]]
        print(f"{feature:11}", *(f"{share:5.1f}" for share in means))
        if feature != "oasis":
            for share, quota in zip(means, rules.QUOTAS.get(feature, [15] * 3)):
                assert abs(share - quota) < 0.15 * quota, (feature, share, quota)
        if feature in ("marsh", "rainforest", "forest"):
            assert means[0] < means[1] < means[2], (feature, means)
    assert 0 == max(shares["oasis", "arid"]) < mean(shares["oasis", "normal"])
    assert_chances(trials)


def test_climate_only_removes_ice():
    options = ["--seed", 3, "--size", "50x44", "--shape", "continents"]
    cold = checked(*options)
    assert {h.melts for h in cold.by_feature["ice"]} == {"never", *"1234567"}
    for level in range(1, 8):
        for before, after in zip(cold.hexes, World(*options, "--climate", level).hexes):
            if before.melts in map(str, range(1, level + 1)):
                expected = dict(before.attributes, code=rules.code_of(after))
                del expected["feature"], expected["melts"]
                assert after.attributes == expected, after
            else:
                assert after.attributes == before.attributes, after


def test_other_options():
    for seed in range(100, 100 + 2 * SEEDS):
        shape = ["island", "continents"][seed % 2]
        players = 1 + seed % 4 if shape == "island" else 0
        checked("--seed", seed, "--size", "40x30", "--shape", shape, "--rainfall", "random",
                "--players", players, *["--coastal-mountains"][: seed % 3])
    checked("--seed", 1, "--players", 9)
    with open("wet.xml", "w") as settings:
        settings.write("""<generator-settings version="1"><rivers><most>40</most><least>40</least>
            <basin-depth>20</basin-depth></rivers></generator-settings>""")
    checked("--seed", 6, "--settings", "wet.xml")
    for size in "10x10", "11x97", "150x13":
        checked("--seed", 2, "--size", size)
    tall = checked("--seed", 4, "--size", "120x160", "--shape", "continents", "--players", 4)
    assert abs(shares_of(tall)["ice"] - 15) < 1 and len(tall.rivers) > 6
    tropics = checked("--seed", 5, "--size", "40x30", "--latitudes", "-15..25")
    assert not any(h.feature == "ice" or h.ground in ("snow", "tundra") for h in tropics.hexes)
    north = checked("--seed", 5, "--size", "40x30", "--latitudes", "40..90")
    assert max(h.y for h in north.by_feature["ice"]) < 15 and not north.by_feature["rainforest"]


test_rainfall()
test_climate_only_removes_ice()
test_other_options()
# A rule about something that never appeared was not tested.
EXPECTED = """floodplain ice reef marsh rainforest forest oasis fissure rock town castle ocean coast
    lake river beach grassland plains desert tundra snow""".split()
for thing in *EXPECTED, "ends in sea", "ends in lake", "ends in river", "basin", "coastal mountain":
    assert seen[thing], thing
