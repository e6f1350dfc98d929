"""Judges whether a map is fair, from its terrain codes alone. A set of hexes is an integer's bits."""

from collections import defaultdict
from functools import reduce
from itertools import combinations
from operator import or_

DISPUTED = "mountain", "fissure", "ice", "shallows", "border"
KINDS = {"Wo": "ocean", "Wwf": "ford", "Ww": "shallows", "M": "mountain", "Q": "fissure", "Ai": "ice",
         "R": "road", "C": "castle", "K": "castle", "": "land"}


class Foul(Exception):
    pass


def require(condition, cause):
    if not condition:
        raise Foul(cause)


def union(sets):
    return reduce(or_, sets, 0)


def kind_of(code):
    if "^B" in code or "^V" in code:
        return "bridge" if "^B" in code else "village"
    return next(kind for start, kind in KINDS.items() if code.startswith(start))


class Board:
    def __init__(self, text):
        rows = [row.split(", ") for row in text.splitlines()]
        # A spare column keeps a step from wrapping into the next row.
        self.stride = len(rows[0]) + 1
        self.by_code, self.hexes, self.keeps = defaultdict(int), defaultdict(int), {}
        self.low = 0
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                bit = 1 << y * self.stride + x
                side, _, code = cell.rpartition(" ")
                self.by_code[code] |= bit
                if side:
                    self.keeps[int(side)] = bit
                if x % 2 == 0:
                    self.low |= bit
                if x in (0, len(row) - 1) or y in (0, len(rows) - 1):
                    self.hexes["border"] |= bit
        for code, hexes in self.by_code.items():
            self.hexes[kind_of(code)] |= hexes

    def of(self, *kinds):
        return union(self.hexes[kind] for kind in kinds)

    def ends(self, hexes):
        """The neighbours at both ends of each kind of bridge."""
        upper = hexes & self.low | (hexes & ~self.low) >> self.stride
        lower = upper << self.stride
        return {"|": hexes >> self.stride | hexes << self.stride,
                "/": upper << 1 | lower >> 1, "\\": lower << 1 | upper >> 1}

    def around(self, hexes):
        return union(self.ends(hexes).values())

    def passable(self, also=()):
        hexes = self.of("land", "road", "castle", "village", "ford", "bridge", *set(also) - {"border"})
        return hexes if "border" in also else hexes & ~self.hexes["border"]

    def flood(self, start, passable):
        """What is within 0 steps, 1 step and so on."""
        within = [start]
        while (more := within[-1] | self.around(within[-1]) & passable) != within[-1]:
            within.append(more)
        return within

    def race(self, also=()):
        """For each side, what it reaches at step 0, 1 and so on, before every other side."""
        floods = {side: self.flood(keep, self.passable(also)) for side, keep in self.keeps.items()}
        return {
            side: [within & ~before & ~union(other[min(step, len(other) - 1)]
                                             for other in floods.values() if other is not flood)
                   for step, (before, within) in enumerate(zip([0] + flood, flood))]
            for side, flood in floods.items()
        }

    def check_villages(self, least, also=()):
        villages = self.hexes["village"]
        counts = [(union(won) & villages).bit_count() for won in self.race(also).values()]
        require(min(counts) == max(counts), f"unequal shares {counts}, passing {also}")
        require(min(counts) >= least, f"too few villages {counts}")
        require(sum(counts) == villages.bit_count(), f"a village is tied or cut off, passing {also}")

    def check_roads(self):
        ways = self.of("road", "ford", "bridge", "castle", "village") & self.passable()
        joined = self.flood(self.keeps[1], ways)[-1]
        require(not self.of("road", "bridge", "castle", "village") & ~joined, "the roads do not join")

    def check_bridges(self):
        landings = self.of("road", "castle", "village")
        for code, bridges in self.by_code.items():
            if "^B" in code:
                require(code.startswith("Ww^"), "a bridge is on dry land")
                require(not self.ends(bridges)[code[-1]] & ~landings, "a bridge points the wrong way")

    def check(self, players, least=4):
        require(sorted(self.keeps) == list(range(1, players + 1)), "a keep is missing")
        for keep in self.keeps.values():
            require((self.around(keep) & self.hexes["castle"]).bit_count() == 6, "a castle is broken")
        for count in range(len(DISPUTED) + 1):
            for also in combinations(DISPUTED, count):
                self.check_villages(least, also)
        require(not self.around(self.hexes["village"]) & self.hexes["village"], "two villages touch")
        self.check_roads()
        self.check_bridges()
