#!/bin/bash
# contention, with a map and without.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/inspect/lake.sh
source "$TOP_SOURCE/tests/inspect/lake.sh"

contention() {
    expect_exit 0 terrac contention --rules my.cfg "$@"
}

mine="[(c['loser']['line'], c['family'], c['winner']['line'], c['count'])
    for c in j['contests'] if c['loser']['file'] == 'my.cfg']"
by_flag="sorted((c['flag'], c['winner']['line'], c['loser']['line'], c['count'])
    for c in j['contests'] if c['loser']['file'] == 'my.cfg')"
five_edges="[('transition-n', 1, 2, 3), ('transition-ne', 1, 2, 1), ('transition-nw', 1, 2, 1)]"
row='my.cfg:2 TRANSITION_COMPLETE_L  *transition  *my.cfg:1 TRANSITION_COMPLETE_L'

testing 'each of the five contested edges counts once'
# Five edges of the lake lie against Aa. Each counts once, and no call loses to itself.
contention lake.map
grep -q "$row  *5 edges  *transition-n at 2,2" out || fail "$(cat out)"
expect_in out 'fix: move my.cfg:2 above my.cfg:1'
contention lake.map --json
expect_equal "$(from_json "$by_flag")" "$five_edges"
expect_equal "$(from_json "[c['example'] for c in j['contests']
    if c['flag'] == 'transition-n' and c['loser']['file'] == 'my.cfg']")" \
    "[{'x': 2, 'y': 2, 'terrains': ['Ww', 'Aa']}]"
mv out alone.json
contention lake.map --json -o page.html
cmp out alone.json
contests=$(from_json "len({(c['family'], *(str(c[side]['macros'][:1] or c[side]['line'])
    for side in ('winner', 'loser'))) for c in j['contests']})")
contention lake.map --all
expect_equal "$(grep -c ' at [0-9]*,[0-9]*$' out)" "$contests"

testing '--rule, --flag and --terrain'
contention lake.map --json --rule my.cfg:2
expect_equal "$(from_json "sum(c['count'] for c in j['contests'])")" 5
contention lake.map --json --flag base
expect_equal "$(from_json "{c['flag'] for c in j['contests']}")" "{'base'}"
contention lake.map --json --terrain 'W*' --terrain Ha
expect_equal "$(from_json "{(*sorted(c['example']['terrains']), c['count']) for c in j['contests']}")" \
    "{('Ha', 'Ww', 1)}"

testing 'the picture is the render, with red on the contested edge north of 2,2, and none inside the lake'
contention lake.map -o marked.png
terrac render --rules my.cfg lake.map -o lake.png
/usr/bin/python3 -c 'from PIL import Image
marked, lake = (Image.open(name).convert("RGB") for name in ("marked.png", "lake.png"))
assert marked.size == lake.size and marked.getpixel((117, 144)) == (255, 45, 85)
assert marked.getpixel((117, 216)) == lake.getpixel((117, 216))'

testing 'without a map'
contention -j 2
grep -q "$row  *1 pair  *Ww beside Aa" out || fail "$(cat out)"
expect_at_most "$(wc -l <out)" 40 # one screen
contention --terrain Ww --terrain Aa
grep -q 'owner  *transition  *my.cfg:1 ' out || fail "$(cat out)"
grep -q 'shadowed  *transition  *my.cfg:2 ' out || fail "$(cat out)"
contention --json --terrain Ww
expect_equal "$(from_json "$mine")" "[(2, 'transition', 1, 1)]"

testing 'swapping the lines swaps the answer'
printf '%s\n' "$ICE" "$SNOW" >my.cfg
contention lake.map --json
expect_equal "$(from_json "$by_flag")" "$five_edges"
contention --terrain Ww --terrain Aa
grep -q 'owner .*my.cfg:1 .*frozen/ice-to-water' out || fail "$(cat out)"
grep -q 'shadowed .*my.cfg:2 .*hills/snow-to-water' out || fail "$(cat out)"

testing 'a flag of its own ends the contest'
printf '%s\n' "$SNOW" '{TRANSITION_COMPLETE_LF Aa Ww -170 ice frozen/ice-to-water}' >my.cfg
contention lake.map --rule my.cfg:2
expect_in out 'No call loses a flag'

testing 'without [terrain_type] tags, the codes come from the rules'
# Without [terrain_type] tags, the codes come from the rules. An edge that is held and not drawn
# has no transition.
printf '%s\n' "$ICE" '{DISABLE_BASE_TRANSITIONS Xu}' >my.cfg
expect_exit 0 terrac contention --bare --rules "$TOP_SOURCE/macros" --images "$TOP_SOURCE/images" \
    --rules my.cfg --json
expect_equal "$(from_json "j['no_transition']")" "[['Aa', 'Xu'], ['Ww', 'Xu']]"
expect_equal "$(from_json "[r['line'] for p in j['pairs'] if p['terrains'] == ['Aa', 'Ww']
    for o in p['owners'] for r in j['rules'] if r['id'] == o['rule']]")" "[1]"

testing 'refusals'
expect_error "did you mean 'transition'" terrac contention lake.map --flag transitoin
expect_error 'no rule comes from other.cfg' terrac contention lake.map --rule other.cfg:1
expect_error "no [terrain_type] has the code 'Zz'" terrac contention --terrain Zz
expect_exit 2 terrac contention -o out.png
expect_exit 2 terrac contention lake.map -o out.txt
expect_exit 2 terrac contention --terrain Gg --terrain Gg --terrain Gg
/usr/bin/python3 -c 'print(("Gg, " * 299 + "Gg\n") * 300)' >large.map
expect_error 'limit of 65536 hexes' terrac contention large.map -o large.html
[[ ! -e large.html ]] || fail "a refused page was written"
