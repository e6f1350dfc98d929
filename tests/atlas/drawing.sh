#!/usr/bin/env bash
# A script that knows only the format draws what render does.
# shellcheck source=tests/atlas/common.sh
source "$(dirname "$0")/common.sh"

"$TOP_SOURCE/tests/render/pictures.py" paint art/terrain
{
    rule Gg,Bb,Sp,Su,Ze,Lt -9 green.png
    rule Ww -9 'water[1~3].png:100'
    rule Bb 1 'blink[1~2].png:[150,50]'
    rule Hh -1 haze.png
    rule Sp 2 'wide[1~2].png:300'
    rule Su -20 'wide[2,1].png:70'
    rule Ze 3 'water[1~3].png:[0,40,0]'
    rule Lt 3 'haze.png:500,wide1.png:500'
} >my.cfg
"$TOP_SOURCE/tests/render/pictures.py" map 9 7 Gg Ww Bb Hh Sp Su Ze Lt >mixed.map

for release in 1.16 1.18; do
    testing "clear, instant, covered and spilling frames in $release"
    rules=(--bare --release "$release" --rules my.cfg --images art --time '30,-20,0')
    terrac atlas -q "${rules[@]}" mixed.map --sheet-size 160 --padding 3 -o mixed.json
    judge packed mixed.json 160
    for at in still 649 4294967295; do
        expect_drawn_exactly mixed.json mixed "$at" "${rules[@]}" mixed.map
    done
done

testing 'the bundle'
expect_world_drawn --no-cache
judge packed world.json

testing 'maps and scenarios with rules of their own share one atlas'
for frame in 1 2; do
    printf '%s\n' '[multiplayer]' "id=level$frame" 'map_data="Gg,Gg,Gg' 'Gg,Hh,Gg' 'Gg,Gg,Gg"' \
        "$(rule Hh 5 "water$frame.png")" '[/multiplayer]' >"level$frame.cfg"
done
terrac atlas -q "${rules[@]}" level1.cfg level2.cfg mixed.map -o all.json
judge packed all.json
for file in level2.cfg mixed.map; do
    expect_drawn_exactly all.json "${file%.*}" still "${rules[@]}" "$file"
done
