#!/usr/bin/env bash
# Galleries of the game's own scenarios: one campaign, or with EVERY=1 each campaign, the multiplayer
# scenarios and the folder of their maps.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

# expect_whole_gallery CARDS ARGUMENT...: each card has its picture, or a scenario that has no map.
expect_whole_gallery() {
    testing "the gallery of ${*:2}, in $GAME_RELEASE"
    terrac gallery --game "${@:2}" -o site
    /usr/bin/python3 - "$1" <<'END'
import json, sys
from PIL import Image
maps = json.load(open("site/index.json", encoding="utf-8"))["maps"]
assert len(maps) == int(sys.argv[1]), len(maps)
drawn = [entry for entry in maps if entry["picture"]]
print(len(drawn), "of", len(maps), "have a picture")
for entry in maps:
    assert entry["picture"] or entry["problem"], entry
    assert entry["name"] and not set("<^") & set(entry["name"]), entry
for entry in drawn:
    assert max(high for low, high in Image.open("site/" + entry["picture"]).getextrema()) > 0, entry
END
    rm -r site
}

show_all() {
    local campaigns=(Two_Brothers) campaign maps=$GAME/data/multiplayer/maps
    [[ ${EVERY:-} != 1 ]] || mapfile -t campaigns < <(terrac list campaigns --game | sed 's/  .*//')
    for campaign in "${campaigns[@]}"; do
        expect_whole_gallery "$(terrac list scenarios --game --campaign "$campaign" | wc -l)" --campaign "$campaign"
    done
    [[ ${EVERY:-} == 1 ]] || return 0
    expect_whole_gallery "$(terrac list scenarios --game | grep -c '  multiplayer  ')" --multiplayer
    expect_whole_gallery "$(find "$maps" -name '*.map' | wc -l)" "$maps"
}

for_each_game show_all
