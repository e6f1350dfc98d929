#!/usr/bin/env bash
# Random maps of all the game's terrain codes give the game's own screenshot. SEEDS chooses more.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game

terrac preprocess -q --game "$GAME/data/_main.cfg" |
    sed -n '/^\[terrain_type\]/,/^\[\/terrain_type\]/s/^\tstring="\(.*\)"$/\1/p' >codes
for seed in ${SEEDS:-1 2}; do
    testing "the map of seed $seed"
    /usr/bin/python3 - "$seed" >"$seed.map" <<'PYTHON'
import random, sys
seed = int(sys.argv[1])
rng = random.Random(seed)
codes = open("codes").read().split()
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
PYTHON
    game_screenshot "$seed.map" "game-$seed.png"
    terrac render --game "$seed.map" -o "ours-$seed.png"
    expect_same_pixels "game-$seed.png" "ours-$seed.png"
done
