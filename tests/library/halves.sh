#!/usr/bin/env bash
# The background and the foreground, laid over each other by Pillow, differ from `render` only by rounding.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/library/common.sh
source "$TOP_SOURCE/tests/library/common.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

build_program "$TOP_SOURCE/tests/library/draw_parts.c" draw_parts
terrac generate --seed 7 --size 20x14 --latitudes 25..55 -o a.map

# expect_halves_within LEVELS THOUSANDTHS [ENLARGEMENT]: compares the last parts with render.png.
expect_halves_within() {
    local most mean
    /usr/bin/python3 "$TOP_SOURCE/tests/library/lay_halves.py" render.png "${@:3}" >differences
    read -r most mean <differences
    echo "at most $most levels, and $mean thousandths of one on average"
    expect_at_most "$most" "$1"
    expect_at_most "$mean" "$2"
}

testing 'the bundle, still and enlarged'
terrac render a.map -o render.png
./draw_parts a.map -1 1
expect_halves_within 2 400
./draw_parts a.map -1 2
expect_halves_within 2 400 2

testing 'the bundle, at a moment'
terrac render a.map --at 700 -o render.png
./draw_parts a.map 700 1
expect_halves_within 2 400

testing 'zoomed out, where a pixel is an average and so the halves fit only nearly'
for zoom in 0.7 0.25; do
    terrac render a.map --scale "$zoom" -o render.png
    ./draw_parts a.map -1 "$zoom"
    expect_halves_within 48 200
done

testing 'images that spill over their neighbours, in both halves'
flat_png terrain/veil.png f0208060 100 130
flat_png terrain/mist.png 20f0c050 130 100
for image in 'name=veil.png layer=3' 'name=mist.png layer=-3'; do
    read -ra keys <<<"$image"
    printf '%s\n' '[terrain_graphics]' probability=30 '[tile]' x,y=0,0 '[image]' "${keys[@]}" '[/image]' '[/tile]' \
        '[/terrain_graphics]'
done >spills.cfg
terrac render a.map --rules spills.cfg --images . -o render.png
./draw_parts a.map -1 1 spills.cfg
expect_halves_within 2 400

check_games_halves() {
    local map=$GAME/data/multiplayer/maps/2p_Den_of_Onis.map
    testing "the rules of $GAME_RELEASE"
    terrac render -q --game "$map" --at 350 -o render.png
    ./draw_parts "$map" 350 1 "$GAME"
    expect_halves_within 2 400
}
for_each_game check_games_halves
