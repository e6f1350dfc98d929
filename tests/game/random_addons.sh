#!/usr/bin/env bash
# Random rules over random images give the game's own screenshot. SEEDS chooses more of them.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

compare_addons() {
    local seed map
    for seed in ${SEEDS:-1 2}; do
        testing "the add-on of seed $seed, in $GAME_RELEASE"
        [[ -d Random_$seed ]] || /usr/bin/python3 "$TOP_SOURCE/tests/game/random_addon.py" "$seed" "Random_$seed"
        map=Random_$seed/plain.map
        ((seed % 2)) || map=Random_$seed/dusk.cfg
        expect_games_picture "rules-$seed" "$map" "Random_$seed"
    done
}

for_each_game compare_addons
