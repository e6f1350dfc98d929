#!/usr/bin/env bash
# With the same options, the library generates and explains as the commands do.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/library/common.sh
source "$TOP_SOURCE/tests/library/common.sh"

build_program "$TOP_SOURCE/tests/library/ask.c" ask

testing 'a generated map'
terrac generate --print-settings >settings.xml
options=(seed=5 size=50x40 shape=continents rainfall=wet climate=2 latitudes=-20..70 coastal-mountains players=2
    settings=settings.xml)
./ask generate "${options[@]}" jobs=2 >ours.map
terrac generate "${options[@]/#/--}" -o - | cmp - ours.map
./ask generate seed=3 size=50x40 fair >ours.map
terrac generate --seed 3 --size 50x40 --fair -o - | cmp - ours.map
./ask generate >ours.map
terrac generate --seed 0 -o - | cmp - ours.map

testing 'each option of generate is taken, but for those of its outputs and its rules'
flags_of() {
    terrac "$1" --help | grep -oP '^ +(-\w, )?--\K[a-z-]+' | sort
}
comm -23 <(flags_of generate) <(flags_of resolve) | grep -vxE 'scale|fit|print-settings|heightmap|stats' >flags
expect_in flags latitudes
while read -r flag; do
    expect_error error ./ask generate "$flag=?"
    expect_not_in err 'there is no option'
done <flags

testing 'an explanation, after an edit'
printf 'Gg,Gg,Gg,Gg\nGg,Gg,Hh,Gg\nGg,Gg^Fp,Gg,Gg\nGg,Gg,Gg,Gg\n' >a.map
sed '2s/Gg,Gg/Gg,Ww/' a.map >dug.map
for question in all json edge=n 'image=water/*' "rule=$TOP_SOURCE/data/terrain-graphics/10-ground.cfg"; do
    ./ask a.map 1 2 "$question" >ours
    terrac explain dug.map 1,2 "--$question" | diff - ours
done
expect_error 'there is no hex 9,9' ./ask a.map 9 9
expect_error '--edge takes n|ne' ./ask a.map 1 1 edge=up
