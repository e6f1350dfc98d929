#!/usr/bin/env bash
# The game's own art can be drawn from an atlas.
# shellcheck source=tests/atlas/common.sh
source "$(dirname "$0")/common.sh"
need_game

for release in 1.16 1.18; do
    has_game "$release" || continue
    testing "a world in $release"
    need_game "$release"
    expect_world_drawn --game
    expect_at_most "$(judge ask world.json 'len(sheets)')" 12
done
