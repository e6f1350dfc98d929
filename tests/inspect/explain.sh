#!/bin/bash
# explain names the cause, the line and the fix.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/inspect/lake.sh
source "$TOP_SOURCE/tests/inspect/lake.sh"

explain() {
    expect_exit 0 terrac explain --rules my.cfg --images art lake.map "$@"
}

# paint NAME...: opaque tiles under art/terrain.
paint() {
    mkdir -p art/terrain
    /usr/bin/python3 -c 'import sys; from PIL import Image
for name in sys.argv[1:]: Image.new("RGBA", (72, 72), "red").save(f"art/terrain/{name}.png")' "$@"
}

# tag RULE_KEY TILE_KEY IMAGE_KEY: a rule for one hex of water, in ten lines.
tag() {
    printf '%s\n' '[terrain_graphics]' "$1" '[tile]' 'x,y,type=0,0,Ww' "$2" '[image]' "name=${4:-red.png}" \
        "$3" '[/image]' '[/tile][/terrain_graphics]'
}

paint red gap gap3 half-n
mine="[(l['rule']['line'], l['reason'], l['flag'], l['winner'] and l['winner']['line'])
    for l in j['lost'] if l['rule']['file'] == 'my.cfg']"

testing 'two calls want one edge'
explain 2,2
expect_in out 'my.cfg:2 TRANSITION_COMPLETE_L, frozen/ice-to-water-n.png, edge n [flag-taken]'
expect_in out 'transition-n at 2,2 was taken by my.cfg:1 TRANSITION_COMPLETE_L'
expect_in out 'fix: move my.cfg:2 above my.cfg:1'
expect_at_most "$(wc -l <out)" 40 # one screen
explain 2,2 --json
expect_equal "$(from_json "$mine")" "[(2, 'flag-taken', 'transition-n', 1)]"
expect_equal "$(from_json "j['x'], j['y'], j['terrain'], j['lost'][0]['rule']['macros'][0]")" \
    "2 2 Ww {'name': 'TRANSITION_COMPLETE_L', 'file': 'my.cfg', 'line': 2}"
expect_equal "$(from_json "[f['rule']['line'] for f in j['flags'] if f['flag'] == 'transition-nw']")" "[1]"
expect_equal "$(from_json "[len(e['holders']) for e in j['edges']]")" "[1, 0, 0, 0, 2, 1]"
explain 2,2 --all
expect_in out 'in {TRANSITION_COMPLETE_L}, called at my.cfg:2'
expect_in out '[flag-taken, by design]'

testing 'explain lists the images that resolve does'
/usr/bin/python3 "$TOP_SOURCE/tests/inspect/same_images.py" 2  --rules my.cfg lake.map

testing "the frame's losses on inner hexes are no near miss, but JSON and --all have them"
explain 5,1
expect_not_in out flag-missing
explain 5,1 --all
expect_in out 'it needs the flag _border'
explain 5,1 --json
expect_equal "$(from_json "{(l['flag'], l['of_frame']) for l in j['lost'] if l['reason'] == 'flag-missing'}")" \
    "{('_border', True)}"

testing '--edge, --image and --rule'
explain 2,2 --edge nw
expect_in out 'nw  Ha  transition-nw  my.cfg:1'
expect_not_in out 'my.cfg:2'
explain 2,2 --edge s
expect_in out 'No rule that fits here claims an edge between Ww and Ww.'
explain 2,2 --image 'ice-to*.png'
expect_in out 'was taken by my.cfg:1'
explain 2,2 --image snow-to-water-n.png
expect_in out 'an earlier rule of the same call (hills/snow-to-water-nw-n.png)'
explain 2,2 --image nonesuch
expect_in out "no rule names an image like 'nonesuch'"
explain 3,3 --rule my.cfg:2
expect_in out 'it needs (Aa) at the n neighbour 3,2, which is Ww; no other neighbour fits either'
explain 2,2 --rule my.cfg:2 --edge nw
expect_in out 'it needs (Aa) at the nw neighbour 1,2, which is Ha'
explain 5,3 --rule "$PWD/my.cfg:1"
expect_in out 'it needs (W*) on this hex, which is Gg^Fp'
explain 2,2 --rule my.cfg:7
expect_in out 'no rule comes from my.cfg:7; the nearest line with one is my.cfg:2'
expect_not_in out flag-taken
explain 2,2 --rule mi.cfg:1
expect_in out "did you mean 'my.cfg'?"

