"""A feature map, read from its XML alone, with the geometry of the hex grid."""

import subprocess
import xml.etree.ElementTree as ElementTree
from collections import defaultdict

SEA = {"ocean", "coast"}
WATER = SEA | {"lake", "river"}


class Hex:
    def __init__(self, attributes):
        self.attributes = attributes
        for name in "x", "y", "height", "latitude", "plate":
            setattr(self, name, int(attributes[name]))
        for name in "ground", "relief", "feature", "melts", "player", "code":
            setattr(self, name, attributes.get(name))
        self.rivers = [int(n) for n in attributes.get("rivers", "").split()]
        self.floodplains = [int(n) for n in attributes.get("floodplains", "").split()]
        self.is_sea = self.ground in SEA
        self.is_land = self.ground not in WATER
        self.is_passable_land = self.is_land and self.relief != "mountain"

    def __repr__(self):
        return repr(self.attributes)

    def touches(self, test):
        return any(test(other) for other in self.around)

    def distance(self, other):
        columns = abs(self.x - other.x)
        half_rows = abs(2 * (self.y - other.y) - self.x % 2 + other.x % 2)
        return columns + max(0, (half_rows - columns) // 2)


class World:
    def __init__(self, *options):
        self.options = [str(option) for option in options]
        subprocess.run(["terrac", "generate", "-o", "world.xml", *self.options], check=True)
        root = ElementTree.parse("world.xml").getroot()
        self.root = root.attrib
        self.width, self.height = int(root.get("width")), int(root.get("height"))
        self.hexes = [Hex(element.attrib) for element in root.iter("hex")]
        at = {(h.x, h.y): h for h in self.hexes}
        assert len(at) == len(self.hexes) == self.width * self.height
        self.by_feature = defaultdict(list)
        for h in self.hexes:
            upper = h.y - h.x % 2
            places = [(h.x, h.y - 1), (h.x, h.y + 1)]
            places += [(x, y) for x in (h.x - 1, h.x + 1) for y in (upper, upper + 1)]
            h.around = [at[place] for place in places if place in at]
            self.by_feature[h.feature].append(h)
        for h in self.hexes:
            h.is_bank = h.is_land and h.touches(lambda other: other.ground == "river")
        self.rivers = [
            (e.get("end"), [at[tuple(map(int, p.split(",")))] for p in e.get("course").split()])
            for e in root.iter("river")
        ]
        self.border = [h for h in self.hexes if len(h.around) < 6]
        self.passable_land = [h for h in self.hexes if h.is_passable_land]

    def scan(self):
        return sorted(self.hexes, key=lambda h: (-h.y, h.x))


def reach(starts, may_enter):
    """The steps to each hex that can be reached."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for h in queue:
        for other in h.around:
            if other not in steps and may_enter(other):
                steps[other] = steps[h] + 1
                queue.append(other)
    return steps
