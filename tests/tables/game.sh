#!/usr/bin/env bash
# Tables from the game's rules, and a pack that was moved, give the game's own screenshots.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"
need_game
need_program xmllint

testing 'the tables are valid, and equal a moved pack'
terrac compile -q --game -o game.xml --pack made
validate game.xml
expect_equal "$(grep -cF "$GAME" game.xml)" "$(grep -c "<root .*$GAME" game.xml)"
mv made moved
terrac diff game.xml moved >out

# EVERY=1 takes all the maps.
count=0
while IFS=$'\t' read -r map expected; do
    testing "the digest of $map"
    [[ -f $GAME/$map ]] || skip "$map is not installed"
    terrac render --tables game.xml "$GAME/$map" -o tables.png
    TERRAC_GAME=/nowhere terrac render --tables moved "$GAME/$map" -o pack.png
    cmp tables.png pack.png
    expect_equal "$(digest tables.png)" "$expected"
    count=$((count + 1))
done < <(awk -v every="${EVERY:-60}" '!/^#/ && NR % every == 0' "$TOP_SOURCE/tests/game/screenshots-$GAME_RELEASE.tsv")

testing 'enough maps were drawn'
((count >= 4)) || fail "only $count maps were drawn"
echo "$count maps"
