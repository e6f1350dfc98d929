#!/usr/bin/env bash
# A matcher and compositor that follows docs/tables.md draws what terrac draws.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"
need_program xmllint

same_pixels() {
    local map=$1 time=$2
    shift 2
    terrac compile -q "$@" --pack made
    validate made/tables.xml
    terrac render -q "$@" "$map" ${time:+--time "$time"} -o sources.png
    terrac render -q --tables made "$map" ${time:+--time "$time"} -o - | cmp - sources.png
    "$TOP_SOURCE/tests/tables/draw_from_tables.py" made/tables.xml "$map" python.png ${time:+"$time"}
    expect_same_pixels sources.png python.png
}

testing 'the small rule set'
same_pixels my.map '' "${OWN[@]}"
for seed in ${SEEDS:-2}; do
    testing "the add-on of seed $seed"
    /usr/bin/python3 "$TOP_SOURCE/tests/game/random_addon.py" "$seed" "Random_$seed"
    same_pixels "Random_$seed/plain.map" dusk "${OWN[@]}" --addon "Random_$seed"
    testing "the same add-on, as 1.18 draws it"
    same_pixels "Random_$seed/plain.map" dusk "${OWN[@]}" --addon "Random_$seed" --release 1.18
done
