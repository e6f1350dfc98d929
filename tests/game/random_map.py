#!/usr/bin/python3
"""random_map.py SEED <CODES: prints a map that has each of the terrain codes, in a random order."""
import random
import sys

seed = int(sys.argv[1])
rng = random.Random(seed)
codes = sys.stdin.read().split()
bases = [code for code in codes if "^" not in code]
width, height = [17, 24, 5, 33][seed % 4], [32, 22, 100, 16][seed % 4]
cells = [rng.choice(bases) + code if code[0] == "^" else code for code in codes]
rng.shuffle(cells)
# The other hexes repeat a neighbour, so that rules of several hexes apply too.
while len(cells) < width * height:
    at = rng.randrange(len(cells))
    cells.insert(at, cells[at])
for y in range(height):
    print(", ".join(cells[y * width:(y + 1) * width]))
