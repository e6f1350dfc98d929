#!/usr/bin/env bash
# Tiled's JSON files: as people and Tiled save them, and with mistakes.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"

testing 'a map made by hand, whose members come in any order'
cat >good.tmj <<'END'
{"layers": [
  {"data": [1, 1, 1, 1], "name": "a \"{ground\" \\", "type": "tilelayer", "width": 2, "height": 2},
  {"objects": [
    {"name": 1, "x": 9e1, "y": 36.0, "point": true}],
   "properties": [{"name": "terrac-role", "value": "starts"}], "type": "objectgroup"}],
 "tilesets": [{"firstgid": 1, "tiles": [
   {"id": 0, "properties": [{"name": "terrain", "value": "Gg"}]}]}],
 "properties": [{"name": "terrac-format", "type": "int", "value": 1}],
 "orientation": "hexagonal", "width": 2, "height": 2, "tilewidth": 72, "tileheight": 72,
 "hexsidelength": 36, "staggeraxis": "x", "staggerindex": "even", "infinite": false, "type": "map"}
END
printf 'Gg, 1 Gg\nGg, Gg\n' >good.map
expect_same_map good.tmj good.map

testing 'a byte order mark, CRLF, capitals, and the ending that older Tileds gave'
{ printf '\xef\xbb\xbf\n' && sed 's/$/\r/' good.tmj; } >windows.TMJ
expect_same_map windows.TMJ good.map
cp good.tmj old.json
expect_same_map old.json good.map

testing 'tilesets and templates of both syntaxes, in a map of either'
expect_same_map "$HELPERS/sample/keeps.tmx" "$HELPERS/sample/keeps.map"
expect_same_map "$HELPERS/sample/keeps.tmj" "$HELPERS/sample/keeps.map"

testing 'many maps on several threads, and a folder of them'
mkdir many
for name in a b c d; do cp good.tmj "many/$name.tmj"; done
terrac render many/*.tmj -j 4 -o pictures/
terrac render good.map -o good.png
expect_same_pixels pictures/d.png good.png
terrac gallery many -o gallery
expect_in gallery/index.json '"id": "d"'

# refuses SED_SCRIPT MESSAGE
refuses() {
    sed "$1" good.tmj >bad.tmj
    expect_error "$2" terrac convert bad.tmj -o never.map
    [[ ! -e never.map ]] || fail "a map was written"
}

testing 'a mistake is named with its line'
refuses '4s/9e1,/9e1/' 'bad.tmj:4: error: this is not JSON'
refuses '4s/9e1/"left"/' "bad.tmj:4: error: 'x' of this object is 'left', but must be a number"
refuses '4s/9e1/1e999/' "'x' of this object is 'inf'"
refuses '4s/9e1/900/' "bad.tmj:4: error: the starting position '1' is not on a hex"
refuses '7s/"Gg"/"grass"/' "bad.tmj:7: error: 'grass' is not a terrain code"
refuses '7s/"id": 0,//' "bad.tmj:7: error: this tile needs 'id'"
refuses '8s/1}/2}/' 'bad.tmj:8: error: this map has terrac-format 2'
refuses '9s/"width": 2/"width": 2.5/' "'width' of this map is '2.5', but must be a whole number"
refuses '10s/"x"/"y"/' "pointy-topped"
refuses '2s/1, 1]/1]/' "bad.tmj:2: error: the layer's data has 3 cells"
refuses '2s/"data": [^]]*],//' "bad.tmj:2: error: the layer's data has 0 cells"
refuses '2s/1, 1]/1, -1]/' 'a tile id must be a whole number'
refuses '2s/"name"/"encoding": "base64", &/' 'it is a list, but says base64'
refuses '2s/tilelayer/tiles/' "bad.tmj:2: error: the 'type' of a layer must be"
refuses '8s/\[.*\]/{"terrac-format": 1}/' "if a Tiled before 1.2 wrote this file"
refuses '10s/"map"/"tileset"/' 'this is not a Tiled map'
refuses "1s/^/[/; \$s/\$/]/" 'this is not a Tiled map'
refuses d 'this is not JSON'

testing 'every encoding and layout, as Tiled saves it'
need_program tiled
terrac convert --bare small.map -o small.tmx
for edits in 'flip group' encode:base64 'encode:zlib codes_as:type' infinite:-7:-3 'encode:gzip infinite:10:-21' encode:zstd; do
    read -ra changes <<<"$edits"
    edit small.tmx edited.tmx "${changes[@]}"
    tiled --export-map json edited.tmx saved.tmj
    expect_exit 0 terrac convert saved.tmj -o -
    cmp -s out small.map || fail "misread after $edits:"$'\n'"$(cat out)"
    expect_empty err
done

testing 'a map of either kind with a tileset of the other'
edit small.tmx apart.tmx separate:terrain.tsx
tiled --export-map json apart.tmx apart.tmj
expect_in apart.tmj '"source":"terrain.tsx"'
expect_same_map apart.tmj small.map
tiled --export-tileset json terrain.tsx terrain.tsj
rm terrain.tsx
sed -i s/terrain.tsx/terrain.tsj/ apart.tmx apart.tmj
expect_same_map apart.tmx small.map
expect_same_map apart.tmj small.map
