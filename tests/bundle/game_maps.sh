#!/usr/bin/env bash
# The bundle knows and covers every code that Wesnoth's maps use.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"
need_game

testing "every code of the game's maps is covered"
find "$GAME/data" -name '*.map' -exec grep -hv = {} + | tr ',\r' '\n' | awk 'NF { print $NF }' |
    sort -u >codes
expect_in codes 'Ww^Bw|'
expect_covered codes
