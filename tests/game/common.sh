# shellcheck shell=bash
# For the tests that compare terrac with each release of the game.

# for_each_game FUNCTION: calls it for each release that is installed, as need_game sets it up.
for_each_game() {
    local release
    need_game
    for release in ${RELEASES:-1.16 1.18}; do
        has_game "$release" || continue
        need_game "$release"
        "$1"
    done
}

# expect_games_picture NAME MAP [ADDON [OPTION...]]: terrac draws what the game draws. Since the game is
# slow, it is asked only if generated.tsv lacks our digest, or if ASK_GAME is set. Then its line is printed.
expect_games_picture() {
    local name=$1 map=$2 addon=${3:-} line
    terrac render -q --game ${addon:+--addon "$addon"} "$map" "${@:4}" -o ours.png
    line=$GAME_RELEASE$'\t'$name$'\t'$(digest ours.png)
    if [[ -z ${ASK_GAME:-} ]] && grep -qxF "$line" "$TOP_SOURCE/tests/game/generated.tsv"; then
        return
    fi
    game_screenshot "$map" game.png ${addon:+"$addon"}
    expect_same_pixels game.png ours.png
    echo "$line"
}
