#!/bin/bash
# explain and contention on the game's rules. HEX_STEP=1 compares every hex of the real map.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/inspect/lake.sh
source "$TOP_SOURCE/tests/inspect/lake.sh"
need_game

testing 'explain lists the images that resolve does'
/usr/bin/python3 "$TOP_SOURCE/tests/inspect/same_images.py" "${HEX_STEP:-101}" --game="$GAME" \
    "$GAME/data/multiplayer/maps/2p_The_Freelands.map"

testing "two calls of the game's macro want one edge"
row='my.cfg:2 TRANSITION_COMPLETE_L  *transition  *my.cfg:1 TRANSITION_COMPLETE_L'
expect_exit 0 terrac explain --game="$GAME" --rules my.cfg lake.map 2,2
expect_in out 'transition-n at 2,2 was taken by my.cfg:1 TRANSITION_COMPLETE_L'
expect_in out 'fix: move my.cfg:2 above my.cfg:1'
expect_exit 0 terrac contention --game="$GAME" --rules my.cfg lake.map
grep -q "$row  *5 edges" out || fail "$(cat out)"
expect_exit 0 terrac contention --game="$GAME" --rules my.cfg --terrain Aa
grep -q "$row  *1 pair" out || fail "$(cat out)"
