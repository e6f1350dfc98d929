#!/usr/bin/env bash
# Random [terrain] and [terrain_mask] tags leave the map that the game has when it plays them. The
# game is asked as in expect_games_picture. CHANGE_SEEDS chooses more.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

print_games_map() {
    mkdir -p home/data/add-ons
    cp -r Changes home/data/add-ons/
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 180 "/usr/games/wesnoth-$GAME_RELEASE" --nosound \
        --userdata-dir "$PWD/home" --userconfig-dir "$PWD/home" --no-log-to-file --unit changes >game.log 2>&1 ||
        fail "the game did not play the scenario: $(tail -n 5 game.log)"
    sed -n '/^MAP$/,/^END$/{/,/p;/^END$/q}' game.log
}

draw() {
    terrac render -q --game --addon Changes "$@"
}

need_game 1.18
for seed in ${CHANGE_SEEDS:-1 2 3}; do
    testing "the changes of seed $seed"
    /usr/bin/python3 "$TOP_SOURCE/tests/game/change_addon.py" "$seed" Changes
    draw Changes/changes.cfg --show changes -o ours.png
    line=$GAME_RELEASE$'\t'changes-$seed$'\t'$(digest ours.png)
    if [[ ${ASK_GAME:-} ]] || ! grep -qxF "$line" "$TOP_SOURCE/tests/game/generated.tsv"; then
        print_games_map >game.map
        draw game.map -o game.png
        expect_same_pixels game.png ours.png
        echo "$line"
    fi
done
