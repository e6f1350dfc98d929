#!/usr/bin/env bash
# Random formulas, and each rare kind of image file, give the game's own pixels. PATH_SEEDS chooses more.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

# compare_paths KIND SEED
compare_paths() {
    testing "the $1 of seed $2, in $GAME_RELEASE"
    rm -rf Paths
    /usr/bin/python3 "$TOP_SOURCE/tests/game/path_addon.py" "$1" "$2" "$GAME_RELEASE" Paths
    expect_games_picture "$1-$2" Paths/grid.map Paths
}

compare_kinds() {
    local seed
    compare_paths files 1
    if grep -q 'define HAVE_SDL_IMAGE' "$TOP_BUILD/config.h"; then compare_paths cmyk 1; fi
    for seed in ${PATH_SEEDS:-1}; do
        compare_paths formulas "$seed"
    done
}

for_each_game compare_kinds