testing "the sheet's last stack is the hex as it is rendered"
explain 3,2 -o sheet.png
terrac render --rules my.cfg lake.map -o lake.png
/usr/bin/python3 -c 'from PIL import Image
sheet, lake = (Image.open(name).convert("RGB") for name in ("sheet.png", "lake.png"))
top = sheet.height - 84
assert sheet.crop((114, top, 150, top + 72)).tobytes() == lake.crop((153, 108, 189, 180)).tobytes()'

testing 'swapping the lines swaps the answer'
printf '%s\n' "$ICE" "$SNOW" >my.cfg
explain 2,2
expect_in out 'my.cfg:2 TRANSITION_COMPLETE_L, hills/snow-to-water-n.png, edge n [flag-taken]'
grep -q 'frozen/ice-to-water[0-9]*-n.png  *my.cfg:1' out || fail "the ice is not drawn"

testing "a family's name may have dashes of its own"
echo '{TRANSITION_COMPLETE_LF Aa Ww -170 my-ice frozen/ice-to-water}' >my.cfg
explain 2,2 --edge n
expect_in out 'my-ice-n'

testing "calls inside the user's own macro contend too"
printf '%s\n' '#define SHORES' "$SNOW" "$ICE" '#enddef' '{SHORES}' >my.cfg
explain 2,2
expect_in out 'was taken by my.cfg:5 SHORES > my.cfg:2 TRANSITION_COMPLETE_L'
expect_in out 'fix: move my.cfg:3 above my.cfg:2'

testing 'of a set with one image, the edges that it lacks are reported, and the wider rules are not'
echo '{TRANSITION_COMPLETE_L (Aa,Ha) Ww -170 half}' >my.cfg
explain 2,2 --json
expect_equal "$(from_json "[(l['missing_file'], l['edges']) for l in j['lost'] if l['rule']['file'] == 'my.cfg']")" \
    "[('terrain/half-nw.png', ['nw'])]"

testing 'probability, position, flags, layers and variations as reasons'
{
    tag probability=0 '' ''
    tag x,y=3,3 '' ''
    tag '' has_flag=late ''
    tag '' set_flag=late layer=-2000
    tag '' '' 'variations=";2;3"' gap@V.png
    tag precedence=1 no_flag=base ''
} >my.cfg
explain 2,2 --json
expect_equal "$(from_json "sorted(l[:2] for l in $mine)")" \
    "[(1, 'probability'), (11, 'position'), (21, 'flag-missing'), (51, 'flag-taken')]"
explain 2,2
expect_in out 'which my.cfg:31 sets too late'
expect_in out 'fix: move my.cfg:31 above my.cfg:21'
expect_in out 'does not fit x,y=3,3'
expect_in out 'fix: give my.cfg:51 a precedence= below 0'
roll=$(sed -n 's/.*fix: raise the probability to \([0-9]*\) or more/\1/p' out)
explain 2,2 --rule my.cfg:31
expect_in out 'covers it, at layer'
explain 2,2 --image gap3.png
expect_in out 'terrain/gap2.png is missing, so no variation from there on is used'
tag "probability=$roll" '' '' >my.cfg
explain 2,2 --rule my.cfg
expect_in out 'red.png is drawn at layer 0'

testing 'any line of a tag or a call names its rule, and a line between them names none'
{
    tag '' '' ''
    printf '%s\n' '# a remark' '{TRANSITION_COMPLETE_L Aa Ww' '    -170 frozen/ice-to-water}' ''
} >my.cfg
explain 2,2 --rule my.cfg:7
expect_in out 'red.png is drawn'
explain 2,2 --rule my.cfg:13
expect_in out 'my.cfg:12 TRANSITION_COMPLETE_L, edge n'
for line in 11 14; do
    explain 2,2 --rule "my.cfg:$line" --json
    expect_in out "no rule comes from my.cfg:$line"
    expect_equal "$(from_json "j['applied'], j['lost']")" '[] []'
