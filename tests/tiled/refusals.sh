#!/usr/bin/env bash
# A bad TMX is refused with its line and the cause.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"

testing 'the map that the other cases spoil is good'
cat >good.tmx <<'END'
<map orientation="hexagonal" width="2" height="2" tilewidth="72" tileheight="72" hexsidelength="36" staggeraxis="x" staggerindex="even">
<properties><property name="terrac-format" type="int" value="1"/></properties>
<tileset firstgid="1"><tile id="0" type="Gg"/><tile id="1" type="^Fp"/></tileset>
<layer name="terrain" width="2" height="2">
<data encoding="csv">1,1,1,1</data></layer>
<objectgroup name="starting positions"><object name="1" x="90" y="36"/></objectgroup>
</map>
END
expect_equal "$(terrac convert good.tmx -o -)" $'Gg, 1 Gg\nGg, Gg'

# refuses SED_SCRIPT MESSAGE
refuses() {
    sed "$1" good.tmx >bad.tmx
    expect_error "$2" terrac convert bad.tmx -o never.map
    [[ ! -e never.map ]] || fail "a map was written"
}

testing 'mistakes in the map, its tiles, its data and its starts'
refuses 's/value="1"/value="2"/' "bad.tmx:2: error: this map has terrac-format 2"
refuses 's/hexagonal/isometric/' "set Orientation to Hexagonal"
refuses 's/axis="x"/axis="y"/' "are for flat-topped hexes in columns. In Tiled's Map Properties, set Stagger Axis to X"
refuses 's/even/both/' "must be even or odd"
refuses 's/ width="2"/ width="4000000000"/' "the limit is 4002 x 4002"
refuses '4s/ width="2"/ width="3"/' "bad.tmx:4: error: this layer is 3 x 2"
refuses '1s/^/<!DOCTYPE map [<!ENTITY a "b">]>/' "DOCTYPE is not accepted"
refuses '7d' "not well-formed"
refuses 's/ type="Gg"//' "a string property 'terrain'"
refuses 's/ type="Gg"//; s/"terrain"/"ground"/' "no tile on this map has a terrain code; in Tiled"
refuses 's|type="Gg"/>|><properties><property name="terrain" value="grass"/></properties></tile>|' \
    "bad.tmx:3: error: 'grass' is not a terrain code"
refuses 's/1,1,1,1/1,1,7,1/' "bad.tmx:5: error: cell 0,1 of the layer 'terrain'"
refuses 's/1,1,1,1/1,2,1,1/' "cell 1,0 has the overlay ^Fp with no base"
refuses 's/1,1,1,1/1,1,1/' "has 3 cells, but its size calls for 4"
refuses 's/1,1,1,1/1,1,1,1,1/' "longer than the 4 cells"
refuses 's/1,1,1,1/1,1,\n,1,1/' "bad.tmx:6: error: the layer's data is damaged: a number is missing"
refuses 's/1,1,1,1/1,-1,1,1/' "only whole numbers"
refuses 's/1,1,1,1/1,4294967297,1,1/' "over 32 bits"
refuses 's/"csv"/"hex"/' "is not known"
refuses 's/"csv"/"base64"/' "not base64"
refuses 's/"csv">1,1,1,1/"base64" compression="zstd">AAAA/' "cannot be decompressed"
refuses 's/"csv">1,1,1,1/"base64" compression="gzip">AAAA/' "cannot be decompressed"
refuses 's/name="1"/name="my keep"/' "bad.tmx:6: error: this starting position is named 'my keep'"
refuses 's/x="90"/x="9000000000000"/' "'1' is not on a hex of the map"
refuses 's/x="90"/x="300"/' "'1' is not on a hex of the map"

chunk() {
    echo "<chunk x=\"$1\" y=\"0\" width=\"$2\" height=\"2\">1,1,1,1</chunk>"
}

testing 'mistakes in chunks'
refuses "s|1,1,1,1|$(chunk 0 2)|" 'only an infinite map'
refuses '1s/>/ infinite="1">/' "must be inside chunks"
refuses "1s/>/ infinite=\"1\">/; s|1,1,1,1|$(chunk 0 99999)|" "the limit is 4002 x 4002"
refuses "1s/>/ infinite=\"1\">/; s|1,1,1,1|$(chunk -900000 2)$(chunk 900000 2)|" "limit is 4002"

testing 'the count of cells comes before any decoding, which would find these layers too short'
refuses 's/width="2" height="2"/width="4002" height="4002"/; 5s|<data.*data>|&&&&&&&&&|' "cells in all"
huge_chunks=$(for _ in {1..9}; do chunk 0 4002 | sed 's/height="2"/height="4002"/'; done | tr -d '\n')
refuses "1s/>/ infinite=\"1\">/; s|1,1,1,1|$huge_chunks|" "cells in all"

testing 'small data that would expand to 1 MB and to 128 KB'
packed=$(head -c 1000000 /dev/zero | gzip | base64 -w0)
refuses "s|\"csv\">1,1,1,1|\"base64\" compression=\"gzip\">$packed|" "longer than the 4 cells"
packed=$(printf '\x28\xb5\x2f\xfd\xa0\x00\x00\x02\x00\x03\x00\x10\x00' | base64)
refuses "s|\"csv\">1,1,1,1|\"base64\" compression=\"zstd\">$packed|" "longer than the 4 cells"

testing 'tilesets that are outside, missing or repeated'
mkdir inner other
echo '<tileset><tile id="0" type="Gg"/></tileset>' >outer.tsx
ln -s ../outer.tsx inner/link.tsx
for source in ../outer.tsx "$PWD/outer.tsx" link.tsx; do
    sed "3s|.*|<tileset firstgid=\"1\" source=\"$source\"/>|" good.tmx >inner/map.tmx
    expect_error "outside the map's folder; to let terrac read it, add --allow $(pwd -P) [" \
        terrac convert inner/map.tmx -o never.map
    expect_error "outside the map's folder" terrac convert inner/map.tmx --allow other -o never.map
    expect_exit 0 terrac info inner/map.tmx --allow other --allow .
done
expect_error "absent: error: cannot read" terrac info inner/map.tmx --allow absent
refuses '3s|.*|<tileset firstgid="1" source="gone.tsx"/>|' \
    "bad.tmx:3: error: cannot read the tileset 'gone.tsx'"
refuses '3p' "the same firstgid"

testing 'wrong command lines'
expect_exit 2 terrac convert good.tmx
expect_exit 2 terrac convert good.tmx -o out.png
expect_exit 2 terrac convert good.tmx --flat -o out.map
expect_exit 2 terrac convert good.tmx --atlas -o out.map
