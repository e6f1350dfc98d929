#!/usr/bin/env bash
# What the index says, and that it follows its schema.
# shellcheck source=tests/atlas/common.sh
source "$(dirname "$0")/common.sh"

flat_png art/terrain/red.png ff0000
flat_png art/terrain/blue.png 0000ff
cp art/terrain/{red,twin}.png
{
    printf '[terrain_type]\nstring=%s\n[/terrain_type]\n' Ww Gg ^Fp 'Z*'
    rule '*,*^*' -9 'blue.png~O(0.5)'
    rule 'Gg,Gg^*' -5 red.png
    rule Ww -5 'twin.png:30,blue.png:70'
    rule '*^Fp' 4 blue.png
} >my.cfg
printf 'Gg,Gg,Gg\nGg,2 Gg^Fp,Ww\nGg,Gg,Gg\n' >a.map
atlas() { terrac atlas --bare --rules my.cfg --images art "$@"; }

testing 'equal pixels are one piece, and what is always hidden is none'
expect_exit 0 atlas a.map -o a.json
expect_equal "$(cat out)" '2 pieces on 1 sheet, 100% full'
expect_exit 0 atlas a.map --json -o a.json
expect_equal "$(judge ask out 'output, sheets, pieces, images, fill')" "('a.json', 1, 2, 3, 1.0)"

testing 'hexes come in drawing order, and the foreground hides nothing'
expect_equal "$(judge ask a.json '[(h["x"], h["y"], h["left"], h["top"]) for h in maps[0]["hexes"][:4]]')" \
    '[(1, 0, 27, -36), (0, 0, -27, 0), (2, 0, 81, 0), (1, 1, 27, 36)]'
expect_equal "$(judge ask a.json '[(i["name"], i["layer"], i["foreground"])
    for i in (images[e["image"]] for e in maps[0]["hexes"][3]["stack"])]')" \
    "[('terrain/red.png', -5, False), ('terrain/blue.png', 4, True)]"
expect_equal "$(judge ask a.json 'maps[0]["hexes"][3]["code"], maps[0]["starts"], images[2]["frames"]')" \
    "('Gg^Fp', [{'name': '2', 'x': 1, 'y': 1}], [{'piece': 0, 'duration_ms': 30}, {'piece': 1, 'duration_ms': 70}])"

testing 'with no map, there is a patch of every terrain'
atlas -q -o sample.json
expect_equal "$(judge ask sample.json 'maps[0]["name"], sorted({h["code"] for h in maps[0]["hexes"]})')" \
    "('terrains', ['Gg', 'Gg^Fp', 'Ww'])"
expect_exit 2 terrac atlas --bare -o none.json
expect_in err 'name a map'

testing '--scenario brings its map'
printf '[multiplayer]\nid=duel\nmap_data="%s"\n[/multiplayer]\n' "$(cat a.map)" >duel.cfg
atlas -q --rules duel.cfg --scenario duel -o duel.json
expect_equal "$(judge ask duel.json 'maps[0]["name"], maps[0]["columns"]')" "('duel', 3)"
expect_exit 2 atlas --scenario duel a.map -o bad.json

testing 'maps get names of their own, which stay text'
mkdir other
cp a.map other
cp a.map piped.map
cp a.map 'é "x".map'
expect_exit 0 atlas a.map other/a.map 'é "x".map' - --time 1,2,3 -o 'é "y".json' <piped.map
expect_in err 'the index calls this one other-a'
expect_equal "$(judge ask 'é "y".json' 'time, len({m["name"] for m in maps}), ascii(maps[2]["name"])[1:-1]')" \
    "('1,2,3', 4, '\\\\xe9 \"x\"')"
judge packed 'é "y".json'

testing 'rules that draw nothing give no sheet'
terrac atlas -q --bare a.map -o empty.json
expect_equal "$(judge ask empty.json 'sheets, pieces, images')" '([], [], [])'

testing 'bad options'
for words in '' '-o a.png' '-o -' '-o bad.json --padding 17' '-o bad.json --sheet-size 127' \
    '-o bad.json --sheet-size 8193' '-o bad.json - -'; do
    read -ra options <<<"$words"
    expect_exit 2 atlas a.map "${options[@]}"
done
[[ ! -e bad.json ]]

testing 'the schema'
need_validator
terrac atlas -q a.map -o bundle.json
judge valid ./*.json
sed 's/"start_ms": 0/"start_ms": -1/' a.json >wrong.json
expect_error 'start_ms' judge valid wrong.json
