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
assert marked.getpixel((117, 216)) == lake.getpixel((117, 216))
assert marked.getpixel((90, 162)) == (64, 200, 255), "the edge of the hill is won"'

testing 'a row of the page names its terrains, and a win is not coloured as a loss'
contention lake.map -o page.html
grep -q "^<tr class='lost'><td>my.cfg:2 .*<td>Ww beside Aa<td>5" page.html || fail "$(grep '^<tr' page.html)"
expect_equal "$(grep -c "^<tr class='lost'>" page.html)" 1
grep -q "^<tr class='won'><td>[^m].*<td>my.cfg:1 " page.html || fail "$(grep '^<tr' page.html)"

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

testing 'no order is advised in which a rule would never apply'
contention lake.map
expect_in out 'fix: keep this order, since my.cfg:1 would never apply'
expect_not_in out 'fix: move'
printf '%s\n' "$ICE" "${ICE/-170/-160}" >my.cfg
contention lake.map
expect_in out 'fix: my.cfg:1 fits the same places, so remove one of the two'
# The last line may pass the first, but not the special case between them.
printf '%s\n' "${ICE/Aa/(Aa,Gd)}" "${ICE/Aa/Ha}" "$SNOW" >my.cfg
contention lake.map --rule my.cfg:1
expect_in out 'fix: keep this order, since my.cfg:2 would never apply'

testing 'a loss to a rule with a probability is meant'
ladder() {
    printf '%s\n' '[terrain_graphics]' "probability=$1" '[tile]' x,y,type=0,0,Gg set_no_flag=bloom \
        '[image]' name=grass/dry.png '[/image]' '[/tile]' '[/terrain_graphics]'
}
{ ladder 30 && ladder 100; } >my.cfg
for map in lake.map ''; do
    contention ${map:+"$map"} --flag bloom
    expect_in out 'No call loses a flag'
done
contention lake.map --flag bloom --all
expect_in out 'your rules lose 0'
expect_in out '(meant: '
expect_not_in out fix:
contention lake.map --flag bloom --all --json
expect_equal "$(from_json "[(c['meant'], c['fix']) for c in j['contests']]")" '[(True, None)]'

testing 'hidden types are left out, unless they are asked for'
printf '%s\n' '[terrain_type]' string=Yh hidden=yes '[/terrain_type]' "${ICE/Aa/(Aa,Yh)}" >my.cfg
has_it="any('Yh' in p['terrains'] for p in j['pairs'])"
contention --json --terrain Ww
expect_equal "$(from_json "$has_it")" False
contention --terrain Ww
expect_in out 'hidden type'
contention --json --terrain Ww --hidden
expect_equal "$(from_json "$has_it, j['hidden_types']")" 'True 0'
contention --json --terrain Ww --terrain Yh
expect_equal "$(from_json "$has_it")" True

testing 'without a map, a rule past the limit of tiles is left out, and named'
column() {
    printf '[terrain_graphics]\n'
    for ((y = 0; y < $1; y++)); do
        printf '[tile]\nx,y=%s,%s\nset_no_flag=big\n[/tile]\n' $((y / 10)) $((y % 10))
    done
    printf '[/terrain_graphics]\n'
}
{ column 101 && column 100; } >my.cfg
contention --terrain Ww --terrain Aa
expect_in out 'Left out 1 rule of over 100 tiles, first my.cfg:1;'
contention --terrain Ww --terrain Aa --json
expect_equal "$(from_json "[r['line'] for r in j['large_rules']]")" '[1]'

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
expect_error 'no rule comes from my.cfg:9' terrac contention --rules my.cfg lake.map --rule my.cfg:9
expect_error "no [terrain_type] has the code 'Zz'" terrac contention --terrain Zz
expect_exit 2 terrac contention -o out.png
expect_exit 2 terrac contention lake.map -o out.txt
expect_exit 2 terrac contention --terrain Gg --terrain Gg --terrain Gg
/usr/bin/python3 -c 'print(("Gg, " * 299 + "Gg\n") * 300)' >large.map
expect_error 'limit of 65536 hexes' terrac contention large.map -o large.html
[[ ! -e large.html ]] || fail "a refused page was written"
