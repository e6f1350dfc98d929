"""Each function asserts rules of docs/generate.md on one world made with the default settings."""

from itertools import combinations

from world import reach

GREEN = {"grassland", "plains"}
# Arid, normal, wet, and the most that random rainfall gives; in percent.
QUOTAS = {
    "reef": (9, 9, 9, 9),
    "marsh": (1, 3, 5, 5.5),
    "rainforest": (36, 40, 44, 45),
    "forest": (14, 18, 22, 23),
    "oasis": (0, 1, 2, 2.5),
}
RAINFALLS = ["arid", "normal", "wet", "random"]
RELIEF_CODES = {
    "grassland": ("Gg", "Hh", "Mm"),
    "plains": ("Gs", "Hhd", "Md"),
    "desert": ("Dd", "Hd", "Mdd"),
    "tundra": ("Gd", "Hhd", "Ms"),
    "snow": ("Aa", "Ha", "Ms"),
    "beach": ("Ds",),
}


def quota(world, feature):
    return QUOTAS[feature][RAINFALLS.index(world.root["rainfall"])]


def near_bank(h):
    return h.is_bank or h.touches(lambda other: other.is_bank)


def check_water(world):
    sea = reach([h for h in world.border if not h.is_land], lambda h: h.is_sea or h.ground == "lake")
    for h in world.hexes:
        assert (h in sea) == h.is_sea, h
        assert (h.relief is not None) == h.is_land, h
        if h.is_sea:
            assert h.height <= 900 and (h.ground == "ocean") == (h.height <= 500), h
        if h.ground == "beach":
            assert 801 <= h.height <= 960 and h.relief == "flat", h
        elif h.is_land:
            assert h.height > 900, h
    if world.root["shape"] == "island":
        assert all(h.is_sea for h in world.border)


def check_relief(world):
    lowers = world.root["coastal-mountains"] == "false"
    for h in world.hexes:
        if h.is_land:
            relief = "flat" if h.height <= 1600 else "hills" if h.height <= 1900 else "mountain"
            if relief == "mountain" and lowers and h.touches(lambda other: other.is_sea):
                relief = "hills"
            assert h.relief == relief, h


def check_latitude(world):
    bottom, top = map(int, world.root["latitudes"].split(".."))
    for h in world.hexes:
        assert abs(h.latitude - abs(top + (bottom - top) * h.y / (world.height - 1))) < 0.51, h


def check_rivers(world):
    for number, (end, course) in enumerate(world.rivers):
        assert set(course) == {h for h in world.hexes if number in h.rivers}
        assert 1201 <= course[0].height <= 1999 and course[0].rivers == [number], course[0]
        for upper, lower in zip(course, course[1:]):
            assert lower in upper.around and lower.height <= upper.height, (upper, lower)
            assert not upper.touches(lambda h: h.is_sea or h.ground == "lake"), upper
        for h in course:
            inside = sum(number in other.rivers for other in h.around)
            assert inside == (1 if h in (course[0], course[-1]) else 2), h
        last = course[-1]
        if end == "river":
            assert min(last.rivers) < number, last
        else:
            grounds = ["lake"] if end == "lake" else ["coast", "ocean"]
            assert last.touches(lambda h: h.ground in grounds and h.height <= last.height), last
    for h in world.hexes:
        assert bool(h.rivers) == (h.ground == "river"), h
        # Rivers touch only where one ends in the other, and never in a pool of three.
        beside = [other for other in h.around if other.rivers] if h.rivers else []
        assert all(set(h.rivers) & set(other.rivers) for other in beside), h
        assert not any(a in b.around for a, b in combinations(beside, 2)), h


def suits_floodplain(h):
    return h.relief == "flat" and h.ground in GREEN | {"desert"} and h.feature != "town"


def first_stretch(course):
    """The banks of each hex along the lowest stretch that could hold a floodplain."""
    stretch = []
    for water in reversed(course):
        banks = {h for h in water.around if h.is_land}
        if all(map(suits_floodplain, banks)):
            stretch.append(banks)
        elif len(set().union(*stretch)) >= 4:
            break
        else:
            stretch = []
    return stretch if len(set().union(*stretch)) >= 4 else []


def check_floodplains(world):
    for h in world.hexes:
        assert bool(h.floodplains) == (h.feature == "floodplain"), h
    for number, (_, course) in enumerate(world.rivers):
        plain = {h for h in world.by_feature["floodplain"] if number in h.floodplains}
        assert not plain or 4 <= len(plain) <= 10, plain
        covered = set()
        for banks in first_stretch(course):
            if len(covered | banks) > 10:
                assert len(plain) == 10 and covered <= plain <= covered | banks, plain
                break
            covered |= banks
        else:
            assert plain == covered, (number, plain, covered)


def check_ice(world):
    def age(h):
        return 8 if h.melts == "never" else int(h.melts)

    for h in world.hexes:
        assert (h.melts is not None) == (h.feature == "ice"), h
    ice = world.by_feature["ice"]
    permanent = [h for h in ice if h.melts == "never"]
    for h in ice:
        assert h.is_sea and int(world.root["climate"]) < age(h) <= 8, h
    edge = [h for h in world.hexes if h.y in (0, world.height - 1) and h.latitude >= 70]
    open_edge = [h for h in edge if h.is_sea and not h.touches(lambda other: other.is_land)]
    assert set(permanent) <= set(open_edge)
    target = len(world.hexes) * 0.15 * 0.15 * len(edge) / (2 * world.width)
    assert abs(len(permanent) - min(target, len(open_edge))) < 1.2, (len(permanent), target)
    for level in range(1, 8):
        layers = {h for h in ice if age(h) >= level}
        assert set(reach(permanent, layers.__contains__)) == layers, level


