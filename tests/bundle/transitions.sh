#!/usr/bin/env bash
# TRANSITION_COMPLETE_L makes 36 rules, which cover each edge once and claim it from both sides.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"

testing 'a call makes 36 rules'
cat "$TOP_SOURCE"/macros/*.cfg >macros.cfg
count_rules() {
    cat macros.cfg - >call.cfg
    terrac compile --bare --rules call.cfg --images "$1" -o tables.xml >summary
    grep -c '<rule ' tables.xml
}
call='{TRANSITION_COMPLETE_L (Ms,Ha) (W*,S*) -171 hills/snow-to-water}'
# The built-in rule is always there.
expect_equal "$(count_rules "$TOP_SOURCE/images" </dev/null)" 1
expect_equal "$(count_rules "$TOP_SOURCE/images" <<<"$call")" 37

testing 'each derived macro paints its own number of edges'
edges=n
for next in 2:ne 3:se 4:s 5:sw 6:nw; do
    edges+=-${next#*:}
    call_of_width="{TRANSITION_RESTRICTED${next%:*} Ha Ww hills/snow-to-water}"
    expect_equal "$(count_rules "$TOP_SOURCE/images" <<<"$call_of_width")" 7
    expect_in tables.xml "snow-to-water-$edges.png"
done

testing 'rules without images are dropped'
mkdir -p narrow/terrain/hills
cp -r "$TOP_SOURCE/images/terrain/off-map" narrow/terrain/
cp "$TOP_SOURCE"/images/terrain/hills/snow-to-water-{n,ne,se,s,sw,nw}.png narrow/terrain/hills/
expect_equal "$(count_rules narrow <<<"$call")" 7

testing 'each edge is covered once and claimed from both sides'
# Pattern p is a water hex with snowy hills beyond each edge whose bit is set in p.
run_python <<'PYTHON'
from hexes import *
hills = {place for p in range(64)
         for edge, place in enumerate(neighbors(3 + 5 * (p % 8), 3 + 5 * (p // 8))) if p >> edge & 1}
write_map("patterns.map", 42, 42, lambda x, y: "Ha" if (x, y) in hills else "Ww")
PYTHON
terrac resolve patterns.map --json >patterns.json
run_python <<'PYTHON'
from hexes import *
hexes = read_resolved("patterns.json")
for p in range(1, 64):
    place = (3 + 5 * (p % 8), 3 + 5 * (p // 8))
    wanted = [edge for edge in range(6) if p >> edge & 1]
    images = paths(hexes[place], "hills/snow-to-water")
    covered = [EDGES.index(name) for path in images for name in path[:-len(".png")].split("-")[3:]]
    assert sorted(covered) == wanted, (p, images)
    runs = sum((edge - 1) % 6 not in wanted for edge in wanted) or 1
    assert len(images) == runs, (p, images)
    for edge, neighbor in enumerate(neighbors(*place)):
        claimed = edge in wanted
        assert (f"transition-{EDGES[edge]}" in hexes[place]["flags"]) == claimed, (p, edge)
        assert (f"transition-{EDGES[edge - 3]}" in hexes[neighbor]["flags"]) == claimed, (p, edge)
PYTHON
