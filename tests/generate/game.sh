#!/usr/bin/env bash
# A generated map opens in the game, and our picture of it is the game's.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game

testing 'the world has every feature'
terrac generate --game --seed 7 --size 60x40 --players 2 -o world.map -o world.xml -o direct.png
for feature in floodplain ice reef marsh rainforest forest oasis fissure rock town castle; do
    expect_in world.xml "feature=\"$feature\""
done

testing 'the game draws it as we do'
game_screenshot world.map game.png
terrac render --game world.map -o ours.png
expect_same_pixels game.png ours.png
expect_same_pixels game.png direct.png
