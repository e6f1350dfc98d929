#!/usr/bin/env bash
# What `new` writes works in the game. With ASK_GAME, the game also plays its scenario.
# shellcheck source=tests/author/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

play_the_castle() {
    local home=$PWD/home-$GAME_RELEASE options=()
    [[ $GAME_RELEASE == 1.16 ]] || options=(--no-log-to-file)
    mkdir -p "$home/data/add-ons"
    cp -r All "$home/data/add-ons/"
    sed '$d' All/trials/castle.cfg | cat - "$TOP_SOURCE/tests/author/play.cfg" >"$home/data/add-ons/All/trials/castle.cfg"
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 180 "/usr/games/wesnoth-$GAME_RELEASE" --nosound "${options[@]}" \
        --userdata-dir "$home" --userconfig-dir "$home" --multiplayer --nogui --scenario all_castle_trial \
        --controller 1:ai --controller 2:ai --turns 1 --exit-at-end 2>&1 | tr '\t' ' ' >game.log
    expect_in game.log 'played Kzm true true true all_ground all_forest all_wall all_bridge_ne_sw'
}

try_release() {
    testing "each kind is clean in $GAME_RELEASE"
    expect_no_finding --game --addon All
    for name in ground forest village castle wall bridge stones hewn; do
        testing "$GAME_RELEASE draws the map of $name as terrac does"
        expect_games_picture "new-$name" "All/maps/$name.map" All
    done
    if [[ ${ASK_GAME:-} ]]; then
        testing "$GAME_RELEASE plays on it"
        play_the_castle
    fi
}

need_game
measure texture stones.png 200 200
new_of_each_kind All --game
terrac new -q All --game --kind ground --code Zs --texture stones.png --edge ragged
terrac new -q All --game --kind wall --code Xoz --texture stones.png --name Hewn
for_each_game try_release

testing "a code that only the game has is refused, even without --game"
expect_error "the code 'Rrc' is taken" terrac new All --kind ground --code Rrc
