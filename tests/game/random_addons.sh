#!/usr/bin/env bash
# Random rules over random images give the game's own screenshot. SEEDS chooses more of them.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game

for seed in ${SEEDS:-1 2}; do
    testing "the add-on of seed $seed"
    /usr/bin/python3 "$TOP_SOURCE/tests/game/random_addon.py" "$seed" "Random_$seed"
    map=Random_$seed/plain.map
    ((seed % 2)) || map=Random_$seed/dusk.cfg
    game_screenshot "$map" "game-$seed.png" "Random_$seed"
    terrac render --game --addon "Random_$seed" "$map" -o "ours-$seed.png"
    expect_same_pixels "game-$seed.png" "ours-$seed.png"
done