done

testing 'each piece is in front of units or behind them, for a reason'
{
    tag '' '' layer=1
    tag '' '' base=36,54
    tag '' '' base=36,53
    tag '' '' layer=-1
} >my.cfg
explain 2,2 --json
expect_equal "$(from_json "[(i['rule']['line'], i['foreground']) for i in j['images'] if 'red' in i['path']]")" \
    '[(31, False), (21, False), (11, True), (1, True)]'
explain 2,2
expect_in out 'in front of units (base y 54)'
explain 2,2 --rule my.cfg
expect_in out 'in front of units, since its layer is above 0'
expect_in out 'in front of units, since its layer is 0 and its base y of 54 is at least 54'
expect_in out 'behind units, since its layer is 0 and its base y of 53 is less than 54'
expect_in out 'behind units, since its layer is below 0'

testing 'a loss to a rule with a probability gets no fix'
{
    tag probability=99 set_no_flag=bloom ''
    tag '' set_no_flag=bloom ''
} >my.cfg
explain 2,2 --rule my.cfg:11
expect_in out 'was taken by my.cfg:1, which has probability=99'
expect_not_in out fix:

testing 'who holds each corner'
# corner TYPE FLAG TYPE FLAG TYPE FLAG: a rule for the top right corner of a hex, and its turns.
corner() {
    printf '%s\n' '[terrain_graphics]' 'map="2' ', 3' '1"' rotations=tr,r,br,bl,l,tl \
        '[tile]' pos=1 "type=$1" "set_no_flag=$2" '[/tile]' '[tile]' pos=2 "type=$3" "set_no_flag=$4" '[/tile]' \
        '[tile]' pos=3 "type=$5" "set_no_flag=$6" '[/tile]' '[image]' name=red.png '[/image]' '[/terrain_graphics]'
}
{
    corner Aa quay-@R0 Ww quay-@R2 Ww quay-@R4
    corner Ha post-@R3 Aa '' Ww '' # its flag is not named after its corner
} >my.cfg
explain 2,2 --json
expect_equal "$(from_json "[(c['corner'], c['terrains'], h['rule']['line']) for c in j['corners']
    for h in c['holders']]")" "[('tr', ['Aa', 'Ww'], 1), ('tl', ['Ha', 'Aa'], 25)]"
explain 2,1 --json
expect_equal "$(from_json "[c['corner'] for c in j['corners'] if c['holders']]")" "['br', 'bl']"
explain 2,2
grep -q 'tr  *Aa, Ww  *quay  *my.cfg:1$' out || fail "$(cat out)"
explain 5,1
expect_not_in out Corners

testing 'tables keep no folder for their files, so none is named'
printf 'Gg,Gg,Gg\nGg,Ww,Gg\nGg,Gg,Gg\n' >pond.map
expect_exit 0 terrac explain pond.map 1,1
expect_in out '.cfg is in /'
tag '' set_flag=mine '' >my.cfg
terrac compile -q --bare --rules my.cfg --images art -o tables.xml
expect_exit 0 terrac explain --tables tables.xml lake.map 2,2
expect_in out my.cfg:1
expect_not_in out '.cfg is in'

testing "users' text stays text"
tag '' $'set_flag=a\ecb' '' >my.cfg
explain 2,2
expect_in out 'a\x1'
expect_not_in out $'\e'

testing 'refusals'
expect_error 'the map runs from 0,0 to 6,4' terrac explain lake.map 7,2
expect_exit 2 terrac explain lake.map
expect_exit 2 terrac explain lake.map 2
expect_exit 2 terrac explain lake.map 2,2 --edge north
expect_exit 2 terrac explain lake.map 2,2 -o sheet.txt