def chance_of(world, feature, h, alike):
    if feature != "reef":
        return [2 / 3, 7 / 9, 1, 1, 1 / 6][alike]
    rows = abs(h.y / (world.height - 1) - 0.5) * (min(world.height, 66) - 1)
    return max(0, [1, 0.75, 0.5, 0.25, 0.25][alike] - 0.03 * rows)


def note_trials(world, h, wanted, trials):
    """Adds the chance and the outcome of each try on a hex, by feature and like neighbours."""
    for feature in wanted:
        # Rainforest hides whether it stands on grassland, where marsh was tried.
        if feature != "marsh" or h.latitude > 20:
            earlier = [other for other in h.around if (-other.y, other.x) < (-h.y, h.x)]
            alike = sum(other.feature == feature for other in earlier)
            trials[feature, alike].append((chance_of(world, feature, h, alike), h.feature == feature))
        if h.feature == feature:
            break


def scanned_shares(world, trials=None):
    """Replays the first scan, and gives each feature's share in percent."""
    placed = dict.fromkeys(["reef", "marsh", "rainforest", "forest"], 0)
    among = dict(placed)
    for h in world.scan():
        if h.feature in ("ice", "floodplain", "town", "castle"):
            continue
        may = {
            "reef": h.ground == "coast" and h.latitude <= 70 and not near_bank(h),
            "marsh": h.ground == "grassland" and h.relief == "flat",
            "rainforest": h.ground in GREEN and h.is_passable_land and h.latitude <= 20,
            "forest": h.ground in GREEN | {"tundra"} and h.is_passable_land,
        }
        among["reef"] += may["reef"]
        among["marsh"] += h.is_passable_land
        among["rainforest"] += may["rainforest"] and h.feature != "marsh"
        among["forest"] += h.is_passable_land
        wanted = [f for f in placed if may[f] and 100 * placed[f] < quota(world, f) * among[f]]
        if trials is not None:
            note_trials(world, h, wanted, trials)
        if h.feature in placed:
            assert h.feature in wanted, h
            placed[h.feature] += 1
    return {name: 100 * placed[name] / max(1, among[name]) for name in placed}


def check_scan(world):
    scanned_shares(world)
    assert all(h.ground == "plains" for h in world.by_feature["rainforest"])


def check_oases(world):
    oases = world.by_feature["oasis"]
    for h in oases:
        assert h.ground == "desert" and h.relief == "flat" and not near_bank(h), h
        assert not h.touches(lambda other: other.feature not in (None, "fissure")), h
    assert 100 * (len(oases) - 1) < quota(world, "oasis") * len(world.passable_land)


def check_fissures(world):
    fissures = world.by_feature["fissure"]
    assert len(fissures) == -(-len(world.passable_land) // 200)
    assert all(h.is_passable_land for h in fissures)
    boundary = [h for h in world.hexes if h.touches(lambda other: other.plate != h.plate)]
    near = {h for h, steps in reach(boundary, lambda h: True).items() if steps < 3}
    if not near.issuperset(fissures) and world.root["players"] == "0":
        assert not any(h.is_passable_land and not h.feature for h in near)


def check_rock_and_towns(world):
    assert all(h.relief == "mountain" for h in world.by_feature["rock"])
    assert all(h.is_land and 1151 <= h.height <= 1450 for h in world.by_feature["town"])


def check_players(world):
    keeps = [h for h in world.hexes if h.player]
    assert sorted(int(h.player) for h in keeps) == list(range(1, int(world.root["players"]) + 1))
    castles = {h for keep in keeps for h in [keep, *keep.around]}
    assert castles == set(world.by_feature["castle"]) and len(castles) == 7 * len(keeps)
    assert all(h.is_passable_land and len(h.around) == 6 for h in castles)
    walked = reach(keeps[:1], lambda h: h.is_passable_land and h.feature != "fissure")
    assert all(keep in walked for keep in keeps)
    for a, b in combinations(keeps, 2):
        assert a.distance(b) >= max(4, 0.5 * (len(walked) / len(keeps)) ** 0.5), (a, b)


def code_of(h):
    whole = {"ice": "Ai", "reef": "Wwr", "marsh": "Ss", "fissure": "Qlf"}
    if h.feature == "castle":
        return "Kh" if h.player else "Ch"
    if h.feature in whole:
        return whole[h.feature]
    if not h.is_land:
        return "Ww" if h.ground != "ocean" else "Wo" if h.height > 300 else "Wog"
    base = RELIEF_CODES[h.ground][["flat", "hills", "mountain"].index(h.relief)]
    if h.relief == "mountain" and h.height > 2070:
        base = "Ms"
    overlays = {None: "", "rock": "^Dr", "rainforest": "^Ftr", "oasis": "^Do", "floodplain": "^Gvs"}
    overlays["forest"] = {"grassland": "^Fds", "plains": "^Fp", "tundra": "^Fpa"}.get(h.ground)
    overlays["town"] = {"desert": "^Vda", "tundra": "^Vha", "snow": "^Vha"}.get(h.ground, "^Vh")
    return base + overlays[h.feature]


def check_codes(world):
    for h in world.hexes:
        assert h.code == code_of(h), h


CHECKS = [function for name, function in list(globals().items()) if name.startswith("check_")]
