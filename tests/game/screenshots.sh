#!/usr/bin/env bash
# The game's maps give the game's digests. EVERY=1 takes them all, as `make check-game` does. The ports
# set PORT_SAMPLE, which takes every 20th and draws it only once.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

step=${EVERY:-37}
[[ -z ${PORT_SAMPLE:-} ]] || step=20

compare_maps() {
    local number=0 checked=0 map size hash
    while IFS=$'\t' read -r map size hash; do
        ((number++ % step == 0)) || continue
        testing "the digest of $map, in $GAME_RELEASE"
        [[ -f $GAME/$map ]] || skip "$map is not installed; the digests need every campaign"
        terrac render --game -j 1 "$GAME/$map" -o one.png
        expect_equal "$map $(digest one.png)" "$map $size"$'\t'"$hash"
        checked=$((checked + 1))
        [[ -z ${PORT_SAMPLE:-} ]] || continue
        terrac render --game -j 2 ${EVERY:+--no-cache} "$GAME/$map" -o two.png
        cmp one.png two.png
        if ((checked % 5 == 1)); then
            TERRAC_SIMD=off terrac render --game --no-cache "$GAME/$map" -o plain.png
            expect_same_pixels one.png plain.png
        fi
    done < <(grep -v '^#' "$TOP_SOURCE/tests/game/screenshots-$GAME_RELEASE.tsv")

    testing 'enough maps were compared'
    echo "$checked maps have the digest of $GAME_RELEASE"
    ((checked > 8))
}

for_each_game compare_maps
