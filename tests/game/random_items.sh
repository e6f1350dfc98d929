#!/usr/bin/env bash
# Scenarios of random items give 1.18's own screenshot; 1.16's draws none. ITEM_SEEDS chooses more.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

need_game 1.18
for seed in ${ITEM_SEEDS:-1 2 3}; do
    testing "the items of seed $seed"
    /usr/bin/python3 "$TOP_SOURCE/tests/game/item_addon.py" "$seed" "$GAME" Items
    expect_games_picture "items-$seed" Items/scenarios/items.cfg Items --show items
done
