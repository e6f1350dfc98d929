#!/usr/bin/env bash
# Random maps of all the game's terrain codes give the game's own screenshot. MAP_SEEDS chooses more.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

compare_maps() {
    local seed
    terrac preprocess -q --game "$GAME/data/_main.cfg" |
        sed -n '/^\[terrain_type\]/,/^\[\/terrain_type\]/s/^\tstring="\(.*\)"$/\1/p' >codes
    for seed in ${MAP_SEEDS:-1 2}; do
        testing "the map of seed $seed, in $GAME_RELEASE"
        /usr/bin/python3 "$TOP_SOURCE/tests/game/random_map.py" "$seed" <codes >random.map
        expect_games_picture "terrains-$seed" random.map
    done
}

for_each_game compare_maps
