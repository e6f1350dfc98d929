#!/usr/bin/env bash
# The game's maps: Tiled draws their exports as `render` does, and they come back unchanged.
# EVERY=1 takes every map through the round trip, and not a sample.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"
need_game
need_program tmxrasterizer

for name in 2p_The_Freelands 2p_Hamlets 2p_Caves_of_the_Basilisk; do
    testing "Tiled draws $name"
    map=$GAME/data/multiplayer/maps/$name.map
    terrac render --game="$GAME" "$map" -o ours.png
    terrac convert --game="$GAME" "$map" --flat -o "$name.tmx"
    expect_tiled_draws "$name.tmx" ours.png 0
    [[ -n ${EVERY:-} || $name == 2p_The_Freelands ]] || continue
    terrac convert --game="$GAME" "$map" -o "$name.tmx"
    expect_tiled_draws "$name.tmx" ours.png "$ROUNDING"
    expect_blends_to "$name.tmx" ours.png
    expect_same_map "$map" "$name.tmx"
done

cells_of() {
    tr -d '\r' <"$1" | grep -v '=' | sed -E 's/[ \t]*,[ \t]*/,/g; s/^ +| +$//g; /^$/d'
}

step=80
[[ -z ${EVERY:-} ]] || step=1
count=0
while read -r map; do
    testing "$map comes back unchanged"
    terrac convert "$map" -o trip.tmx
    terrac convert trip.tmx -o trip.map
    diff <(cells_of "$map") <(cells_of trip.map)
    count=$((count + 1))
done < <(find "$GAME/data" -name '*.map' | sort | sed -n "1~${step}p")

testing 'some maps came back'
((count > 0)) || fail "the game has no maps"
echo "$count maps came back unchanged"
